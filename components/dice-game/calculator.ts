import type { ReactiveController, ReactiveElement } from 'lit';
import type { Game } from '../../src/games/game.js';
import { gameRollFor, type GameRoll } from '../../src/roll/game-roll.js';
import { runSliced } from '../../src/roll/slices.js';
import { DiceError } from '../../src/syntax/errors.js';
import { DiceErrorEvent } from '../core/events.js';
import { gameFormWords } from './words.js';

/** Whether a game's text can be rolled, and the chances of its verdicts. Work on an earlier text is dropped. */
export class Calculator implements ReactiveController {
  /** While there is work, these are of an earlier text of the same game. */
  chances?: Record<string, number>;
  /** Why the text cannot be rolled. */
  refusal?: DiceError;
  /** Why a text that can be rolled has no chances. */
  failure?: DiceError;
  /** The calculation that is under way. */
  work?: Promise<void>;

  readonly #host: ReactiveElement;
  #game?: Game;
  #spec?: string;
  #running?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  request(game: Game | undefined, spec: string): void {
    if (game === this.#game && spec === this.#spec) return;
    this.#stop();
    if (game !== this.#game) this.chances = undefined;
    this.#game = game;
    this.#spec = spec;
    this.refusal = this.failure = undefined;
    if (!game) return;
    try {
      this.work = this.#calculate(gameRollFor(spec, { games: [game] }) as GameRoll);
    } catch (cause) {
      this.refusal = this.#asRefusal(cause);
      this.chances = undefined;
    }
  }

  hostDisconnected(): void {
    // Unfinished work starts again when the form is back in the page.
    if (this.work) this.#spec = undefined;
    this.#stop();
  }

  #stop(): void {
    this.#running?.abort();
    this.work = undefined;
  }

  /** A host's own definition may throw anything. The host hears of it, and the form stays usable. */
  #asRefusal(cause: unknown): DiceError {
    if (cause instanceof DiceError) return cause;
    const error = new DiceError('impossible.game-rule', gameFormWords['impossible.game-rule'], {}, { cause });
    // After this update, so that a listener may set other values.
    queueMicrotask(() => this.#host.dispatchEvent(new DiceErrorEvent({ error })));
    return error;
  }

  async #calculate(roll: GameRoll): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    const [outcome] = await Promise.allSettled([runSliced(roll.chances(), signal)]);
    if (signal.aborted) return;
    this.chances = outcome.status === 'fulfilled' ? outcome.value.verdicts : undefined;
    if (outcome.status === 'rejected') {
      // A rule that throws for the odds would throw for some rolls too.
      if (outcome.reason instanceof DiceError) this.failure = outcome.reason;
      else this.refusal = this.#asRefusal(outcome.reason);
    }
    this.work = undefined;
    this.#host.requestUpdate();
  }
}
