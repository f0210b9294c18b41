import type { Program } from '../roll/program.js';
import type { Work } from '../roll/slices.js';
import { refuse, type Span } from '../syntax/errors.js';
import type { Limits } from '../syntax/options.js';
import type { Expression, Node, SumNode, Tree } from '../syntax/tree.js';
import { arithmeticOdds } from './arithmetic-odds.js';
import { Budget, OBJECT_STEPS, TooLarge } from './budget.js';
import { certain, negated, Tally, type Chances } from './chances.js';
import { choiceOdds } from './choice-odds.js';
import { diceTotal, groupTotal, type Context } from './dice-odds.js';
import { repeatedSum, sum } from './sums.js';

/** Below this, what was cut from the tail of an explosion could show in the totals that reach a minimum. */
const LEAST_REACHING = 1e-6;

/** The totals from a minimum on, and their chance together. */
function reaching({ values, chances }: Chances, minimum: number): [Chances, number] {
  const start = values.findLastIndex((value) => value < minimum) + 1;
  const part = { values: values.subarray(start), chances: chances.subarray(start) };
  return [part, part.chances.reduce((all, chance) => all + chance, 0)];
}

/** Works out the odds of one text, or throws `TooLarge`. */
class ExactOdds implements Context {
  readonly budget = new Budget();

  constructor(readonly limits: Limits) {}

  /** The odds after `rmt`: a first attempt stands if it reaches the minimum, and otherwise the first later one that does. */
  #retried(first: Chances, later: Chances, minimum: number, span: Span): Chances {
    this.budget.charge((first.values.length + later.values.length) * OBJECT_STEPS);
    const [standing, stands] = reaching(first, minimum);
    const [replacing, reaches] = reaching(later, minimum);
    // The roll would all but surely run out of dice, and so would every sample.
    if (stands + reaches * this.limits.dice < LEAST_REACHING)
      refuse('limit.dice', span, { limit: this.limits.dice });
    if (reaches < LEAST_REACHING) throw new TooLarge();
    const tally = new Tally();
    tally.addAll(standing, 1);
    tally.addAll(replacing, (1 - stands) / reaches);
    return tally.finish();
  }

  *oddsOf(node: Node): Work<Chances> {
    if (node.type === 'number') return certain(node.value);
    if (node.type === 'dice') return yield* diceTotal(node, this);
    if (node.type === 'group') return yield* groupTotal(node, this);
    return yield* node.type === 'sum' ? this.#sumOdds(node) : arithmeticOdds(node, this);
  }

  *#sumOdds({ terms, span }: SumNode): Work<Chances> {
    let total = certain(0);
    for (const { sign, node, atLeast } of terms) {
      const part = yield* this.oddsOf(node);
      total = yield* sum(total, sign > 0 ? part : negated(part), this.budget);
      if (atLeast !== undefined) total = this.#retried(total, total, atLeast, span);
    }
    return total;
  }

  *#expressionOdds(expression: Expression): Work<Chances> {
    const { choice, repeat } = expression;
    const once = yield* choice ? choiceOdds(expression, choice, this) : this.oddsOf(expression);
    return yield* repeatedSum(once, repeat, this.budget);
  }

  *#sumOfAll(parts: Iterable<Chances>): Work<Chances> {
    let total = certain(0);
    for (const part of parts) total = yield* sum(total, part, this.budget);
    return total;
  }

  *treeOdds({ expressions, retries }: Tree): Work<Chances> {
    const fresh = new Map<string | undefined, Chances>();
    for (const expression of expressions) {
      const odds = yield* this.#expressionOdds(expression);
      fresh.set(expression.label, yield* sum(fresh.get(expression.label) ?? certain(0), odds, this.budget));
    }
    const byLabel = new Map(fresh);
    let total: Chances | undefined;
    for (const { label, atLeast, span } of retries) {
      if (label === undefined) {
        total ??= yield* this.#sumOfAll(byLabel.values());
        total = this.#retried(total, yield* this.#sumOfAll(fresh.values()), atLeast, span);
      } else {
        // Once all have been retried together, one label's total depends on the others'.
        if (total) throw new TooLarge();
        byLabel.set(
          label,
          this.#retried(byLabel.get(label) as Chances, fresh.get(label) as Chances, atLeast, span),
        );
      }
    }
    return total ?? (yield* this.#sumOfAll(byLabel.values()));
  }
}

export const exactOdds = ({ tree, limits }: Pick<Program, 'tree' | 'limits'>): Work<Chances> =>
  new ExactOdds(limits).treeOdds(tree);
