import { meetsAny } from '../notation/comparison.js';
import { testsFor } from '../notation/faces.js';
import type { Modifier, ModifierKind } from '../notation/tree.js';
import type { Critical, Die } from './result.js';
import type { Run } from './run.js';

/** Takes the dice still kept, in the order thrown, and gives those kept after it. */
type Rule = (pool: Die[], modifier: Modifier, run: Run) => Die[];

const isKept = (die: Die): boolean => die.kept;

/** The sort is stable, so of equal dice the earlier is kept. */
const keep =
  (order: 1 | -1, drops: boolean): Rule =>
  (pool, { amount }, run) => {
    const ranked = pool.slice().sort((a, b) => order * (a.value - b.value));
    const kept = drops ? Math.max(pool.length - amount, 0) : amount;
    for (let rank = kept; rank < ranked.length; rank++) run.discard(ranked[rank] as Die, 'dropped');
    return pool.filter(isKept);
  };

const reroll: Rule = (pool, { kind, tests, span }, run) => {
  const added: Die[] = [];
  for (let die of pool) {
    while (meetsAny(die.value, tests)) {
      run.discard(die, 'rerolled');
      added.push((die = run.throwAfter(die, 'reroll', span)));
      if (kind === 'rerollOnce') break;
    }
  }
  return pool.concat(added).filter(isKept);
};

const explode: Rule = (pool, modifier, run) => {
  const { kind, span } = modifier;
  const tests = pool[0] ? testsFor(modifier, pool[0].sides) : [];
  const grown = pool.slice();
  for (const first of pool) {
    const chain: Die[] = [];
    for (let die = first; meetsAny(die.face, tests);) {
      chain.push((die = run.throwAfter(die, kind === 'compound' ? kind : 'explosion', span)));
      if (kind === 'penetrate') die.value--;
      if (kind === 'compound') [first.value, die.value] = [first.value + die.face, 0];
      else grown.push(die);
      if (kind === 'explodeOnce') break;
    }
    if (kind === 'compound' && chain.length > 0) run.follow(first, chain);
  }
  return grown;
};

const each =
  (change: (die: Die, modifier: Modifier) => void): Rule =>
  (pool, modifier) => {
    for (const die of pool) change(die, modifier);
    return pool;
  };

const judge = (success: boolean): Rule =>
  each((die, { tests }) => {
    if (meetsAny(die.value, tests)) die.success ??= success;
  });

const mark = (critical: Critical): Rule =>
  each((die, { tests }) => {
    if (meetsAny(die.face, tests)) die.critical ??= critical;
  });

const sort =
  (order: 1 | -1): Rule =>
  (pool, _, run) => {
    run.term.sort = order > 0 ? 'ascending' : 'descending';
    return pool.sort((a, b) => order * (a.value - b.value));
  };

export const rules: Readonly<Record<ModifierKind, Rule>> = {
  keepHighest: keep(-1, false),
  keepLowest: keep(1, false),
  dropHighest: keep(1, true),
  dropLowest: keep(-1, true),
  reroll,
  rerollOnce: reroll,
  raise: each((die, { amount }) => (die.value = Math.max(die.value, amount))),
  lower: each((die, { amount }) => (die.value = Math.min(die.value, amount))),
  explode,
  explodeOnce: explode,
  compound: explode,
  penetrate: explode,
  success: judge(true),
  failure: judge(false),
  criticalSuccess: mark('success'),
  criticalFailure: mark('failure'),
  sortAscending: sort(1),
  sortDescending: sort(-1),
  choose: (pool) => pool,
};
