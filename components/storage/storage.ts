import type { LitElement, ReactiveController } from 'lit';
import { DiceError } from '../../src/syntax/errors.js';
import { isHydrating } from '../core/dom.js';

export const storageWords = {
  'storage.blocked': 'Storage is blocked, so changes last only until this page closes.',
  'storage.full': 'Storage is full, so changes last only until this page closes.',
  'storage.newer': 'A newer version saved this data, so changes last only until this page closes.',
  'storage.unreadable': 'The saved data could not be read, and was moved to “{backup}”.',
};

/** The `storage` event reaches other tabs only. This one tells the elements of the same page. */
const CHANGED_HERE = 'dice-storage-change';
/** Bounds the memory of a page that can never save. */
const MOST_UNSAVED = 1000;
/** For this many milliseconds after a save, another tab may still be writing without having seen it. */
const RACE_WINDOW = 2000;

type Change<Data> = (current: Data | undefined) => Data;

interface SavedChange<Data> {
  change: Change<Data>;
  savedAt: number;
}

interface StorageOptions<Data> {
  /** The full key. Without one, nothing is stored. */
  key(): string | undefined;
  /** The format version that is written. */
  version: number;
  /** Checks stored data of this or an earlier version. Gives `undefined` for what it cannot read. */
  read(data: unknown, version: number): Data | undefined;
  failed(error: DiceError): void;
  /** What to store of a value, if not all of it. */
  pack?(value: Data): Data;
  /**
   * Joins what is stored with what this page holds, and says whether storage lacks any of it. No lock spans tabs,
   * so one can overwrite another's change. With `merge`, the loser notices and writes again.
   */
  merge?(stored: Data, ours: Data): [merged: Data, lacking: boolean];
}

/** Keeps a value in `localStorage` as `{ version, data }`, follows other tabs, and never destroys what is there. */
export class StorageController<Data> implements ReactiveController {
  /** What is stored, with any changes that could not be saved. `undefined` while there is nothing. */
  value?: Data;

  readonly #host: LitElement;
  readonly #options: StorageOptions<Data>;
  #key?: string;
  /** The stored text that `value` came from. */
  #text?: string | null;
  #unsaved: Change<Data>[] = [];
  #recent: SavedChange<Data>[] = [];

