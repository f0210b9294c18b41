import type { RollResult } from '../../src/engine.js';
import { DiceRollEvent, DiceThrowEvent, type DiceRollDetail } from './events.js';
import { pageWide } from './page-wide.js';

/** The longest that a display, or a result on its way, may hold up others, in milliseconds. */
const LONGEST_WAIT = 8000;

/** How long a player has to read their own total before another player's replaces it. */
const READING_TIME = 3000;

/** One roll, from its start to its reveal. */
export interface QueuedRoll {
  /** Absent while it is on its way from elsewhere. */
  result?: RollResult;
  origin: DiceRollDetail['origin'];
  /** It is another player's, and so gives way to the rolls of this roller's own. */
  isGuest?: boolean;
  /** Puts the result on show, just before `dice-roll`. */
  reveal(result: RollResult): void;
}

/** A roll in the queue, and how far it has come. */
interface Item {
  roll: QueuedRoll;
  /** There once `dice-throw` has been fired. */
  wait?: AbortController;
  /** A promise from `waitUntil` is holding its reveal back. */
  isHeld?: boolean;
  /** It is thrown while the player reads their own total, which stays on show meanwhile. */
  isInBackground?: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

/** A result that a roller has, and does not show yet. */
export interface Unrevealed {
  roller: Element;
  result: RollResult;
  /** When the roller got it, in milliseconds since 1970. */
  since: number;
}

/** Those of the whole page, by their rolls. Another tab may store one first, and a log must not give it away. */
export const unrevealed = pageWide('unrevealed', new Map<object, Unrevealed>());

/** Takes the rolls of one element through `dice-throw` and `dice-roll`, one at a time and in order. */
export class RevealQueue {
  readonly #host: HTMLElement;
  readonly #onChange: () => void;
  #items: Item[] = [];
  #dispatching = false;
  /** When the player has had the time to read their last total. */
  #readBy = 0;

  constructor(host: HTMLElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Whether a display is holding a reveal back. */
  get isHeld(): boolean {
    return !!this.#items[0]?.isHeld;
  }

  /** Whether the next reveal is waiting, for a display or for its result. */
  get busy(): boolean {
    const [first] = this.#items;
    return !!first && !first.isInBackground && (this.isHeld || !first.roll.result);
  }

  /** The last result that is decided but not yet revealed. */
  get newest(): RollResult | undefined {
    return this.#items.findLast(({ roll }) => roll.result)?.roll.result;
  }

  /** Whether another player's roll is held back, so that this roller's own can land and be read. */
  get holdsGuests(): boolean {
    const [first] = this.#items;
    return (
      !!first &&
      (!first.roll.isGuest || !!first.isInBackground) &&
      this.#items.some(({ roll }) => roll.isGuest)
    );
  }

  /** The last result of this roller's own player that is not yet revealed. */
  get newestOwn(): RollResult | undefined {
    return this.#items.findLast(({ roll }) => roll.result && !roll.isGuest)?.roll.result;
  }

  /** Adds a roll. One without a result keeps its place for a while; add it again once it has one. */
  add(roll: QueuedRoll): void {
    if (!this.#items.some((item) => item.roll === roll)) {
      const item: Item = { roll };
      if (!roll.result) item.timer = setTimeout(() => this.remove(roll), LONGEST_WAIT);
      this.#items.push(item);
    }
    if (roll.result) unrevealed.set(roll, { roller: this.#host, result: roll.result, since: Date.now() });
    const isPlayersTime = this.#items.some((item) => !item.roll.isGuest) || performance.now() < this.#readBy;
    if (roll.isGuest && isPlayersTime) this.#advance();
    else this.hurry();
  }

  remove(roll: QueuedRoll): void {
    this.#drop((item) => item.roll === roll);
    this.#onChange();
    this.#advance();
  }

  /** Ends the running wait. Off the page, nothing waits for a result on its way either. */
  hurry(): void {
    if (!this.#host.isConnected) this.#drop((item) => !item.roll.result);
    this.#onChange();
    const first = this.#items[0];
    this.dispatch(() => first?.isHeld && this.#cutShort(first));
  }

  /** Runs something that calls listeners. Rolls that they begin start after it. */
  dispatch(fire: () => unknown): void {
    const nested = this.#dispatching;
    this.#dispatching = true;
    try {
      fire();
    } finally {
      this.#dispatching = nested;
    }
    this.#advance();
  }

  #drop(matches: (item: Item) => boolean): void {
    this.#items.filter(matches).forEach((item) => clearTimeout(item.timer));
    this.#items = this.#items.filter((item) => !matches(item));
  }

  #advance(): void {
    if (this.#dispatching) return;
    this.#dispatching = true;
    try {
      let [first] = this.#items;
      while (first?.roll.result && !first.isHeld) {
        clearTimeout(first.timer);
        if (first.wait) this.#reveal(first.roll, first.roll.result);
        else this.#throw(first, first.roll.result);
        [first] = this.#items;
      }
    } finally {
      this.#dispatching = false;
    }
  }

  #reveal(roll: QueuedRoll, result: RollResult): void {
    this.#items.shift();
    unrevealed.delete(roll);
    this.#readBy = roll.isGuest ? 0 : performance.now() + READING_TIME;
    roll.reveal(result);
    this.#host.dispatchEvent(new DiceRollEvent({ result, origin: roll.origin }));
  }

  #throw(item: Item, result: RollResult): void {
    const waits: PromiseLike<unknown>[] = [];
    const before = this.#items.length;
    const { origin, isGuest } = item.roll;
    const timeToRead = isGuest ? this.#readBy - performance.now() : 0;
    item.isInBackground = timeToRead > 0;
    if (item.isInBackground) waits.push(new Promise((resolve) => setTimeout(resolve, timeToRead)));
    item.wait = new AbortController();
    const waitUntil = (promise: PromiseLike<unknown>): void => void waits.push(promise);
    this.#host.dispatchEvent(new DiceThrowEvent({ result, origin, waitUntil, signal: item.wait.signal }));
    if (!waits.length) return;

    // This takes the promises that there are now, so a later `waitUntil` counts for nothing.
    void Promise.allSettled(waits).then(() => {
      item.isHeld = false;
      this.#advance();
    });
    const yieldsToGuests = isGuest && !item.isInBackground;
    // A later roll ends the wait, if a listener has just begun it or its result is there already.
    const overtaken = this.#items.some(
      ({ roll }, index) =>
        (yieldsToGuests || !roll.isGuest) && (index >= before || (index > 0 && roll.result)),
    );
    if (overtaken || !this.#host.isConnected) return this.#cutShort(item);
    item.isHeld = true;
    item.timer = setTimeout(() => this.hurry(), LONGEST_WAIT);
    this.#onChange();
  }

  #cutShort(item: Item): void {
    item.isHeld = false;
    item.wait?.abort();
  }
}
