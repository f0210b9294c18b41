import type { Span } from './errors.js';
import type { DiceNode, ModifierKind, Node, NumberNode, Term } from './tree.js';

export const numberNode = (value: number, span: Span): NumberNode => ({ type: 'number', value, span });

export const isNode = (sides: DiceNode['sides']): sides is Node => sides !== 'F' && !Array.isArray(sides);

/** The number that a count or sides stands for, unless dice decide it. */
export const constantOf = (part: DiceNode['sides']): number | undefined =>
  isNode(part) && part.type === 'number' ? part.value : undefined;

export const termsOf = (node: Node): Term[] => (node.type === 'sum' ? node.terms : [{ sign: 1, node }]);

export const retriesTotal = ({ atLeast }: Term): boolean => atLeast !== undefined;

export const hasModifier = (node: Node, kind: ModifierKind): boolean =>
  'modifiers' in node && node.modifiers.some((modifier) => modifier.kind === kind);

/** A node's parts, in the order that they are thrown. */
export function childrenOf(node: Node): Node[] {
  switch (node.type) {
    case 'number':
      return [];
    case 'dice':
      return isNode(node.sides) ? [node.count, node.sides] : [node.count];
    case 'group':
      return node.members;
    case 'sum':
      return node.terms.map((term) => term.node);
    case 'product':
      return [node.first, ...node.factors.map((factor) => factor.node)];
    case 'call':
      return node.args;
  }
}

export function contains(node: Node, test: (node: Node) => boolean): boolean {
  return test(node) || childrenOf(node).some((child) => contains(child, test));
}

export const hasDice = (node: Node): boolean => contains(node, ({ type }) => type === 'dice');

/** The dice that count towards a node's value, which leaves out those that decide a count or sides. */
export function diceOf(node: Node): DiceNode[] {
  return node.type === 'dice' ? [node] : childrenOf(node).flatMap(diceOf);
}
