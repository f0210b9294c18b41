// Reads colours, marks and pictures from a game's definition. It is fetched when a page first has a game.

import type { GameDefinition, GameDice } from '../../src/games/definition.js';
import { isFate, sideCount, symbolDieOf, type DieKind, type SymbolFace } from '../../src/syntax/die-kind.js';
import { ICON_SIZE, PATH_DATA, type Mark } from '../core/page-dice.js';
import { signed } from './die-marks.js';

/** What a game adds to one kind of die. */
export interface GameLook {
  ownColor?: string;
  /** What it draws on a side, if anything. */
  markOn?: (side: number) => Mark | undefined;
}

/** More pictures than this in a row would be specks, so such a face gets words. */
const MOST_PICTURES = 3;

function asMark(text: string): Mark {
  return PATH_DATA.test(text) ? { path: text, box: [0, 0, ICON_SIZE] } : text;
}

export function pictureOf({ pictures = {} }: GameDefinition, symbol: string): Mark | undefined {
  return Object.hasOwn(pictures, symbol) ? asMark(pictures[symbol] as string) : undefined;
}

/** The pictures of a face in a row, if they are all paths or all emoji. A number can only stand beside emoji. */
function markOfFace(game: GameDefinition, { value, symbols }: SymbolFace): Mark | undefined {
  if (symbols.length > MOST_PICTURES) return undefined;
  const marks = symbols.map((symbol) => pictureOf(game, symbol));
  if (value !== undefined) marks.unshift(signed(value));
  if (marks.every((mark) => typeof mark === 'string')) return marks.join('');
  if (!marks.every((mark) => typeof mark === 'object')) return undefined;
  const [first, ...others] = marks;
  return first && { ...first, beside: others.map(({ path }) => path) };
}

/** A result does not say which entry of `dice` threw a die, so its label and its sides have to. */
function diceOf(game: GameDefinition, kind: DieKind, label?: string): GameDice | undefined {
  const labelled = (game.dice as readonly GameDice[]).filter((dice) => dice.label === label);
  return (
    labelled.find(({ sides }) => sides === (isFate(kind) ? 'F' : kind)) ??
    labelled.find(({ sides }) => typeof sides === 'function') ??
    labelled[0]
  );
}

export function lookOf(game: GameDefinition, kind: DieKind, label?: string): GameLook {
  const dice = diceOf(game, kind, label);
  const marks = dice?.marks?.length === sideCount(kind) ? dice.marks : undefined;
  const markOn = (side: number): Mark | undefined => {
    const mark = marks?.[side];
    const face = symbolDieOf(kind)?.faces[side];
    return mark === undefined ? face && markOfFace(game, face) : asMark(mark);
  };
  return { ownColor: dice?.color, markOn };
}
