// The games that a panel offers, and their titles.

import { BUILT_IN_GAMES, pageGames } from '../../core/page-games.js';
import type { Dictionary } from '../../i18n/dictionary.js';
import { gameWord } from '../../i18n/game-words.js';
import type { PanelSettings } from '../settings.js';

/** Repeated from the definitions, so that a list of them fetches no game. */
const BUILT_IN_TITLES: ReadonlyMap<string, string> = new Map([
  ['dnd', 'D&D'],
  ['pathfinder', 'Pathfinder'],
  ['pbta', 'Powered by the Apocalypse'],
  ['blades', 'Blades in the Dark'],
  ['cthulhu', 'Call of Cthulhu'],
  ['savage', 'Savage Worlds'],
  ['vampire', 'Vampire'],
  ['yearzero', 'Year Zero'],
  ['daggerheart', 'Daggerheart'],
  ['ironsworn', 'Ironsworn'],
  ['shadowrun', 'Shadowrun'],
  ['fate', 'Fate'],
  ['gurps', 'GURPS'],
  ['genesys', 'Genesys'],
]);

export function titleOf(name: string, dictionary: Partial<Dictionary>): string {
  return gameWord(dictionary, name, 'title', pageGames.get(name)?.title ?? BUILT_IN_TITLES.get(name) ?? name);
}

export const namesIn = (text: string | null | undefined): string[] =>
  String(text ?? '')
    .toLowerCase()
    .match(/[^\s,]+/g) ?? [];

function listed({ games, full }: PanelSettings): string[] {
  const given = games ?? full;
  if (given === false || given === 'none') return [];
  // Frameworks may hand a bare attribute over as text.
  const names = given === true || given === 'true' ? [] : namesIn(given);
  if (names.length > 0) return names;
  // A page's own games are the likeliest to be wanted.
  return [...[...pageGames.keys()].filter((name) => !BUILT_IN_GAMES.includes(name)), ...BUILT_IN_GAMES];
}

/** Those of `games`, and the one that the page itself has named. */
export function gamesOnOffer(host: PanelSettings, given: string | undefined): string[] {
  return [...new Set([...listed(host), ...namesIn(given).slice(0, 1)])];
}
