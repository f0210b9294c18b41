// The second pass over what was read: it gives each roll one shape, and refuses what cannot be rolled.
// Nothing else holds the nodes yet, so it changes them in place.

import { boundsOf } from '../bounds/bounds.js';
import { rough } from '../bounds/rough.js';
import { formatDice, formatNode } from '../print/format.js';
import type { DialectRules, Tabletop } from '../syntax/dialects.js';
import { refuse, type Span } from '../syntax/errors.js';
import { isCount, traitsOf } from '../syntax/modifiers.js';
import type { Limits } from '../syntax/options.js';
import type { DiceNode, GroupNode, Node, SumNode, Term } from '../syntax/tree.js';
import {
  hasDice,
  hasModifier,
  isNode,
  knownKind,
  numberNode,
  retriesTotal,
  retryUntil,
  sumNode,
  termOf,
  termsOf,
} from '../syntax/walk.js';
import { rollTwice, type Advantaged } from './advantage.js';
import { refuseFraction, roundedSize } from './fractions.js';
import { checkModifiers } from './modifiers.js';
import { checkCount, checkDice, checkSides } from './sizes.js';

export interface Shaping {
  limits: Limits;
  dialect: DialectRules;
  advantage?: Advantaged;
  /** The fewest dice that will be thrown. */
  dice: number;
  choices: DiceNode[];
}

/** Refuses any `c` after the first `allowed`. */
export function refuseChoices({ choices }: Shaping, allowed: number): void {
  const choice = choices[allowed];
  if (choice) refuse('impossible.choice', choice.span);
}

/** Shapes a part that is rolled as a whole, where one outcome for each die would mean nothing. */
function shapeWhole(node: Node, shaping: Shaping): Node {
  const { length } = shaping.choices;
  const whole = shape(node, shaping);
  refuseChoices(shaping, length);
  return whole;
}

/** A count or sides: worked out now, unless dice decide it. */
function shapeSize(node: Node, shaping: Shaping): Node {
  if (node.type === 'number') return node;
  const { tabletop } = shaping.dialect;
  let size = shapeWhole(node, shaping);
  if (tabletop) size = roundedSize(size, tabletop);
  return hasDice(size) ? size : numberNode(boundsOf(size, rough).min, node.span);
}

function shapeDice(dice: DiceNode, shaping: Shaping): DiceNode {
  const { span } = dice;
  const { limits } = shaping;
  dice.count = shapeSize(dice.count, shaping);
  if (isNode(dice.sides)) dice.sides = shapeSize(dice.sides, shaping);
  const { count, sides } = dice;
  const counts = boundsOf(count, rough);
  checkCount(counts.max, span);
  if (isNode(sides)) {
    const { min, max } = boundsOf(sides, rough);
    checkSides(min, max, limits.sides, span);
  }
  if (count.type === 'number' && knownKind(dice) !== undefined) dice.notation = formatDice(dice);
  shaping.dice += Math.max(counts.min, 0);
  checkDice(shaping.dice, limits, span);
  checkModifiers(dice, shaping.dialect);
  if (hasModifier(dice, 'choose')) shaping.choices.push(dice);
  return dice;
}

/** Leaves only dice in a group of one member, and gives the flat numbers that are to follow it. */
function poolDice(group: GroupNode, terms: Term[], tabletop: Tabletop | undefined): Term[] {
  const { span, modifiers } = group;
  if (tabletop?.loneMember === 'total')
    refuse('syntax.unsupported', span, {
      text: `${formatNode({ ...group, modifiers: [] })}…`,
      name: tabletop.name,
    });
  const dice = terms.filter(({ node }) => node.type !== 'number');
  const flats = terms.filter(({ node }) => node.type === 'number');
  const isPlain = ({ sign, node }: Term): boolean =>
    sign > 0 && node.type === 'dice' && !node.modifiers.some(isCount);
  const countsWithBonus = flats.length > 0 && modifiers.some(isCount);
  // Tabletops disagree on whether `{3d20+5}>=21` adds 5 to each die or to the count.
  const unclear =
    countsWithBonus && (!tabletop || modifiers.some((each) => traitsOf(each).parity !== undefined));
  if (dice.length === 0 || unclear || terms.some(retriesTotal) || !dice.every(isPlain))
    refuse('ambiguous.pool', span);
  group.members = [fromTerms(dice, span)];
  if (!countsWithBonus) return flats;
  // A bonus on each die is the same as a lower target.
  const { min: bonus } = boundsOf(sumNode(flats, span), rough);
  for (const { tests } of modifiers) for (const test of tests) test.value -= bonus;
  return [];
}

