// Works out what is rolled on a table: the die that its headings name, or the one that fits its rows.

import type { Dialect } from '../syntax/dialects.js';
import { DiceError } from '../syntax/errors.js';
import { prepare, type Plan } from '../roll/plan.js';
import { checkCoverage, type TableDie } from './coverage.js';
import type { HeadingDie } from './heading-dice.js';
import { MOST_ROWS, refuseTable, type Entry } from './table.js';

export const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/** The lowest and the highest number in a table's ranges, and whether it says "or less" and "or more". */
interface Extent {
  low: number;
  high: number;
  isOpenBelow: boolean;
  isOpenAbove: boolean;
}

function extentOf(entries: Entry[]): Extent {
  const ends = entries.flatMap(({ min, max }) => [min, max]).filter(Number.isFinite);
  return {
    low: ends.reduce((a, b) => Math.min(a, b)),
    high: ends.reduce((a, b) => Math.max(a, b)),
    isOpenBelow: entries.some(({ min }) => min === -Infinity),
    isOpenAbove: entries.some(({ max }) => max === Infinity),
  };
}

/** The totals of dice that are read as digits, as d66 is: 11 to 16, 21 to 26 and so on. */
function digitTotals(sides: number[]): number[] {
  const faces = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
  return sides.reduce(
    (totals, count) => totals.flatMap((tens) => faces(count).map((units) => tens * 10 + units)),
    [0],
  );
}

/** `d66` as the notation that rolls it. */
function digitNotation(digits: string): string {
  const factors = ['*100', '*10', ''].slice(-digits.length);
  return factors.map((factor, index) => `1d${digits.charAt(index)}${factor}`).join('+');
}

export function planOf(text: string, dialect?: Dialect): Plan {
  try {
    return prepare(text, { dialect });
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return refuseTable('table.die', { text, cause: error.message }, error);
  }
}

function tableDie(written: string, { low, high, isOpenAbove }: Extent, isModified = false): TableDie {
  const [, digits] = /^1?[dw](([2-9])\2\2?)$/.exec(written) ?? [];
  const asDigits = digits !== undefined && low >= Number('1'.repeat(digits.length));
  let plan = planOf(asDigits ? digitNotation(digits) : written.replace(/^1?d00$/, 'd100'));
  // A table from 00 to 99 reads its die from zero.
  if (plan.min === 1 && low === 0 && high === plan.max - 1 && !isOpenAbove && !isModified)
    plan = planOf(`${plan.notation}-1`);
  const { notation, min, max } = plan;
  const sides = /^(?:1d(\d)\*100\+)?1d(\d)\*10\+1d(\d)$/.exec(notation)?.slice(1).filter(Boolean);
  const totals = sides && digitTotals(sides.map(Number));
  const nextTotal = (from: number): number =>
    totals ? (totals.find((total) => total >= from) ?? Infinity) : Math.max(from, min);
  // Dice that explode have no highest total, so the last row takes all that is above it.
  return { notation, min, max: max === Infinity ? high : max, isModified, nextTotal };
}

/** The tables of 2d6 and 3d6 that leave both ends open, such as "6 or less, 7–9, 10+". */
function bellCurve({ low, high }: Extent, entries: Entry[]): string | undefined {
  const isMove = low === 6 && high <= 12 && entries.some(({ min, max }) => min === 7 && max === 9);
  if (isMove || (low === 2 && high === 12)) return '2d6';
  return low === 3 && high === 18 ? '3d6' : undefined;
}

