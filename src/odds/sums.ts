import type { Work } from '../roll/slices.js';
import { OBJECT_STEPS, TooLarge, type Budget } from './budget.js';
import { addDense, certain, fromDense, lowestOf, widthOf, Tally, type Chances } from './chances.js';

/** Whether the values are consecutive and equally likely, as those of a plain die are. */
export function isUniform(die: Chances): boolean {
  const first = die.chances[0] as number;
  return (
    widthOf(die) === die.values.length && die.chances.every((chance) => Math.abs(chance / first - 1) < 1e-14)
  );
}

/**
 * Adds a uniform die to the sum of other such dice, in place, and gives the new length. It works out only the rising
 * half and mirrors that: on the falling half, differences of running totals would lose all their digits.
 */
export function addUniformDie(dense: Float64Array, length: number, sides: number): number {
  const grown = length + sides - 1;
  const half = (grown + 1) >> 1;
  dense.fill(0, length, half);
  for (let index = 1; index < half; index++)
    dense[index] = (dense[index] as number) + (dense[index - 1] as number);
  for (let index = half - 1; index >= 0; index--) {
    const before = index >= sides ? (dense[index - sides] as number) : 0;
    dense[grown - 1 - index] = dense[index] = ((dense[index] as number) - before) / sides;
  }
  return grown;
}

export function* uniformSum(count: number, lowest: number, sides: number, budget: Budget): Work<Chances> {
  budget.require((count * count * (sides - 1)) / 2);
  const dense = budget.zeros(count * (sides - 1) + 1);
  dense[0] = 1;
  for (let added = 0, length = 1; added < count; added++) {
    length = addUniformDie(dense, length, sides);
    if (budget.spend(length)) yield;
  }
  return fromDense(count * lowest + 0, dense);
}

/** The sum of two independent values. */
export function* sum(first: Chances, second: Chances, budget: Budget): Work<Chances> {
  const [few, many] = first.values.length < second.values.length ? [first, second] : [second, first];
  const lowest = lowestOf(few) + lowestOf(many);
  const width = widthOf(few) + widthOf(many) - 1;
  if (!Number.isSafeInteger(lowest) || !Number.isSafeInteger(lowest + width - 1)) throw new TooLarge();
  if (few.values.length === 1) {
    if (budget.spend(many.values.length * 4 + OBJECT_STEPS)) yield;
    const shift = lowestOf(few);
    return shift === 0 ? many : { values: many.values.map((value) => value + shift), chances: many.chances };
  }
  const pairs = few.values.length * many.values.length;
  if (few.values.length * widthOf(many) + width > pairs * OBJECT_STEPS) {
    const tally = new Tally();
    for (const [index, value] of few.values.entries()) {
      if (budget.spend(many.values.length * OBJECT_STEPS)) yield;
      tally.addAll(
        { values: many.values.map((other) => value + other), chances: many.chances },
        few.chances[index] as number,
      );
    }
    return tally.finish();
  }
  budget.require(few.values.length * widthOf(many));
  const [dense, total] = [budget.zeros(widthOf(many)), budget.zeros(width)];
  many.values.forEach((value, index) => (dense[value - lowestOf(many)] = many.chances[index] as number));
  for (const [index, value] of few.values.entries()) {
    if (budget.spend(dense.length)) yield;
    addDense(total, value - lowestOf(few), dense, few.chances[index] as number);
  }
  return fromDense(lowest, total);
}

/** The sum of `count` independent values that are alike. */
export function* repeatedSum(one: Chances, count: number, budget: Budget): Work<Chances> {
  if (count <= 1) return count === 1 ? one : certain(0);
  if (isUniform(one)) return yield* uniformSum(count, lowestOf(one), one.values.length, budget);
  const half = yield* repeatedSum(one, count >> 1, budget);
  const doubled = yield* sum(half, half, budget);
  return count % 2 ? yield* sum(doubled, one, budget) : doubled;
}
