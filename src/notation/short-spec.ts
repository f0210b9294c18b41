import type { Cursor } from './cursor.js';
import { readModifier } from './read-modifiers.js';
import { readNumber, readSignedNumber } from './read-number.js';
import type { DiceNode, SumNode, Term } from './tree.js';
import { numberNode } from './walk.js';

/** A whole text that is a classic spec without its sides, such as `3`, `2d`, `+5` or `4d+2u3`. */
const SHORT_SPEC =
  /(?=[\ddDwWкКдД+-])\d* *(?:[dDwWкКдД] *)?(?:[+-] *\d+(?!\d|L(?!\d)) *)?(?:[uUlL]\d*)?(?:\s+#.*|\s*\/\/(?! *\d).*)?\s*$/y;
const BETWEEN = / *(?:[dwкд] *)?/iy;

/** Reads a classic spec that leaves out its sides, if that is the whole text. */
export function readShortSpec(cursor: Cursor): SumNode | undefined {
  const start = cursor.position;
  if (!cursor.sees(SHORT_SPEC)) return undefined;
  const count = readNumber(cursor) ?? 1;
  cursor.match(BETWEEN);
  const bonus = readSignedNumber(cursor);
  while (cursor.take(' '));
  const modifier = readModifier(cursor, false, false);
  const span = cursor.span(start);
  const dice: DiceNode = {
    type: 'dice',
    count: numberNode(count, span),
    sides: numberNode(cursor.options.defaultSides ?? 8, span),
    modifiers: modifier ? [modifier] : [],
    span,
  };
  const terms: Term[] = [{ sign: 1, node: dice }];
  if (bonus !== undefined) terms.push({ sign: 1, node: numberNode(bonus, span) });
  return { type: 'sum', terms, span };
}
