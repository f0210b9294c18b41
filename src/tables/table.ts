import { DiceError } from '../syntax/errors.js';
import type { Params } from '../words/fill.js';
import { tableWords } from '../words/tables.js';

export interface Row {
  /** The totals that give this row, both included. */
  min: number;
  max: number;
  /** Its cells that hold anything, joined with commas. */
  text: string;
  /** Its cells, but for the range or the weight. */
  cells: string[];
  /** Where the headings say what its cells of bare dice are, the indexes of those that are amounts. */
  amounts?: number[];
}

export interface Table {
  notation: string;
  /** Sorted by range. */
  rows: Row[];
}

export interface ReadTableOptions {
  /** The heading of a column that says how likely each row is. `null` says that there is none. */
  weightColumn?: string | null;
  /** Whether a table without ranges starts with a header. Unless given, one of several columns does, and a list does not. */
  header?: boolean;
}

/** Words that HTML set in bold or italics. */
export interface Emphasis {
  text: string;
  isBold: boolean;
}

/** One row as it was written, in text or in HTML. */
export interface Line {
  /** Without the padding around them. */
  cells: string[];
  /** Its number in the source, from 1, for messages. */
  row: number;
  /** Whether it is a header or a title, where the format says so. */
  isHeading?: boolean;
  /** On a heading, the table's dice, where the format states them as notation. */
  formula?: { text: string; isModified: boolean };
  emphases?: Emphasis[];
}

/** A row, and the line that it came from. */
export interface Entry extends Row {
  line: Line;
  /** Its range as it was written, or one for each step. None if its place or its weight gave the range. */
  keys: string[];
}

/** A table with all that a display needs to show it as it was written. */
export interface Layout {
  notation: string;
  /** Sorted by range. */
  entries: Entry[];
  /** The headings above the ranges, one for each step, and above the results. Either may be missing. */
  keyHeadings: string[];
  headings: string[];
}

export const MOST_BYTES = 5 * 2 ** 20;
export const MOST_ROWS = 100_000;
/** With room for a title and a header. */
export const MOST_LINES = MOST_ROWS + 20;
/** Titles and a header come before this many rows. */
export const MOST_HEADINGS = 10;
/** No column past this many is searched for ranges, weights or headings. */
export const MOST_COLUMNS = 100;
/** Enough lines to tell how a table is laid out. */
export const SAMPLE_LINES = 200;

const LONGEST_QUOTE = 40;

type Reason = keyof typeof tableWords;

export function refuseTable(reason: Reason, params?: Params, cause?: DiceError): never {
  throw new DiceError(reason, tableWords[reason], params, cause && { cause });
}

/** Enough of some cells for a reader to find them again. */
export function quote(...cells: string[]): string {
  const start = cells.map((cell) => cell.slice(0, LONGEST_QUOTE * 4)).join(' ');
  const characters = [...start.replace(/\s+/g, ' ').trim()];
  const isLong = characters.length > LONGEST_QUOTE;
  return isLong ? `${characters.slice(0, LONGEST_QUOTE - 1).join('')}…` : characters.join('');
}

/** Refuses a line. The message can quote both the line and the cell that is at fault. */
export function refuseLine(reason: Reason, { row, cells }: Line, cell = ''): never {
  return refuseTable(reason, { row, text: quote(cell), quote: quote(...cells.slice(0, 20)) });
}

export const cellAt = (line: Line | undefined, column: number): string => line?.cells[column] ?? '';

/** A quoted cell keeps its spaces, and may hold nothing else. */
export const isFilled = (cell: string): boolean => cell.trim() !== '';

export const filledCount = ({ cells }: Line): number => cells.filter(isFilled).length;

export function entryOf(min: number, max: number, cells: string[], line: Line, keys: string[] = []): Entry {
  return { min, max, text: cells.filter(isFilled).join(', '), cells, line, keys };
}

/** Whether more than half of a list passes a test. */
export function mostly<Value>(values: Value[], test: (value: Value) => unknown): boolean {
  return values.filter(test).length * 2 > values.length;
}
