// Tells CSV from a list whose entries happen to hold commas.

import { isChanceHeading } from './chance-columns.js';
import { markOf, type Item } from './list-marks.js';
import { withoutFooter } from './page-text.js';
import { areUnbroken, plainKey, rangesOf } from './ranges.js';
import { MOST_HEADINGS, SAMPLE_LINES, type ReadTableOptions } from './table.js';

/** In the order in which a tie is settled: a comma is the likeliest to be part of the text. */
const SEPARATORS = ['\t', ';', '|', ','];
const LONGEST_LINE = 2000;

/** Enough to count cells and look at the first. Quoted text may hold any separator, so it is masked. */
function roughCells(line: string, separator: string): string[] {
  return line.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(separator, '-')).split(separator);
}

/** The first lines that hold anything. */
function sampleOf(texts: string[]): Item[] {
  const sample: Item[] = [];
  for (const [index, text] of texts.entries()) {
    if (/[^\s,;|]/.test(text)) sample.push({ text: text.slice(0, LONGEST_LINE), row: index + 1 });
    if (sample.length === SAMPLE_LINES) break;
  }
  return sample;
}

function startsWithRange(line: string, separator: string): boolean {
  const [first = '', ...others] = roughCells(line, separator).filter((cell) => /[^\s"]/.test(cell));
  // "1,000 gold" is an entry of a list, not its row 1.
  return (
    others.length > 0 && rangesOf(first) !== undefined && !(separator === ',' && /^\d+,000\b/.test(line))
  );
}

/** Whether a header names a column of weights or chances. */
function namesWeights(rows: string[][], { weightColumn }: ReadTableOptions): boolean {
  const isWeights = (cell: string): boolean => plainKey(cell) === plainKey(weightColumn ?? 'weight');
  return rows.slice(0, MOST_HEADINGS).some((cells, row) => {
    const isChances = (cell: string, column: number): boolean =>
      isChanceHeading(cell) && /^[\s"]*[<~]?\.?\d/.test(rows[row + 1]?.[column] ?? '');
    return cells.length > 1 && (cells.some(isWeights) || cells.some(isChances));
  });
}

/** Whether the lines, but for a title and a footer, all have the same number of cells. */
function formsColumns(items: Item[], separator: string): boolean {
  const cellsOf = ({ text }: Item): string[] => roughCells(text, separator);
  const isRow = (item: Item): boolean => cellsOf(item).length > 1;
  const aboveFooter = withoutFooter(items, isRow, ({ text }) => text).map(cellsOf);
  // Only ranges below a header tell entries from a footer. Without them, a last line may well be an entry.
  const haveRanges = aboveFooter
    .filter((cells) => cells.length > 1)
    .map((cells) => cells.some((cell) => rangesOf(cell)));
  const rows = !haveRanges[0] && haveRanges.at(-1) ? aboveFooter : items.map(cellsOf);
  const wide = rows.slice(rows.findIndex((cells) => cells.length > 1));
  // Prose puts a space after its commas and semicolons, but for those in 1,000. A spreadsheet does not.
  const goesOn =
    (cells: string[]) =>
    (cell: string, before: number): boolean =>
      cell.startsWith(' ') || (separator === ',' && /\d$/.test(cells[before] ?? '') && /^\d{3}\b/.test(cell));
  const isProse = ',;'.includes(separator) && wide.every((cells) => cells.slice(1).every(goesOn(cells)));
  return (
    !isProse &&
    wide.length * 2 > rows.length &&
    wide.every((cells) => cells.length > 1 && cells.length === wide[0]?.length)
  );
}

/** How many lines start with a range and a space. Ranges that follow on, as "1, 2 Pit" and "3, 4 Net" do, win a tie. */
function countSpaced(sample: string[]): number {
  const marks = sample.flatMap((line) => markOf(line.trim()) ?? []);
  const spaced = marks.filter(({ style }) => style === 'bare' || style === 'punctuated');
  const areAll = spaced.length > 1 && spaced.length === marks.length;
  return spaced.length + (areAll && areUnbroken(spaced.map(({ min, max }) => [min, max])) ? 1 : 0);
}

/** Whether a table of two columns, separated by tabs, has lines without a tab. It was copied from a page, then. */
function isWrappedPage(sample: string[]): boolean {
  const body = sample.slice(sample.findIndex((line) => startsWithRange(line, '\t')));
  const isNarrow = body.every((line) => /^[^\t]+(?:\t(?!")[^\t]+)?$/.test(line));
  return isNarrow && body.some((line) => !line.includes('\t')) && markOf(body[0] ?? '') !== undefined;
}

export interface Separation {
  separator?: string;
  /** Whether the text is more likely a numbered list, so that the separator is only the second choice. */
  mayBeNumbered: boolean;
}

/** What separates the cells on these lines, if they have any. */
export function separationOf(texts: string[], options: ReadTableOptions): Separation {
  const items = sampleOf(texts);
  const sample = items.map(({ text }) => text);
  const counts = SEPARATORS.map(
    (separator) => sample.filter((line) => startsWithRange(line, separator)).length,
  );
  const most = Math.max(...counts);
  const spaced = countSpaced(sample);
  const keyed = SEPARATORS[counts.indexOf(most)];
  const rowsBy = (separator: string): string[][] => sample.map((line) => roughCells(line, separator));
  if (most > 0 && most * 4 >= sample.length && most >= spaced)
    return {
      separator: keyed,
      mayBeNumbered:
        keyed === '\t' &&
        !options.weightColumn &&
        isWrappedPage(sample) &&
        !namesWeights(rowsBy('\t'), options),
    };
  const weighted = SEPARATORS.find((separator) => namesWeights(rowsBy(separator), options));
  if (weighted) return { separator: weighted, mayBeNumbered: false };
  const regular = SEPARATORS.find((separator) => formsColumns(items, separator));
  if (regular) return { separator: regular, mayBeNumbered: regular === '\t' && spaced * 2 > sample.length };
  // A spreadsheet with one column quotes the entries that hold a comma.
  const isQuoted =
    sample.some((line) => /^"[^"]*[,;"].*"$/.test(line)) || sample.every((line) => /^".*"$/.test(line));
  const isWhole = !sample.some((line) => /^"\d/.test(line));
  return { separator: isQuoted ? '\t' : undefined, mayBeNumbered: !isQuoted || isWhole };
}
