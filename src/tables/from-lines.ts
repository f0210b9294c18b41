import { checkCoverage, dieFor, dieIn } from './die.js';
import { withOneKeyColumn } from './key-columns.js';
import { findRanges, rangedEntries } from './ranged.js';
import {
  MOST_ROWS,
  refuseTable,
  type Entry,
  type Line,
  type ReadTableOptions,
  type Row,
  type Table,
} from './table.js';
import { doubtfulWeight, listedEntries, percentEntries, weightedEntries } from './unranged.js';

export interface TableWithLines {
  table: Table;
  /** For each row, the number of the line that it came from. */
  lineNumbers: number[];
}

/** Drops blank rows, padding, and the empty columns on either side. */
function tidied(lines: Line[]): Line[] {
  const filled = lines.flatMap((line) => {
    const cells = line.cells.map((cell) => cell.trim());
    cells.length = cells.findLastIndex(Boolean) + 1;
    return cells.length > 0 ? [{ ...line, cells }] : [];
  });
  const wide = filled.filter(({ cells }) => cells.length > 1);
  const margin = wide.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  return margin > 0
    ? filled.map((line) => (line.cells.length > margin ? { ...line, cells: line.cells.slice(margin) } : line))
    : filled;
}

function entriesOf(
  lines: Line[],
  options: ReadTableOptions,
): { entries: Entry[]; die?: string; isList?: boolean } {
  if (options.weightColumn) return { entries: weightedEntries(lines, options.weightColumn) };
  const ranged = findRanges(withOneKeyColumn(lines));
  const percents = !ranged && options.weightColumn !== null && percentEntries(lines);
  if (percents) return { entries: percents };
  if (!ranged || doubtfulWeight(ranged.headings.at(-1)) === ranged.column)
    return { ...listedEntries(lines, options), isList: true };
  const die = ranged.headings.map(({ cells }) => dieIn(cells[ranged.column] ?? '')).findLast(Boolean);
  return { entries: rangedEntries(ranged), die };
}

/** Makes a table of rows of cells. Tables in text and in HTML both come through here. */
export function tableFromLines(given: Line[], options: ReadTableOptions = {}): TableWithLines {
  const { entries, die: written, isList } = entriesOf(tidied(given), options);
  if (entries.length === 0) refuseTable('table.empty');
  if (entries.length > MOST_ROWS) refuseTable('table.rows', { limit: MOST_ROWS });
  const die = dieFor(written, entries);
  // A written range past the die is there for modifiers. In a list, it is an entry that could never come up.
  if (isList && (entries.at(-1)?.max ?? 0) > die.max)
    refuseTable('table.count', { count: entries.length, notation: die.notation });
  for (const entry of entries) {
    if (entry.min === -Infinity) entry.min = Math.min(die.min, entry.max);
    if (entry.max === Infinity) entry.max = Math.max(die.max, entry.min);
  }
  entries.sort((a, b) => a.min - b.min);
  checkCoverage(entries, die);
  const rows = entries.map(({ min, max, text, cells }): Row => ({ min, max, text, cells }));
  return { table: { notation: die.notation, rows }, lineNumbers: entries.map(({ line }) => line.row) };
}