  constructor(host: LitElement, options: StorageOptions<Data>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /**
   * Changes the value, starting from what is stored now. Without `merge`, `change` is run again on later data if it
   * was unsaved or may have been overwritten. So it must give back the same object where it does not apply.
   */
  update(change: Change<Data>): void {
    let error = this.#load();
    this.value = change(this.value);
    if (!this.#options.merge) this.#unsaved = [...this.#unsaved.slice(-MOST_UNSAVED), change];
    error ??= this.#save();
    this.#finish(error);
  }

  /** Like `update`, for a change that always makes a new object. It does not apply where that equals the old one. */
  updateIfDifferent(change: Change<Data>): void {
    this.update((current) => {
      const changed = change(current);
      return current && JSON.stringify(changed) === JSON.stringify(current) ? current : changed;
    });
  }

  hostConnected(): void {
    for (const type of ['storage', CHANGED_HERE]) window.addEventListener(type, this);
    if (this.#host.hasUpdated) this.#finish(this.#load());
  }

  hostDisconnected(): void {
    for (const type of ['storage', CHANGED_HERE]) window.removeEventListener(type, this);
  }

  hostUpdate(): void {
    const host = this.#host;
    if (this.#key === this.#options.key()) return;
    // The server had no storage.
    if (isHydrating(host)) queueMicrotask(() => host.requestUpdate());
    else this.#finish(this.#load());
  }

  handleEvent(event: Event & { key?: string | null; detail?: string }): void {
    // `clear()` names no key.
    if ((event.key ?? event.detail ?? this.#key) === this.#key) this.#finish(this.#load());
  }

  #finish(error?: DiceError): void {
    this.#host.requestUpdate();
    if (error) this.#options.failed(error);
  }

  /** Brings `value` up to date. An error means that the key must not be written. */
  #load(): DiceError | undefined {
    const key = this.#options.key();
    if (key !== this.#key) {
      // What was gathered before there was a key can be merged into it.
      if (this.#key || !this.#options.merge) this.value = undefined;
      this.#key = key;
      this.#text = undefined;
      this.#unsaved = [];
      this.#recent = [];
    }
    if (!key) return undefined;
    try {
      const text = localStorage.getItem(key);
      if (text === this.#text) return undefined;
      const { version, data } = openEnvelope(text);
      if (version > this.#options.version) return storageError('storage.newer', { key });
      const stored = version ? this.#options.read(data, version) : undefined;
      const backup = text !== null && stored === undefined && moveToBackup(key, text);
      const ours = this.value;
      const removed = text === null && this.#text;
      let lacking = false;
      this.#text = backup ? null : text;
      if (!this.#options.merge || !ours || removed) {
        const restored = this.#restoreRecent(stored);
        lacking = restored !== stored;
        this.value = this.#unsaved.reduce<Data | undefined>((value, change) => change(value), restored);
      } else {
        [this.value, lacking] = stored ? this.#options.merge(stored, ours) : [ours, true];
      }
      if (backup) this.#options.failed(storageError('storage.unreadable', { key, backup }));
      return lacking ? this.#save() : undefined;
    } catch (cause) {
      return accessError(key, cause);
    }
  }

  /** No lock spans tabs, so a write from another one can lack what this page has just saved. This puts it back. */
  #restoreRecent(stored: Data | undefined): Data | undefined {
    const changes = this.#stillRecent().map(({ change }) => change);
    // A change that does not apply has been seen, and so have those before it.
    const unseen = changes.slice(changes.findLastIndex((change) => change(stored) === stored) + 1);
    const restored = stored && unseen.reduce<Data>((value, change) => change(value), stored);
    // A write that differs only by lacking our change has seen it, and taken it back on purpose.
    if (restored && JSON.stringify(restored) !== JSON.stringify(this.value)) return restored;
    this.#recent = [];
    return stored;
  }

  #stillRecent(): SavedChange<Data>[] {
    return this.#recent.filter(({ savedAt }) => Date.now() - savedAt < RACE_WINDOW);
  }

  #save(): DiceError | undefined {
    const key = this.#key;
    if (key) {
      const data = this.#options.pack?.(this.value as Data) ?? this.value;
      const text = JSON.stringify({ version: this.#options.version, data });
      try {
        localStorage.setItem(key, text);
      } catch (cause) {
        return accessError(key, cause);
      }
      this.#text = text;
      this.#recent = [
        ...this.#stillRecent(),
        ...this.#unsaved.map((change) => ({ change, savedAt: Date.now() })),
      ];
    }
    this.#unsaved = [];
    if (key) window.dispatchEvent(new CustomEvent(CHANGED_HERE, { detail: key }));
    return undefined;
  }
}

/** For a `read` that expects an object with fields. */
export function isRecord(data: unknown): data is Record<string, unknown> {
  return !!data && typeof data === 'object' && !Array.isArray(data);
}

/** Anything that is not an envelope has version 0. */
function openEnvelope(text: string | null): { version: number; data?: unknown } {
  try {
    const { version, data } = JSON.parse(text ?? '') as { version: number; data: unknown };
    if (Number.isInteger(version) && version > 0) return { version, data };
  } catch {
    // Not JSON.
  }
  return { version: 0 };
}

/** Uses the first free key of `KEY:backup`, `KEY:backup-2` and so on, or one that already holds this text. */
function moveToBackup(key: string, text: string): string {
  let backup = `${key}:backup`;
  for (let n = 2; (localStorage.getItem(backup) ?? text) !== text; n++) backup = `${key}:backup-${n}`;
  localStorage.setItem(backup, text);
  localStorage.removeItem(key);
  return backup;
}

function accessError(key: string, cause: unknown): DiceError {
  const full = (cause as Error | undefined)?.name === 'QuotaExceededError';
  return storageError(full ? 'storage.full' : 'storage.blocked', { key }, cause);
}

function storageError(
  reason: keyof typeof storageWords,
  params: Record<string, string>,
  cause?: unknown,
): DiceError {
  return new DiceError(reason, storageWords[reason], params, { cause });
}
