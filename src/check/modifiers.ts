import { countAfter, sidesAtMost, startingCount } from '../bounds/rough.js';
import { formatCheck, formatNode } from '../print/format.js';
import { meetsAny, type Comparison } from '../syntax/comparison.js';
import type { DialectRules } from '../syntax/dialects.js';
import { refuse } from '../syntax/errors.js';
import { refuseIfEndless, sampleValues } from '../syntax/die-values.js';
import {
  formatModifier,
  isCount,
  isExplosion,
  isKeep,
  throwsDice,
  traitsOf,
  type Modifier,
} from '../syntax/modifiers.js';
import type { PoolNode } from '../syntax/tree.js';
import { diceOf, hasModifier } from '../syntax/walk.js';

function inRollingOrder(written: Modifier[], { actsFirst }: DialectRules): Modifier[] {
  const stage = (modifier: Modifier): number => (actsFirst?.(modifier) ? -1 : traitsOf(modifier).stage);
  const ordered: Modifier[] = [];
  for (const modifier of written.sort((a, b) => stage(a) - stage(b))) {
    const previous = ordered.at(-1);
    if (previous?.kind === modifier.kind && traitsOf(modifier).merges) {
      previous.tests = [...previous.tests, ...modifier.tests];
      continue;
    }
    const sameStage = previous && stage(modifier) > 0 && stage(modifier) === stage(previous);
    // Written out, `!` and `!` would be `!!`.
    const runsTogether = previous?.kind === 'explode' && previous.tests.length === 0 && isExplosion(modifier);
    if (sameStage || runsTogether) refuse('syntax.twice', modifier.span, { text: formatModifier(modifier) });
    ordered.push(modifier);
  }
  return ordered;
}

/** Follows the number of dice through the modifiers, to work out `u` and `l` and to refuse what leaves none. */
function checkAmounts(node: PoolNode): void {
  // Any amount may be kept of dice that explode, even of those that explode once.
  let count = startingCount(node, Infinity);
  for (const modifier of node.modifiers) {
    const { min, max } = count;
    if (modifier.subset === 'allButOne') {
      if (min === max) modifier.amount = Math.max(max - 1, 0);
      else modifier.kind = modifier.kind === 'keepHighest' ? 'dropLowest' : 'dropHighest';
    }
    const { amount, subset, span } = modifier;
    const { drops } = traitsOf(modifier);
    const mostKept = subset ? max - 1 : max;
    if (isKeep(modifier) && (drops ? amount >= max : amount < 1 || amount > mostKept)) {
      refuse(drops ? 'impossible.drop' : 'impossible.keep', span, {
        amount,
        count: max === Infinity ? min : max,
      });
    }
    count = countAfter(count, modifier, Infinity);
  }
}

/** A count that all faces or none meet, or an explosion that none meets, was almost surely meant for the total. */
function refuseMistakenCheck(node: PoolNode, modifier: Modifier): void {
  const { tests } = modifier;
  const counts = modifier.kind === 'success';
  if (!counts && !isExplosion(modifier)) return;
  const dice = diceOf(node);
  if (counts && dice.some((member) => hasModifier(member, 'compound'))) return;
  const met = dice.flatMap((member) =>
    sampleValues(sidesAtMost(member), tests).map((face) => meetsAny(face, tests)),
  );
  if (met.includes(true) && (!counts || met.includes(false))) return;
  // The error offers the same test as a check on the total. A count then goes, and an explosion stays without its test.
  const remainder = counts ? [] : [{ ...modifier, tests: [] }];
  const others = node.modifiers.flatMap((other) => (other === modifier ? remainder : other));
  refuse('ambiguous.check', modifier.span, {
    text: formatNode(node),
    check: formatCheck(formatNode({ ...node, modifiers: others }), tests[0] as Comparison),
  });
}

/** Puts a node's modifiers in the order in which they apply, and refuses those that cannot. */
export function checkModifiers(node: PoolNode, dialect: DialectRules): void {
  if (node.modifiers.length === 0) return;
  if (node.modifiers.length > 1) node.modifiers = inRollingOrder(node.modifiers, dialect);
  const { modifiers } = node;
  for (const modifier of modifiers) {
    const { kind, span } = modifier;
    if (kind === 'failure' && modifiers.find(isCount) === modifier) refuse('syntax.failures', span);
    if (node.type === 'group' && !traitsOf(modifier).onGroups)
      refuse('syntax.group', span, { text: formatModifier(modifier) });
    if (kind === 'choose' && modifiers.some(isKeep)) refuse('impossible.choice', span);
  }
  checkAmounts(node);
  for (const modifier of modifiers) {
    if (node.type === 'dice' && throwsDice(modifier)) refuseIfEndless(modifier, sidesAtMost(node));
    if (modifier.tests.length > 0 && (node.type === 'dice' || node.members.length === 1))
      refuseMistakenCheck(node, modifier);
    modifier.notation = formatModifier(modifier);
  }
}
