import { poolOf, sidesAtMost, type Bounds } from './bounds.js';
import { meetsAny, type Comparison } from './comparison.js';
import type { DialectRules } from './dialects.js';
import { refuse } from './errors.js';
import { refuseIfEndless, sampleFaces } from './faces.js';
import { formatCheck, formatNode } from './format.js';
import { formatModifier } from './format-modifier.js';
import { addsDice, isCount, isExplosion, isReroll, isSort, keepsOrDrops } from './spellings.js';
import type { DiceNode, GroupNode, Modifier, ModifierKind } from './tree.js';
import { diceOf, hasModifier } from './walk.js';

/** These judge or show the dice that are left, so they come last wherever they were written. */
const STAGE: Partial<Record<ModifierKind, number>> = {
  success: 1,
  failure: 2,
  criticalSuccess: 3,
  criticalFailure: 4,
  sortAscending: 5,
  sortDescending: 5,
  choose: 6,
};

/** Side by side, two of these are one condition. */
const MERGING: readonly ModifierKind[] = ['reroll', 'failure', 'criticalSuccess', 'criticalFailure'];

function inRollingOrder(written: Modifier[], rerollsFirst = false): Modifier[] {
  const stage = (modifier: Modifier): number =>
    STAGE[modifier.kind] ?? (rerollsFirst && isReroll(modifier) ? -1 : 0);
  const ordered: Modifier[] = [];
  for (const modifier of written.length > 1 ? [...written].sort((a, b) => stage(a) - stage(b)) : written) {
    const previous = ordered.at(-1);
    if (previous?.kind === modifier.kind && MERGING.includes(modifier.kind)) {
      previous.tests = [...previous.tests, ...modifier.tests];
      continue;
    }
    const sameStage = previous && stage(modifier) > 0 && stage(modifier) === stage(previous);
    // Written out, `!` and `!` would be `!!`.
    const runsTogether = previous?.kind === 'explode' && previous.tests.length === 0 && isExplosion(modifier);
    if (sameStage || runsTogether) refuse('syntax.twice', modifier.span, { text: formatModifier(modifier) });
    if (modifier.kind === 'failure' && previous?.kind !== 'success') refuse('syntax.failures', modifier.span);
    ordered.push({ ...modifier });
  }
  return ordered;
}

/** Follows the number of dice through the modifiers, to work out `u` and `l` and to refuse what leaves none. */
function settleAmounts(modifiers: Modifier[], { min: fewest, max: most }: Bounds): void {
  for (const modifier of modifiers) {
    if (addsDice(modifier)) most = most && Infinity;
    if (!keepsOrDrops(modifier)) continue;
    if (modifier.subset === 'allButOne') {
      if (fewest === most) modifier.amount = Math.max(most - 1, 0);
      else modifier.kind = modifier.kind === 'keepHighest' ? 'dropLowest' : 'dropHighest';
    }
    const { amount, span } = modifier;
    const params = { amount, count: most === Infinity ? fewest : most };
    if (modifier.kind.startsWith('keep')) {
      if (amount < 1 || amount > most - (modifier.subset ? 1 : 0)) refuse('impossible.keep', span, params);
      [fewest, most] = [Math.min(fewest, amount), amount];
    } else {
      if (amount >= most) refuse('impossible.drop', span, params);
      [fewest, most] = [Math.max(fewest - amount, 0), most - amount];
    }
  }
}

/** A test that sorts no faces from others was almost surely meant for the total. */
function refuseMistakenCheck(node: DiceNode | GroupNode, modifier: Modifier): void {
  const { tests, kind } = modifier;
  const dice = diceOf(node);
  if (tests.length === 0 || !(kind === 'success' || isExplosion(modifier))) return;
  if (kind === 'success' && dice.some((member) => hasModifier(member, 'compound'))) return;
  const faces = dice.flatMap((member) => sampleFaces(sidesAtMost(member), tests));
  const matching = faces.filter((face) => meetsAny(face, tests)).length;
  if (matching > 0 && (matching < faces.length || kind !== 'success')) return;
  const others = node.modifiers.flatMap((other) =>
    other !== modifier ? [other] : kind === 'success' ? [] : [{ ...other, tests: [] }],
  );
  refuse('ambiguous.check', modifier.span, {
    text: formatNode(node),
    check: formatCheck(formatNode({ ...node, modifiers: others }), tests[0] as Comparison),
  });
}

export function settleDiceModifiers(written: DiceNode, counts: Bounds, dialect: DialectRules): Modifier[] {
  const modifiers = inRollingOrder(written.modifiers, dialect.rerollsFirst);
  const choice = modifiers.find(({ kind }) => kind === 'choose');
  if (choice && modifiers.some(keepsOrDrops)) refuse('impossible.choice', choice.span);
  settleAmounts(modifiers, counts);
  const dice = { ...written, modifiers };
  for (const modifier of modifiers) {
    refuseIfEndless(modifier, sidesAtMost(dice));
    refuseMistakenCheck(dice, modifier);
  }
  return modifiers;
}

export function settleGroupModifiers(written: GroupNode): Modifier[] {
  const modifiers = inRollingOrder(written.modifiers);
  const stray = modifiers.find(
    (modifier) => !keepsOrDrops(modifier) && !isCount(modifier) && !isSort(modifier),
  );
  if (stray) refuse('syntax.group', stray.span, { text: formatModifier(stray) });
  const { length } = written.members;
  if (length > 1) {
    settleAmounts(modifiers, { min: length, max: length });
    return modifiers;
  }
  const pools = diceOf(written).map(poolOf);
  const total = (end: 'fewest' | 'most'): number => pools.reduce((sum, pool) => sum + pool[end], 0);
  settleAmounts(modifiers, { min: total('fewest'), max: total('most') });
  for (const modifier of modifiers) refuseMistakenCheck({ ...written, modifiers }, modifier);
  return modifiers;
}
