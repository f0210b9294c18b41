// No total ever lies outside its bounds. How near they come to the true extremes depends on the measure.

import { binary, calculate, times, unary, valueOf, type Fraction } from '../syntax/arithmetic.js';
import { refuse, type Span } from '../syntax/errors.js';
import type { DiceNode, Expression, Node, PoolNode, Retry, Tree } from '../syntax/tree.js';

export interface Bounds {
  min: number;
  max: number;
}

/** A way to bound dice: a rough one for reading a text, and a close one for showing its range. */
export interface Measure {
  /** What the dice or the group come to. Under `c`, what one of the dice does. */
  total(node: PoolNode): Bounds;
  /** How many dice are kept. */
  count(dice: DiceNode): Bounds;
}

export const exactly = (value: number): Bounds => ({ min: value, max: value });

export const added = (a: Bounds, b: Bounds): Bounds => ({ min: a.min + b.min, max: a.max + b.max });

/** The sum of `count` values, each within its bounds. */
export const repeated = ({ min, max }: Bounds, count: Bounds): Bounds => ({
  min: times(min, min < 0 ? count.max : count.min),
  max: times(max, max < 0 ? count.min : count.max),
});

function checked(bounds: Bounds, span: Span): Bounds {
  const isExact = times(bounds.min, 1) === bounds.min && times(bounds.max, 1) === bounds.max;
  return isExact ? bounds : refuse('limit.number', span);
}

function atLeast(minimum: number, { min, max }: Bounds, span: Span): Bounds {
  return minimum > max
    ? refuse('impossible.total', span, { minimum, max })
    : { min: Math.max(min, minimum), max };
}

/** `fractional` tells whether it may hold values between the whole numbers. */
type Range = [low: Fraction, high: Fraction, fractional?: boolean];

const whole = ({ min, max }: Bounds): Range => [
  [min, 1],
  [max, 1],
];

function enclosing(values: Fraction[], fractional?: boolean): Range {
  values.sort((a, b) => valueOf(a) - valueOf(b) || 0);
  return [values[0] as Fraction, values.at(-1) as Fraction, fractional];
}

function arithmeticRange(node: Node, measure: Measure): Range {
  return calculate<Range>(node, {
    constant: (value) => whole(exactly(value)),
    rolled: (part) => whole(boundsOf(part, measure)),
    binary(operator, [leftLow, leftHigh, leftFractional], [low, high, fractional], span) {
      let others = operator === '-' ? [high, low] : [low, high];
      if (operator[0] === '/' && low[0] <= 0 && high[0] >= 0) {
        if (low[0] === high[0]) refuse('impossible.zero', span);
        if (fractional) return [[-Infinity, 1], [Infinity, 1], true];
        // A zero is refused when it is rolled, so the divisors nearest to it are 1 and -1.
        others = others.flatMap((end): Fraction[] => (end[0] ? [end, [Math.sign(end[0]), 1]] : []));
      }
      // Signs may turn a product or a quotient around, so there each end is paired with every other.
      const ends = /[*/]/.test(operator)
        ? others.flatMap((other) => [binary(operator, leftLow, other), binary(operator, leftHigh, other)])
        : others.map((other, index) => binary(operator, index === 0 ? leftLow : leftHigh, other));
      if (ends.some((end) => Number.isNaN(valueOf(end)))) refuse('limit.number', span);
      return enclosing(ends, operator === '/' || leftFractional || fractional);
    },
    unary(name, [low, high, fractional]) {
      const ends = [unary(name, low), unary(name, high)];
      if (name === 'abs' && low[0] < 0 && high[0] > 0) ends.push([0, 1]);
      return enclosing(ends, name === 'abs' && fractional);
    },
  });
}

/** Working out the bounds is also what finds a zero divisor, a total out of reach or a number too large. */
export function boundsOf(node: Node, measure: Measure): Bounds {
  if (node.type === 'number') return exactly(node.value);
  if (node.type === 'dice' || node.type === 'group') return checked(measure.total(node), node.span);
  if (node.type !== 'sum') {
    const [[min], [max]] = arithmeticRange(node, measure);
    return { min, max };
  }
  let sum = exactly(0);
  for (const term of node.terms) {
    const part = boundsOf(term.node, measure);
    sum = checked(added(sum, term.sign > 0 ? part : { min: -part.max, max: -part.min }), node.span);
    if (term.atLeast !== undefined) sum = atLeast(term.atLeast, sum, node.span);
  }
  return sum;
}

/** The bounds of one repeat of an expression. */
export function expressionBounds(expression: Expression, measure: Measure): Bounds {
  const { choice, span } = expression;
  const outcome = boundsOf(expression, measure);
  return choice ? checked(repeated(outcome, measure.count(choice)), span) : outcome;
}

export function totalBounds(expressions: Expression[], measure: Measure): Bounds {
  return expressions.reduce((total, expression) => {
    const part = repeated(expressionBounds(expression, measure), exactly(expression.repeat));
    return checked(added(total, part), expression.span);
  }, exactly(0));
}

export const isRetriedBy = ({ label }: Retry, expression: Expression): boolean =>
  label === undefined || label === expression.label;

export function refuseUnreachableRetries({ expressions, retries }: Tree, measure: Measure): void {
  for (const retry of retries) {
    const retried = expressions.filter((expression) => isRetriedBy(retry, expression));
    if (retried.length === 0) refuse('impossible.label', retry.span, { label: retry.label ?? '*' });
    atLeast(retry.atLeast, totalBounds(retried, measure), retry.span);
  }
}
