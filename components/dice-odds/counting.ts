// Decides what the bars count: a roll's total, or one of the symbols on its dice.

import { hasNumbers, symbolDieOf, type SymbolDie } from '../../src/syntax/die-kind.js';
import type { Expression } from '../../src/syntax/tree.js';
import { diceOf, isNode } from '../../src/syntax/walk.js';

/** What there is to count on some dice. */
export interface Countable {
  symbols: string[];
  /** False where the dice have only symbols, so that the total never changes. */
  hasTotal: boolean;
}

export interface Counting extends Countable {
  /** Absent for the total. */
  symbol?: string;
}

export function symbolDiceIn(expressions: Expression[]): SymbolDie[] {
  return expressions
    .flatMap(diceOf)
    .flatMap(({ sides }) => (isNode(sides) ? [] : (symbolDieOf(sides) ?? [])));
}

export function countableIn(expressions: Expression[]): Countable {
  const faces = symbolDiceIn(expressions).flatMap((die) => die.faces);
  const symbols = [...new Set(faces.flatMap((face) => face.symbols))];
  const hasValues = expressions.flatMap(diceOf).some(({ sides }) => isNode(sides) || hasNumbers(sides));
  return { symbols, hasTotal: hasValues || !symbols.length };
}

/**
 * What to count on some rolls, of which the first has the bars. A symbol that none of them has is passed over,
 * since it may have been chosen for an earlier spec.
 */
export function countingOf(rolls: Countable[], symbol: unknown): Counting {
  const symbols = [...new Set(rolls.flatMap((roll) => roll.symbols))];
  const hasTotal = rolls[0]?.hasTotal ?? true;
  // The symbols of a text are read in small letters, and those of a named die are as they were given.
  const text = typeof symbol === 'string' ? symbol.trim() : '';
  const chosen = symbols.includes(text)
    ? text
    : symbols.find((one) => one.toLowerCase() === text.toLowerCase());
  return { symbols, hasTotal, symbol: chosen ?? (hasTotal ? undefined : symbols[0]) };
}

/** Whether some dice have what is counted. */
export function canCount({ symbols, hasTotal }: Countable, symbol: string | undefined): boolean {
  return symbol === undefined ? hasTotal : symbols.includes(symbol);
}
