// The dice that a host names, which a text throws as `d{boost}`.

import type { SymbolDie, SymbolFace } from './die-kind.js';
import { refuse, type Span } from './errors.js';
import { DIE_LETTERS, matchAt, testAt } from './tokens.js';

export interface NamedFace {
  value?: number;
  symbols?: readonly string[];
  /** SVG path data, or an emoji. The elements draw it in place of the symbols' words. */
  picture?: string;
}

export interface NamedDie {
  /** A number is a face with that value, and a text is read as in notation: `'hit+hit'`, `'2+hit'` or `'blank'`. */
  faces: readonly (NamedFace | string | number)[];
  /** A CSS colour. */
  color?: string;
}

export type NamedDice = Readonly<Record<string, NamedDie>>;

/** The word for a face with nothing on it. */
export const BLANK = 'blank';

/** A symbol or a name, unless it starts like dice. */
export const WORDS = /\p{L}[\p{L}\p{M}\d]*(?:(?:[-_'’]| +(?=\p{L}))[\p{L}\p{M}\d]+)*/uy;
export const DIE_AS_FACE = new RegExp(`\\d*[${DIE_LETTERS}](?:\\d+|%)(?!\\p{L})`, 'iuy');

export const isDieName = (name: string): boolean =>
  matchAt(WORDS, name, 0)?.[0] === name && name !== BLANK && !testAt(DIE_AS_FACE, name, 0);

/** Each result carries all the faces of its dice. */
const MOST_FACES = 1000;

const isSymbol = (symbol: unknown): boolean => typeof symbol === 'string' && symbol !== '';

/** A face as notation writes it, such as `2+hit`. */
function readText(text: string): SymbolFace | undefined {
  const parts = text
    .toLowerCase()
    .split('+')
    .map((part) => part.trim());
  const numbers = parts.filter((part) => /^-?[\d.]+$/.test(part));
  const symbols = parts.filter((part) => part && part !== BLANK && !numbers.includes(part));
  return numbers.length > 1 ? undefined : readFace({ value: numbers[0] && Number(numbers[0]), symbols });
}

function readFace(face: unknown): SymbolFace | undefined {
  if (typeof face === 'number') return readFace({ value: face });
  if (typeof face === 'string') return readText(face);
  if (typeof face !== 'object' || !face || Array.isArray(face)) return undefined;
  // A face with other fields only, such as `symbol`, is a mistake and not a blank.
  const keys = Object.keys(face);
  if (keys.length > 0 && !keys.some((key) => /^(?:value|symbols|picture)$/.test(key))) return undefined;
  const { value, symbols } = face as { value?: number | null; symbols?: unknown };
  const list: unknown = symbols ?? [];
  if (!Array.isArray(list) || !list.every(isSymbol)) return undefined;
  const read = { symbols: [...(list as string[])] };
  if (value == null) return read;
  return Number.isSafeInteger(value) ? { value: value + 0, ...read } : undefined;
}

/** A named die as a result carries it: in one shape, and without pictures. Refuses one that is unfit. */
export function symbolDieFrom(name: string, die: NamedDie, span: Span): SymbolDie {
  const given: unknown = (die as NamedDie | null)?.faces;
  if (!Array.isArray(given) || given.length === 0 || given.length > MOST_FACES) {
    refuse('option.faces', span, { name, limit: MOST_FACES });
  }
  const faces = Array.from(
    given,
    (face, index) => readFace(face) ?? refuse('option.face', span, { name, position: index + 1 }),
  );
  return typeof die.color === 'string' ? { faces, color: die.color } : { faces };
}
