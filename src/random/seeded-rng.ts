import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { INITIAL_STATE, mixKey } from './hash.js';
import type { Rng } from './rng.js';

/** The throws of `seed(text)` without the rest of `Seed`, so that the elements need not carry that. */
export function seededRng(text: string): Rng {
  const generator = xoroshiro128plusFromState(mixKey(INITIAL_STATE, text));
  return { roll: (low, high) => uniformInt(generator, low, high) };
}
