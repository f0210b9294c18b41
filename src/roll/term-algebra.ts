// The operations of DiceSet, on lists of terms.

import { formatDice } from '../print/format.js';
import { refuse } from '../syntax/errors.js';
import { labelOf } from '../syntax/labels.js';
import { isKeep } from '../syntax/modifiers.js';
import { limitsOf } from '../syntax/options.js';
import type { Node, NumberNode, SumNode, Term } from '../syntax/tree.js';
import {
  constantOf,
  knownKind,
  numberNode,
  retriesTotal,
  sumNode,
  termsOf,
  withCount,
} from '../syntax/walk.js';
import { safe } from './evaluate.js';

const span = { start: 0, end: 0 };

export const sumOf = (terms: Term[]): SumNode => sumNode(terms, span);

export const flat = (value: number, label?: string): Term => ({
  sign: 1,
  node: { ...numberNode(safe(value + 0, span), span), label },
});

function asNode(terms: Term[]): Node {
  const [first = flat(0)] = terms;
  return terms.length <= 1 && first.sign > 0 && !retriesTotal(first) ? first.node : sumOf(terms);
}

export const negated = ({ sign, node }: Term): Term =>
  node.type === 'number' ? flat(-node.value, node.label) : { sign: sign > 0 ? -1 : 1, node };

export function byLabel(terms: Term[]): Map<string, Term[]> {
  const groups = new Map<string, Term[]>();
  for (const term of terms) {
    const label = labelOf(term.node) ?? '';
    const group = groups.get(label) ?? [];
    group.push(term);
    groups.set(label, group);
  }
  return groups;
}

/** The count of dice whose number and size are both written out. */
function fixedCount(node: Node): number | undefined {
  const isFixed = node.type === 'dice' && knownKind(node) !== undefined;
  return isFixed ? constantOf(node.count) : undefined;
}

/** Joins like dice without modifiers, and flat numbers, which are all that can join with the odds unchanged. */
export function merged(terms: Term[]): Term[] {
  const joined = new Map<unknown, Term>();
  for (const [index, term] of terms.entries()) {
    const { sign, node } = term;
    const label = `[${node.label ?? ''}]`;
    const count = fixedCount(node);
    if (node.type === 'number') {
      const earlier = joined.get(label)?.node as NumberNode | undefined;
      joined.set(label, flat(node.value + (earlier?.value ?? 0), node.label));
    } else if (node.type === 'dice' && count !== undefined && node.modifiers.length === 0) {
      const key = formatDice(withCount(node, sign)) + label;
      const earlier = joined.get(key);
      const before = earlier && fixedCount(earlier.node);
      joined.set(key, { sign, node: withCount(node, count + (before ?? 0)) });
    } else joined.set(index, term);
  }
  return [...joined.values()].filter(({ node }) => constantOf(node) !== 0);
}

export function scaled(terms: Term[], operator: '*' | '/', factor: number): Term[] {
  if (factor === 1 || terms.length === 0) return terms;
  const labels = [...byLabel(terms).keys()];
  const label = (labels.length === 1 && labels[0]) || undefined;
  const factors = [{ operator, node: numberNode(factor + 0, span) }];
  return [{ sign: 1, node: { type: 'product', first: asNode(terms), factors, label, span } }];
}

/** Multiplies the dice, but no flat number, at any depth. */
export function moreDice(terms: Term[], factor: number): Term[] {
  const { dice: limit } = limitsOf({});
  if (factor > limit) refuse('limit.dice', span, { limit });
  const inner = (part: Node): Node => {
    const opens = !termsOf(part).some(retriesTotal);
    return asNode(moreDice(opens ? termsOf(part) : [{ sign: 1, node: part }], factor));
  };
  return terms.flatMap((term): Term[] => {
    const { sign, node } = term;
    const count = fixedCount(node);
    if (node.type === 'number') return [term];
    if (node.type === 'dice' && count !== undefined && factor > 0 && !node.modifiers.some(isKeep)) {
      return [{ sign, node: withCount(node, count * factor) }];
    }
    if (node.type === 'call')
      return [{ sign, node: { ...node, args: node.args.map(inner) as typeof node.args } }];
    if (node.type === 'product') {
      const factors = node.factors.map(({ operator, node: part }) => ({ operator, node: inner(part) }));
      return [{ sign, node: { ...node, first: inner(node.first), factors } }];
    }
    // A larger pool would change what a keep or a retry does, so such a roll is made several times instead.
    return Array<Term>(factor).fill(term);
  });
}
