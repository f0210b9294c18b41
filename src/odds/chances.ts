import { TooLarge } from './budget.js';

/** Values in rising order, each with a chance above zero. */
export interface Chances {
  values: Float64Array;
  chances: Float64Array;
}

/** Sorting more than this would be one long task. */
const MOST_TALLIED = 150_000;

export const certain = (value: number): Chances => ({
  values: Float64Array.of(value),
  chances: Float64Array.of(1),
});

export const lowestOf = ({ values }: Chances): number => values[0] as number;

/** How many whole numbers lie from the lowest value to the highest. */
export const widthOf = ({ values }: Chances): number => (values.at(-1) as number) - (values[0] as number) + 1;

/** From a dense list, which has a chance for each whole number from `first` on. */
export function fromDense(first: number, dense: Float64Array): Chances {
  const values = new Float64Array(dense.length);
  const chances = new Float64Array(dense.length);
  let count = 0;
  for (let index = 0; index < dense.length; index++) {
    if (dense[index] === 0) continue;
    values[count] = first + index;
    chances[count++] = dense[index] as number;
  }
  return { values: values.subarray(0, count), chances: chances.subarray(0, count) };
}

export function negated({ values, chances }: Chances): Chances {
  return { values: values.map((value) => 0 - value).reverse(), chances: chances.toReversed() };
}

/** Adds `weight` times one dense list onto another, from `offset` on. */
export function addDense(
  target: Float64Array,
  offset: number,
  dense: Float64Array,
  weight: number,
  length = dense.length,
): void {
  for (let index = 0; index < length; index++) {
    target[offset + index] = (target[offset + index] as number) + weight * (dense[index] as number);
  }
}

/** Gathers chances for values that come in any order. */
export class Tally {
  readonly #chances = new Map<number, number>();

  add(value: number, chance: number): void {
    if (chance > 0) this.#chances.set(value, (this.#chances.get(value) ?? 0) + chance);
    if (this.#chances.size > MOST_TALLIED) throw new TooLarge();
  }

  addAll({ values, chances }: Chances, weight: number): void {
    values.forEach((value, index) => this.add(value, weight * (chances[index] as number)));
  }

  /** Scaled to add up to 1, which leaves out the rolls that would be refused. If all would be, sampling tells why. */
  finish(): Chances {
    if (this.#chances.size === 0) throw new TooLarge();
    const values = Float64Array.from(this.#chances.keys()).sort();
    const chances = values.map((value) => this.#chances.get(value) as number);
    const total = chances.reduce((sum, chance) => sum + chance);
    return { values, chances: chances.map((chance) => chance / total) };
  }
}
