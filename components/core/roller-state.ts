import type { Adjustment, DiceError, Options, RollResult } from '../../src/engine.js';
import { pageWide } from './page-wide.js';

/** Dice that a grid has counted, and not yet asked to roll. */
export interface Gathered {
  spec: string;
  advantage?: Options['advantage'];
  /** A pool waits for a button. A run of clicks waits only for a pause. */
  isPool: boolean;
  /** Asks for the roll now. */
  roll(): void;
}

/** What changes the next roll that a gesture asks for. */
export interface Next {
  adjustment: Adjustment;
  /** Gives the changed text. It comes from the panel, so that other rollers do without that code. */
  apply(spec: string): string;
}

/** An error that reading the field does not show, such as a failed response. */
export interface Failure {
  error: DiceError;
  /** The text that the error's offsets are in. */
  text: string;
}

/** What a gesture needs of its roller's `WaitingLine`. */
export interface Line {
  readonly isHeld: boolean;
  run(text: string, job: (failure?: DiceError) => void): Promise<void>;
}

/** The dice that the player can mark under `pick` or a game's rule, for a display that lets them do so too. */
export interface Picks {
  /** The result that the indexes are into. */
  readonly result: RollResult | null;
  /** A mark holds its die, in place of choosing it. */
  readonly holds: boolean;
  /** The dice that a reroll would throw. */
  readonly chosen: number[];
  /** The large button's text, if that rerolls. */
  readonly action: string | undefined;
  canMark(index: number): boolean;
  has(index: number): boolean;
  toggle(index: number): void;
  /**
   * Asks for a reroll from `source`, if that is what the large button would do, or if the player has picked the
   * marked dice up. Says whether it did.
   */
  reroll(source: Element, isInHand?: boolean): boolean;
}

type Changes = Partial<Omit<RollerState, 'set' | 'subscribe'>>;

/** All that a roller's inputs and displays share. It knows no DOM: requests come in, and subscribers draw it. */
export class RollerState {
  /** The text in the field, for a roller that has one. */
  spec?: string;
  /** The name of that text, which rolling again keeps. */
  title?: string;
  /** The result on show, for a roller that keeps one. */
  result: RollResult | null = null;
  /** The number of that result, which tells it from an equal one. It is 0 for one that was put back. */
  serial = 0;
  failure?: Failure;
  /** The last roll or error, for screen readers. Each is a new object, so an equal one is said again. */
  news?: { result: RollResult } | { error: DiceError };

  /** How many rolls have begun. */
  begun = 0;
  /** A result is on its way from elsewhere. */
  pending = false;
  /** A display is holding a reveal back. */
  rolling = false;
  /** The result on show is about to be replaced. An answer that is long overdue no longer counts. */
  waiting = false;

  /** The games that a `<dice-game>` has sent it. It reads their texts, even without `game` or `games`. */
  readonly sentGames = new Set<string>();
  /** Where its rolls wait for one another. */
  line?: Line;

  next?: Next;
  gathered?: Gathered;
  picks?: Picks;
  /** The inputs and displays inside this roller belong to it without a `for`. */
  isPanel = false;

  readonly #subscribers = new Set<() => void>();

  /** Tells the subscribers. A call with no changes says that the roller's settings are new. */
  set(changes?: Changes): void {
    Object.assign(this, changes);
    for (const subscriber of this.#subscribers) subscriber();
  }

  /** A subscriber lives as long as the roller, so it is for the roller's own parts. */
  subscribe(subscriber: () => void): void {
    this.#subscribers.add(subscriber);
  }
}

const states = pageWide('roller-states', new WeakMap<object, RollerState>());

/** The state of one of the kit's rollers. A page's own roller has none. */
export function stateOf(roller: object | null | undefined): RollerState | undefined {
  return roller ? states.get(roller) : undefined;
}

export function createState(roller: object): RollerState {
  const state = new RollerState();
  states.set(roller, state);
  return state;
}

/** Each is called whenever any roller has rendered. They serve displays that follow a whole part of a page. */
export const rollerWatchers = pageWide('roller-watchers', new Set<(roller: Element) => void>());
