// Tables in which each row says which totals give it.

import { fitDie } from './die.js';
import { diceAbove, dieIn, namesRoll, splitHeader } from './heading-dice.js';
import { withoutFooter } from './page-text.js';
import { areUnbroken, isDate, plainKey, rangesOf, type Range } from './ranges.js';
import {
  cellAt,
  entryOf,
  filledCount,
  isFilled,
  MOST_COLUMNS,
  MOST_HEADINGS,
  refuseLine,
  refuseTable,
  SAMPLE_LINES,
  type Entry,
  type Layout,
  type Line,
} from './table.js';
import { withCellsContinued, withRowsWhole } from './whole-rows.js';

export interface Ranged {
  /** The title and the header. */
  headings: Line[];
  body: Line[];
  column: number;
}

const isKey = (cell: string): boolean => rangesOf(cell) !== undefined || isDate(cell);

/** A dash is how a printed table leaves a cell empty. */
export const isBlankKey = (cell: string): boolean => /^[\s–—-]*$/.test(cell);

const keysIn = (lines: Line[], column: number): string[] =>
  lines.map((line) => cellAt(line, column)).filter((cell) => !isBlankKey(cell));

/** Whether most cells of a column, of those that hold anything, are ranges. A sample is enough to tell. */
export function holdsRanges(lines: Line[], column: number): boolean {
  const cells = keysIn(lines.slice(0, SAMPLE_LINES), column);
  return cells.length > 0 && cells.filter(isKey).length * 2 >= cells.length;
}

/** The ranges of a column that a die could be rolled on: they start low, and follow on from each other. */
function rollableRanges(lines: Line[], column: number): Range[] | undefined {
  if (!holdsRanges(lines, column)) return undefined;
  const ranges = keysIn(lines, column).flatMap((cell) => rangesOf(cell) ?? []);
  return ranges.length > 1 && ranges.some(([min]) => min <= 3) && areUnbroken(ranges) ? ranges : undefined;
}

/** A column of plain numbers that count up may be a level or a price. One with spans is meant to be rolled. */
const hasRollableSpans = (lines: Line[], column: number): boolean =>
  rollableRanges(lines, column)?.some(([min, max]) => max > min) ?? false;

export const headerOf = (headings: Line[]): Line | undefined =>
  headings.findLast((line) => filledCount(line) > 1);

function columnsOf(lines: Line[]): number[] {
  const width = Math.max(0, ...lines.slice(0, SAMPLE_LINES).map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => column);
}

/** Where the ranges may stand, the likeliest first: under a die or a word such as "Roll", first, or elsewhere. */
function likelyColumns(lines: Line[]): number[] {
  const top = lines.slice(0, MOST_HEADINGS);
  const firstKeyed = top.findIndex(({ cells }) => cells.length > 1 && cells.some(isKey));
  const headings = top.slice(0, Math.max(firstKeyed, 0));
  const underDice = headings.map(({ cells }) => cells.findIndex(dieIn)).filter((index) => index >= 0);
  const header = headerOf(headings);
  const others = columnsOf(lines).slice(1);
  const underRoll = others.filter(
    (column) => namesRoll(cellAt(header, column)) && rollableRanges(lines, column),
  );
  const spanned = others.filter((column) => hasRollableSpans(lines, column));
  const isFirstRoll = namesRoll(cellAt(header, 0));
  const unnamed = !header || spanned.length > 1 ? spanned : [];
  return [...underDice.reverse(), ...(isFirstRoll ? [0] : []), ...underRoll, 0, ...unnamed];
}

export function findRanges(lines: Line[]): Ranged | undefined {
  const hasColumns = lines.some((line) => !line.isHeading && filledCount(line) > 1);
  // A range without a result is a row too, where the format says so and other rows have results.
  const isRow = (line: Line): boolean =>
    !line.isHeading && (filledCount(line) > 1 || (line.isHeading === false && hasColumns));
  for (const column of new Set(likelyColumns(lines))) {
    const start = lines.findIndex((line) => isRow(line) && isKey(cellAt(line, column)));
    if (start < 0) continue;
    const mayBeEntry = (line: Line): boolean =>
      filledCount(line) > 1 || /^[-−<>≤≥]?\d/.test(cellAt(line, column));
    const body = withoutFooter(lines.slice(start), mayBeEntry, ({ cells }) => cells.join(''));
    const headings = lines.slice(0, start);
    // Many rows above the first number are entries, one of which happens to start with one.
    const isHeaded =
      headings.length <= body.length ||
      headings.some((line) => line.isHeading ?? dieIn(cellAt(line, column))) ||
      (body.length > 1 && headings.slice(0, -1).every((line) => filledCount(line) === 1));
    const whole = withRowsWhole(body, headings, column);
    if (isHeaded && (holdsRanges(whole, column) || hasRollableSpans(whole.filter(mayBeEntry), column)))
      return { headings, body: whole, column };
  }
  return undefined;
}

