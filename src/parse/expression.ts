import { expressionBounds } from '../bounds/bounds.js';
import { rough } from '../bounds/rough.js';
import { findAdvantage } from '../check/advantage.js';
import { roundedAtEnd } from '../check/fractions.js';
import { refuseMisusedSymbols } from '../check/symbols.js';
import { refuseChoices, shapeTerms, type Shaping } from '../check/shape.js';
import { canPrefix, labelOf, sharedLabel } from '../syntax/labels.js';
import { isClamp } from '../syntax/modifiers.js';
import { characterAt, DIE_LETTERS, endOf, endsExpression, isValue } from '../syntax/tokens.js';
import type { Expression, Retry, SumNode, Term } from '../syntax/tree.js';
import { constantOf, diceNode, numberNode, retriesTotal, sumNode, termOf } from '../syntax/walk.js';
import type { Cursor, Remarks } from './cursor.js';
import { refuseMistakenSum } from './lookalikes.js';
import { readModifier } from './modifiers.js';
import { readLeadingWords, readPrefix, refuseSplitName } from './names.js';
import { expectNumber, readNumber, readSignedNumber } from './numbers.js';
import { readSum } from './sum.js';

/** With a space before it, `#` starts a comment unless a roll follows. */
const HASH = new RegExp(`#| +#(?= *(?:[\\d({@]|[${DIE_LETTERS}][\\d%({f]|[\\p{L}\\p{M}]+[:(]))`, 'iuy');
const DIE = DIE_LETTERS + DIE_LETTERS.toUpperCase();
/** A whole text that is a classic spec without its sides, such as `3`, `2d`, `+5` or `4d+2u3`. */
const SHORT_SPEC = new RegExp(
  String.raw`(?=[\d${DIE}+-])\d* *(?:[${DIE}] *)?(?:[+-] *\d+(?!\d|L(?!\d)) *)?(?:[uUlL]\d*)?(?:\s+#.*|\s*//(?! *\d).*)?\s*$`,
  'y',
);
const DIE_LETTER = new RegExp(`[${DIE}]`, 'y');
/** Flat numbers throw no dice, but each repeat of one still takes room in the result. */
const TERMS_PER_DIE = 20;
/** No sum of dice and numbers this small can grow too large to count exactly. */
const LARGE = 2 ** 28;

export interface ReadExpression extends Expression {
  /** The least that it takes of the dice limit. */
  cost: number;
}

function readRepeat(cursor: Cursor): number | undefined {
  const { token } = cursor;
  const next = characterAt(cursor.text, token.end);
  const end =
    isValue(token) && (next === '#' || next === ' ') ? endOf(HASH, cursor.text, token.end) : token.end;
  if (end === token.end) return undefined;
  const count = readNumber(cursor) as number;
  if (count < 1) cursor.fail('impossible.count', token.start, { count });
  cursor.moveTo(end);
  return count;
}

/** Reads a classic spec that leaves out its sides, if that is the whole text. */
function readShortSpec(cursor: Cursor): SumNode | undefined {
  const { start } = cursor.token;
  if (!cursor.sees(SHORT_SPEC)) return undefined;
  const count = readNumber(cursor) ?? 1;
  cursor.read(DIE_LETTER);
  const bonus = readSignedNumber(cursor);
  const span = cursor.span(start);
  const dice = diceNode(numberNode(count, span), numberNode(cursor.options.defaultSides ?? 8, span), span);
  const modifier = readModifier(cursor, dice);
  if (modifier) dice.modifiers.push(modifier);
  const terms = [termOf(dice)];
  if (bonus !== undefined) terms.push(termOf(numberNode(bonus, span)));
  return sumNode(terms, span);
}

/** Bounds can find no fault in plain dice and small numbers, so most texts skip working them out. */
function mayBeOutOfBounds(term: Term): boolean {
  const { node } = term;
  const size = constantOf(node.type === 'dice' && !node.modifiers.some(isClamp) ? node.sides : node);
  return retriesTotal(term) || size === undefined || Math.abs(size) > LARGE;
}

/** Reads one expression, or a retry such as `*:rmt70`. Those before it have `spent` some of the dice limit. */
export function readExpression(
  cursor: Cursor,
  mayBeShortSpec: boolean,
  spent: number,
): ReadExpression | Retry {
  const { start } = cursor.token;
  const { limits, dialect } = cursor;
  const remarks: Remarks = {};
  cursor.remarks = remarks;
  let repeat = readRepeat(cursor);
  const mayBeNamed = cursor.token.kind !== 'number';
  const prefix = mayBeNamed ? readPrefix(cursor) : undefined;
  const words = mayBeNamed && !prefix ? readLeadingWords(cursor) : undefined;
  const wordsEnd = cursor.end;
  const label = words?.length ? words.join(' ') : prefix;
  if (prefix && !repeat && cursor.take('rmt')) {
    const atLeast = expectNumber(cursor, start);
    return { label: label === '*' ? undefined : label, atLeast, span: cursor.span(start) };
  }
  if (prefix === '*') cursor.fail('syntax.unexpected', start);
  repeat ??= (prefix ? readRepeat(cursor) : undefined) ?? 1;

  const body = cursor.token.start;
  const sum = (mayBeShortSpec && body === start ? readShortSpec(cursor) : undefined) ?? readSum(cursor);
  refuseMistakenSum(cursor, body, sum, label);
  // In `Sword 1d8 Dagger 1d4`, the second name would pass for a label of the first roll.
  if (words && cursor.token.gap === ' ' && !endsExpression(cursor.token)) {
    cursor.fail('syntax.label', start, { text: cursor.text.slice(start, wordsEnd) });
  }
  if (prefix) refuseSplitName(cursor, body, prefix);
  // Canonical text puts such a label in brackets, so it must act as one in brackets does.
  const isBracketed = label !== undefined && !canPrefix(label);
  if (isBracketed) sum.label = label;

  const advantage = findAdvantage(sum, remarks.advantage, cursor.options.advantage);
  if (remarks.hasSymbols) refuseMisusedSymbols(sum, remarks.check, advantage?.die);
  const shaping: Shaping = { limits, dialect, advantage, dice: 0, choices: [] };
  let terms = shapeTerms(sum, shaping);
  if (dialect.tabletop) terms = roundedAtEnd(terms, sum.span);
  refuseChoices(shaping, repeat > 1 ? 0 : 1);
  const cost = repeat > 1 ? repeat * Math.max(shaping.dice, 1, terms.length / TERMS_PER_DIE) : shaping.dice;
  if (spent + cost > limits.dice) cursor.fail('limit.dice', start, { limit: limits.dice });
  const expression: ReadExpression = {
    type: 'sum',
    span: cursor.span(start),
    label: (isBracketed ? undefined : label) ?? sharedLabel(terms.map(({ node }) => labelOf(node))),
    terms,
    repeat,
    check: remarks.check,
    choice: shaping.choices[0],
    cost,
  };
  if (terms.some(mayBeOutOfBounds)) expressionBounds(expression, rough);
  return expression;
}
