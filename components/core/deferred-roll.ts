// The rolls that most pages never make, whose code is fetched for the first of them: changes, and real dice.

import type { Options, RollResult } from '../../src/engine.js';
import { format, parse } from '../../src/parse/index.js';
import { cryptoRng } from '../../src/random/crypto.js';
import { applyChange } from '../../src/roll/change.js';
import { rollOn } from '../../src/roll/roll.js';
import { throwing, type Thrower } from '../../src/roll/run.js';
import { DiceError } from '../../src/syntax/errors.js';
import { gameNameIn } from '../../src/syntax/game-text.js';
import { fetchGame, gameToFetch, pageGames } from './page-games.js';
import { loadError } from './errors.js';
import type { ChangeRequest } from './roller.js';
import type { RollerElement } from './roller-element.js';

/** A game's result is changed by that game's rule. Only a roller that reads its texts fetches it. */
async function withGameOf(host: RollerElement, { game }: RollResult, options: Options): Promise<Options> {
  if (!game || options.games?.some(({ name }) => name === game.name)) return options;
  const failure = gameToFetch(host, game.name) && (await fetchGame(game.name));
  if (failure) throw failure;
  return { ...options, games: [...pageGames.values()] };
}

async function rollOrThrow(
  host: RollerElement,
  what: string | ChangeRequest,
  given: Options,
): Promise<RollResult | undefined> {
  const isText = typeof what === 'string';
  const options = isText ? given : await withGameOf(host, what.result, given);
  const rollWith = (thrower: Thrower): RollResult =>
    isText ? rollOn(what, thrower, options) : applyChange(what.result, what, thrower, options);
  if (!host.manual) return rollWith(throwing(options.rng ?? cryptoRng));

  const notation = isText ? format(parse(what, options)) : what.result.notation;
  const title = options.title ?? (isText ? undefined : what.result.title);
  const game = isText
    ? options.games?.find(({ name }) => name === gameNameIn(what))?.name
    : what.result.game?.name;
  const { enterFaces } = await import('../keypad/keypad.js').catch((cause: unknown) => {
    throw loadError(cause);
  });
  return enterFaces(host, title ? `${title} · ${notation}` : notation, rollWith, game);
}

/**
 * Rolls a text or makes a change, on the faces that the player enters if the roller is `manual`.
 * Gives any refusal, and nothing if they cancel.
 */
export function rollDeferred(
  host: RollerElement,
  what: string | ChangeRequest,
  options: Options,
): Promise<RollResult | DiceError | undefined> {
  return rollOrThrow(host, what, options).catch((error: unknown) => {
    if (error instanceof DiceError) return error;
    throw error;
  });
}
