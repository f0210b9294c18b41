import type { Work } from '../roll/slices.js';
import { OBJECT_STEPS, TooLarge, type Budget } from './budget.js';
import { addRun, certain, fromRun, lowestOf, spanOf, Tally, type Chances } from './chances.js';

/** Whether the values are consecutive and equally likely, as those of a plain die are. */
export function isEven(die: Chances): boolean {
  const first = die.chances[0] as number;
  return (
    spanOf(die) === die.values.length && die.chances.every((chance) => Math.abs(chance / first - 1) < 1e-14)
  );
}

/**
 * Adds an even die to the sum of other such dice, in place, and gives the new length. It works out only the rising
 * half and mirrors that: on the falling half, differences of running totals would lose all their digits.
 */
export function addEvenDie(run: Float64Array, length: number, sides: number): number {
  const grown = length + sides - 1;
  const half = (grown + 1) >> 1;
  run.fill(0, length, half);
  for (let index = 1; index < half; index++) run[index] = (run[index] as number) + (run[index - 1] as number);
  for (let index = half - 1; index >= 0; index--) {
    const before = index >= sides ? (run[index - sides] as number) : 0;
    run[grown - 1 - index] = run[index] = ((run[index] as number) - before) / sides;
  }
  return grown;
}

export function* evenSum(count: number, lowest: number, sides: number, budget: Budget): Work<Chances> {
  budget.require((count * count * (sides - 1)) / 2);
  const run = budget.zeros(count * (sides - 1) + 1);
  run[0] = 1;
  for (let added = 0, length = 1; added < count; added++) {
    if (budget.spend((length = addEvenDie(run, length, sides)))) yield;
  }
  return fromRun(count * lowest + 0, run);
}

/** The sum of two independent values. */
export function* sum(first: Chances, second: Chances, budget: Budget): Work<Chances> {
  const [few, many] = first.values.length < second.values.length ? [first, second] : [second, first];
  const lowest = lowestOf(few) + lowestOf(many);
  const span = spanOf(few) + spanOf(many) - 1;
  if (!Number.isSafeInteger(lowest) || !Number.isSafeInteger(lowest + span - 1)) throw new TooLarge();
  if (few.values.length === 1) {
    if (budget.spend(many.values.length * 4 + OBJECT_STEPS)) yield;
    const shift = lowestOf(few);
    return shift === 0 ? many : { values: many.values.map((value) => value + shift), chances: many.chances };
  }
  const pairs = few.values.length * many.values.length;
  if (few.values.length * spanOf(many) + span > pairs * OBJECT_STEPS) {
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
  budget.require(few.values.length * spanOf(many));
  const [run, total] = [budget.zeros(spanOf(many)), budget.zeros(span)];
  many.values.forEach((value, index) => (run[value - lowestOf(many)] = many.chances[index] as number));
  for (const [index, value] of few.values.entries()) {
    if (budget.spend(run.length)) yield;
    addRun(total, value - lowestOf(few), run, few.chances[index] as number);
  }
  return fromRun(lowest, total);
}

/** The sum of `count` independent values that are alike. */
export function* repeatedSum(one: Chances, count: number, budget: Budget): Work<Chances> {
  if (count <= 1) return count === 1 ? one : certain(0);
  if (isEven(one)) return yield* evenSum(count, lowestOf(one), one.values.length, budget);
  const half = yield* repeatedSum(one, count >> 1, budget);
  const doubled = yield* sum(half, half, budget);
  return count % 2 ? yield* sum(doubled, one, budget) : doubled;
}
