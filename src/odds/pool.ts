// A pool is all the ways that some dice may stand between two modifiers. Each way is a branch: batches of independent
// dice. An explosion, for one, leaves the dice that exploded, those that did not, and those that were added.

import type { Work } from '../roll/slices.js';
import { OBJECT_STEPS, type Budget } from './budget.js';
import { NEGLIGIBLE } from './counting.js';

export interface Outcome {
  value: number;
  /** Explosions test this. It is the same as the value unless a modifier has changed that. */
  face: number;
  chance: number;
}

export interface PoolDie {
  id: number;
  outcomes: Outcome[];
}

export interface Branch {
  chance: number;
  counts: [die: PoolDie, count: number][];
}

export type Pool = Branch[];

export const chanceOf = (outcomes: Outcome[]): number =>
  outcomes.reduce((sum, { chance }) => sum + chance, 0);

/** Makes dice and branches, and makes equal ones only once, which is what keeps a pool small. */
export class PoolBuilder {
  readonly #dice = new Map<string, PoolDie>();

  constructor(readonly budget: Budget) {}

  /** The die that has these outcomes, given that it has one of them. */
  die(given: Outcome[]): PoolDie {
    this.budget.charge(given.length * OBJECT_STEPS * 8);
    const total = chanceOf(given);
    const merged = new Map<string, Outcome>();
    for (const { value, face, chance } of given) {
      const key = `${value} ${face}`;
      merged.set(key, { value, face, chance: chance / total + (merged.get(key)?.chance ?? 0) });
    }
    const outcomes = [...merged.values()].sort((a, b) => a.value - b.value || a.face - b.face);
    const key = outcomes
      .map(({ value, face, chance }) => `${value} ${face} ${chance.toPrecision(14)}`)
      .join();
    const die = this.#dice.get(key) ?? { id: this.#dice.size, outcomes };
    this.#dice.set(key, die);
    return die;
  }

  /** Joins equal dice in each branch, and then equal branches. */
  *gather(branches: Iterable<Branch>): Work<Pool> {
    const gathered = new Map<string, Branch>();
    for (const { chance, counts: given } of branches) {
      if (this.budget.spend((given.length + 2) * OBJECT_STEPS * 2)) yield;
      // Far below the cut of an explosion, so that many such branches still add up to nothing.
      if (chance < NEGLIGIBLE / 1000) continue;
      const totals = new Map<PoolDie, number>();
      for (const [die, count] of given) if (count > 0) totals.set(die, count + (totals.get(die) ?? 0));
      const counts = [...totals].sort(([a], [b]) => a.id - b.id);
      const key = counts.map(([{ id }, count]) => `${count}×${id}`).join();
      gathered.set(key, { chance: chance + (gathered.get(key)?.chance ?? 0), counts });
    }
    return [...gathered.values()];
  }

  /** The dice of two independent pools together. */
  *join(first: Pool, second: Pool): Work<Pool> {
    function* pairs(): Generator<Branch> {
      for (const a of first)
        for (const b of second) yield { chance: a.chance * b.chance, counts: [...a.counts, ...b.counts] };
    }
    return yield* this.gather(pairs());
  }

  /** Replaces each batch of each branch by the ways that it can turn out. */
  *expand(pool: Pool, waysOf: (die: PoolDie, count: number) => Iterable<Branch>): Work<Pool> {
    const branches: Branch[] = [];
    for (const { chance, counts } of pool) {
      let ways: Pool = [{ chance, counts: [] }];
      for (const [die, count] of counts)
        ways = yield* this.join(ways, yield* this.gather(waysOf(die, count)));
      for (const way of ways) branches.push(way);
    }
    return yield* this.gather(branches);
  }
}