function shapeGroup(group: GroupNode, shaping: Shaping): Node {
  const { span, label, modifiers } = group;
  const { tabletop } = shaping.dialect;
  group.members = group.members.map((member) => shapeWhole(member, shaping));
  const [only] = group.members as [Node];
  let flats: Term[] = [];
  if (group.members.length === 1) {
    if (modifiers.length === 0) return fromTerms(labelled(termsOf(only), label), only.span);
    flats = poolDice(group, termsOf(only), tabletop);
  } else if (tabletop) group.members.forEach(refuseFraction);
  // The label covers the flat numbers too, so it is handed down to them all at the end.
  group.label = undefined;
  checkModifiers(group, shaping.dialect);
  return fromTerms(labelled([termOf(group), ...flats], label), span);
}

/** Hands a label down to the terms that have none. A shaped sum never holds one itself. */
function labelled(terms: Term[], label: string | undefined): Term[] {
  if (!label) return terms;
  for (const { node } of terms) {
    if (node.type === 'sum') labelled(node.terms, label);
    else node.label ??= label;
  }
  return terms;
}

function fromTerms(terms: Term[], span: Span): Node {
  const [first] = terms as [Term];
  return terms.length === 1 && first.sign > 0 && !retriesTotal(first) ? first.node : sumNode(terms, span);
}

/** Gives a term a sign, which a number takes into its value. */
function signed(term: Term, sign: number): Term {
  const { node } = term;
  if (node.type === 'number' && sign < 0) node.value = 0 - node.value;
  term.sign = node.type === 'number' || sign > 0 ? 1 : -1;
  return term;
}

const isSum = ({ node }: Term): boolean => node.type === 'sum';

/** The terms of an inner sum, to stand in its place. */
function flattened(term: Term, index: number): Term[] {
  const { sign, node, atLeast } = term;
  // A retry reaches back to the start of its sum, so it can only move to another sum's start.
  if (node.type !== 'sum' || ((index > 0 || sign < 0) && node.terms.some(retriesTotal))) return [term];
  if (atLeast !== undefined) retryUntil(atLeast, node.terms.at(-1) as Term);
  return node.terms.map((inner) => signed(inner, inner.sign * sign));
}

/** A sum's terms with inner sums flattened, its label handed down, and the signs of numbers in their values. */
export function shapeTerms(sum: SumNode, shaping: Shaping): Term[] {
  const { length: choicesBefore } = shaping.choices;
  for (const term of sum.terms) {
    term.node = shape(term.node, shaping);
    signed(term, term.sign);
  }
  const terms = sum.terms.some(isSum) ? sum.terms.flatMap(flattened) : sum.terms;
  if (terms.some(retriesTotal)) refuseChoices(shaping, choicesBefore);
  return labelled(terms, sum.label);
}

function shape(node: Node, shaping: Shaping): Node {
  switch (node.type) {
    case 'number':
      return node;
    case 'dice':
      return node === shaping.advantage?.die
        ? shape(rollTwice(shaping.advantage), shaping)
        : shapeDice(node, shaping);
    case 'group':
      return shapeGroup(node, shaping);
    case 'sum':
      return fromTerms(shapeTerms(node, shaping), node.span);
    case 'product':
      node.first = shape(node.first, shaping);
      for (const factor of node.factors) factor.node = shape(factor.node, shaping);
      return node;
    case 'call':
      node.args = node.args.map((arg) => shape(arg, shaping)) as typeof node.args;
      return node;
  }
}
