import type { RollResult } from '../../src/engine.js';
import { briefGame } from '../../src/report/game.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';
import { MOST_SYMBOLS } from '../ui/symbol-counts.js';
import { asId, isEntry, LOST_NOTATION, writerOf, type StoredEntry } from './entry.js';

/** What is stored. Two of these merge to the same thing in either order, so tabs need no lock. */
export interface History {
  /** Newest first. */
  entries: StoredEntry[];
  /** Entries up to this id are cleared. Undo lowers it again. */
  cleared: string;
  /** When `cleared` was set, as an id. The later setting wins. */
  clearedAt: string;
}

export const emptyHistory: History = { entries: [], cleared: '', clearedAt: '' };

/** An echo is a roll that one tab made and another was shown. It comes late by up to a tray's 8 s. */
const ECHO_WINDOW = 10_000;
/** A named player's tab records each of their rolls itself, so a copy is an echo even from a tab that was paused. */
const NAMED_ECHO_WINDOW = 3_600_000;
/** Characters of storage for one result with all its dice, and for all such results. */
const ROOM_FOR_ONE = 20_000;
const ROOM_FOR_ALL = 400_000;
const ROOM_FOR_NOTATION = 4000;
/** How many outcomes, or rerolled dice, an abridged result keeps. */
const MOST_LISTED = 100;

const texts = new WeakMap<StoredEntry, string>();

function resultText(entry: StoredEntry): string {
  if (!texts.has(entry)) texts.set(entry, JSON.stringify(entry.result ?? null));
  return texts.get(entry) as string;
}

/** Whether one log was shown the very result that another had just rolled. */
function echoes(shown: StoredEntry, rolled: StoredEntry): boolean {
  return (
    Math.abs(shown.time - rolled.time) < (rolled.by ? NAMED_ECHO_WINDOW : ECHO_WINDOW) &&
    writerOf(shown) !== writerOf(rolled) &&
    resultText(shown) === resultText(rolled)
  );
}

function newestFirst(a: StoredEntry, b: StoredEntry): number {
  if (a.id === b.id) return 0;
  return a.id < b.id ? 1 : -1;
}

export function merge(theirs: History, ours: History, max: number): History {
  const { cleared, clearedAt } = ours.clearedAt > theirs.clearedAt ? ours : theirs;
  const all = [...theirs.entries, ...ours.entries].filter(({ id }) => id > cleared).sort(newestFirst);
  // A Map keeps the last value for a key: the earliest entry for a roll, and our copy of it, which is not abridged.
  const unique = [...new Map(all.map((entry) => [entry.roll ?? entry.id, entry])).values()].sort(newestFirst);
  const rolled = unique.filter(({ origin }) => origin === 'roll');
  const entries = unique.filter(
    (entry) => entry.origin !== 'show' || !rolled.some((other) => echoes(entry, other)),
  );
  return { entries: entries.slice(0, max), cleared, clearedAt };
}

/** Whether storage lacks something of a merged history, as it does after two tabs wrote at once. */
export function lacks(stored: History, merged: History): boolean {
  const ids = new Set(stored.entries.map(({ id }) => id));
  return stored.clearedAt !== merged.clearedAt || merged.entries.some(({ id }) => !ids.has(id));
}

function storable(notation: string): string {
  return JSON.stringify(notation).length > ROOM_FOR_NOTATION ? LOST_NOTATION : notation;
}

/** What a row needs, apart from the dice. */
function abridged({
  id,
  notation,
  total,
  outcomes,
  symbols,
  game,
  changes,
  entered,
}: RollResult): RollResult {
  // One more symbol than a row lists, so that it still shows that there were more.
  const counts = Object.entries(symbols ?? {}).slice(0, MOST_SYMBOLS + 1);
  // The first change has the notation to roll again, and the last has the total from before.
  const ends = changes?.filter((_, index) => index === 0 || index === changes.length - 1);
  return {
    id: asId(id),
    notation: storable(notation),
    total,
    outcomes: outcomes.slice(0, MOST_LISTED),
    labelTotals: {},
    expressions: [],
    dice: [],
    symbols:
      symbols && Object.fromEntries(counts.map(([name, count]) => [shorten(name, LABEL_LENGTH), count])),
    game: game && briefGame(game),
    changes: ends?.map((change) => ({
      notation: storable(change.notation),
      total: change.total,
      ...('reroll' in change
        ? { reroll: change.reroll.slice(0, MOST_LISTED) }
        : { extend: shorten(change.extend ?? '') }),
    })),
    entered,
  };
}

/** Leaves out the dice of huge results, and of the oldest ones when room runs out. */
export function abridge(history: History): History {
  let room = ROOM_FOR_ALL;
  const entries = history.entries.map((entry) => {
    const { length } = resultText(entry);
    if (!entry.result) return entry;
    if (length < ROOM_FOR_ONE) {
      room -= length;
      if (room > 0) return entry;
    }
    return { ...entry, result: abridged(entry.result), abridged: true };
  });
  return { ...history, entries };
}

export function readHistory(data: unknown): History | undefined {
  const { entries, cleared, clearedAt } = (data ?? {}) as History;
  const isValid =
    Array.isArray(entries) &&
    entries.every(isEntry) &&
    [cleared, clearedAt].every((id) => typeof id === 'string');
  return isValid ? (data as History) : undefined;
}
