// Decides what gives a table its odds: a column of weights or chances, ranges, or just the order of its rows.

import { amountCellsUnder } from './amount-cells.js';
import { bareChances, headedChances, isChanceHeading, withChancesApart } from './chance-columns.js';
import { chanceLayout, isComplete } from './chances.js';
import { dieIn } from './heading-dice.js';
import { withEndsJoined, withGridUnfolded, withRangesUpright } from './key-columns.js';
import { findRanges, headerOf, rangedLayout, type Ranged } from './ranged.js';
import { steppedLayout } from './steps.js';
import {
  cellAt,
  isFilled,
  quote,
  refuseTable,
  type Layout,
  type Line,
  type ReadTableOptions,
  type Table,
} from './table.js';
import { doubtfulWeight, listedLayout, namedColumn, weightedLayout, type WeightedRows } from './unranged.js';

/** Drops blank rows, and the empty columns on either side. */
function tidied(lines: Line[]): Line[] {
  const filled = lines.flatMap((line) => {
    const cells = line.cells.slice(0, line.cells.findLastIndex(isFilled) + 1);
    return cells.length > 0 ? [{ ...line, cells }] : [];
  });
  const wide = filled.filter(({ cells }) => cells.length > 1);
  const margin = wide.reduce((least, { cells }) => Math.min(least, cells.findIndex(isFilled)), Infinity);
  return margin > 0
    ? filled.map((line) => (line.cells.length > margin ? { ...line, cells: line.cells.slice(margin) } : line))
    : filled;
}

/** Weights are whole numbers, unless they are written as percentages or fractions, or add up as chances do. */
function namedLayout(weighted: WeightedRows): Layout {
  const cells = weighted.body.map((line) => cellAt(line, weighted.column));
  const areFine = cells.some((cell) => /[.,]\d*[1-9]\d* ?%|\d ?\/ ?\d| in /.test(cell.slice(0, 40)));
  const areShares = cells.some((cell) => /\.\d*[1-9]/.test(cell.slice(0, 40))) && isComplete(weighted);
  return areFine || areShares ? chanceLayout(weighted, false) : weightedLayout(weighted);
}

/** Chances beside ranges mostly spell out the ranges' odds. Beside rows that are merely counted, they are the odds. */
function chancesOverRanges(
  chances: WeightedRows,
  { headings, body, column }: Ranged,
): WeightedRows | undefined {
  const heading = cellAt(headerOf(headings), column);
  const areNumbers = body.every((line) => !/\d\s*[-–—+]/.test(cellAt(line, column).slice(0, 40)));
  if (chances.column === column)
    return areNumbers && (heading !== '%' || isComplete(chances)) ? chances : undefined;
  const isCounted = body.every((line, index) => cellAt(line, column) === String(index + 1));
  const areEven = new Set(chances.body.map((line) => cellAt(line, chances.column))).size === 1;
  if (!isCounted || areEven || isChanceHeading(heading) || !isComplete(chances)) return undefined;
  if (dieIn(heading))
    refuseTable('table.chance-columns', {
      first: quote(heading),
      second: quote(cellAt(chances.header, chances.column)),
    });
  const uncounted = (line: Line): Line => ({ ...line, cells: line.cells.toSpliced(column, 1) });
  return {
    header: chances.header && uncounted(chances.header),
    body: chances.body.map(uncounted),
    column: chances.column - (chances.column > column ? 1 : 0),
  };
}

/** Makes a table of rows of cells. Tables in every format come through here. */
export function layoutOf(given: Line[], options: ReadTableOptions = {}): Layout {
  const { weightColumn } = options;
  const lines = weightColumn === null ? tidied(given) : withChancesApart(tidied(given));
  if (weightColumn) return namedLayout(namedColumn(lines, weightColumn));
  const ranged = findRanges(withRangesUpright(withEndsJoined(withGridUnfolded(lines))));
  if (weightColumn !== null) {
    const headed = headedChances(lines);
    const chances = ranged ? headed && chancesOverRanges(headed, ranged) : (headed ?? bareChances(lines));
    if (chances) return chanceLayout(chances);
  }
  if (!ranged || doubtfulWeight(ranged.headings.at(-1)) === ranged.column)
    return listedLayout(lines, options);
  return steppedLayout(ranged) ?? rangedLayout(ranged);
}

export function tableOf({ notation, entries, headings }: Layout): Table {
  const amountsOf = amountCellsUnder(headings);
  return {
    notation,
    rows: entries.map(({ min, max, text, cells }) => ({ min, max, text, cells, ...amountsOf(cells) })),
  };
}
