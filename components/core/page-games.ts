// The games that a page has: those that `registerGame` was given, and the built-in ones that have been fetched.

import type { Game } from '../../src/games/game.js';
import type { DiceError } from '../../src/syntax/errors.js';
import { gameNameIn } from '../../src/syntax/game-text.js';
import { READ } from '../../src/syntax/options.js';
import { refreshElements } from '../i18n/words.js';
import { pageWide } from './page-wide.js';
import { stateOf } from './roller-state.js';
import { loadError } from './errors.js';

export const BUILT_IN_GAMES: readonly string[] = [
  'dnd',
  'pathfinder',
  'pbta',
  'blades',
  'cthulhu',
  'savage',
  'vampire',
  'yearzero',
  'daggerheart',
  'ironsworn',
  'shadowrun',
  'fate',
  'gurps',
  'genesys',
];

/** By name. */
export const pageGames = pageWide('games', new Map<string, Game>());

/** The built-in games that have been asked for, each with the error of its last attempt. */
const attempts = new Map<string, DiceError | undefined>();

/** What tells whether a roller reads games' texts. */
type GameReader = object & { playsGames?: boolean };

/** Gives a game from `defineGame` to every element of the page. One with the name of a built-in game takes its place. */
export function registerGame(game: Game): void {
  if (!(game as Game | undefined)?.[READ])
    throw new RangeError('registerGame takes a game that defineGame has made.');
  pageGames.set(game.name, game);
  refreshElements();
}

/** Whether a roller reads the texts of any game. */
export function readsGames(roller: GameReader | null): boolean {
  return !!(roller?.playsGames || stateOf(roller)?.sentGames.size);
}

function reads(roller: GameReader | null, name: string): boolean {
  return !!(roller?.playsGames || stateOf(roller)?.sentGames.has(name));
}

/** A roller's option `games`. */
export function gamesOf(roller: GameReader | null): Game[] | undefined {
  const games = [...pageGames.values()].filter(({ name }) => reads(roller, name));
  return games.length > 0 ? games : undefined;
}

export const isUnfetched = (name: string): boolean => BUILT_IN_GAMES.includes(name) && !pageGames.has(name);

/** The game that has to be fetched before a roller can read a text, if any. */
export function gameToFetch(roller: GameReader | null, text: string): string | undefined {
  const name = gameNameIn(text);
  return name && isUnfetched(name) && reads(roller, name) ? name : undefined;
}

/** Fetches a built-in game, unless the page has it. Gives the error if that fails, and the next call tries again. */
export async function fetchGame(name: string): Promise<DiceError | undefined> {
  if (!isUnfetched(name)) return undefined;
  attempts.set(name, undefined);
  try {
    const { builtInGames } = await import('./built-in-games.js');
    const game = await builtInGames[name]?.();
    if (game && isUnfetched(name)) registerGame(game);
    return undefined;
  } catch (cause) {
    attempts.set(name, loadError(cause));
    refreshElements();
    return attempts.get(name);
  }
}

/**
 * For a render that would describe a game's text: starts the fetch, and gives the error once it has failed.
 * Success and failure both cause a render, so this never tries again. Only a roll does.
 */
export function expectGame(name: string): DiceError | undefined {
  if (!attempts.has(name)) void fetchGame(name);
  return attempts.get(name);
}
