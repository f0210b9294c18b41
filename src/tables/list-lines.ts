// One entry a line, with or without bullets or numbers.

import { dieIn } from './die.js';
import { arePunctuated, BULLET, markOf, startOf, type Item, type Mark } from './list-marks.js';
import { refuseLine, refuseTable, type Line } from './table.js';

/** The numbers of a 2d6, a 3d6 and a d66 table, which do not start at 1. */
const WHOLE_RUN =
  /^(?:2,3,4,5,6,7,8,9,10,11,12|3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18$|11,12,13,14,15,16,21,)/;

const refuseTitle = ({ text, row }: Item): never => refuseLine('table.title', { cells: [], row }, text);

/** A heading in Markdown, a line that leads into the list, or a die with a name: `d6 Weather`, `Weather (1d6)`. */
function isTitle({ text }: Item, following: Item[]): boolean {
  if (/^#+\s|:$/.test(text)) return true;
  // "1d6 wolves" is an entry, unless it alone has dice and just six lines follow.
  const sides = Number(/^1d(\d+)\s/i.exec(text)?.[1]);
  if (sides >= 6 && sides === following.length) return !following.some((item) => /^\d*d\d/i.test(item.text));
  const namesDie = /^\d*[dw][\d%]+$|^[dw][\d%]+\s|\(\d*[dw][\d%]+\)$/i.test(text);
  return namesDie && !following.slice(0, 100).some((item) => /^[dw][\d%]+\s|\d\)$/i.test(item.text));
}

/** The index from which the items are numbered, if they are. "2 wolves" and "3 bears" are not. */
function numberedFrom(items: Item[], allMarks: (Mark | undefined)[], header: boolean | undefined): number {
  const firstMark = allMarks.findIndex(Boolean);
  const [lead, next] = allMarks.slice(firstMark, firstMark + 2);
  // A title may start with a number too: "100 trinkets".
  const start =
    firstMark +
    (!lead?.isPunctuated && next?.isPunctuated && startOf(next) === 1 && startOf(lead) > 1 ? 1 : 0);
  const [above, marks] = [items.slice(0, start), allMarks.slice(start)];
  const found = marks.filter((mark) => mark !== undefined);
  if (start < 0 || start > found.length || above.some(({ text }) => BULLET.test(text))) return -1;
  if (arePunctuated(marks)) return start;
  if (found.length < marks.length) return -1;
  if (above.some(({ text }) => dieIn(text)) || found.some((mark) => /\d\D/.test(mark.key))) return start;
  if (
    WHOLE_RUN.test(
      found
        .slice(0, 20)
        .map(({ key }) => key)
        .join(),
    )
  )
    return start;

  // Only bare numbers are left, and they may as well be amounts: "Nothing", "1 wolf", "2 bears".
  const [first] = items.slice(start) as [Item];
  if (BULLET.test(first.text) || !(startOf(found[0]) <= 1)) return -1;
  const doubtful = above.find((item) => !isTitle(item, []) && item.row === first.row - 1);
  if (doubtful && header === undefined) refuseTitle(doubtful);
  return doubtful && !header ? -1 : start;
}

function headingCount(items: Item[], header: boolean | undefined): number {
  const firstBullet = items.findIndex(({ text }) => BULLET.test(text));
  if (firstBullet >= 0 && items.slice(firstBullet).every(({ text }) => BULLET.test(text))) return firstBullet;
  if (header === false) return 0;
  const count = items.slice(0, 10).findIndex((item, index) => !isTitle(item, items.slice(index + 1)));
  // A die on a line of its own is a header, and what stands above it a title.
  const dice = items.filter(({ text }) => /^\d*[dw][\d%]+$/i.test(text));
  const isHeader =
    dice.length === 1 &&
    dice[0] === items[1] &&
    Number(dice[0]?.text.replace(/^1?\D/, '')) === items.length - 2;
  return Math.max(count, isHeader ? 2 : 0, header ? 1 : 0);
}

/** A first line that alone has a blank one after it may be a title, or just spaced so. */
function refuseDoubtfulTitle([first, ...rest]: Item[]): void {
  const [second] = rest;
  if (!first || !second || rest.length < 2 || second.row === first.row + 1) return;
  if (rest.every(({ row }, index) => row === second.row + index)) refuseTitle(first);
}

/** A heading between entries would be rolled as one of them. */
function refuseSecondList(entries: Item[]): void {
  const heading = entries.find(({ text, row }, index) => {
    const [above, below] = [entries[index - 1], entries[index + 1]];
    if (!above || !below || BULLET.test(text)) return false;
    const isSetOff = row > (above.lastRow ?? above.row) + 1;
    return /^#+\s/.test(text) || (isSetOff && BULLET.test(above.text) && BULLET.test(below.text));
  });
  if (heading) refuseTable('table.second', { row: heading.row });
}

/** The lines of a list, with any numbers as a cell of their own. */
export function listLines(items: Item[], header?: boolean): Line[] {
  const bare = items.map(({ text, row }) => ({ text: text.replace(BULLET, ''), row }));
  const marks = items.map(markOf);
  const start = numberedFrom(items, marks, header);
  const headings = start >= 0 ? start : headingCount(items, header);
  if (start < 0 && headings === 0 && header === undefined && !BULLET.test(items[0]?.text ?? ''))
    refuseDoubtfulTitle(items);
  if (header !== false) refuseSecondList(items.slice(headings));
  // Markdown lets every item be numbered 1.
  const allOnes = start >= 0 && bare.slice(start).every(({ text }) => text.startsWith('1. '));
  return bare.map(({ text, row }, index) => {
    const isHeading = index < headings;
    const mark = start >= 0 && !isHeading ? marks[index] : undefined;
    if (!mark) return { cells: [text], row, isHeading };
    return {
      cells: [allOnes ? `${index - start + 1}` : mark.key, mark.rest],
      row,
      isHeading,
    };
  });
}
