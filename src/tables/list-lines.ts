// One entry a line, with or without bullets or numbers.

import { dieIn } from './die.js';
import { rangesOf } from './ranges.js';
import { refuseLine, type Line } from './table.js';

const BULLET = /^[-*+•◦‣▪–—]\s+/;
const NUMBER = String.raw`[-−]?\d{1,7}`;
const NUMBERED = new RegExp(
  String.raw`^\(?(${NUMBER}(?: ?[-–—] ?\d{1,7}(?![\p{L}\d])|\+| or \p{L}{4,7})?)(?:([.):]| [-–—])\s+|([.):])(?=\p{L})|\s+)`,
  'u',
);

interface Item {
  text: string;
  row: number;
}

const refuseTitle = ({ text, row }: Item): never => refuseLine('table.title', { cells: [], row }, text);

/** A heading in Markdown, a line that leads into the list, or a die with a name: `d6 Weather`, `Weather (1d6)`. */
function isTitle({ text }: Item, following: Item[]): boolean {
  if (/^#+\s|:$/.test(text)) return true;
  const namesDie = /^\d*[dw][\d%]+$|^[dw][\d%]+\s|\(\d*[dw][\d%]+\)$/i.test(text);
  return namesDie && !following.slice(0, 100).some((item) => /^[dw][\d%]+\s|\d\)$/i.test(item.text));
}

/** The index from which the items are numbered, if they are. "2 wolves" and "3 bears" are not. */
function numberedFrom(items: Item[], header: boolean | undefined): number {
  const allMarks = items.map(({ text }) => NUMBERED.exec(text.replace(BULLET, '')));
  const start = allMarks.findIndex(Boolean);
  const [above, marks] = [items.slice(0, start), allMarks.slice(start)];
  const found = marks.filter((mark) => mark !== null);
  if (start < 0 || start > found.length || above.some(({ text }) => BULLET.test(text))) return -1;
  if (found.filter((mark) => mark[2] ?? mark[3]).length * 2 > marks.length) return start;
  if (found.length < marks.length) return -1;
  if (above.some(({ text }) => dieIn(text)) || found.some((mark) => /\d\D/.test(mark[1] ?? ''))) return start;

  // Only bare numbers are left, and they may as well be amounts: "Nothing", "1 wolf", "2 bears".
  const [first] = items.slice(start) as [Item];
  if (BULLET.test(first.text) || (rangesOf(found[0]?.[1] ?? '')?.[0]?.[0] ?? 2) > 1) return -1;
  const doubtful = above.find((item) => !isTitle(item, []) && item.row === first.row - 1);
  if (doubtful && header === undefined) refuseTitle(doubtful);
  return doubtful && !header ? -1 : start;
}

function headingCount(items: Item[], header: boolean | undefined): number {
  const firstBullet = items.findIndex(({ text }) => BULLET.test(text));
  if (firstBullet >= 0 && items.slice(firstBullet).every(({ text }) => BULLET.test(text))) return firstBullet;
  if (header === false) return 0;
  const count = items.slice(0, 10).findIndex((item, index) => !isTitle(item, items.slice(index + 1)));
  return Math.max(count, header ? 1 : 0);
}

/** A first line that alone has a blank one after it may be a title, or just spaced so. */
function refuseDoubtfulTitle([first, ...rest]: Item[]): void {
  const [second] = rest;
  if (!first || !second || rest.length < 2 || second.row === first.row + 1) return;
  if (rest.every(({ row }, index) => row === second.row + index)) refuseTitle(first);
}

/** The lines of a list, with any numbers as a cell of their own. */
export function listLines(items: Item[], header?: boolean): Line[] {
  const bare = items.map(({ text, row }) => ({ text: text.replace(BULLET, ''), row }));
  const start = numberedFrom(items, header);
  const headings = start >= 0 ? start : headingCount(items, header);
  if (start < 0 && headings === 0 && header === undefined && !BULLET.test(items[0]?.text ?? ''))
    refuseDoubtfulTitle(items);
  // Markdown lets every item be numbered 1.
  const allOnes = start >= 0 && bare.slice(start).every(({ text }) => text.startsWith('1. '));
  return bare.map(({ text, row }, index) => {
    const isHeading = index < headings;
    const mark = start >= 0 && !isHeading ? NUMBERED.exec(text) : null;
    if (!mark) return { cells: [text], row, isHeading };
    return {
      cells: [allOnes ? `${index - start + 1}` : (mark[1] ?? ''), text.slice(mark[0].length)],
      row,
      isHeading,
    };
  });
}
