import type { LitElement } from 'lit';
import { DiceError } from '../../src/syntax/errors.js';
import { ancestors } from '../core/dom.js';
import { DiceErrorEvent } from '../core/events.js';
import { checkedResult } from '../core/result-shape.js';
import { findTarget } from '../core/roller.js';
import { unrevealed, type Unrevealed } from '../core/reveal-queue.js';
import { StorageController } from '../storage/storage.js';
import { asId, copy, isEntry, rollIdOf, writerOf, type StoredEntry } from './entry.js';
import { abridge, emptyHistory, lacks, merge, readHistory, type History } from './history.js';
import { logWords } from './words.js';

/** A `<dice-log>`, as its store and its view see it. */
export interface LogHost extends LitElement {
  for?: string;
  max: number;
  storageKey?: string;
  disabled: boolean;
  toCSV(): string;
}

const DEFAULT_MAX = 200;

/** Bounds a title or a name, which may come from a network. */
const LONGEST_TEXT = 500;

/** A tab without a tray stores its roll a moment before the others get it. */
const HEAD_START = 1000;

function isEntryOf(entry: StoredEntry, { result, since }: Unrevealed): boolean {
  const id = rollIdOf(result);
  if (id) return entry.roll === id;
  const { notation, by, total } = entry.result ?? {};
  const isAlike = notation === result.notation && by === result.by && total === result.total;
  return isAlike && entry.time > since - HEAD_START;
}

/** Gives a test for entries that give away a roll whose dice are still in the air, on a roller that the log follows. */
function spoilerTest(log: LogHost): (entry: StoredEntry) => boolean {
  if (unrevealed.size === 0) return () => false;
  const followed = findTarget(log, log.for) ?? (log.for ? undefined : log.getRootNode());
  const rolls = [...unrevealed.values()].filter(({ roller }) =>
    ancestors(roller).some((node) => node === followed),
  );
  return (entry) => rolls.some((roll) => isEntryOf(entry, roll));
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('');
}

/** Holds a log's entries, and what Undo needs after Clear. */
export class LogStore {
  /** What went wrong since the last change. */
  error?: DiceError;

  readonly #host: LogHost;
  readonly #storage: StorageController<History>;
  #writer?: string;
  #undo?: { before: History; clearedAt: string };

  constructor(host: LogHost) {
    this.#host = host;
    this.#storage = new StorageController(host, {
      key: () => (host.storageKey ? `${host.storageKey}:log` : undefined),
      version: 1,
      read: readHistory,
      failed: (error) => this.fail(error),
      pack: abridge,
      merge: (stored, ours) => {
        const merged = merge(stored, ours, this.max);
        return [merged, lacks(stored, merged)];
      },
    });
  }

  /** Without what another log has stored of a roll that is still hidden here. */
  get entries(): StoredEntry[] {
    const isSpoiler = spoilerTest(this.#host);
    const entries = this.#storage.value?.entries.slice(0, this.max) ?? [];
    return entries.filter((entry) => writerOf(entry) === this.#writer || !isSpoiler(entry));
  }

  /** Whether the last Clear was made here, and still stands. */
  get undoable(): boolean {
    return !!this.#undo && this.#undo.clearedAt === this.#storage.value?.clearedAt;
  }

  /** The log's `max`, or the default where that is not a count. */
  get max(): number {
    // A removed attribute leaves null behind.
    const max = this.#host.max ?? NaN;
    return max >= 0 ? max : DEFAULT_MAX;
  }

  /** Gives the id of the new entry. */
  add({
    result,
    time = Date.now(),
    title = result?.title,
    by = result?.by,
    ...rest
  }: Partial<StoredEntry>): string {
    const checked = result == null ? undefined : checkedResult(result);
    const entry = { ...rest, id: this.#nextId(), time, title, by };
    if (checked instanceof DiceError || !isEntry(entry))
      throw this.fail(new DiceError('option.entry', logWords['option.entry']));
    entry.roll = (checked && rollIdOf(checked)) ?? entry.roll;
    entry.roller = asId(entry.roller);
    entry.title = title?.slice(0, LONGEST_TEXT);
    entry.by = by?.slice(0, LONGEST_TEXT);
    this.#change((history) => {
      entry.id = this.#nextId(history);
      return { entries: [copy({ ...entry, result: checked })] };
    });
    return entry.id;
  }

  clear(): void {
    if (!this.entries.length) return;
    this.#change((before) => {
      const clearedAt = this.#nextId(before);
      this.#undo = { before, clearedAt };
      return { cleared: clearedAt, clearedAt };
    });
  }

  undo(): void {
    const before = this.undoable && this.#undo?.before;
    this.#undo = undefined;
    if (before) this.#change((history) => ({ ...before, clearedAt: this.#nextId(history) }));
  }

  fail(error: DiceError): DiceError {
    this.error = error;
    this.#host.requestUpdate();
    this.#host.dispatchEvent(new DiceErrorEvent({ error }));
    return error;
  }

  #change(change: (history: History) => Partial<History>): void {
    this.error = undefined;
    this.#storage.update((history = emptyHistory) =>
      merge(history, { ...emptyHistory, ...change(history) }, this.max),
    );
  }

  /** Later than every id in `history`, even if the clock was set back. */
  #nextId({ entries, clearedAt } = emptyHistory): string {
    const after = [entries[0]?.id ?? '', clearedAt].map((id) => (parseInt(id) || 0) + 1);
    const time = String(Math.max(Date.now(), ...after)).padStart(13, '0');
    this.#writer ??= randomId();
    return `${time}-${this.#writer}`;
  }
}
