// Printed columns that were copied with their spacing. The gutter says which column a wrapped line belongs to.

import { sidesAbove } from './heading-dice.js';
import { isSpan, markOf, type Item, type Mark } from './list-marks.js';
import { startsLower, startsUnit } from './page-text.js';
import { followsOn } from './ranges.js';
import { mostly } from './table.js';

/** No page holds more. */
const MOST_PAGE_LINES = 200;
const WIDEST_LINE = 300;

const printed = ({ text, indent = 0 }: Item): string => ' '.repeat(indent) + text;

function sliceOf(item: Item, from: number, to?: number): Item[] {
  const part = printed(item).slice(from, to);
  return part.trim() ? [{ text: part.trim(), row: item.row, indent: part.search(/\S/) }] : [];
}

const isClearAt = (item: Item, gutter: number): boolean => sliceOf(item, gutter - 2, gutter).length === 0;

const marksOf = (items: Item[]): Mark[] => items.flatMap(({ text }) => markOf(text) ?? []);

/** The marks that follow on from a total, and from each other. Any others begin wrapped lines. */
function runFrom(end: number, marks: Mark[]): Mark[] {
  const run: Mark[] = [];
  for (const mark of marks) if (followsOn(run.at(-1)?.max ?? end, mark.min)) run.push(mark);
  return run;
}

/** Whether the ranges on the right take up those on the left. Prices or levels might, but they look different. */
function continuesRanges(left: Mark[], right: Mark[], sides?: number): boolean {
  const own = runFrom((left[0]?.min ?? NaN) - 1, left);
  // Where the left column fills the die, any numbers beside it are results.
  if (sides !== undefined && own.at(-1)?.max === sides) return false;
  const run = runFrom(own.at(-1)?.max ?? NaN, right);
  const areLower = (marks: Mark[]): boolean => mostly(marks, ({ rest }) => startsLower(rest));
  const areAmounts = mostly(run, ({ rest }) => rest === '' || startsUnit(rest));
  const isEnough = run.length > 1 || run.some(isSpan);
  return isEnough && run.length * 2 > right.length && !areAmounts && areLower(own) === areLower(run);
}

/** Where a number stands after a gap, from left to right. */
function likelyGutters(items: Item[]): number[] {
  const places = items.flatMap((item) =>
    [...printed(item).matchAll(/ {2}(?=\d)/g)].map(({ index }) => index + 2),
  );
  return [...new Set(places)].sort((a, b) => a - b);
}

/** A header that is printed above each column is needed once. */
function headingAt(item: Item, gutter: number): Item {
  const [left] = sliceOf(item, 0, gutter);
  return left && sliceOf(item, gutter)[0]?.text.startsWith(left.text) ? left : item;
}

/** Where the numbers run along each line, puts each entry's wrapped lines straight after it. */
function readAcross(items: Item[]): Item[] | undefined {
  const edges = [0, ...likelyGutters(items.slice(0, 1))];
  const columnsOf = (band: Item[]): Item[][] =>
    edges.map((edge, index) => band.flatMap((item) => sliceOf(item, edge, edges[index + 1])));
  const crossing = items.findIndex((item) => edges.slice(1).some((gutter) => !isClearAt(item, gutter)));
  const body = crossing < 0 ? items : items.slice(0, crossing);
  const footer = items.slice(body.length);
  if (edges.length < 2 || marksOf(footer).some(({ rest }) => rest)) return undefined;
  // A band is a line of entries, and the lines that wrap below it.
  const bands: Item[][] = [];
  let end = (marksOf(body)[0]?.min ?? NaN) - 1;
  for (const item of body) {
    const parts = columnsOf([item]).flat();
    const run = runFrom(end, marksOf(parts));
    if (run.length > 0 && run.length < parts.length) return undefined;
    if (run.length > 0) bands.push([]);
    bands.at(-1)?.push(item);
    end = run.at(-1)?.max ?? end;
  }
  const isFull = (band: Item[]): boolean =>
    marksOf(columnsOf(band.slice(0, 1)).flat()).length === edges.length;
  if (bands.length < 2 || bands.length === body.length || !bands.slice(0, -1).every(isFull)) return undefined;
  return [...bands.flatMap((band) => columnsOf(band).flat()), ...footer];
}

/** Puts each column below the one before it. Lines keep their numbers, so that a message can name them. */
export function withColumnsStacked(items: Item[], isWrapped = false): Item[] {
  const isPage =
    items.length <= MOST_PAGE_LINES &&
    items.every(({ text, indent = 0 }) => indent + text.length <= WIDEST_LINE);
  const start = isPage ? items.findIndex(({ text }) => markOf(text)) : -1;
  if (start < 0 || items.some(({ text }) => text.includes('\t'))) return items;
  const [above, below] = [items.slice(0, start), items.slice(start)];
  const across = readAcross(below);
  if (across) return [...above, ...across];
  // Two headers side by side may each name the die of one column.
  const sides = above.some(({ text }) => /[dw]\d.*[dw]\d/i.test(text)) ? undefined : sidesAbove(above);
  for (const gutter of likelyGutters(below)) {
    const crossing = below.findIndex((item) => !isClearAt(item, gutter));
    const body = crossing < 0 ? below : below.slice(0, crossing);
    const footer = below.slice(body.length);
    const left = body.flatMap((item) => sliceOf(item, 0, gutter));
    const right = body.flatMap((item) => sliceOf(item, gutter));
    const [leftMarks, rightMarks] = [marksOf(left), marksOf(right)];
    // Without a wrap, the numbers alone separate the columns.
    if (!isWrapped && leftMarks.length === left.length && rightMarks.length === right.length) continue;
    if (marksOf(footer).some(({ rest }) => rest) || !continuesRanges(leftMarks, rightMarks, sides)) continue;
    const headings = above.map((item) => headingAt(item, gutter));
    return [...headings, ...left, ...withColumnsStacked(right, true), ...footer];
  }
  return items;
}
