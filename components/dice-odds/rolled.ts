import { countSymbols, type RollResult } from '../../src/roll/result.js';
import { DiceError } from '../../src/syntax/errors.js';
import { chanceOf } from './chances.js';
import { parseQuery, type Series } from './series.js';

/** What a result came to, in what a series counts. Nothing, where no one figure is the one to mark. */
function figureOf(
  { name, partOf, symbol }: Series,
  { expressions, dice, total }: RollResult,
): number | undefined {
  // The bars may be of one of several rolls. If that was repeated, it has several figures.
  const [part, repeat] = expressions.filter(({ notation }) => notation === name);
  if (partOf && (!part || repeat)) return undefined;
  if (symbol === undefined) return partOf ? part?.total : total;
  const counts = countSymbols(dice.filter((die) => !partOf || expressions[die.expression] === part));
  return Object.hasOwn(counts, symbol) ? counts[symbol] : 0;
}

/** Whether a result came from this very roll. */
export function isRollOf(series: Series, result: RollResult): boolean {
  if (series.game) return result.notation === series.notation;
  const parsed = parseQuery({ text: result.notation, options: { namedDice: result.namedDice } });
  return !(parsed instanceof DiceError) && parsed.key === (series.partOf ?? series.key);
}

/** The figure to mark, if any. A result from a network may hold any total. */
export function rolledOn(series: Series, result: RollResult): number | undefined {
  if (!isRollOf(series, result)) return undefined;
  const figure = figureOf(series, result) ?? NaN;
  return Number.isInteger(figure) && chanceOf(series, { low: figure, high: figure }) ? figure : undefined;
}
