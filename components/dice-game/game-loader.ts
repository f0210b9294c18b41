import type { ReactiveElement } from 'lit';
import type { Game } from '../../src/games/game.js';
import { DiceError } from '../../src/syntax/errors.js';
import { DiceErrorEvent } from '../core/events.js';
import { fetchGame, isUnfetched, pageGames } from '../core/page-games.js';
import { afterPageScripts } from '../core/dom.js';
import { gameFormWords } from './words.js';

type Host = ReactiveElement & { game?: string };

/** Finds the game that a form names: fetches a built-in one, and reports once when there is none. */
export class GameLoader {
  /** The fetch that is under way. */
  fetching?: Promise<void>;

  /** The player has asked for this game again. */
  isRetry = false;

  readonly #host: Host;
  #requested?: string;
  #error?: DiceError;
  #abort?: AbortController;

  constructor(host: Host) {
    this.#host = host;
  }

  get name(): string {
    return String(this.#host.game ?? '')
      .trim()
      .toLowerCase();
  }

  get game(): Game | undefined {
    return pageGames.get(this.name);
  }

  get error(): DiceError | undefined {
    return this.game ? undefined : this.#error;
  }

  /** Call before each render. */
  sync(): void {
    if (this.name !== this.#requested) this.load();
  }

  /** Starts afresh, as after a failed fetch. */
  load(): void {
    const { name } = this;
    this.#abort?.abort();
    const { signal } = (this.#abort = new AbortController());
    this.isRetry = name === this.#requested;
    this.#requested = name;
    this.#error = this.fetching = undefined;
    if (isUnfetched(name)) {
      this.fetching = fetchGame(name).then((error) => {
        if (!signal.aborted) this.#finish(error);
      });
    } else if (name && !this.game) {
      const error = new DiceError('option.game-name', gameFormWords['option.game-name'], { name });
      afterPageScripts(() => this.#finish(error), signal);
    }
  }

  #finish(error: DiceError | undefined): void {
    this.fetching = undefined;
    this.#error = error;
    this.#host.requestUpdate();
    if (this.error) this.#host.dispatchEvent(new DiceErrorEvent({ error: this.error }));
  }
}
