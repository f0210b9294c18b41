import type { Rng } from '../random/rng.js';
import { seededRng } from '../random/seeded-rng.js';
import { execute } from '../roll/execute.js';
import { fastTotal } from '../roll/fast-total.js';
import type { Program } from '../roll/program.js';
import type { RollResult } from '../roll/result.js';
import { Run, throwing } from '../roll/run.js';
import type { Work } from '../roll/slices.js';
import { DiceError } from '../syntax/errors.js';
import { Tally, type Chances } from './chances.js';

const MOST_SAMPLES = 100_000;
/** In the steps that a roll counts, with one more for each throw. */
const MOST_STEPS = 3e6;
const STEPS_BETWEEN_PAUSES = 2000;
/** A sample cannot pause, so it gets fewer steps than a roll. If every sample is refused, sampling ends after this many. */
const MOST_SAMPLE_STEPS = 150_000;
const STEPS_PER_ERROR = 100;

/**
 * Rolls a program many times on a seed of its own, so that one text always gets one estimate.
 * It is of the total, unless `measure` takes another number from each result.
 */
export function* estimatedOdds(program: Program, measure?: (result: RollResult) => number): Work<Chances> {
  const seeded = seededRng(program.notation);
  const fast = measure ? undefined : fastTotal(program.tree);
  let steps = 0;
  const rng: Rng = {
    roll(low, high) {
      steps++;
      return seeded.roll(low, high);
    },
  };

  function sample(): number {
    if (fast) return fast(rng);
    const run = new Run(program.limits, throwing(rng), MOST_SAMPLE_STEPS);
    try {
      const result = execute(program, run, {});
      return measure ? measure(result) : result.total;
    } finally {
      steps += run.steps;
    }
  }

  const tally = new Tally();
  let hasRolled = false;
  for (let count = 0, pausedAt = 0; count < MOST_SAMPLES && steps < MOST_STEPS; count++) {
    try {
      tally.add(sample(), 1);
      hasRolled = true;
    } catch (error) {
      steps += STEPS_PER_ERROR;
      // Leaving out the samples that are only too long for a slice would skew the rest.
      const isRefusal = error instanceof DiceError && error.reason !== 'limit.work';
      if (!isRefusal || (!hasRolled && steps >= MOST_SAMPLE_STEPS)) throw error;
    }
    if (steps - pausedAt < STEPS_BETWEEN_PAUSES) continue;
    pausedAt = steps;
    yield;
  }
  return tally.finish();
}
