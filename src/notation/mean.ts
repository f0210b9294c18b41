import type { Node } from './tree.js';
import { constantOf, retriesTotal } from './walk.js';

/** The mean of plain dice, their sums and their multiples, which is what books print. NaN for anything else. */
export function simpleMean(node: Node): number {
  switch (node.type) {
    case 'number':
      return node.value;
    case 'dice': {
      const { sides } = node;
      const face = Array.isArray(sides)
        ? sides.reduce((sum, value) => sum + value) / sides.length
        : sides === 'F'
          ? 0
          : ((constantOf(sides) ?? NaN) + 1) / 2;
      return node.modifiers.length > 0 ? NaN : simpleMean(node.count) * face;
    }
    case 'sum':
      if (node.terms.some(retriesTotal)) return NaN;
      return node.terms.reduce((sum, term) => sum + term.sign * simpleMean(term.node), 0);
    case 'product':
      return node.factors.reduce(
        (product, factor) => (factor.operator === '*' ? product * simpleMean(factor.node) : NaN),
        simpleMean(node.first),
      );
    default:
      return NaN;
  }
}
