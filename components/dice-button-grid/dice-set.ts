import { DiceError } from '../../src/syntax/errors.js';
import { readTree } from '../../src/parse/text.js';
import { dieName, FATE, type DieKind } from '../../src/syntax/die-kind.js';
import { isDieName } from '../../src/syntax/named-dice.js';
import { diceOf, isNode } from '../../src/syntax/walk.js';
import { attempt } from '../core/errors.js';
import { namedDice } from '../core/page-dice.js';

export const STANDARD_DICE = '4 6 8 10 12 20 100';

export interface DiceSet {
  /** By how a spec writes each, such as `d6` or `d{boost}`. */
  dice: Map<string, DieKind>;
  /** The entries that are not dice. */
  unknown: string[];
}

const inBraces = (text: string): string => /^d?\{(.*)\}$/is.exec(text)?.[1] ?? text;

/** Whether `registerDie` could still make a die of an entry. */
export const mayBeRegistered = (text: string): boolean => isDieName(inBraces(text).trim());

function readDie(text: string): DieKind | undefined {
  const sides = /^d?([1-9]\d*|f|%)$/i.exec(text)?.[1];
  if (sides) return sides === '%' ? 100 : Number(sides) || FATE;
  const faces = inBraces(text);
  if (faces === text && !isDieName(text)) return undefined;
  const tree = attempt(() => readTree(`1d{${faces}}`, { namedDice }));
  const kind = tree instanceof DiceError ? undefined : tree.expressions.flatMap(diceOf)[0]?.sides;
  return kind && !isNode(kind) ? kind : undefined;
}

/** Reads a list such as `2 d6, 20 F % boost d{heads,tails}`. */
export function readDice(list: string): DiceSet {
  const set: DiceSet = { dice: new Map(), unknown: [] };
  for (const text of list.match(/d?\{[^}]*\}|[^\s,;]+/gi) ?? []) {
    const kind = readDie(text);
    if (kind) set.dice.set(dieName(kind), kind);
    else set.unknown.push(text);
  }
  return set;
}

/** Writes counted dice and a modifier, as in `2d{boost}+1d8-1`. */
export function writeSpec(counts: ReadonlyMap<string, number>, modifier: number): string {
  const dice = [...counts].map(([die, count]) => `${count}${die}`).join('+');
  return modifier ? dice + (modifier > 0 ? '+' : '') + modifier : dice;
}
