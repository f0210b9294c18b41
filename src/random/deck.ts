import { checkedRng, oneOf, refuseArgument, wholeNumber, wholeNumbers } from './arguments.js';
import type { Rng } from './rng.js';
import { restoreSaved, type Saved } from './saved.js';

const MOST_CARDS = 2 ** 26;

export interface DeckOptions {
  /** How many cards, from card 0, start in play. The others are held back until they are added. */
  available?: number;
  whenEmpty?: 'reset' | 'stop';
}

export interface DeckJson extends Saved<'Deck'>, Required<DeckOptions> {
  size: number;
  /** The cards in play: first those still to be drawn, then the discards. */
  cards: number[];
  remaining: number;
  /** Held-back cards that have been added. */
  added: number[];
  /** Where in `cards` the last card drawn is, unless it was removed. */
  last: number | null;
}

/** Cards from 0 to `size - 1`, drawn without repeats. Each draw is one step of a shuffle, so none is made ahead. */
export class Deck {
  readonly #rng: Rng;
  readonly #options: Required<DeckOptions>;
  readonly #cards: Uint32Array;
  #inPlay: number;
  #remaining: number;
  #added = new Set<number>();
  #last: number | null = null;

  constructor(rng: Rng, size: number, { available = size, whenEmpty = 'reset' }: DeckOptions = {}) {
    this.#rng = checkedRng(rng);
    this.#cards = new Uint32Array(wholeNumber('size', size, 1, MOST_CARDS)).map((_, card) => card);
    this.#inPlay = this.#remaining = wholeNumber('available', available, 0, size);
    this.#options = { available, whenEmpty: oneOf('whenEmpty', whenEmpty, ['reset', 'stop']) };
  }

  static fromJSON(json: unknown, rng: Rng): Deck {
    return restoreSaved('Deck', json, (saved) => {
      // A missing field becomes null, which the constructor refuses. For undefined it would use its default.
      const { size, available = null, whenEmpty = null } = saved;
      const deck = new Deck(rng, size as number, { available, whenEmpty } as DeckOptions);
      const heldFrom = deck.#options.available;
      const added = new Set(wholeNumbers('added', saved.added, heldFrom, deck.#cards.length - 1));
      const cards = wholeNumbers('cards', saved.cards);
      if (new Set(cards).size < cards.length || cards.some((card) => card >= heldFrom && !added.has(card))) {
        refuseArgument('cards', 'different cards that are in play', cards);
      }
      deck.#cards.set(cards);
      deck.#added = added;
      deck.#inPlay = cards.length;
      deck.#remaining = wholeNumber('remaining', saved.remaining, 0, cards.length);
      deck.#last = saved.last === null ? null : wholeNumber('last', saved.last, 0, cards.length - 1);
      return deck;
    });
  }

  /** How many cards can be drawn before the discards are needed. */
  get remaining(): number {
    return this.#remaining;
  }

  /** Draws a card. Gives `undefined` if none is left, and the deck stops when empty or has no discards. */
  roll(): number | undefined {
    if (this.#remaining === 0 && this.#options.whenEmpty === 'reset') this.reset();
    if (this.#remaining === 0) return undefined;
    const drawn = this.#rng.roll(0, this.#remaining - 1);
    this.#last = --this.#remaining;
    return this.#swap(drawn, this.#last);
  }

  /** Shuffles the discards back in. */
  reset(): void {
    this.#remaining = this.#inPlay;
  }

  /** Destroys the last card drawn, and gives it. It does nothing a second time. */
  remove(): number | undefined {
    let place = this.#last;
    if (place === null) return undefined;
    this.#last = null;
    // After a reset it is among the cards to be drawn again.
    if (place < this.#remaining) {
      this.#swap(place, --this.#remaining);
      place = this.#remaining;
    }
    return this.#swap(place, --this.#inPlay);
  }

  /** Puts a held-back card on the discards. */
  add(card: number): void {
    const isHeld = wholeNumber('card', card, 0, this.#cards.length - 1) >= this.#options.available;
    if (!isHeld || this.#added.has(card)) refuseArgument('card', 'one that is still held back', card);
    this.#added.add(card);
    this.#cards[this.#inPlay++] = card;
  }

  toJSON(): DeckJson {
    return {
      type: 'Deck',
      version: 1,
      size: this.#cards.length,
      ...this.#options,
      cards: [...this.#cards.subarray(0, this.#inPlay)],
      remaining: this.#remaining,
      added: [...this.#added],
      last: this.#last,
    };
  }

  /** Gives the card that was at `from`. */
  #swap(from: number, to: number): number {
    const card = this.#cards[from] as number;
    this.#cards[from] = this.#cards[to] as number;
    this.#cards[to] = card;
    return card;
  }
}
