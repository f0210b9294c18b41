import { checkedRng, refuseArgument, wholeNumber, wholeNumbers } from './arguments.js';
import type { Rng } from './rng.js';
import { restoreSaved, type Saved } from './saved.js';

const ROUNDS = 32;
const MOST = 2 ** 32;

export interface SeriesOptions {
  /** How many of the numbers, from 0, take part. */
  available?: number;
}

export interface SeriesJson extends Saved<'Series'> {
  size: number;
  available: number;
  drawn: number;
  /** One of each for every round, or none before the first draw of a shuffle. */
  pivots: number[];
  salts: number[];
}

/** One bit that depends on all of a word's. */
function coinFor(word: number): boolean {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  return Math.imul(word ^ (word >>> 13), 0xc2b2ae35) < 0;
}

/**
 * The numbers from 0 to `size - 1` in a shuffled order, in constant memory. The order is a swap-or-not cipher:
 * each round pairs the numbers up around a pivot, and tosses a coin for each pair to swap.
 */
export class Series {
  readonly #rng: Rng;
  readonly #size: number;
  #available: number;
  #drawn = 0;
  #pivots: number[] = [];
  #salts: number[] = [];

  constructor(rng: Rng, size: number, { available = size }: SeriesOptions = {}) {
    this.#rng = checkedRng(rng);
    this.#size = wholeNumber('size', size, 1, MOST);
    this.#available = wholeNumber('available', available, 1, size);
  }

  static fromJSON(json: unknown, rng: Rng): Series {
    return restoreSaved('Series', json, ({ size, available = null, drawn, pivots, salts }) => {
      const series = new Series(rng, size as number, { available: available as number });
      series.#drawn = wholeNumber('drawn', drawn, 0, series.#available);
      series.#pivots = wholeNumbers('pivots', pivots, 0, series.#available - 1);
      series.#salts = wholeNumbers('salts', salts, 0, MOST - 1);
      const rounds = series.#drawn > 0 ? ROUNDS : 0;
      if (series.#pivots.length !== rounds) refuseArgument('pivots', `${rounds} numbers`, pivots);
      if (series.#salts.length !== rounds) refuseArgument('salts', `${rounds} numbers`, salts);
      return series;
    });
  }

  /** How many numbers take part. Changing it starts a new shuffle. */
  get available(): number {
    return this.#available;
  }

  set available(available: number) {
    if (wholeNumber('available', available, 1, this.#size) !== this.#available) this.reset();
    this.#available = available;
  }

  /** How many numbers are left in this shuffle. */
  get remaining(): number {
    return this.#available - this.#drawn;
  }

  roll(): number {
    const count = this.#available;
    if (this.remaining === 0) this.reset();
    while (this.#pivots.length < ROUNDS) {
      this.#pivots.push(this.#rng.roll(0, count - 1));
      this.#salts.push(this.#rng.roll(0, MOST - 1));
    }
    let number = this.#drawn++;
    for (let round = 0; round < ROUNDS; round++) {
      const mirrored = (this.#pivots[round] as number) - number;
      const partner = mirrored < 0 ? mirrored + count : mirrored;
      if (coinFor(Math.max(number, partner) ^ (this.#salts[round] as number))) number = partner;
    }
    return number;
  }

  /** Starts a new shuffle. */
  reset(): void {
    this.#drawn = 0;
    this.#pivots = [];
    this.#salts = [];
  }

  toJSON(): SeriesJson {
    return {
      type: 'Series',
      version: 1,
      size: this.#size,
      available: this.#available,
      drawn: this.#drawn,
      pivots: [...this.#pivots],
      salts: [...this.#salts],
    };
  }
}
