// Tells the numbers of rows from amounts: "1–3 Rain" is a range, and "10 gold" is an entry of a list.

import { dieIn } from './heading-dice.js';
import { arePunctuated, isSpan, markOf, type Mark } from './list-marks.js';
import { withLooseMarksRewritten } from './loose-marks.js';
import { startsLower } from './page-text.js';
import { areUnbroken, followsOn, rangesOf } from './ranges.js';
import { cellAt, MOST_HEADINGS, mostly, SAMPLE_LINES, type Line } from './table.js';

export interface Evidence {
  /** The numbers that begin entries. */
  marks: Mark[];
  /** How many lines stand from the first of those on, and how many of them plainly go on from the line above. */
  lines: number;
  wraps: number;
  isUnderDie: boolean;
  /** Whether bullets or cells already separate the entries, so that a bare number has no need to. */
  areSeparated: boolean;
}

/** So many numbers in a row are no accident. */
const LONG_RUN = 6;
const END_RANGE = /(?<=\S)(?: ?[:,–—-]| ?\.{3,})? +[([]?(\d+(?:[-–]\d+)?)[)\]]?$/;

/** How many of the ranges follow on from another, or lead on to one. */
function countLinked(marks: Mark[]): number {
  const sorted = marks.toSorted((a, b) => a.min - b.min);
  return sorted.filter(
    ({ min, max }, index) =>
      followsOn(sorted[index - 1]?.max ?? NaN, min) || followsOn(max, sorted[index + 1]?.min ?? NaN),
  ).length;
}

export function areRowNumbers({ marks, lines, wraps, isUnderDie, areSeparated }: Evidence): boolean {
  const linked = countLinked(marks);
  const areAll = marks.length === lines;
  // Whether these entries and their wraps are most of the lines.
  const areMost = (marks.length + wraps) * 2 > lines;
  if (mostly(marks, ({ style }) => style !== 'bare' && style !== 'alone')) return areMost || linked > 1;

  const hasSpans = marks.some(isSpan);
  const startsLow = marks.some(({ min }) => min <= 1);
  const likeAmounts = mostly(marks, ({ rest }) => startsLower(rest));
  // A list of bare numbers has no results.
  if (marks.every(({ style }) => style === 'alone') && lines < marks.length * 2 - 1) return false;
  if (areSeparated && !hasSpans && !isUnderDie)
    return areAll && !startsLow && linked === lines && lines >= LONG_RUN;
  if (linked === 0) {
    if (hasSpans) return areAll || (!likeAmounts && marks.length > 1 && (areMost || startsLow));
    return !likeAmounts && (areAll || (areMost && marks.length > 1)) && (isUnderDie || startsLow);
  }
  // Amounts that happen to count up stand among other entries: "1 potion", "Shield", "2 scrolls".
  if (likeAmounts && !hasSpans && !isUnderDie && (marks.length + wraps) * 3 <= lines * 2) return false;
  if (linked * 2 > lines) return linked > 2 || !likeAmounts || hasSpans || isUnderDie || startsLow;
  // Most lines have no number, as when entries are long, so it takes a span or two other signs.
  if (likeAmounts) return areMost && (hasSpans || isUnderDie || startsLow);
  return hasSpans || [isUnderDie, startsLow, areMost, linked > 2].filter(Boolean).length > 1;
}

function withLooseLinesRewritten<Given extends Line>(lines: Given[]): Given[] {
  const texts = withLooseMarksRewritten(lines.map((line) => cellAt(line, 0)));
  return lines.map((line, index) =>
    texts[index] === line.cells[0] ? line : { ...line, cells: [texts[index] ?? ''] },
  );
}

/** Where the first cell of each row holds both a range and its result, as in `1–3 Rain`, separates the two. */
export function withRangesApart<Given extends Line>(given: Given[], areSeparated = true): Given[] {
  const lines = given.every(({ cells }) => cells.length === 1) ? withLooseLinesRewritten(given) : given;
  const start = lines.slice(0, MOST_HEADINGS).findIndex((line) => !line.isHeading && markOf(cellAt(line, 0)));
  if (start < 0) return lines;
  const sample = lines
    .slice(start, start + SAMPLE_LINES)
    .map((line) => cellAt(line, 0))
    .filter(Boolean);
  if (sample.filter(rangesOf).length * 4 >= sample.length) return lines;
  const marks = sample.flatMap((text) => markOf(text) ?? []);
  const above = lines.slice(0, start);
  const isUnderDie = above.some((line) => line.isHeading !== false && dieIn(cellAt(line, 0)));
  // An entry above the first number shows that bare numbers are amounts: "None", "1 wolf", "2 bears".
  const isEntryAbove = above.some(({ isHeading }) => isHeading === false);
  if (isEntryAbove && !arePunctuated(marks) && !marks.some(isSpan)) return lines;
  if (!areRowNumbers({ marks, lines: sample.length, wraps: 0, isUnderDie, areSeparated })) return lines;
  return lines.map((line, index) => {
    const [first = '', ...others] = line.cells;
    const mark = index < start ? undefined : markOf(first);
    if (mark) return { ...line, cells: [mark.key, mark.rest, ...others] };
    return index < start && others.length > 0
      ? { ...line, cells: [dieIn(first) ?? '', ...line.cells] }
      : line;
  });
}

/** Where each entry of a list ends in its range, as in `Rain (1–3)`, puts the ranges first. */
export function withEndRangesApart(lines: Line[]): Line[] {
  const headings = lines.filter(({ isHeading }) => isHeading);
  const separated: Line[] = [];
  for (const line of lines.slice(headings.length)) {
    const text = cellAt(line, 0);
    const end = END_RANGE.exec(text.slice(-40));
    if (!end?.[1]) return lines;
    separated.push({ ...line, cells: [end[1], text.slice(0, -end[0].length)] });
  }
  const ranges = separated.flatMap((line) => rangesOf(cellAt(line, 0)) ?? []);
  const isTable = ranges.length > 1 && ranges[0]?.[0] === 1 && ranges.some(([min, max]) => max > min);
  return isTable && areUnbroken(ranges) ? [...headings, ...separated] : lines;
}
