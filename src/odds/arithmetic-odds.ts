import type { Work } from '../roll/slices.js';
import { binary, calculate, unary, valueOf, type Binary, type Fraction } from '../syntax/arithmetic.js';
import type { Node } from '../syntax/tree.js';
import { OBJECT_STEPS, type Budget } from './budget.js';
import { certain, negated, Tally, type Chances } from './chances.js';
import type { Context } from './dice-odds.js';
import { sum } from './sums.js';

/** Inside a rounding function, a value stands for an exact fraction. */
interface FractionalChances extends Chances {
  fractions?: Map<number, Fraction>;
}

/** The result of an operator, or nothing where the roll would be refused. */
export function operate(operator: Binary, a: Fraction, b: Fraction): Fraction | undefined {
  const result = operator[0] === '/' && b[0] === 0 ? undefined : binary(operator, a, b);
  return result?.every(Number.isSafeInteger) ? result : undefined;
}

function* eachPair(
  a: FractionalChances,
  b: FractionalChances,
  resultOf: (a: Fraction, b: Fraction) => Fraction | undefined,
  budget: Budget,
): Work<FractionalChances> {
  const fractionAt = ({ values, fractions }: FractionalChances, index: number): Fraction =>
    fractions?.get(values[index] as number) ?? [values[index] as number, 1];
  budget.require(a.values.length * b.values.length * OBJECT_STEPS);
  const tally = new Tally();
  const fractions = new Map<number, Fraction>();
  for (let left = 0; left < a.values.length; left++) {
    for (let right = 0; right < b.values.length; right++) {
      if (budget.spend(OBJECT_STEPS)) yield;
      const result = resultOf(fractionAt(a, left), fractionAt(b, right));
      if (!result) continue;
      if (result[1] !== 1) fractions.set(valueOf(result), result);
      tally.add(valueOf(result), (a.chances[left] as number) * (b.chances[right] as number));
    }
  }
  return { ...tally.finish(), fractions: fractions.size > 0 ? fractions : undefined };
}

function* asWork(chances: FractionalChances): Work<FractionalChances> {
  yield;
  return chances;
}

/** The odds of a product or a function. Its parts are work that is yet to be done, so that all of it can pause. */
export function arithmeticOdds(node: Node, context: Context): Work<Chances> {
  const { budget } = context;
  return calculate<Work<FractionalChances>>(node, {
    constant: (value) => asWork(certain(value)),
    rolled: (part) => context.oddsOf(part),
    *binary(operator, first, second) {
      const [a, b] = [yield* first, yield* second];
      const addsWholes = (operator === '+' || operator === '-') && !a.fractions && !b.fractions;
      if (addsWholes) return yield* sum(a, operator === '+' ? b : negated(b), budget);
      return yield* eachPair(a, b, (left, right) => operate(operator, left, right), budget);
    },
    *unary(name, operand) {
      return yield* eachPair(yield* operand, certain(0), (value) => unary(name, value), budget);
    },
  });
}
