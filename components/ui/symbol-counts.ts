// The symbols of a roll, counted for a headline.

import type { RollResult } from '../../src/roll/result.js';
import { symbolKind } from '../../src/syntax/die-kind.js';
import type { Mark } from '../core/page-dice.js';
import { markOn } from './die-marks.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';

export interface SymbolCount {
  /** A lone symbol, such as `heads`, has none. */
  count?: number;
  name: string;
  /** What this page draws on a face that has just this symbol, if that is not its name. */
  picture?: Mark;
}

/** A result may come from another player, and hold any number of symbols and of named dice. */
export const MOST_SYMBOLS = 12;

function pictureOf(symbol: string, { namedDice = {} }: RollResult): Mark | undefined {
  for (const [name, die] of Object.entries(namedDice).slice(0, MOST_SYMBOLS)) {
    const side = die.faces.findIndex(
      ({ value, symbols }) => value === undefined && symbols.join() === symbol,
    );
    const mark = side < 0 ? symbol : markOn(symbolKind(name, die), side);
    if (mark !== symbol) return mark;
  }
  return undefined;
}

/** The symbols that some of a result's dice show. Without those dice, as in an abridged result, all that it counted. */
export function countSymbols(result: RollResult, dice: RollResult['dice']): SymbolCount[] {
  const kept = dice.filter((die) => die.symbols && die.kept && !die.decides);
  const counts = new Map(dice.length ? [] : Object.entries(result.symbols ?? {}));
  for (const symbol of kept.flatMap(({ symbols = [] }) => symbols)) {
    counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  // In the order of the dice's faces, so that a symbol keeps its place from roll to roll.
  const order = Object.values(result.namedDice ?? {}).flatMap(({ faces }) =>
    faces.flatMap((face) => face.symbols),
  );
  const listed = [...counts]
    .slice(0, MOST_SYMBOLS)
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([symbol, count]): SymbolCount => ({
      count: kept.length === 1 && count === 1 ? undefined : count,
      name: shorten(symbol, LABEL_LENGTH),
      picture: pictureOf(symbol, result),
    }));
  return counts.size > MOST_SYMBOLS ? [...listed, { name: '…' }] : listed;
}

/** `3 hit`, or `heads`. */
export function symbolText({ count, name }: SymbolCount): string {
  return count === undefined ? name : `${count} ${name}`;
}
