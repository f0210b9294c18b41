import { checkedRng, oneOf, wholeNumber } from './arguments.js';
import type { Rng } from './rng.js';
import { restoreSaved, type Saved } from './saved.js';

const MODES = ['relaxed', 'fair', 'predictable'] as const;

export type PrdMode = (typeof MODES)[number];

export interface PrdJson extends Saved<'Prd'> {
  permille: number;
  mode: PrdMode;
  /** Rolls until the rarer outcome, or null before the first roll. */
  wait: number | null;
  /** In `predictable` mode: what rounding the gaps down has left over, in parts of the rarer outcome's permille. */
  carry: number;
}

/** A chance that keeps its long-run rate exactly, without long streaks. It draws the gap to the next rare outcome. */
export class Prd {
  readonly #rng: Rng;
  readonly #permille: number;
  /** The permille of the rarer outcome: success up to 500, and failure above. */
  readonly #rare: number;
  readonly #mode: PrdMode;
  #wait: number | null = null;
  #carry = 0;

  constructor(rng: Rng, permille: number, mode: PrdMode = 'fair') {
    this.#rng = checkedRng(rng);
    this.#permille = wholeNumber('permille', permille, 0, 1000);
    this.#rare = Math.min(permille, 1000 - permille);
    this.#mode = oneOf('mode', mode, MODES);
  }

  static fromJSON(json: unknown, rng: Rng): Prd {
    return restoreSaved('Prd', json, ({ permille, mode = null, wait, carry }) => {
      const prd = new Prd(rng, permille as number, mode as PrdMode);
      const rare = prd.#rare || 1;
      prd.#wait = wait === null ? null : wholeNumber('wait', wait, 1, Math.floor(2000 / rare));
      prd.#carry = wholeNumber('carry', carry, 0, rare - 1);
      return prd;
    });
  }

  roll(): boolean {
    const common = this.#permille > 500;
    if (this.#rare === 0) return common;
    this.#wait ??=
      this.#mode === 'predictable' ? this.#rng.roll(1, Math.floor(1000 / this.#rare)) : this.#nextGap();
    if (--this.#wait > 0) return common;
    this.#wait = this.#nextGap();
    return !common;
  }

  toJSON(): PrdJson {
    return {
      type: 'Prd',
      version: 1,
      permille: this.#permille,
      mode: this.#mode,
      wait: this.#wait,
      carry: this.#carry,
    };
  }

  #nextGap(): number {
    const rare = this.#rare;
    if (this.#mode === 'predictable') {
      const owed = this.#carry + 1000;
      this.#carry = owed % rare;
      return Math.floor(owed / rare);
    }
    // The mean gap, rounded up just often enough to keep the rate. A symmetric jitter then leaves that mean alone.
    const middle = Math.floor(1000 / rare) + (this.#rng.roll(1, rare) <= 1000 % rare ? 1 : 0);
    const [shortest, longest] =
      this.#mode === 'fair'
        ? [Math.ceil(500 / rare), Math.floor(1500 / rare)]
        : [1, Math.floor(2000 / rare) - 1];
    const jitter = Math.min(middle - shortest, longest - middle);
    return this.#rng.roll(middle - jitter, middle + jitter);
  }
}
