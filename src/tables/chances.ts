// Tables that give each row a chance: 12.5%, 0.125, 1/8 or 1 in 8.

import { plainKey } from './ranges.js';
import { cellAt, quote, refuseLine, refuseTable, type Layout, type Line } from './table.js';
import { layoutByWeight, mayBeSum, type WeightedRows } from './unranged.js';

const DECIMAL = /^[~≈]? ?(\d*)(?:[.,](\d+))?(?:e(-\d+))? ?(%)?$/;
const FRACTION = /^(\d+)(?: ?\/ ?|[ -](?:in|out of)[ -])([1-9][\d,]*)$/;

/** The most sides that a die may have. */
const MOST_SIDES = 1_000_000;
const EPSILON = 1e-9;

interface Chance {
  value: number;
  /** A die with this many sides gives it exactly. */
  sides: number;
  /** How far rounding may have moved it. */
  error: number;
}

/** A number without a sign is out of `whole`, which is 100 or 1. */
function chanceOf(cell: string, whole: number): Chance | undefined {
  const key = plainKey(cell);
  const [, above, below] = FRACTION.exec(key) ?? [];
  const sides = Number(below?.replaceAll(',', ''));
  if (above) return { value: Number(above) / sides, sides, error: 0 };
  const [, units = '', decimals = '', exponent = '0', percent] = DECIMAL.exec(key) ?? [];
  if (!units && !decimals) return undefined;
  const scale = (percent ? 100 : whole) / 10 ** Number(exponent);
  return {
    value: Number(`${units}.${decimals}`) / scale,
    sides: Math.round(scale * 10 ** decimals.replace(/0+$/, '').length),
    error: 0.5 / scale / 10 ** decimals.length,
  };
}

export const isChance = (cell: string): boolean => chanceOf(cell, 100) !== undefined;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** The chances of a column, but for a closing sum. Nothing if a cell holds anything else. */
function chancesIn({ body, column }: WeightedRows): Chance[] | undefined {
  const last = body.at(-1);
  const rows = last && body.length > 2 && mayBeSum(last, column) ? body.slice(0, -1) : body;
  const cells = rows.map((line) => cellAt(line, column));
  if (!cells.every(isChance)) return undefined;
  const outOf = (whole: number): Chance[] => cells.map((cell) => chanceOf(cell, whole) as Chance);
  const areShares = cells.some((cell) => /[.,]/.test(cell)) && sum(outOf(1).map(({ value }) => value)) < 1.5;
  return outOf(areShares ? 1 : 100);
}

/** Whether chances make a whole, or miss it only by rounding, as three of 33% do. */
function addsUp(chances: Chance[]): boolean {
  const error = Math.min(sum(chances.map(({ error }) => error)), 0.03);
  return Math.abs(sum(chances.map(({ value }) => value)) - 1) <= error + EPSILON;
}

/** Whole numbers in the proportion of the chances, on the smallest die that their digits allow. */
function weightsOf(chances: Chance[]): number[] {
  const exact = chances.reduce(
    (common, { sides }) =>
      common > MOST_SIDES || sides > MOST_SIDES
        ? Infinity
        : (common / greatestDivisor(common, sides)) * sides,
    1,
  );
  const total = sum(chances.map(({ value }) => value));
  // Finer chances are rounded, with room left for each to round up.
  const sides = exact * total <= MOST_SIDES + 0.5 ? exact : (MOST_SIDES - chances.length) / total;
  return chances.map(({ value }) => (value > 0 ? Math.max(1, Math.round(value * sides)) : 0));
}

/** Whether a column could be the odds of its table. */
export function isComplete(weighted: WeightedRows): boolean {
  const chances = chancesIn(weighted);
  return chances !== undefined && addsUp(chances);
}

/** Gives each row its chance, or refuses a column that cannot be the odds of its table. */
export function chanceLayout(weighted: WeightedRows, needsWhole = true): Layout {
  const { body, column } = weighted;
  const chances = chancesIn(weighted);
  if (!chances) {
    const odd = body.find((line) => !isChance(cellAt(line, column))) as Line;
    return refuseLine('table.chance', odd, cellAt(odd, column));
  }
  if (chances.length > 0 && needsWhole && !addsUp(chances)) {
    const total = Number((sum(chances.map(({ value }) => value)) * 100).toPrecision(6));
    refuseTable('table.chances', { total, quote: quote(...(body[0]?.cells ?? [])) });
  }
  return layoutByWeight(weighted, weightsOf(chances));
}
