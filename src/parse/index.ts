// The public functions on a tree. Callers hold it, but cannot look into it, so its shape is free to change.

import { describeTree, type DescriptionWords } from '../print/describe.js';
import { formatTree } from '../print/format.js';
import { readGame } from '../syntax/game-text.js';
import type { GameText, GameTranslations, ReadOptions } from '../syntax/options.js';
import type { Tree } from '../syntax/tree.js';
import { readTree } from './text.js';

declare const opaque: unique symbol;

/** A text that has been read. Give it to `format` or `describe`. */
export interface Syntax {
  readonly [opaque]: true;
}

const TREE = Symbol.for('dice-elements.tree');

type Reading = Tree | GameText;

const read = (text: string, options?: ReadOptions): Reading =>
  readGame(text, options) ?? readTree(text, options);
const readingOf = (syntax: Syntax): Reading => (syntax as unknown as { [TREE]: () => Reading })[TREE]();

/** Reads a text, or throws a `DiceError`. */
export function parse(text: string, options?: ReadOptions): Syntax {
  const reading = read(text, options);
  return Object.freeze({ [TREE]: () => reading }) as unknown as Syntax;
}

/** Whether a text can be rolled. It never throws. */
export function validate(text: string, options?: ReadOptions): boolean {
  try {
    read(text, options);
    return true;
  } catch {
    return false;
  }
}

/** The canonical text, which reads back to the same roll in the `plain` and `classic` dialects. */
export function format(syntax: Syntax): string {
  const reading = readingOf(syntax);
  return 'expressions' in reading ? formatTree(reading) : reading.notation;
}

/** The roll in words: "Roll 4d6, keep the highest 3, add 2". Phrases that `words` lacks stay English. */
export function describe(syntax: Syntax, words?: Partial<DescriptionWords> | GameTranslations): string {
  const reading = readingOf(syntax);
  return 'expressions' in reading ? describeTree(reading, words) : reading.describe(words);
}
