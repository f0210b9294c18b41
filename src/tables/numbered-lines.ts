// Plain text whose entries begin with their ranges.

import { entryStarts, type MarkedItem } from './entry-starts.js';
import { numberedEntries, type Block } from './entry-text.js';
import { dieIn, sidesAbove } from './heading-dice.js';
import { outOfColumns } from './list-columns.js';
import { isTitle, refuseTitle } from './list-lines.js';
import { BULLET, isSetOff, isSpan, markOf, type Item, type Mark } from './list-marks.js';
import { endsSentence, isOpenEnded, isPageNote, repeatsOf, startsLower } from './page-text.js';
import { areUnbroken } from './ranges.js';
import { areRowNumbers } from './row-numbers.js';
import { mostly, refuseTable, SAMPLE_LINES, type Line } from './table.js';

const TWO_DICE = /^(1?[dw]\d+)\s+(1?[dw]\d+)(?:\s+(.*))?$/i;

const cellsOf = (text: string): string[] => text.split('\t').map((cell) => cell.trim());

const headingLine = ({ text, row }: Item): Line => ({
  cells: cellsOf(text.replace(BULLET, '')),
  row,
  isHeading: true,
});

/** Under a header such as `d6 d4 Sight`, a line has a range for each die, or one for the second alone. */
function twoStepLines(items: MarkedItem[], start: number): Line[] | undefined {
  const header = items[start - 1];
  const [, first, second, heading = ''] = TWO_DICE.exec(header?.text ?? '') ?? [];
  if (!header || !first || !second || !markOf(items[start]?.mark?.rest ?? '')) return undefined;
  const body = items.slice(start).filter(({ text }) => text !== header.text);
  const lines = body.map(({ text, mark, row }): Line => {
    const inner = mark && markOf(mark.rest);
    if (inner && inner.min <= Number(second.replace(/^1?\D/, '')))
      return { cells: [mark.key, inner.key, inner.rest], row };
    return { cells: ['', mark?.key ?? '', mark?.rest ?? text], row };
  });
  return [{ cells: [first, second, heading], row: header.row, isHeading: true }, ...lines];
}

/** The `12)` below "(see page" is the end of a sentence. */
function marked(item: Item, above?: Item): MarkedItem {
  const end = above?.text.slice(-80) ?? '';
  const closesBracket = /^\d+\)/.test(item.text) && /\([^)]*$/.test(end) && !/^\d+\)/.test(above?.text ?? '');
  const isEnd = closesBracket || (/^\d+[.)]+$/.test(item.text) && isOpenEnded(end));
  const { text, row, lastRow, indent } = item;
  // Adding fields to a spread gives each object a shape of its own, and makes a long list slow.
  return { text, row, lastRow, indent, mark: isEnd ? undefined : markOf(text), isPageText: false };
}

function blocksOf(items: MarkedItem[], starts: number[]): Block[] {
  return starts.map((start, index) => ({
    head: items[start] as Block['head'],
    tail: items.slice(start + 1, starts[index + 1]),
  }));
}

/** How many lines plainly go on from the line above, or belong to the page. */
function countWraps(blocks: Block[]): number {
  const goesOn = ({ text, mark, isPageText }: MarkedItem, above: MarkedItem): boolean =>
    isPageText === true ||
    [mark, above.mark].some((number) => number?.style === 'alone') ||
    isOpenEnded(above.text) ||
    (endsSentence(text) && !endsSentence(above.text)) ||
    /^[\p{Ll}(]/u.test(text);
  return blocks.flatMap(({ head, tail }) => tail.filter((item, at) => goesOn(item, tail[at - 1] ?? head)))
    .length;
}

/** Whether "Nothing" above "1 wolf" and "2 bears" is a title. It may as well be the first entry of a list. */
function isUnderTitle(above: Item[], first: Item, marks: Mark[], header: boolean | undefined): boolean {
  const last = above.at(-1);
  const areAmounts = marks.every((mark) => mark.style === 'bare' && !isSpan(mark));
  const isShort = marks.length < 4 || (marks.length < 6 && mostly(marks, ({ rest }) => startsLower(rest)));
  if (!last || !areAmounts || above.some(({ text }) => dieIn(text))) return true;
  if (above.some(({ text }) => BULLET.test(text)) || (above.length > marks.length && isShort)) return false;
  if (!isShort || isTitle(last, []) || isSetOff(last, first)) return true;
  return header ?? refuseTitle(last);
}

/** Refuses "01–04 01–10 Armour", where the second ranges cover the same totals for another case. */
function refuseSecondRanges(marks: Mark[]): void {
  const inner = marks.slice(0, SAMPLE_LINES).flatMap(({ rest }) => markOf(rest) ?? []);
  const [first, second] = [marks[0], inner[0]];
  if (!first || !second || inner.length < 2 || inner.length * 2 <= marks.length || !inner.some(isSpan))
    return;
  const isAsWide = first.min === second.min && marks.at(-1)?.max === inner.at(-1)?.max;
  if (isAsWide && marks.some(isSpan) && areUnbroken(inner.map(({ min, max }) => [min, max])))
    refuseTable('table.ranges', { first: first.key, second: second.key });
}

/** The lines of a numbered list, each with its range as a cell of its own. Nothing if the list is not numbered. */
export function numberedLines(given: Item[], header?: boolean): Line[] | undefined {
  const items = given.map((item, index) => marked(item, given[index - 1]));
  const firstMark = items.findIndex(({ mark }) => mark);
  // A list of nothing but numbers has no results for them.
  if (firstMark < 0 || items.slice(firstMark).every(({ mark }) => mark?.style === 'alone')) return undefined;
  const steps = twoStepLines(items, firstMark);
  if (steps) return steps;

  const titles = items.slice(0, firstMark);
  const repeatsTitle = repeatsOf(titles.map(({ text }) => text));
  for (const item of items.slice(firstMark + 1))
    item.isPageText = repeatsTitle(item.text) || isPageNote(item.text);
  const sides = sidesAbove(titles);
  const found = entryStarts(items, sides);
  if (found.length === 0) return undefined;
  const above = items.slice(0, found[0]);
  const isRepeat = repeatsOf(above.filter(({ mark }) => mark).map(({ text }) => text));
  const starts = found.filter((index) => !isRepeat(items[index]?.text ?? ''));
  const blocks = blocksOf(items, starts);
  const [first] = blocks;
  const marks = blocks.map(({ head }) => head.mark);
  const isNumbered = areRowNumbers({
    marks,
    lines: items.length - above.length,
    wraps: countWraps(blocks),
    isUnderDie: above.some(({ text }) => dieIn(text)),
    areSeparated: mostly(marks, ({ isBulleted }) => isBulleted),
  });
  if (!first || !isNumbered || !isUnderTitle(above, first.head, marks, header)) return undefined;

  // Under a die, other ranges are results, as they are in a table with columns.
  if (sides === undefined) refuseSecondRanges(marks);
  const entries = outOfColumns(numberedEntries(blocks, above), sides);
  // One numbered line below several others is just the last entry of a list.
  if (entries.length === 1 && above.length > 1) return undefined;
  // Markdown lets every item be numbered 1.
  const areAllOnes = entries.every(({ mark }) => mark.key === '1' && mark.style === 'punctuated');
  const body = entries.map(({ mark, text, row }, index): Line => {
    const key = areAllOnes ? String(index + 1) : mark.key;
    return { cells: [key, ...cellsOf(text)], row, isHeading: false };
  });
  return [...above.map(headingLine), ...body];
}
