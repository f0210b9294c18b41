// What `registerDie` has been given. Every roller reads it, and every display draws by it.

import type { NamedDie } from '../../src/engine.js';
import { pageWide } from './page-wide.js';

export type Corner = readonly [x: number, y: number, z: number];

/** How a numbered die is shown. Give either field, or both. */
export interface DieDefinition {
  /** The corners of a convex solid with as many faces as the die has sides, at any scale. */
  corners?: readonly Corner[];
  /** What is written on each face, from the lowest to the highest: a short text or an emoji. */
  marks?: readonly string[];
}

/** A die of its own, which `d{name}` throws. */
export interface NamedDieDefinition extends NamedDie, Pick<DieDefinition, 'corners'> {}

/** SVG path data, and the square that holds it. */
export interface Picture {
  path: string;
  box: readonly [x: number, y: number, size: number];
  /** Further paths, each in such a square, which follow it in a row. */
  beside?: readonly string[];
}

/** Tells SVG path data from a text. */
export const PATH_DATA = /^\s*m\s*[-+.\d][-+.,\d\semlhvcsqtaz]*[ ,-][-+.,\d\semlhvcsqtaz]+$/i;

/** The square of most icon sets. */
export const ICON_SIZE = 24;

/** What is drawn on a face. A text may have several lines, and is empty for a blank. */
export type Mark = string | Picture;

export interface RegisteredDie extends NamedDieDefinition {
  faces: { value?: number; symbols: string[] }[];
  /** For each face, what is drawn in place of its words. */
  pictures: (Mark | undefined)[];
}

export const numberedDice = pageWide('dice', new Map<number | 'F', DieDefinition>());

/** By name, in small letters. It has no prototype, so any word can be a name. */
export const namedDice = pageWide('named-dice', Object.create(null) as Record<string, RegisteredDie>);
