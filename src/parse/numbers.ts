import type { Comparison, Operator } from '../syntax/comparison.js';
import { variableValue } from '../syntax/options.js';
import { DIE_LETTERS, isSign, isValue } from '../syntax/tokens.js';
import type { Cursor } from './cursor.js';

const THOUSANDS = new RegExp(`\\d{1,3}(?:(?:,\\d{3})+|(?: 0\\d\\d)+)(?![\\d${DIE_LETTERS}]|\\.\\d)`, 'iy');
const SURELY_THOUSANDS = /\d+,0/y;

function readVariable(cursor: Cursor): number {
  const { start, text } = cursor.advance();
  return variableValue(text, cursor.options.vars, cursor.span(start));
}

/** Reads a whole number or a variable, if one comes next. */
export function readNumber(cursor: Cursor, isFactor = false): number | undefined {
  const { kind, start } = cursor.token;
  if (kind === 'variable') return readVariable(cursor);
  if (kind === 'decimal') cursor.failOnNext('syntax.decimal');
  if (kind !== 'number') return undefined;
  // In `max(1d6*2,100)` the comma separates two values, but no value is written `000`.
  const grouped = isFactor && (!cursor.inList || cursor.sees(SURELY_THOUSANDS)) && cursor.read(THOUSANDS);
  const value = grouped ? Number(grouped.replace(/\D/g, '')) : cursor.advance().value;
  return Number.isSafeInteger(value) ? value : cursor.fail('limit.number', start);
}

export function readSignedNumber(cursor: Cursor): number | undefined {
  if (!isSign(cursor.token)) return readNumber(cursor);
  const next = cursor.peek();
  if (!isValue(next) || next.gap === '\n') return undefined;
  const { text: sign } = cursor.advance();
  const value = readNumber(cursor);
  return sign === '-' && value ? -value : value;
}

/** Reads the number, on the same line, that the text since `start` calls for. */
export function expectNumber(cursor: Cursor, start: number): number {
  const value = cursor.token.gap === '\n' ? undefined : readSignedNumber(cursor);
  if (value !== undefined) return value;
  if (cursor.token.text !== '(' || !cursor.dialect.tabletop) cursor.fail('syntax.number', start);
  // Tabletops write a target from the character sheet as `(@skill+2)`.
  return cursor.bracketed(')', false, () => {
    let sum = expectNumber(cursor, start);
    while (isSign(cursor.token)) sum += expectNumber(cursor, start);
    return sum;
  });
}

/** Reads a comparison and its number, if they come next. `checkTarget` may refuse what stands for the number. */
export function readComparison(
  cursor: Cursor,
  checkTarget?: (cursor: Cursor) => void,
): Comparison | undefined {
  if (cursor.token.kind !== 'comparison') return undefined;
  const { start, text } = cursor.advance();
  checkTarget?.(cursor);
  const isInclusive = cursor.dialect.tabletop?.inclusive && !text.endsWith('=');
  return { operator: (isInclusive ? `${text}=` : text) as Operator, value: expectNumber(cursor, start) };
}
