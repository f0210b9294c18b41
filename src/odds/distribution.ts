import type { Bounds } from '../bounds/bounds.js';
import type { Work } from '../roll/slices.js';
import type { Chances } from './chances.js';
import { firstIndex } from './first-index.js';

/** How likely each total of a roll is. Its functions work when destructured. */
export interface Distribution {
  /** False for an estimate from samples. */
  readonly exact: boolean;
  readonly min: number;
  /** Infinity where dice explode. */
  readonly max: number;
  readonly mean: number;
  /** The standard deviation. */
  readonly deviation: number;
  /** The lowest total that at least half of all rolls do not exceed. */
  readonly median: number;
  readonly chance: (total: number) => number;
  readonly atLeast: (total: number) => number;
  readonly atMost: (total: number) => number;
  /** The totals that have a chance, in rising order. */
  readonly entries: () => [total: number, chance: number][];
}

/** An end that is rarer than this may have more totals beyond it, which were cut or are too rare for a float. */
const SURE_END = 1e-12;
const TOTALS_BETWEEN_PAUSES = 50_000;

export function* distributionOf(
  { values, chances }: Chances,
  exact: boolean,
  bounds: Bounds,
): Work<Distribution> {
  const { length } = values;
  const valueAt = (index: number): number => values[index] as number;
  const chanceAt = (index: number): number => chances[index] as number;
  // Each tail is summed from its own end, so that a tiny chance is not lost against 1.
  const below = new Float64Array(length + 1);
  const from = new Float64Array(length + 1);
  let [offset, variance] = [0, 0];
  for (let index = 0; index < length; index++) {
    if (index % TOTALS_BETWEEN_PAUSES === 0) yield;
    below[index + 1] = Math.min((below[index] as number) + chanceAt(index), 1);
    from[length - 1 - index] = Math.min((from[length - index] as number) + chanceAt(length - 1 - index), 1);
  }
  below[length] = from[0] = 1;
  const median = valueAt(firstIndex(length, (index) => (below[index + 1] as number) >= 0.5 - 1e-12));
  for (let index = 0; index < length; index++) offset += (valueAt(index) - median) * chanceAt(index);
  yield;
  for (let index = 0; index < length; index++)
    variance += (valueAt(index) - median - offset) ** 2 * chanceAt(index);
  const endAt = (index: number, bound: number): number =>
    exact && chanceAt(index) > SURE_END ? valueAt(index) : bound;
  const indexFrom = (total: number): number => firstIndex(length, (index) => valueAt(index) >= total);
  return {
    exact,
    min: endAt(0, bounds.min),
    max: endAt(length - 1, bounds.max),
    mean: median + offset,
    deviation: Math.sqrt(variance),
    median,
    chance: (total) => (valueAt(indexFrom(total)) === total ? chanceAt(indexFrom(total)) : 0),
    atLeast: (total) => from[indexFrom(total)] as number,
    atMost: (total) => below[indexFrom(Math.floor(total) + 1)] as number,
    entries: () => Array.from(values, (value, index) => [value, chanceAt(index)]),
  };
}
