// The sum of the dice that a keep leaves, without listing the ways that they can land.

import type { Work } from '../roll/slices.js';
import { highest, lowest } from '../syntax/die-values.js';
import { OBJECT_STEPS, type Budget } from './budget.js';
import { addDense, fromDense, type Chances } from './chances.js';
import { binomial, sumFrom } from './counting.js';
import { addUniformDie } from './sums.js';

export type Score = (value: number) => number;

/** Some dice that are alike and independent. */
export interface Batch {
  die: Chances;
  count: number;
}

/** Ranks from 0, the highest die. `to` is excluded. */
export interface Ranks {
  from: number;
  to: number;
}

/** How many of each batch have been placed, and the chance of each sum of those that were kept. */
interface Placing {
  used: number[];
  placed: number;
  sums: Float64Array;
}

/** For each value in turn: the chance that a die has it, given that it has none of those before. */
function hazards(die: Chances, fromTop: boolean): Map<number, number> {
  const hazard = new Map<number, number>();
  let left = 0;
  for (let step = 0; step < die.values.length; step++) {
    const index = fromTop ? step : die.values.length - 1 - step;
    const chance = die.chances[index] as number;
    left += chance;
    hazard.set(die.values[index] as number, chance / left);
  }
  return hazard;
}

/**
 * The sum of the scores of the dice at some ranks, for any mix of dice. It goes through the values from the nearer
 * end, deciding how many dice of each batch show each, and stops following a case once its last kept rank is filled.
 */
export function* rankedSum(batches: Batch[], ranks: Ranks, score: Score, budget: Budget): Work<Chances> {
  const count = batches.reduce((sum, batch) => sum + batch.count, 0);
  const fromTop = ranks.to <= count - ranks.from;
  const [from, to] = fromTop ? [ranks.from, ranks.to] : [count - ranks.to, count - ranks.from];
  if (budget.spend(batches.reduce((sum, { die }) => sum + die.values.length * OBJECT_STEPS * 4, 0))) yield;
  const hazardOf = batches.map(({ die }) => hazards(die, fromTop));
  const values = [...new Set(hazardOf.flatMap((hazard) => [...hazard.keys()]))].sort((a, b) =>
    fromTop ? b - a : a - b,
  );
  const least = lowest(values.map(score));
  const width = highest(values.map(score)) - least;
  const keptOf = (placed: number): number => Math.max(Math.min(placed, to) - from, 0);
  const total = budget.zeros(keptOf(to) * width + 1);

  let placings: Placing[] = [{ used: batches.map(() => 0), placed: 0, sums: Float64Array.of(1) }];
  for (const value of values) {
    for (const [batch, { count: size }] of batches.entries()) {
      const hazard = hazardOf[batch]?.get(value);
      if (hazard === undefined) continue;
      const next = new Map<string, Placing>();
      for (const { used, placed, sums } of placings) {
        const showing = binomial(size - (used[batch] as number), hazard);
        for (let added = 0; added < showing.length && placed + added <= to; added++) {
          const isDone = placed + added === to;
          const chance = isDone ? sumFrom(showing, added) : (showing[added] as number);
          if (chance === 0) continue;
          const now = used.with(batch, (used[batch] as number) + added);
          let target = isDone ? total : next.get(now.join())?.sums;
          if (!target) {
            target = budget.zeros(keptOf(placed + added) * width + 1);
            next.set(now.join(), { used: now, placed: placed + added, sums: target });
          }
          addDense(target, (keptOf(placed + added) - keptOf(placed)) * (score(value) - least), sums, chance);
          if (budget.spend(sums.length + OBJECT_STEPS * 2 + showing.length)) yield;
        }
      }
      placings = [...next.values()];
    }
  }
  return fromDense(keptOf(to) * least + 0, total);
}

/**
 * The sum of the highest or the lowest `kept` of `count` uniform dice. Given the worst face that is kept and how many
 * dice beat it, those dice are uniform again over the faces beyond it, so running sums are all that it takes.
 */
export function* uniformKeep(
  { count, lowest, sides }: { count: number; lowest: number; sides: number },
  kept: number,
  keepsHigh: boolean,
  budget: Budget,
): Work<Chances> {
  const stepsForCounts = count * 8 + OBJECT_STEPS;
  budget.require((kept * (kept - 1) * sides * sides) / 2 + sides * kept * stepsForCounts);
  const total = budget.zeros(kept * (sides - 1) + 1);
  const dense = budget.zeros(total.length);
  for (let worst = 0; worst < sides; worst++) {
    const beyond = sides - 1 - worst;
    const beating = binomial(count, beyond / sides);
    dense[0] = 1;
    for (let better = 0, length = 1; better < (beyond > 0 ? kept : 1); better++) {
      if (better > 0) length = addUniformDie(dense, length, beyond);
      const enoughTie = sumFrom(binomial(count - better, 1 / (worst + 1)), kept - better);
      addDense(total, kept * worst + better, dense, (beating[better] as number) * enoughTie, length);
      if (budget.spend(length * 2 + stepsForCounts)) yield;
    }
  }
  return fromDense(kept * lowest + 0, keepsHigh ? total : total.reverse());
}
