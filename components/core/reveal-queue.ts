import type { RollResult } from '../../src/engine.js';
import { DiceRollEvent, DiceThrowEvent, type DiceRollDetail } from './events.js';
import { pageWide } from './page-wide.js';

/** The longest that a display, or a result on its way, may hold up others. */
const patience = 8000;

/** How long a player has to read their own total before another player's replaces it. */
const readingTime = 3000;

/** One roll, from its start to its reveal. */
export interface Turn {
  /** Absent while it is on its way from elsewhere. */
  result?: RollResult;
  origin: DiceRollDetail['origin'];
  /** It is another player's, and so gives way to the rolls of this roller's own. */
  isGuest?: boolean;
  /** Puts the result on show, just before `dice-roll`. */
  reveal(result: RollResult): void;
}

interface Place {
  turn: Turn;
  /** There once `dice-throw` has been fired. */
  wait?: AbortController;
  held?: boolean;
  /** It is thrown while the player reads their own total, which stays on show meanwhile. */
  isQuiet?: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

/** A result that a roller has, and does not show yet. */
export interface Unrevealed {
  roller: Element;
  result: RollResult;
  /** When the roller got it, in milliseconds since 1970. */
  since: number;
}

/** Those of the whole page, by their turns. Another tab may store one first, and a log must not give it away. */
export const unrevealed = pageWide('unrevealed', new Map<object, Unrevealed>());

/** Takes the rolls of one element through `dice-throw` and `dice-roll`, one at a time and in order. */
export class RevealQueue {
  readonly #host: HTMLElement;
  readonly #onChange: () => void;
  #places: Place[] = [];
  #dispatching = false;
  /** When the player has had the time to read their last total. */
  #readBy = 0;

  constructor(host: HTMLElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Whether a display is holding a reveal back. */
  get held(): boolean {
    return !!this.#places[0]?.held;
  }

  /** Whether the next reveal is waiting, for a display or for its result. */
  get busy(): boolean {
    const [first] = this.#places;
    return !!first && !first.isQuiet && (this.held || !first.turn.result);
  }

  /** The last result that is decided but not yet revealed. */
  get newest(): RollResult | undefined {
    return this.#places.findLast(({ turn }) => turn.result)?.turn.result;
  }

  /** Whether another player's roll is held back, so that this roller's own can land and be read. */
  get holdsGuests(): boolean {
    const [first] = this.#places;
    return (
      !!first && (!first.turn.isGuest || !!first.isQuiet) && this.#places.some(({ turn }) => turn.isGuest)
    );
  }

  /** The last result of this roller's own player that is not yet revealed. */
  get newestOwn(): RollResult | undefined {
    return this.#places.findLast(({ turn }) => turn.result && !turn.isGuest)?.turn.result;
  }

  /** Adds a turn. One without a result keeps its place for a while; add it again once it has one. */
  add(turn: Turn): void {
    if (!this.#places.some((place) => place.turn === turn)) {
      const place: Place = { turn };
      if (!turn.result) place.timer = setTimeout(() => this.remove(turn), patience);
      this.#places.push(place);
    }
    if (turn.result) unrevealed.set(turn, { roller: this.#host, result: turn.result, since: Date.now() });
    const isPlayersTime =
      this.#places.some((place) => !place.turn.isGuest) || performance.now() < this.#readBy;
    if (turn.isGuest && isPlayersTime) this.#advance();
    else this.hurry();
  }

  remove(turn: Turn): void {
    this.#drop((place) => place.turn === turn);
    this.#onChange();
    this.#advance();
  }

  /** Ends the running wait. Off the page, nothing waits for a result on its way either. */
  hurry(): void {
    if (!this.#host.isConnected) this.#drop((place) => !place.turn.result);
    this.#onChange();
    const first = this.#places[0];
    this.defer(() => first?.held && this.#cutShort(first));
  }

  /** Runs something that calls listeners. Rolls that they begin start after it. */
  defer(dispatch: () => unknown): void {
    const nested = this.#dispatching;
    this.#dispatching = true;
    try {
      dispatch();
    } finally {
      this.#dispatching = nested;
    }
    this.#advance();
  }

  #drop(matches: (place: Place) => boolean): void {
    this.#places.filter(matches).forEach((place) => clearTimeout(place.timer));
    this.#places = this.#places.filter((place) => !matches(place));
  }

  #advance(): void {
    if (this.#dispatching) return;
    this.#dispatching = true;
    try {
      for (let place; (place = this.#places[0])?.turn.result && !place.held;) {
        const { result, origin } = place.turn;
        clearTimeout(place.timer);
        if (place.wait) {
          this.#places.shift();
          unrevealed.delete(place.turn);
          this.#readBy = place.turn.isGuest ? 0 : performance.now() + readingTime;
          place.turn.reveal(result);
          this.#host.dispatchEvent(new DiceRollEvent({ result, origin }));
        } else {
          this.#throw(place, result);
        }
      }
    } finally {
      this.#dispatching = false;
    }
  }

  #throw(place: Place, result: RollResult): void {
    const waits: PromiseLike<unknown>[] = [];
    const before = this.#places.length;
    const { origin, isGuest } = place.turn;
    const timeToRead = isGuest ? this.#readBy - performance.now() : 0;
    place.isQuiet = timeToRead > 0;
    if (place.isQuiet) waits.push(new Promise((resolve) => setTimeout(resolve, timeToRead)));
    place.wait = new AbortController();
    const waitUntil = (promise: PromiseLike<unknown>): void => void waits.push(promise);
    this.#host.dispatchEvent(new DiceThrowEvent({ result, origin, waitUntil, signal: place.wait.signal }));
    if (!waits.length) return;

    // This takes the promises that there are now, so a later `waitUntil` counts for nothing.
    void Promise.allSettled(waits).then(() => {
      place.held = false;
      this.#advance();
    });
    const yieldsToGuests = isGuest && !place.isQuiet;
    const overtaken = this.#places.some(
      ({ turn }, index) =>
        (yieldsToGuests || !turn.isGuest) && (index >= before || (index > 0 && turn.result)),
    );
    if (overtaken || !this.#host.isConnected) return this.#cutShort(place);
    place.held = true;
    place.timer = setTimeout(() => this.hurry(), patience);
    this.#onChange();
  }

  #cutShort(place: Place): void {
    place.held = false;
    place.wait?.abort();
  }
}
