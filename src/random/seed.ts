import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { refuseArgument, wholeNumber, wholeNumbers } from './arguments.js';
import { INITIAL_STATE, mixKey, type State } from './hash.js';
import { drawWithLuck, type Luck } from './luck.js';
import type { Rng } from './rng.js';
import { restoreSaved, type Saved } from './saved.js';

export interface SeedJson extends Saved<'Seed'> {
  origin: number[];
  state: number[];
}

function keyText(name: string, key: unknown): string {
  return typeof key === 'string' || Number.isFinite(key)
    ? String(key)
    : refuseArgument(name, 'a number or a string', key);
}

function stateOf(name: string, value: unknown): State {
  const words = wholeNumbers(name, value, -(2 ** 31), 2 ** 31 - 1);
  // From all zeros the generator would give nothing but zeros.
  return words.length === 4 && words.some(Boolean)
    ? (words as unknown as State)
    : refuseArgument(name, 'four words, not all 0', value);
}

/** A generator that gives the same values for the same seed, in every JavaScript engine and release. */
export class Seed implements Rng {
  #origin: State;
  #generator: RandomGenerator;

  /** The same as `seed(value)`. */
  constructor(value: number | string) {
    this.#origin = mixKey(INITIAL_STATE, keyText('seed', value));
    this.#generator = xoroshiro128plusFromState(this.#origin);
  }

  static #at(origin: State, state: readonly number[]): Seed {
    const made = new Seed('');
    made.#origin = origin;
    made.#generator = xoroshiro128plusFromState(state);
    return made;
  }

  static fromJSON(json: unknown): Seed {
    return restoreSaved('Seed', json, ({ origin, state }) =>
      Seed.#at(stateOf('origin', origin), stateOf('state', state)),
    );
  }

  /** A whole number from `low` to `high`, both included. */
  roll(low: number, high: number, luck?: Luck): number {
    const span = high - low;
    const isPlain = Number.isSafeInteger(low) && Number.isSafeInteger(high) && span >= 0 && span < 2 ** 53;
    return isPlain && luck === undefined
      ? uniformInt(this.#generator, low, high)
      : this.#rollUnusual(low, high, luck);
  }

  #rollUnusual(low: number, high: number, luck: Luck | undefined): number {
    wholeNumber('high', high, Number.MIN_SAFE_INTEGER);
    wholeNumber('low', low, Number.MIN_SAFE_INTEGER);
    if (low > high) refuseArgument('low', `at most high, which is ${high}`, low);
    if (luck !== undefined) return drawWithLuck(luck, () => this.roll(low, high), low, high);
    return Number(uniformBigInt(this.#generator, BigInt(low), BigInt(high)));
  }

  /** A new seed from the original one and the keys, however much this one has been used. */
  derive(...keys: (number | string)[]): Seed {
    const origin = keys.map((key) => keyText('key', key)).reduce(mixKey, this.#origin);
    return Seed.#at(origin, origin);
  }

  /** A copy that goes on from here by itself. */
  clone(): Seed {
    return Seed.#at(this.#origin, this.#generator.getState());
  }

  /** The items in a new array, in an order as likely as any other. */
  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.roll(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
    }
    return shuffled;
  }

  /** 0 to `n`, each half as likely as the one before. */
  pow2Weighted(n: number): number {
    wholeNumber('n', n);
    let heads = 0;
    // A count past `n` starts again, which keeps the proportions.
    while (this.roll(0, 1) === 1) heads = heads < n ? heads + 1 : 0;
    return heads;
  }

  /** 0 to `n` with the weights 2(n − i) + 1, which is how the lower of two even rolls falls. */
  quadraticWeighted(n: number): number {
    return this.roll(0, wholeNumber('n', n), 'unlucky');
  }

  toJSON(): SeedJson {
    return { type: 'Seed', version: 1, origin: [...this.#origin], state: [...this.#generator.getState()] };
  }
}

/** A seeded generator. `seed(42)` and `seed('42')` are the same. */
export function seed(value: number | string): Seed {
  return new Seed(value);
}

/** A seed that nobody chose. Save it with `toJSON()` to replay it. */
export function randomSeed(): Seed {
  return new Seed(crypto.getRandomValues(new Uint32Array(4)).join());
}