/** A column is a second set of ranges if it takes up where the one before ends. */
function continues(body: Line[], from: number, column: number): boolean {
  const end = rangesOf(keysIn(body, from).at(-1) ?? '')?.at(-1)?.[1] ?? NaN;
  return rangesOf(cellAt(body[0], column))?.[0]?.[0] === end + 1;
}

/** The columns of ranges: more than one where pairs stand side by side. */
function keyColumns({ headings, body, column }: Ranged): number[] {
  const header = headerOf(headings);
  const heading = cellAt(header, column);
  const columns = [column];
  for (const next of column === 0 ? columnsOf(body).slice(0, -1) : []) {
    const from = columns.at(-1) ?? 0;
    if (next < from + 2 || !holdsRanges(body, next)) continue;
    const other = cellAt(header, next);
    const [first, second] = [dieIn(heading), dieIn(other)];
    if (first && second && first !== second) refuseTable('table.dice', { first, second });
    const restarts = first && second && cellAt(body[0], next) === cellAt(body[0], column);
    if (header && restarts) refuseLine('table.second', header);
    const isNamedAlike = second !== undefined || (other !== '' && plainKey(other) === plainKey(heading));
    if (isNamedAlike || ((other === '' || namesRoll(other)) && continues(body, from, next)))
      columns.push(next);
  }
  return columns;
}

/** Refuses ranges for the forest beside ranges for the hills, since either might be the one to roll. */
export function refuseRivalRanges({ headings, body, column }: Ranged, rivals = columnsOf(body)): void {
  const header = headerOf(headings);
  const heading = cellAt(header, column);
  for (const other of rivals.filter((rival) => rival !== column)) {
    const rival = cellAt(header, other);
    // Beside a column that is headed by a die, other ranges are results: levels, say, or numbers appearing.
    const isRival = namesRoll(heading) ? dieIn(rival) : hasRollableSpans(body, column);
    if (!isRival || !hasRollableSpans(body, other)) continue;
    const [first, second] = [column, other].map((at) => cellAt(header, at) || keysIn(body, at)[0] || '');
    refuseTable('table.ranges', { first: first ?? '', second: second ?? '' });
  }
}

function refuseKey(line: Line, key: string): never {
  if (dieIn(key) === plainKey(key)) refuseLine('table.second', line);
  return refuseLine(isDate(key) ? 'table.date' : 'table.range', line, key);
}

/** The entries for one range and its result. A key such as "1, 6" makes several. */
export function entriesAt(line: Line, key: string, cells: string[]): Entry[] {
  const hasResult = cells.some(isFilled);
  if (!hasResult && isBlankKey(key)) return [];
  const ranges = rangesOf(key) ?? refuseKey(line, key);
  if (ranges.some(([min, max]) => min > max)) refuseLine('table.backwards', line, key);
  if (!hasResult) refuseLine('table.result', line, key);
  return ranges.map(([min, max]) => entryOf(min, max, cells, line, [key]));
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

/** The cells of one pair of range and result, with the range first. */
function pairIn({ cells }: Line, columns: number[], pair: number): string[] {
  const column = columns[pair] ?? 0;
  const own = cells.slice(pair === 0 ? 0 : column, columns[pair + 1]);
  return [own.splice(pair === 0 ? column : 0, 1)[0] ?? '', ...own];
}

export function rangedLayout(ranged: Ranged): Layout {
  const { headings, body, column } = ranged;
  const columns = keyColumns(ranged);
  if (columns.length === 1) refuseRivalRanges(ranged);
  const entries = columns.flatMap((_, pair) => {
    const lines = withTenForZero(body, column).map((line) => ({
      ...line,
      cells: pairIn(line, columns, pair),
    }));
    return withCellsContinued(lines).flatMap((line) => entriesAt(line, cellAt(line, 0), line.cells.slice(1)));
  });
  const { notation } = fitDie(diceAbove(headings, column), entries);
  const header = headerOf(headings);
  const written = header ? pairIn(header, columns, 0) : splitHeader(cellAt(headings.at(-1), 0));
  return { notation, entries, keyHeadings: written?.slice(0, 1) ?? [], headings: written?.slice(1) ?? [] };
}
