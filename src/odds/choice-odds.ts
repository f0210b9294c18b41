import type { Work } from '../roll/slices.js';
import { calculate, unary, type Fraction } from '../syntax/arithmetic.js';
import type { DiceNode, Expression, Node } from '../syntax/tree.js';
import { hasModifier } from '../syntax/walk.js';
import { operate } from './arithmetic-odds.js';
import { OBJECT_STEPS, TooLarge } from './budget.js';
import { Tally, type Chances } from './chances.js';
import { diceOdds, type Context } from './dice-odds.js';

function rolledParts(expression: Expression): Node[] {
  return calculate<Node[]>(expression, {
    constant: () => [],
    rolled: (part) => [part],
    binary: (_, a, b) => [...a, ...b],
    unary: (_, parts) => parts,
  });
}

/** The total under `c`. All outcomes share the rest of the expression, so each way that the rest can land is taken in turn. */
export function* choiceOdds(expression: Expression, choice: DiceNode, context: Context): Work<Chances> {
  const { budget } = context;
  const parts = rolledParts(expression);
  const others: [Node, Chances][] = [];
  for (const part of parts)
    if (!hasModifier(part, 'choose')) others.push([part, yield* context.oddsOf(part)]);
  const totalWith = yield* diceOdds(choice, context);
  const landed = new Map<Node, number>();
  const outcomeOf = (chosen: number): number =>
    calculate<Fraction>(expression, {
      constant: (value) => [value, 1],
      rolled: (part) => [landed.get(part) ?? chosen, 1],
      binary(operator, a, b) {
        budget.charge(OBJECT_STEPS);
        const result = operate(operator, a, b);
        if (!result) throw new TooLarge();
        return result;
      },
      unary,
    })[0];

  const tally = new Tally();
  function* land(index: number, chance: number): Work<void> {
    const [part, odds] = others[index] ?? [];
    if (!part || !odds) {
      const total = yield* totalWith(outcomeOf);
      tally.addAll(total, chance);
      if (budget.spend((total.values.length + 50) * OBJECT_STEPS)) yield;
      return;
    }
    for (const [at, value] of odds.values.entries()) {
      landed.set(part, value);
      yield* land(index + 1, chance * (odds.chances[at] as number));
    }
  }
  yield* land(0, 1);
  return tally.finish();
}
