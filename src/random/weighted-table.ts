import { checkedRng, refuseArgument, wholeNumber, wholeNumbers } from './arguments.js';
import { drawWithLuck, type Luck } from './luck.js';
import type { Rng } from './rng.js';
import { RunningTotals } from './running-totals.js';
import { restoreSaved, type Saved } from './saved.js';

export interface DrawOptions {
  /** A lucky draw is the rarer of two. */
  luck?: Luck;
  /** The percentage of draws, 0 to 100, that take no notice of the weights, which favours the rare. */
  rollWeight?: number;
}

export interface WeightedTableJson extends Saved<'WeightedTable'> {
  weights: number[];
  left: number[];
}

/** Draws indices, each as likely as its weight. */
export class WeightedTable {
  readonly #rng: Rng;
  readonly #weights: readonly number[];
  readonly #lightest: number;
  readonly #heaviest: number;
  /** The weights, less what `boxGacha` has taken. */
  readonly #left: number[];
  readonly #byWeight: RunningTotals;
  /** 1 for each index that can be drawn. */
  readonly #evenly: RunningTotals;

  constructor(rng: Rng, weights: readonly number[]) {
    this.#rng = checkedRng(rng);
    this.#weights = wholeNumbers('weights', weights);
    this.#left = [...weights];
    this.#byWeight = new RunningTotals(weights);
    this.#evenly = new RunningTotals(weights.map(Math.sign));
    wholeNumber('the sum of weights', this.#byWeight.total, 1);
    this.#lightest = weights.reduce((least, weight) => Math.min(least, weight || least), Infinity);
    this.#heaviest = weights.reduce((most, weight) => Math.max(most, weight));
  }

  static fromJSON(json: unknown, rng: Rng): WeightedTable {
    return restoreSaved('WeightedTable', json, ({ weights, left }) => {
      const table = new WeightedTable(rng, weights as number[]);
      const amounts = wholeNumbers('left', left);
      if (amounts.length !== table.#weights.length) refuseArgument('left', 'as long as weights', left);
      amounts.forEach((amount, index) =>
        table.#set(index, wholeNumber(`left[${index}]`, amount, 0, table.#weights[index])),
      );
      return table;
    });
  }

  /** The sum of the weights that `boxGacha` has left. */
  get remaining(): number {
    return this.#byWeight.total;
  }

  roll({ luck = 'normal', rollWeight = 0 }: DrawOptions = {}): number {
    wholeNumber('rollWeight', rollWeight, 0, 100);
    if (this.remaining === 0)
      throw new RangeError('The weights are used up. Call reset() to refill the box.');
    const draw = (): number => {
      const totals = rollWeight > 0 && this.#rng.roll(1, 100) <= rollWeight ? this.#evenly : this.#byWeight;
      return totals.indexAt(this.#rng.roll(1, totals.total));
    };
    return drawWithLuck(
      luck,
      draw,
      -this.#heaviest,
      -this.#lightest,
      (index) => -(this.#weights[index] as number),
    );
  }

  rolls(n: number, options?: DrawOptions): number[] {
    return Array.from({ length: wholeNumber('n', n) }, () => this.roll(options));
  }

  /** `n` different indices. The table is left as it was. */
  uniqueRolls(n: number, options?: DrawOptions): number[] {
    wholeNumber('n', n, 0, this.#evenly.total);
    const taken = new Map<number, number>();
    while (taken.size < n) {
      const index = this.roll(options);
      taken.set(index, this.#left[index] as number);
      this.#set(index, 0);
    }
    taken.forEach((weight, index) => this.#set(index, weight));
    return [...taken.keys()];
  }

  /** Takes the weights as numbers of prizes in a box, and draws one out for good. */
  boxGacha(options?: DrawOptions): number | undefined {
    if (this.remaining === 0) return undefined;
    const index = this.roll(options);
    this.#set(index, (this.#left[index] as number) - 1);
    return index;
  }

  /** Puts back all that `boxGacha` took. */
  reset(): void {
    this.#weights.forEach((weight, index) => this.#set(index, weight));
  }

  toJSON(): WeightedTableJson {
    return { type: 'WeightedTable', version: 1, weights: [...this.#weights], left: [...this.#left] };
  }

  #set(index: number, weight: number): void {
    const before = this.#left[index] as number;
    this.#left[index] = weight;
    this.#byWeight.add(index, weight - before);
    this.#evenly.add(index, Math.sign(weight) - Math.sign(before));
  }
}
