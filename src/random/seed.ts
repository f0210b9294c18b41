import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { INITIAL_STATE, mixKey, type State } from './hash.js';
import type { Rng } from './rng.js';

/** A generator that gives the same values for the same seed, in every JavaScript engine and release. */
export class Seed implements Rng {
  readonly #generator: RandomGenerator;

  /** @internal Use `seed()`. */
  constructor(state: State) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  roll(low: number, high: number): number {
    return uniformInt(this.#generator, low, high);
  }
}

/** A seeded generator. `seed(42)` and `seed('42')` are the same. */
export function seed(value: number | string): Seed {
  return new Seed(mixKey(INITIAL_STATE, String(value)));
}
