import type { RollResult } from '../../src/engine.js';
import { shapeError } from '../core/result-shape.js';

/** One line of a log. Plain JSON. */
export interface LogEntry {
  /** Unique among the logs that share a `storage-key`. */
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  title?: string;
  by?: string;
  /** Absent for a note or a secret roll. */
  result?: RollResult;
  /** The result was too large to store, and came back without its dice and expressions. */
  abridged?: boolean;
}

export type NewLogEntry = Partial<Omit<LogEntry, 'id'>>;

/** Its id is 13 digits of time, a hyphen and the id of the log that wrote it, so ids sort in the order of writing. */
export interface StoredEntry extends LogEntry {
  origin?: 'roll' | 'show';
  /** Entries that agree in this are the same roll. */
  roll?: string;
  /** The id of the element that rolled it. */
  roller?: string;
}

/** Stands for a notation that was too long to store. Any part of the notation might be rolled as if it were all. */
export const LOST_NOTATION = '…';

/** What pressing an entry rolls: the roll as it was before any change. Nothing, if that was too long to store. */
export function specToRepeat({ notation, changes }: RollResult): string | undefined {
  const spec = changes?.[0]?.notation ?? notation;
  return spec === LOST_NOTATION ? undefined : spec;
}

const LONGEST_ID = 200;

/** Text or a number as an id to store. One that is too long is dropped, since two shortened ones might be equal. */
export function asId(value: unknown): string | undefined {
  const id = typeof value === 'string' || Number.isFinite(value) ? String(value) : '';
  return id && id.length <= LONGEST_ID ? id : undefined;
}

/** What tells a result from every other, if it carries such a thing. */
export function rollIdOf({ id, meta }: RollResult): string | undefined {
  const ownId = asId(id);
  // The first release knows only `rollId`, and a tab that runs it must come to the same id.
  return asId((meta as { rollId?: unknown } | undefined)?.rollId) ?? (ownId && `id:${ownId}`);
}

/** The id of the log that wrote an entry. */
export const writerOf = ({ id }: StoredEntry): string => id.slice(14);

export function isEntry(value: Partial<StoredEntry> | null | undefined): value is StoredEntry {
  return (
    !!value &&
    /^\d{13}-/.test(value.id as string) &&
    typeof value.time === 'number' &&
    !isNaN(+new Date(value.time)) &&
    [value.title, value.by].every((text) => typeof (text ?? '') === 'string') &&
    !(value.result !== undefined && shapeError(value.result))
  );
}

export function toPublicEntry(entry: StoredEntry): LogEntry {
  const { id, time, title, by, result, abridged } = entry;
  return copy({ id, time, title, by, result, abridged });
}

/** A deep copy, without what JSON cannot hold. */
export function copy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
