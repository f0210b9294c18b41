// Tables whose ranges come from their weights, or from the order of their rows.

import { fitDie, listTotals } from './die.js';
import { diceAbove, splitHeader } from './heading-dice.js';
import { withoutFooter } from './page-text.js';
import { plainKey } from './ranges.js';
import {
  cellAt,
  entryOf,
  filledCount,
  MOST_HEADINGS,
  quote,
  refuseLine,
  refuseTable,
  type Layout,
  type Line,
  type ReadTableOptions,
} from './table.js';
import { withoutPageBreaks } from './whole-rows.js';

/** A column of weights or chances, and the rows that it weighs. */
export interface WeightedRows {
  header?: Line;
  body: Line[];
  column: number;
}

/** The column that may be called weight because it holds pounds. */
export function doubtfulWeight(header: Line | undefined): number {
  return header && filledCount(header) > 1
    ? header.cells.findIndex((cell) => /^weights?\b/.test(plainKey(cell)))
    : -1;
}

/** The rows below the headings, without the notes and the closing sum of a spreadsheet. */
export function weightedRows(lines: Line[], start: number, column: number): WeightedRows {
  const headings = lines.slice(0, start);
  const rows = withoutPageBreaks(lines.slice(start), headings);
  const body = withoutFooter(
    rows,
    (line) => filledCount(line) > 1 || /^\d/.test(cellAt(line, column)),
    ({ cells }) => cells.join(''),
  );
  return { header: headings.at(-1), body, column };
}

const resultsOf = ({ cells }: Line, column: number): string[] => cells.filter((_, index) => index !== column);

/** Whether a row is called "Total", or nothing. It is a closing sum if its weight is the sum of the others. */
export const mayBeSum = (line: Line, column: number): boolean =>
  /^(?:(?:grand )?total|sum|summe|gesamt|合計)?:?$/.test(plainKey(resultsOf(line, column).join('')));

/** Gives each row as many totals as its weight. */
export function layoutByWeight({ header, body, column }: WeightedRows, weights: number[]): Layout {
  let total = 0;
  const entries = body.flatMap((line, index) => {
    const weight = weights[index] ?? 0;
    if (weight === 0 || (weight === total && mayBeSum(line, column))) return [];
    total += weight;
    return [entryOf(total - weight + 1, total, resultsOf(line, column), line)];
  });
  const { notation } = fitDie([], entries);
  return { notation, entries, keyHeadings: [], headings: header ? resultsOf(header, column) : [] };
}

export function namedColumn(lines: Line[], name: string): WeightedRows {
  const isNamed = (cell: string): boolean => cell !== '' && plainKey(cell) === plainKey(name);
  const start = lines
    .slice(0, MOST_HEADINGS)
    .findIndex((line) => filledCount(line) > 1 && line.cells.some(isNamed));
  const column = lines[start]?.cells.findIndex(isNamed) ?? refuseTable('table.weight-column', { name });
  return weightedRows(lines, start + 1, column);
}

function weightOf(line: Line, cell: string): number {
  const [, whole, scientific] =
    /^(?:(\d+|\d{1,3}(?:[, ]\d{3})+)(?:\.00?)? ?%?|(\d[\d.]*e\+?\d+))$/.exec(plainKey(cell)) ?? [];
  const weight = Number(whole?.replace(/\D/g, '') ?? scientific);
  return Number.isSafeInteger(weight) ? weight : refuseLine('table.weight', line, cell);
}

export function weightedLayout(weighted: WeightedRows): Layout {
  const weights = weighted.body.map((line) => weightOf(line, cellAt(line, weighted.column)));
  return layoutByWeight(weighted, weights);
}

/** How many lines stand above the entries. */
function headingCount(lines: Line[], header: boolean | undefined): number {
  const marked = lines.findLastIndex((line) => line.isHeading) + 1;
  if (marked > 0 || header === false || lines[0]?.isHeading === false) return marked;
  const firstWide = lines.slice(0, MOST_HEADINGS).findIndex((line) => filledCount(line) > 1);
  if (firstWide >= 0) return firstWide + 1;
  return header ? 1 : 0;
}

export function listedLayout(lines: Line[], { header, weightColumn }: ReadTableOptions): Layout {
  const count = headingCount(lines, header);
  const above = lines.slice(0, count);
  const last = above.at(-1);
  const weightName = last?.cells[doubtfulWeight(last)];
  if (weightName && weightColumn !== null) refuseTable('table.weight-unclear', { name: quote(weightName) });
  // Under a header of one word, an entry may well be that word again.
  const hasColumns = last !== undefined && filledCount(last) > 1;
  const body = hasColumns ? withoutPageBreaks(lines.slice(count), [last]) : lines.slice(count);
  const named = diceAbove(above, 0);
  const totals = listTotals(named, body.length);
  const entries = body.map((line, index) => {
    const total = totals[index] as number;
    return entryOf(total, total, line.cells, line);
  });
  const { notation, max, isModified } = fitDie(named, entries);
  // A written range past the die is there for modifiers. In a list, it is an entry that could never come up.
  if (!isModified && (totals.at(-1) ?? 0) > max) refuseTable('table.count', { count: body.length, notation });
  const split = hasColumns ? undefined : splitHeader(cellAt(last, 0));
  const written = last?.cells.map((cell) => cell.replace(/^#+\s+/, '')) ?? [];
  return { notation, entries, keyHeadings: split?.slice(0, 1) ?? [], headings: split?.slice(1) ?? written };
}
