// The second pass over what was read: it gives each roll one shape, and refuses what cannot be rolled.

import { rollTwice, type Advantaged } from './advantage.js';
import { boundsOf } from './bounds.js';
import type { DialectRules } from './dialects.js';
import { refuse, type Span } from './errors.js';
import type { Limits } from './options.js';
import { settleDiceModifiers, settleGroupModifiers } from './settle-modifiers.js';
import { isCount } from './spellings.js';
import type { DiceNode, GroupNode, Node, SumNode, Term } from './tree.js';
import { hasDice, hasModifier, isNode, numberNode, retriesTotal, termsOf } from './walk.js';

export interface Settling {
  limits: Limits;
  dialect: DialectRules;
  advantage?: Advantaged;
  /** The fewest dice that will be thrown. */
  dice: number;
  choices: DiceNode[];
}

export function checkCount(count: number, span: Span): void {
  if (count < 0) refuse('impossible.count', span, { count });
}

/** Refuses sides that are wrong wherever they fall from `fewest` to `most`. */
export function checkSides(fewest: number, most: number, limit: number, span: Span): void {
  if (!(most >= 1) || fewest % 1) refuse('impossible.sides', span, { sides: most });
  if (fewest > limit) refuse('limit.sides', span, { limit });
}

/** Settles a part that is rolled as a whole, where one outcome for each die would mean nothing. */
function withoutChoice<Part>(settling: Settling, settlePart: () => Part): Part {
  const { length } = settling.choices;
  const part = settlePart();
  const choice = settling.choices[length];
  return choice ? refuse('impossible.choice', choice.span) : part;
}

/** A count or sides: worked out now, unless dice decide it. */
function settleSize(node: Node, settling: Settling): Node {
  if (node.type === 'number') return node;
  const size = withoutChoice(settling, () => settle(node, settling));
  return hasDice(size) ? size : numberNode(boundsOf(size).min, node.span);
}

function settleDice({ span, label, ...written }: DiceNode, settling: Settling): DiceNode {
  const count = settleSize(written.count, settling);
  const sides = isNode(written.sides) ? settleSize(written.sides, settling) : written.sides;
  const counts = boundsOf(count);
  checkCount(counts.max, span);
  if (isNode(sides)) {
    const { min, max } = boundsOf(sides);
    checkSides(min, max, settling.limits.sides, span);
  }
  settling.dice += Math.max(counts.min, 0);
  if (settling.dice > settling.limits.dice) refuse('limit.dice', span, { limit: settling.limits.dice });
  const dice: DiceNode = { type: 'dice', count, sides, modifiers: written.modifiers, label, span };
  if (dice.modifiers.length > 0) dice.modifiers = settleDiceModifiers(dice, counts, settling.dialect);
  if (hasModifier(dice, 'choose')) settling.choices.push(dice);
  return dice;
}

function settleGroup(written: GroupNode, settling: Settling): Node {
  const { span, label } = written;
  const members = withoutChoice(settling, () => written.members.map((member) => settle(member, settling)));
  const [only] = members as [Node];
  const settled = (group: GroupNode): GroupNode => ({ ...group, modifiers: settleGroupModifiers(group) });
  if (members.length > 1)
    return settled({ type: 'group', members, modifiers: written.modifiers, label, span });
  if (written.modifiers.length === 0) return { ...only, label: only.label ?? label };

  const flats = termsOf(only).filter(({ node }) => node.type === 'number');
  const dice = termsOf(only).filter(({ node }) => node.type !== 'number');
  const isPlain = ({ sign, node }: Term): boolean =>
    sign > 0 && node.type === 'dice' && !hasModifier(node, 'success');
  // Tabletops disagree on whether `{3d20+5}>=21` adds 5 to each die or to the count.
  const unclear = termsOf(only).some(retriesTotal) || (flats.length > 0 && written.modifiers.some(isCount));
  if (dice.length === 0 || unclear || !dice.every(isPlain)) refuse('ambiguous.pool', span);
  const pool = settled({
    type: 'group',
    members: [fromTerms(dice, span)],
    modifiers: written.modifiers,
    span,
  });
  return fromTerms(labelled([{ sign: 1, node: pool }, ...flats], label), span);
}

function labelled(terms: Term[], label: string | undefined): Term[] {
  if (label === undefined) return terms;
  return terms.map((term) => ({ ...term, node: { ...term.node, label: term.node.label ?? label } }));
}

function fromTerms(terms: Term[], span: Span): Node {
  const [first] = terms as [Term];
  return terms.length === 1 && first.sign > 0 && !retriesTotal(first)
    ? first.node
    : { type: 'sum', terms, span };
}

/** A sum's terms with inner sums opened up, its label handed down, and the signs of numbers in their values. */
export function settleTerms(sum: SumNode, settling: Settling, isExpression = false): Term[] {
  const terms: Term[] = [];
  const { length: choicesBefore } = settling.choices;
  for (const { sign, node: written, atLeast } of sum.terms) {
    const node = settle(written, settling);
    // A retry reaches back to the start of its sum, so it can only move to another sum's start.
    const opens = node.type === 'sum' && ((terms.length === 0 && sign > 0) || !node.terms.some(retriesTotal));
    for (const inner of opens ? labelled(node.terms, node.label) : [{ sign: 1, node } as Term]) {
      const term: Term = { sign: sign === inner.sign ? 1 : -1, node: inner.node, atLeast: inner.atLeast };
      if (term.node.type === 'number' && term.sign < 0) {
        term.node = { ...term.node, value: 0 - term.node.value };
        term.sign = 1;
      }
      terms.push(term);
    }
    const last = terms.at(-1) as Term;
    if (atLeast !== undefined) last.atLeast = Math.max(atLeast, last.atLeast ?? atLeast);
  }
  const choice = settling.choices[choicesBefore];
  if (choice && !isExpression && terms.some(retriesTotal)) refuse('impossible.choice', choice.span);
  return labelled(terms, sum.label);
}

function settle(node: Node, settling: Settling): Node {
  switch (node.type) {
    case 'number':
      return node;
    case 'dice':
      return node === settling.advantage?.die
        ? settle(rollTwice(settling.advantage), settling)
        : settleDice(node, settling);
    case 'group':
      return settleGroup(node, settling);
    case 'sum':
      return fromTerms(settleTerms(node, settling), node.span);
    case 'product': {
      const first = settle(node.first, settling);
      const factors = node.factors.map(({ operator, node }) => ({ operator, node: settle(node, settling) }));
      return { ...node, first, factors };
    }
    case 'call':
      return { ...node, args: node.args.map((arg) => settle(arg, settling)) as typeof node.args };
  }
}
