import { refuseUnreachableRetries } from '../bounds/bounds.js';
import { rough } from '../bounds/rough.js';
import { dialects } from '../syntax/dialects.js';
import { DiceError, refuse } from '../syntax/errors.js';
import { normalise } from '../syntax/normalise.js';
import { limitsOf, type ReadOptions } from '../syntax/options.js';
import { DIE_LETTERS, endsExpression, isSeparator, isSign, testAt, type Token } from '../syntax/tokens.js';
import type { Retry, Tree } from '../syntax/tree.js';
import { hasDice } from '../syntax/walk.js';
import { unwrap } from './chat.js';
import { Cursor } from './cursor.js';
import { readExpression, type ReadExpression } from './expression.js';

/** Where reading can go on after a bad expression: at a separator, or at a space between two things that are rolls. */
const RESTART = new RegExp(
  String.raw`[,;\n]|(?<![-+*/×÷:#<>= ]|\b(?:x|plus|minus|times|and|or)) +(?=(?:[({]|\d+[-+*])*\d*[${DIE_LETTERS}][\d%({f]|\d+#|[\p{L}\p{M}*]+:)`,
  'iuy',
);

const NO_SPAN = { start: 0, end: 0 };

function cursorFor(source: unknown, options: ReadOptions): Cursor {
  const limits = limitsOf(options);
  const name = options.dialect ?? 'plain';
  if (!Object.hasOwn(dialects, name))
    refuse('option.dialect', NO_SPAN, { name, known: Object.keys(dialects).join(', ') });
  if (typeof source !== 'string') refuse('empty.text', NO_SPAN);
  if (source.length > limits.length) {
    refuse('limit.length', { start: limits.length, end: source.length }, { limit: limits.length });
  }
  return new Cursor(normalise(source), options, dialects[name], limits);
}

/** Passes over what separates two expressions, and says whether another follows. */
function skipSeparators(cursor: Cursor): boolean {
  while (isSeparator(cursor.token)) cursor.advance();
  return cursor.token.kind !== 'end';
}

/** Beside other rolls, a number might be a bonus, a distance or a result. It must be set apart to count. */
function refuseBareNumber(cursor: Cursor, { start, gap }: Token, isFirst: boolean): void {
  const { end, token: next } = cursor;
  const text = cursor.since(start);
  if (text.includes(':')) return;
  const followsRoll = gap === ' ' && /[^\n,; ] +$/.test(cursor.text.slice(0, start));
  const precedesRoll = next.gap === ' ' && !endsExpression(next);
  const alone = !skipSeparators(cursor) && isFirst;
  cursor.moveTo(end);
  if (alone || (!followsRoll && !precedesRoll && /[([]/.test(text))) return;
  cursor.fail('ambiguous.number', start, { number: text.replace(/^\(([^()]*)\)$/, '$1') });
}

function readWhole(
  cursor: Cursor,
  isFirst: boolean,
  wrapped: boolean,
  spent: number,
): ReadExpression | Retry {
  const first = cursor.token;
  const read = readExpression(cursor, isFirst && !wrapped && cursor.dialect.shortSpecs === true, spent);
  const { token } = cursor;
  // A sign here follows a check or a retry, and would be lost on an expression of its own.
  if (!endsExpression(token) && (!token.gap || isSign(token))) cursor.failOnNext();
  if ('terms' in read && !hasDice(read)) refuseBareNumber(cursor, first, isFirst);
  return read;
}

function skipBadExpression(cursor: Cursor, start: number): void {
  const { text } = cursor;
  const failedAt = Math.max(cursor.end, start + 1);
  let depth = 0;
  let end = start;
  for (; end < text.length; end++) {
    const character = text.charAt(end);
    if (end >= failedAt && (depth <= 0 || character === '\n') && testAt(RESTART, text, end)) break;
    if ('([{'.includes(character)) depth++;
    if (')]}'.includes(character)) depth--;
  }
  cursor.moveTo(end);
  cursor.depth = 0;
  cursor.inList = false;
}

/** Reads a whole text into a checked tree, or throws a `DiceError`. */
export function readTree(source: string, options: ReadOptions = {}): Tree {
  const cursor = cursorFor(source, options);
  const wrapped = unwrap(cursor);
  const tree: Tree = { expressions: [], retries: [], skipped: [] };
  let firstError: DiceError | undefined;
  let spent = 0;
  for (let isFirst = true; skipSeparators(cursor); isFirst = false) {
    const { start } = cursor.token;
    try {
      const read = readWhole(cursor, isFirst, wrapped, spent);
      if (!('terms' in read)) {
        tree.retries.push(read);
        continue;
      }
      const { choice } = read;
      if (choice && tree.expressions.some((earlier) => earlier.choice))
        refuse('impossible.choice', choice.span);
      spent += read.cost;
      tree.expressions.push(read);
    } catch (error) {
      if (!options.skipInvalid || !(error instanceof DiceError)) throw error;
      firstError ??= error;
      skipBadExpression(cursor, start);
      const span = cursor.span(start);
      tree.skipped.push({ text: source.slice(span.start, span.end), message: error.message });
    }
  }
  if (tree.expressions.length === 0 && firstError) throw firstError;
  refuseUnreachableRetries(tree, rough);
  if (tree.expressions.length === 0) refuse('empty.text', { start: 0, end: source.length });
  return tree;
}
