// How the engine hands a text to a game. A game brings its own code, so a bundle without one holds none of it.

import { refuse } from './errors.js';
import { symbolDieFrom } from './named-dice.js';
import { normalise, sourceSpan } from './normalise.js';
import { limitsOf, READ, variableValue, type GameText, type ReadOptions } from './options.js';

const NAME = /^\s*([a-z][a-z\d]*(?:-[a-z][a-z\d]*)*)(?![\p{L}\d]|-\p{L})/iu;
/** A word before a colon is a label if dice may follow, as in `fate:4dF`, but not in `fate: +3`. */
const LABELLED = /^\s*[\w-]+\s*:.*(?:\d[dw]|[dw][\d%f{(]|@)/is;
/** No name lies further into a text. */
const REACH = 200;

/** The first word of a text in small letters, if it could be the name of a game. */
export function gameNameIn(text: unknown): string | undefined {
  if (typeof text !== 'string') return undefined;
  const start = normalise(text.slice(0, REACH)).text;
  return LABELLED.test(start) ? undefined : NAME.exec(start)?.[1]?.toLowerCase();
}

/** Reads a text that starts with the name of one of the option `games`. Of two with one name, the later counts. */
export function readGame(text: string, options: ReadOptions = {}): GameText | undefined {
  const { games } = options;
  if (!games) return undefined;
  const given: unknown = games;
  if (!Array.isArray(given) || !games.every((game) => game?.[READ])) {
    refuse('option.games', { start: 0, end: 0 });
  }
  const name = gameNameIn(text);
  const tools = { refuse, normalise, sourceSpan, symbolDieFrom, variableValue, limitsOf };
  return games.findLast((game) => game.name === name)?.[READ](text, options, tools);
}