function guessedDie(extent: Extent, entries: Entry[]): string {
  const { low, high, isOpenBelow, isOpenAbove } = extent;
  const isOpen = isOpenBelow && isOpenAbove;
  // In "0 or less, 1–6, 7+" and "1–20, 21+", the open rows lie just outside a usual die.
  const isAround = isOpen && low === 0 && high > 4 && USUAL_SIDES.includes(high - 1);
  if (isAround || (isOpenAbove && low === 1 && (high === 21 || high === 101))) return `1d${high - 1}`;
  const top = isOpenAbove ? (USUAL_SIDES.find((sides) => sides >= high) ?? high) : high;
  if (low <= 0) return `1d${top - low + 1}${low - 1}`;
  if (isOpenBelow) return (isOpen && bellCurve(extent, entries)) || `1d${top}`;
  const isSum = low > 1 && low <= 10 && top / low >= 4 && USUAL_SIDES.includes(top / low);
  return isSum ? `${low}d${top / low}` : `1d${top}`;
}

/** Whether a die reaches the first row and the last, and gives no total outside the rows. */
function fits(die: TableDie, { low, high, isOpenBelow, isOpenAbove }: Extent, entries: Entry[]): boolean {
  const endsMeet = (isOpenBelow || die.min >= low) && (isOpenAbove ? die.max >= high : die.max === high);
  return endsMeet && entries.every(({ max }) => max >= die.min);
}

function isUsual({ notation }: TableDie): boolean {
  return USUAL_SIDES.includes(Number(/^\d+d(\d+)/.exec(notation)?.[1]));
}

function chooseDie(named: HeadingDie[], entries: Entry[]): TableDie {
  const extent = extentOf(entries);
  const diceFrom = (...sources: HeadingDie['source'][]): TableDie[] =>
    named
      .filter(({ source }) => sources.includes(source))
      .map(({ text, isModified }) => tableDie(text, extent, isModified));
  const isFitting = (die: TableDie): boolean => fits(die, extent, entries);

  const inHeader = diceFrom('header');
  if (inHeader[0]) return inHeader.find(isFitting) ?? inHeader[0];
  const fitting =
    diceFrom('title').find(isFitting) ??
    diceFrom('aside').find((die) => isFitting(die) && die.min === extent.low);
  if (fitting) return fitting;
  const [inTitle] = diceFrom('title');
  // Rows from 0 down are there for modifiers, so no other die is looked for.
  if (inTitle && extent.low < 1) return inTitle;
  const guess = tableDie(guessedDie(extent, entries), extent);
  if (!inTitle) return guess;
  // A die with an odd number of sides is taken only to bring closed rows within reach.
  const reachesMore = !extent.isOpenAbove && entries.some(({ min }) => min > inTitle.max);
  return isFitting(guess) && guess.max === extent.high && (isUsual(guess) || reachesMore) ? guess : inTitle;
}

/** The die of a table. Closes the entries' open ends and sorts them, and refuses any gap or overlap. */
export function fitDie(named: HeadingDie[], entries: Entry[]): TableDie {
  if (entries.length === 0) refuseTable('table.empty');
  if (entries.length > MOST_ROWS) refuseTable('table.rows', { limit: MOST_ROWS });
  const die = chooseDie(named, entries);
  for (const entry of entries) {
    if (entry.min === -Infinity) entry.min = Math.min(die.min, entry.max);
    if (entry.max === Infinity) entry.max = Math.max(die.max, entry.min);
  }
  entries.sort((a, b) => a.min - b.min);
  checkCoverage(entries, die);
  return die;
}

/** The totals for a list of this length: from 2 under 2d6, from 11 under d66, and otherwise from 1. */
export function listTotals(named: HeadingDie[], count: number): number[] {
  for (const { text, source } of named) {
    const [, dice = '', sides = ''] = /^(\d*)[dw](\d+)$/.exec(text) ?? [];
    if (/^1?[dw]([2-9])\1\1?$/.test(text)) {
      const totals = digitTotals([...sides].map(Number));
      if (totals.length === count) return totals;
    }
    const first = Number(dice || 1);
    if (source === 'header' || first * (Number(sides) - 1) + 1 === count)
      return Array.from({ length: count }, (_, index) => first + index);
  }
  return Array.from({ length: count }, (_, index) => index + 1);
}
