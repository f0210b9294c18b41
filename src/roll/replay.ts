// Results from faces that were thrown elsewhere, or earlier.

import { dieName } from '../syntax/die-kind.js';
import { refuse } from '../syntax/errors.js';
import type { NamedDice } from '../syntax/named-dice.js';
import type { ReadOptions } from '../syntax/options.js';
import { gameRollFor, type Changeable } from './game-roll.js';
import { checkedFace } from './given-face.js';
import { History, refuseChange } from './history.js';
import type { RollResult } from './result.js';
import { rollOn, type Options } from './roll.js';
import type { Thrower } from './run.js';

/** All that a result's notation and faces decide. */
const DERIVED = [
  'notation',
  'total',
  'outcomes',
  'labelTotals',
  'expressions',
  'dice',
  'symbols',
  'game',
  'changes',
] as const;

function handingOut(faces: readonly unknown[]): Thrower {
  let used = 0;
  return (kind, span) =>
    used < faces.length
      ? checkedFace(faces[used++], kind, span)
      : refuseChange('faces.missing', { die: dieName(kind) }, span);
}

/** The result for faces that were thrown elsewhere: all of them, in the order of throws. */
export function replay(text: string, faces: readonly number[], options: Options = {}): RollResult {
  const given = Array.isArray(faces) ? faces : [];
  const result = rollOn(text, handingOut(given), options);
  const { length: expected } = result.dice;
  if (expected < given.length)
    refuse('faces.count', { start: 0, end: text.length }, { expected, given: given.length });
  return result;
}

/** Compares JSON, whatever the order of its keys. Many servers write null for a field that is missing. */
function isSame(ours: unknown, theirs: unknown): boolean {
  if (typeof ours !== 'object' || !ours) return ours === (theirs ?? undefined);
  if (typeof theirs !== 'object' || !theirs || Array.isArray(ours) !== Array.isArray(theirs)) return false;
  if (Array.isArray(ours)) {
    const items = theirs as unknown[];
    return ours.length === items.length && ours.every((item, index) => isSame(item, items[index]));
  }
  const [own, other] = [new Map(Object.entries(ours)), new Map(Object.entries(theirs))];
  const hasMore = [...other].some(([key, value]) => value != null && !own.has(key));
  return !hasMore && [...own].every(([key, value]) => isSame(value, other.get(key)));
}

/** A die's colour decides nothing. */
const facesOfDice = ({ namedDice }: RollResult): unknown =>
  namedDice && Object.fromEntries(Object.entries(namedDice).map(([name, { faces }]) => [name, faces]));

/** The caller's named dice, and then those that a result carries. Of two with one name, a text reads the first. */
export const namedDiceFor = (
  { namedDice: carried }: RollResult,
  { namedDice: own }: ReadOptions,
): NamedDice | undefined => (carried && own ? { ...own, ...carried, ...own } : (carried ?? own));

/** Rolls a result again on its own faces, and makes its changes again. Gives nothing if that ends otherwise. */
export function historyOf(result: RollResult, options: ReadOptions): Changeable | undefined {
  const changes = result.changes ?? [];
  const faces = result.dice.map(({ face }) => face);
  const { notation } = changes[0] ?? result;
  const { limits, games } = options;
  // A label may start like a game's text, so the result says which it is. Canonical text may be longer than the player's.
  const game = result.game && gameRollFor(notation, { games, limits: { ...limits, length: undefined } });
  const history =
    game?.play(handingOut(faces)) ??
    new History(notation, handingOut(faces), { limits, namedDice: namedDiceFor(result, options) });
  for (const change of changes) {
    if ('reroll' in change && change.reroll) history.reroll(change.reroll);
    else history.extend((change as { extend: string }).extend);
  }
  const rebuilt = history.result;
  const follows = DERIVED.every((field) => isSame(rebuilt[field], result[field]));
  return follows && isSame(facesOfDice(rebuilt), facesOfDice(result)) ? history : undefined;
}

/**
 * Whether all of a result follows from its notation and its faces, after any changes too. It never throws.
 * A die in the option `namedDice` must have those faces. For any other, the result's own are believed.
 */
export function verify(result: unknown, options: Options = {}): boolean {
  try {
    return historyOf(result as RollResult, options) !== undefined;
  } catch {
    return false;
  }
}
