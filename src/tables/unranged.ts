// Tables whose ranges come from their weights, or from the order of their rows.

import { dieIn } from './die.js';
import { plainKey } from './ranges.js';
import { entryOf, refuseLine, refuseTable, type Entry, type Line, type ReadTableOptions } from './table.js';

/** Titles and a header come before this many rows. */
const MOST_HEADINGS = 10;

const filled = ({ cells }: Line): number => cells.filter(Boolean).length;

/** The column that may be called weight because it holds pounds. */
export function doubtfulWeight(header: Line | undefined): number {
  return header && filled(header) > 1
    ? header.cells.findIndex((cell) => /^weights?\b/.test(plainKey(cell)))
    : -1;
}

function weightOf(line: Line, cell: string): number {
  const [, whole, scientific] =
    /^(?:(\d+|\d{1,3}(?:[, ]\d{3})+)(?:\.00?)? ?%?|(\d[\d.]*e\+?\d+))$/.exec(plainKey(cell)) ?? [];
  const weight = Number(whole?.replace(/\D/g, '') ?? scientific);
  return Number.isSafeInteger(weight) ? weight : refuseLine('table.weight', line, cell);
}

export function weightedEntries(lines: Line[], name: string): Entry[] {
  const isNamed = (cell: string): boolean => cell !== '' && plainKey(cell) === plainKey(name);
  const start = lines
    .slice(0, MOST_HEADINGS)
    .findIndex((line) => filled(line) > 1 && line.cells.some(isNamed));
  const column = lines[start]?.cells.findIndex(isNamed) ?? refuseTable('table.weight-column', { name });
  return entriesByWeight(lines.slice(start + 1), column);
}

function entriesByWeight(body: Line[], column: number): Entry[] {
  let total = 0;
  return body.flatMap((line) => {
    const weight = weightOf(line, line.cells[column] ?? '');
    const cells = line.cells.filter((_, index) => index !== column);
    // A spreadsheet's closing sum is no entry.
    const isSum = weight === total && /^(?:(?:grand )?total|sum)?:?$/.test(plainKey(cells.join('')));
    return weight === 0 || isSum ? [] : [entryOf(total + 1, (total += weight), cells, line)];
  });
}

/** The entries of a table that gives each row a percentage, if those add up to 100. */
export function percentEntries(given: Line[]): Entry[] | undefined {
  if (given.length > 100 + MOST_HEADINGS) return undefined;
  const lines = given.map((line) =>
    line.cells.length > 1
      ? line
      : { ...line, cells: /^(\d+%):? (.+)/.exec(line.cells[0] ?? '')?.slice(1) ?? line.cells },
  );
  const isPercent = (cell: string): boolean => /^\d{1,3} ?%$/.test(cell);
  const start = lines
    .slice(0, MOST_HEADINGS)
    .findIndex(({ cells }) => cells.length > 1 && cells.some(isPercent));
  const column = lines[start]?.cells.findIndex(isPercent) ?? -1;
  const body = lines.slice(start);
  const isHeading = (line: Line, index: number): boolean =>
    line.isHeading ?? (filled(line) === 1 || index === start - 1);
  if (start < 0 || !lines.slice(0, start).every(isHeading)) return undefined;
  // Anywhere but first, the column must say that it holds chances, and not a share or a discount.
  if (column > 0 && !/^(?:%|chance|odds|probability)/.test(plainKey(lines[start - 1]?.cells[column] ?? '')))
    return undefined;
  if (!body.every(({ cells }) => isPercent(cells[column] ?? ''))) return undefined;
  const entries = entriesByWeight(body, column);
  return entries.at(-1)?.max === 100 ? entries : undefined;
}

/** How many lines stand above the entries. */
function headingCount(lines: Line[], header: boolean | undefined): number {
  const marked = lines.slice(0, MOST_HEADINGS).findLastIndex((line) => line.isHeading) + 1;
  if (marked > 0 || header === false || lines[0]?.isHeading === false) return marked;
  const firstWide = lines.slice(0, MOST_HEADINGS).findIndex((line) => filled(line) > 1);
  return firstWide >= 0 ? firstWide + 1 : header ? 1 : 0;
}

export function listedEntries(
  lines: Line[],
  { header, weightColumn }: ReadTableOptions,
): { entries: Entry[]; die?: string } {
  const count = headingCount(lines, header);
  const headings = lines.slice(0, count);
  const weightName = headings.at(-1)?.cells[doubtfulWeight(headings.at(-1))];
  if (weightName && weightColumn !== null) refuseTable('table.weight-unclear', { name: weightName });
  const body = lines.slice(count);
  const die = headings.map(({ cells }) => dieIn(cells[0] ?? '')).findLast(Boolean);
  // Under 2d6, a list runs from 2.
  const first = Number(/^(\d+)[dw]\d+$/.exec(die ?? '')?.[1] ?? 1);
  return { die, entries: body.map((line, index) => entryOf(first + index, first + index, line.cells, line)) };
}
