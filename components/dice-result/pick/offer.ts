// The reroll that its game allows a roller's result.

import type { RollResult } from '../../../src/engine.js';
import type { Game } from '../../../src/games/game.js';
import { afterwards } from '../../../src/roll/change.js';
import type { Afterwards } from '../../../src/roll/game-roll.js';
import { DiceErrorEvent } from '../../core/events.js';
import type { FormRollerElement } from '../../core/form-roller-element.js';
import { fetchGame, gamesOf, gameToFetch } from '../../core/page-games.js';

export class Offer {
  value?: Afterwards;

  readonly #roller: FormRollerElement;
  #result: RollResult | null = null;
  #game?: Game;
  #fetchedFor?: RollResult;
  #hasFailed = false;

  constructor(roller: FormRollerElement) {
    this.#roller = roller;
  }

  /** Catches up with the roller's result, and with the games that it has. Says whether either is new. */
  sync(): boolean {
    const { result } = this.#roller;
    const game = gamesOf(this.#roller)?.find(({ name }) => name === result?.game?.name);
    if (result === this.#result && game === this.#game) return false;
    this.#result = result;
    this.#game = game;
    this.value = result && game ? afterwards(result, { games: [game] }) : undefined;
    return true;
  }

  /** A result that was shown or put back may have come before its game. Each such result is one attempt. */
  async fetch(): Promise<void> {
    const roller = this.#roller;
    const { result } = roller;
    const name = result?.game && gameToFetch(roller, result.game.name);
    if (!name || result === this.#fetchedFor) return;
    this.#fetchedFor = result;
    const error = await fetchGame(name);
    if (error && !this.#hasFailed) roller.dispatchEvent(new DiceErrorEvent({ error }));
    this.#hasFailed = !!error;
  }
}
