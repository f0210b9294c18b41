// Tables in which each row says which totals give it.

import { dieIn } from './die.js';
import { withoutFooter } from './footer.js';
import { isDate, plainKey, rangesOf } from './ranges.js';
import { entryOf, refuseLine, refuseTable, type Entry, type Line } from './table.js';

const cellAt = (line: Line | undefined, column: number): string => line?.cells[column] ?? '';
const isKey = (cell: string): boolean => rangesOf(cell) !== undefined || isDate(cell);
const mayBeEntry = ({ cells }: Line): boolean => cells.length > 1 || /^[-−<>≤≥]?\d/.test(cells[0] ?? '');

/** Whether most cells of a column, of those that hold anything, are ranges. A sample is enough to tell. */
function holdsRanges(lines: Line[], column: number): boolean {
  const cells = lines
    .slice(0, 200)
    .map((line) => cellAt(line, column))
    .filter(Boolean);
  return cells.length > 0 && cells.filter(isKey).length * 2 >= cells.length;
}

export interface Ranged {
  /** The title and the header. */
  headings: Line[];
  body: Line[];
  column: number;
}

/** Finds the column of ranges: the one under a die, or else the first. */
export function findRanges(lines: Line[]): Ranged | undefined {
  const firstKeyed = lines.slice(0, 10).findIndex(({ cells }) => cells.length > 1 && cells.some(isKey));
  const underDice = lines.slice(0, Math.max(firstKeyed, 0)).map(({ cells }) => cells.findIndex(dieIn));
  for (const column of new Set([...underDice.filter((index) => index >= 0).reverse(), 0])) {
    const start = lines.findIndex(
      (line) =>
        !line.isHeading &&
        isKey(cellAt(line, column)) &&
        line.cells.some((cell, index) => cell && index !== column),
    );
    const body = withoutFooter(lines.slice(start), mayBeEntry, (line) => cellAt(line, 0));
    const headings = lines.slice(0, start);
    // Many rows above the first number are entries, one of which happens to start with one.
    const isHeaded =
      headings.length <= body.length ||
      headings.some((line) => line.isHeading ?? dieIn(cellAt(line, column)));
    if (start >= 0 && isHeaded && holdsRanges(body, column)) return { headings, body, column };
  }
  return undefined;
}

/** Without a header, a column is a second set of ranges if it takes up where the one before ends. */
function continues(body: Line[], from: number, column: number): boolean {
  const last = body.findLast((line) => cellAt(line, from));
  const end = rangesOf(cellAt(last, from))?.at(-1)?.[1] ?? NaN;
  return rangesOf(cellAt(body[0], column))?.[0]?.[0] === end + 1;
}

/** The columns of ranges: more than one where pairs stand side by side. */
function keyColumns({ headings, body, column }: Ranged, width: number): number[] {
  const header = headings.findLast(({ cells }) => cells.filter(Boolean).length > 1);
  const heading = cellAt(header, column);
  const columns = [column];
  for (let next = column + 2; column === 0 && next < width - 1; next++) {
    const from = columns.at(-1) ?? 0;
    if (next < from + 2 || !holdsRanges(body, next)) continue;
    const other = cellAt(header, next);
    const [first, second] = [dieIn(heading), dieIn(other)];
    if (first && second && first !== second) refuseTable('table.dice', { first, second });
    const restarts = first && second && cellAt(body[0], next) === cellAt(body[0], column);
    if (header && restarts) refuseTable('table.second', { row: header.row });
    if (header ? (second ?? plainKey(other) === plainKey(heading)) : continues(body, from, next))
      columns.push(next);
  }
  return columns;
}

function entriesAt(line: Line, key: string, cells: string[]): Entry[] {
  const hasResult = cells.some(Boolean);
  if (!key && !hasResult) return [];
  if (dieIn(key) === plainKey(key)) refuseTable('table.second', { row: line.row });
  const ranges = rangesOf(key) ?? refuseLine(isDate(key) ? 'table.date' : 'table.range', line, key);
  if (ranges.some(([min, max]) => min > max)) refuseLine('table.backwards', line, key);
  if (!hasResult) refuseLine('table.result', line, key);
  return ranges.map(([min, max]) => entryOf(min, max, cells, line));
}

/** The ten of a d10 is printed as 0, and so are some tables: `1-8`, `9-0`. */
function withTenForZero(body: Line[], column: number): Line[] {
  const last = body.at(-1);
  const [first, before, key] = [body[0], body.at(-2), last].map((line) => plainKey(cellAt(line, column)));
  const isTen =
    /^1\b/.test(first ?? '') && (/^[2-9]-0$/.test(key ?? '') || (key === '0' && /\b9$/.test(before ?? '')));
  return last && isTen
    ? body.with(-1, { ...last, cells: last.cells.with(column, `${key?.slice(0, -1)}10`) })
    : body;
}

export function rangedEntries(ranged: Ranged): Entry[] {
  const { headings, body } = ranged;
  const width = body.slice(0, 200).reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = keyColumns(ranged, Math.min(width, 100));
  const header = headings.at(-1)?.cells.join();
  return withTenForZero(body, ranged.column).flatMap((line) => {
    // A table that was pasted from several pages repeats its header.
    if (line.cells.join() === header) return [];
    return columns.flatMap((column, pair) => {
      const own = line.cells.slice(pair === 0 ? 0 : column, columns[pair + 1]);
      const [key = ''] = own.splice(pair === 0 ? column : 0, 1);
      return entriesAt(line, key, own);
    });
  });
}
