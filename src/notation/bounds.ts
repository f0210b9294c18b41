// No total ever lies outside its bounds. They are the true extremes too, but for rare mixes of modifiers.

import { binary, calculate, times, unary, valueOf, type Algebra, type Fraction } from './arithmetic.js';
import { refuse, type Span } from './errors.js';
import type { Sides } from './faces.js';
import { groupBounds, poolBounds, startPool, type Bounds, type Pool } from './pool-bounds.js';
import type { DiceNode, Expression, Node, Retry, Term, Tree } from './tree.js';
import { diceOf, hasModifier, isNode } from './walk.js';

export type { Bounds };

interface Range {
  low: Fraction;
  high: Fraction;
  /** Whether it may hold values between the whole numbers. */
  fractional?: boolean;
}

const whole = ({ min, max }: Bounds): Range => ({ low: [min, 1], high: [max, 1] });

function enclosing(values: Fraction[], fractional?: boolean): Range {
  const sorted = values.sort((a, b) => valueOf(a) - valueOf(b) || 0);
  return { low: sorted[0] as Fraction, high: sorted.at(-1) as Fraction, fractional };
}

const ranges: Algebra<Range> = {
  constant: (value) => whole({ min: value, max: value }),
  rolled: (node) => whole(rolledBounds(node)),
  binary(operator, a, b, span) {
    const fractional = operator === '/' || a.fractional || b.fractional;
    let others = [b.low, b.high];
    if (operator[0] === '/' && b.low[0] <= 0 && b.high[0] >= 0) {
      if (b.low[0] === b.high[0]) refuse('impossible.zero', span);
      if (b.fractional) return { ...whole({ min: -Infinity, max: Infinity }), fractional };
      others = others.flatMap((end): Fraction[] => (end[0] ? [end, [Math.sign(end[0]), 1]] : []));
    }
    const ends = /[*/]/.test(operator)
      ? others.flatMap((other) => [binary(operator, a.low, other), binary(operator, a.high, other)])
      : [
          binary(operator, a.low, operator === '-' ? b.high : b.low),
          binary(operator, a.high, operator === '-' ? b.low : b.high),
        ];
    if (ends.some((end) => Number.isNaN(valueOf(end)))) refuse('limit.number', span);
    return enclosing(ends, fractional);
  },
  unary(name, { low, high, fractional }) {
    const ends = [unary(name, low), unary(name, high)];
    if (name === 'abs' && low[0] < 0 && high[0] > 0) ends.push([0, 1]);
    return enclosing(ends, name === 'abs' && fractional);
  },
};

function checked(bounds: Bounds, span: Span): Bounds {
  return Number.isNaN(times(bounds.min, 1) + 0) || Number.isNaN(times(bounds.max, 1))
    ? refuse('limit.number', span)
    : bounds;
}

function atLeast(minimum: number, { min, max }: Bounds, span: Span): Bounds {
  return minimum > max
    ? refuse('impossible.total', span, { minimum, max })
    : { min: Math.max(min, minimum), max };
}

function termBounds(terms: Term[], span: Span): Bounds {
  let sum: Bounds = { min: 0, max: 0 };
  for (const term of terms) {
    const { min, max } = boundsOf(term.node);
    const [low, high] = term.sign > 0 ? [min, max] : [-max, -min];
    sum = checked({ min: sum.min + low, max: sum.max + high }, span);
    if (term.atLeast !== undefined) sum = atLeast(term.atLeast, sum, span);
  }
  return sum;
}

/** The die with the most sides that a node can throw. */
export const sidesAtMost = ({ sides }: DiceNode): Sides => (isNode(sides) ? boundsOf(sides).max : sides);

/** The dice of a node as they may be after its modifiers. */
export function poolOf(dice: DiceNode): Pool {
  return startPool(dice, boundsOf(dice.count), sidesAtMost(dice));
}

function rolledBounds(node: Node): Bounds {
  if (node.type === 'sum') return termBounds(node.terms, node.span);
  if (node.type === 'group') {
    const single = ({ min, max }: Bounds): Pool => ({ fewest: 1, most: 1, values: [min, max] });
    const pools = node.members.length > 1 ? node.members.map(boundsOf).map(single) : diceOf(node).map(poolOf);
    return checked(groupBounds(pools, node.modifiers), node.span);
  }
  const dice = node as DiceNode;
  const pool = poolOf(dice);
  // Under `c` the dice stand for one die at a time.
  const counted = hasModifier(dice, 'choose') ? { fewest: 1, most: 1, values: pool.values } : pool;
  return checked(poolBounds(counted, dice.modifiers), node.span);
}

export function boundsOf(node: Node): Bounds {
  if (node.type === 'number') return { min: node.value, max: node.value };
  if (node.type !== 'product' && node.type !== 'call') return rolledBounds(node);
  const { low, high } = calculate(node, ranges);
  return { min: low[0], max: high[0] };
}

/** The bounds of one repeat of an expression. */
export function expressionBounds({ terms, span, choice }: Expression): Bounds {
  const { min, max } = termBounds(terms, span);
  if (!choice) return { min, max };
  const { fewest, most } = poolOf(choice);
  return checked(poolBounds({ fewest, most, values: [min, max] }, []), span);
}

export const isRetriedBy = ({ label }: Retry, expression: Expression): boolean =>
  label === undefined || label === expression.label;

function totalBounds(expressions: Expression[]): Bounds {
  let total = { min: 0, max: 0 };
  for (const expression of expressions) {
    const { min, max } = expressionBounds(expression);
    const { repeat, span } = expression;
    total = checked({ min: total.min + times(min, repeat), max: total.max + times(max, repeat) }, span);
  }
  return total;
}

export function refuseUnreachableRetries({ expressions, retries }: Tree): void {
  for (const retry of retries) {
    const retried = expressions.filter((expression) => isRetriedBy(retry, expression));
    if (retried.length === 0) refuse('impossible.label', retry.span, { label: retry.label ?? '*' });
    atLeast(retry.atLeast, totalBounds(retried), retry.span);
  }
}

export function treeBounds({ expressions, retries }: Tree): Bounds {
  let unclaimed = expressions;
  let min = 0;
  // A later retry can undo an earlier one, so a minimum holds only if none of its rolls is retried again.
  for (const retry of [...retries].reverse()) {
    const retried = expressions.filter((expression) => isRetriedBy(retry, expression));
    if (!retried.every((expression) => unclaimed.includes(expression))) break;
    min += Math.max(totalBounds(retried).min, retry.atLeast);
    unclaimed = unclaimed.filter((expression) => !retried.includes(expression));
  }
  return { min: min + totalBounds(unclaimed).min, max: totalBounds(expressions).max };
}
