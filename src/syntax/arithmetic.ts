// What the operators and functions mean. Rolling, bounds and odds all work through this one definition.

import type { Span } from './errors.js';
import type { Node } from './tree.js';
import { retriesTotal } from './walk.js';

/** Inside `floor`, `ceil` and `round`, nothing is rounded until the function does it, so values are exact fractions. */
export type Fraction = readonly [top: number, bottom: number];

/** `/` is exact, and `//` rounds down. */
export type Binary = '+' | '-' | '*' | '/' | '//' | 'min' | 'max';
export type Unary = 'floor' | 'ceil' | 'round' | 'abs';

/** NaN where the value is too large to be exact. Infinity, which only bounds hold, passes. `+ 0` turns -0 into 0. */
const exact = (value: number): number =>
  Number.isSafeInteger(value) || Math.abs(value) === Infinity ? value + 0 : NaN;

/** Zero times Infinity is 0 here, since a count of no dice adds nothing even if such dice explode. */
export const times = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : exact(a * b));

export const valueOf = ([top, bottom]: Fraction): number => top / bottom;

function reduced(top: number, bottom: number): Fraction {
  if (bottom === 1) return [top, 1];
  if (Math.abs(bottom) === Infinity) return [0, 1];
  if (!Number.isFinite(top + bottom)) return [top * bottom, 1];
  let [a, b] = [Math.abs(top), Math.abs(bottom)];
  while (b) [a, b] = [b, a % b];
  const divisor = bottom < 0 ? -a : a;
  return [top / divisor + 0, bottom / divisor];
}

export function unary(name: Unary, value: Fraction): Fraction {
  return name === 'abs' ? [Math.abs(value[0]), value[1]] : [Math[name](valueOf(value)) + 0, 1];
}

/** The divisor must not be zero. */
export function binary(operator: Binary, a: Fraction, b: Fraction): Fraction {
  switch (operator) {
    case '+':
      return reduced(exact(times(a[0], b[1]) + times(b[0], a[1])), times(a[1], b[1]));
    case '-':
      return binary('+', a, [-b[0], b[1]]);
    case '*':
      return reduced(times(a[0], b[0]), times(a[1], b[1]));
    case '/':
      return reduced(times(a[0], b[1]), times(a[1], b[0]));
    case '//':
      return unary('floor', binary('/', a, b));
    case 'min':
      return valueOf(a) < valueOf(b) ? a : b;
    case 'max':
      return valueOf(a) < valueOf(b) ? b : a;
  }
}

/** One way of working out a tree's arithmetic: on rolled values, on ranges or on distributions. */
export interface Algebra<Value> {
  constant(value: number): Value;
  /** Dice, a group, or a sum with a retry: always a whole number. `label` is the one that it inherits. */
  rolled(node: Node, label?: string): Value;
  binary(operator: Binary, a: Value, b: Value, span: Span): Value;
  unary(name: Unary, value: Value): Value;
}

/** Works out a node from left to right. */
export function calculate<Value>(
  node: Node,
  algebra: Algebra<Value>,
  isExact = false,
  inherited?: string,
): Value {
  const { span, label = inherited } = node;
  const of = (part: Node): Value => calculate(part, algebra, isExact, label);
  if (node.type === 'number') return algebra.constant(node.value);
  if (node.type === 'sum' && !node.terms.some(retriesTotal)) {
    return node.terms.reduce(
      (sum, term) => algebra.binary(term.sign > 0 ? '+' : '-', sum, of(term.node), span),
      algebra.constant(0),
    );
  }
  if (node.type === 'product') {
    return node.factors.reduce(
      (product, { operator, node: factor }) =>
        algebra.binary(operator === '/' && !isExact ? '//' : operator, product, of(factor), span),
      of(node.first),
    );
  }
  if (node.type !== 'call') return algebra.rolled(node, inherited);
  const { name, args } = node;
  if (name === 'min' || name === 'max')
    return args.map(of).reduce((a, b) => algebra.binary(name, a, b, span));
  return algebra.unary(name, calculate(args[0], algebra, isExact || name !== 'abs', label));
}
