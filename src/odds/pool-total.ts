import type { Work } from '../roll/slices.js';
import type { Modifier } from '../syntax/modifiers.js';
import { OBJECT_STEPS, type Budget } from './budget.js';
import { certain, lowestOf, Tally, type Chances } from './chances.js';
import { narrowed } from './modifiers.js';
import type { Branch, Pool, PoolDie } from './pool.js';
import { uniformKeep, rankedSum, type Score } from './ranked-sum.js';
import { isUniform, repeatedSum, sum } from './sums.js';

function scoresOf({ outcomes }: PoolDie, score?: Score): Chances {
  const tally = new Tally();
  for (const { value, chance } of outcomes) tally.add(score ? score(value) : value, chance);
  return tally.finish();
}

/** What a pool comes to after its closing keeps and drops, with each kept value counting as its score. */
export function* poolTotal(
  pool: Pool,
  keeps: Modifier[],
  score: Score | undefined,
  budget: Budget,
): Work<Chances> {
  const batchSums = new Map<string, Chances>();

  function* wholeBranch({ counts }: Branch): Work<Chances> {
    let total = certain(0);
    for (const [die, count] of counts) {
      const key = `${count}×${die.id}`;
      const batch = batchSums.get(key) ?? (yield* repeatedSum(scoresOf(die, score), count, budget));
      batchSums.set(key, batch);
      total = yield* sum(total, batch, budget);
    }
    return total;
  }

  function* branchTotal(branch: Branch): Work<Chances> {
    const count = branch.counts.reduce((all, [, each]) => all + each, 0);
    const { from, to } = keeps.reduce(narrowed, { from: 0, to: count });
    if (to === from) return certain(0);
    if (to - from === count) return yield* wholeBranch(branch);
    const batches = branch.counts.map(([die, each]) => ({ die: scoresOf(die), count: each }));
    const die = batches.length === 1 && batches[0]?.die;
    if (die && !score && isUniform(die) && (from === 0 || to === count)) {
      return yield* uniformKeep(
        { count, lowest: lowestOf(die), sides: die.values.length },
        to - from,
        from === 0,
        budget,
      );
    }
    return yield* rankedSum(batches, { from, to }, score ?? ((value) => value), budget);
  }

  const [only] = pool;
  if (only && pool.length === 1) return yield* branchTotal(only);
  const tally = new Tally();
  for (const branch of pool) {
    const total = yield* branchTotal(branch);
    tally.addAll(total, branch.chance);
    if (budget.spend(total.values.length * (OBJECT_STEPS / 4) + OBJECT_STEPS * 20)) yield;
  }
  return tally.finish();
}
