import { calculate } from '../syntax/arithmetic.js';
import { FATE } from '../syntax/die-kind.js';
import { sampleValues } from '../syntax/die-values.js';
import { ADVANTAGE_WORD, isInstruction } from '../syntax/labels.js';
import { isSides, isSign } from '../syntax/tokens.js';
import type { DiceNode, FunctionName, Node, SumNode } from '../syntax/tree.js';
import { diceNode, hasDice, isPool, knownKind, numberNode, sumNode, termOf } from '../syntax/walk.js';
import type { Cursor } from './cursor.js';
import { readFaces } from './faces.js';
import { readModifiers } from './modifiers.js';
import { refuseLooseName } from './names.js';
import { readNumber } from './numbers.js';
import { readBracketLabel, seesWord, seesWordsInParentheses } from './words.js';

/** Where an operand stands: at the start of a sum, after `+` or `-`, or after `*`, `/` or `x`. */
export type Place = 'first' | 'summand' | 'factor';

/** Reads the sum inside brackets. It is handed in, since a sum is made of operands in turn. */
type ReadSum = (cursor: Cursor) => SumNode;

const FUNCTION = /(?:floor|ceil|round|abs|min|max)(?= *\()/iy;

function readParenthesised(cursor: Cursor, readSum: ReadSum): Node {
  const sum = cursor.bracketed(')', false, readSum);
  sum.parenthesised = true;
  return sum;
}

function readSides(cursor: Cursor, readSum: ReadSum): DiceNode['sides'] {
  const { text, start } = cursor.token;
  if (text === '(') return readParenthesised(cursor, readSum);
  if (text === '{') return readFaces(cursor);
  const sides = cursor.take('%') ? 100 : readNumber(cursor);
  if (sides !== undefined) return numberNode(sides, cursor.span(start));
  cursor.moveTo(start + 1);
  return FATE;
}

/** Reads the rest of a dice term, if a `d` follows the count. */
function readDice(
  cursor: Cursor,
  start: number,
  place: Place,
  readSum: ReadSum,
  count?: Node,
): Node | undefined {
  const { token: letter, end: countEnd } = cursor;
  if (letter.kind !== 'die' || (count && letter.gap === '\n')) return undefined;
  cursor.advance();
  const { token } = cursor;
  if (!isSides(token)) {
    if (!count || !letter.gap) cursor.fail('syntax.sides', start);
    cursor.moveTo(countEnd);
    return undefined;
  }
  const sides = readSides(cursor, readSum);
  if (count && letter.gap && !token.gap && (place !== 'first' || hasDice(count))) {
    const [before, die] = [cursor.text.slice(start, countEnd), cursor.since(letter.start)];
    cursor.failBetween(before + die, `${before}, 1${die}`, start);
  }
  const span = cursor.span(start);
  return diceNode(count ?? numberNode(1, span), sides, span, cursor.text[letter.start] !== letter.text);
}

function meanOfDice(dice: DiceNode): number {
  const values = sampleValues(knownKind(dice) ?? NaN, []);
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return dice.modifiers.length > 0 ? NaN : simpleMean(dice.count) * mean;
}

/** The mean of plain dice, their sums and their multiples, which is what books print. NaN for anything else. */
const simpleMean = (node: Node): number =>
  calculate<number>(node, {
    constant: (value) => value,
    rolled: (part) => (part.type === 'dice' ? meanOfDice(part) : NaN),
    binary: (operator, a, b) =>
      operator === '+' ? a + b : operator === '-' ? a - b : operator === '*' ? a * b : NaN,
    unary: () => NaN,
  });

/** Reads the `(2d6)` of a printed average, `7 (2d6)`. */
function readAverage(cursor: Cursor, start: number, place: Place, readSum: ReadSum, number: number): Node {
  const { gap, start: open } = cursor.token;
  const node = readParenthesised(cursor, readSum);
  const dice = cursor.since(open);
  if (!gap || place === 'factor' || !hasDice(node)) {
    cursor.failBetween(`${number}#${dice}`, `${number}*${dice}`, start);
  }
  return Math.floor(simpleMean(node)) === number
    ? node
    : cursor.fail('ambiguous.average', start, { number, dice });
}

/** Reads a function, which may be the count of dice, as in `floor(@level/2)d6`. */
function readCall(cursor: Cursor, place: Place, readSum: ReadSum): Node | undefined {
  const { start } = cursor.token;
  const name = cursor.read(FUNCTION).toLowerCase() as FunctionName | '';
  if (!name) return undefined;
  const args = cursor.list<Node>(')', readSum);
  if (args.length > 1 && name !== 'min' && name !== 'max') cursor.fail('syntax.arguments', start, { name });
  const call: Node = { type: 'call', name, args, span: cursor.span(start) };
  if (cursor.token.gap) return call;
  const count = sumNode([termOf(call)], call.span);
  count.parenthesised = true;
  return readDice(cursor, start, place, readSum, count) ?? call;
}

function failOnMissingOperand(cursor: Cursor, place: Place): never {
  const { kind, text } = cursor.token;
  cursor.refuseUnsupported();
  if (kind === 'end') cursor.fail('syntax.unfinished', cursor.since(0).search(/([a-z]+|[^])$/i));
  const next = cursor.peek();
  const isCall = next.text === '(' && !next.gap;
  if (kind !== 'word' || !seesWord(cursor) || isCall || isInstruction(text) || ADVANTAGE_WORD.test(text))
    cursor.failOnNext();
  if (place === 'first' && cursor.depth === 0) refuseLooseName(cursor);
  const leads = place === 'first' && next.gap === ' ' && (next.kind !== 'symbol' || next.text === '(');
  return cursor.failOnNext(leads ? 'syntax.label' : 'syntax.name');
}

function readPrimary(cursor: Cursor, place: Place, readSum: ReadSum): Node {
  const { text, start } = cursor.token;
  if (text === '{') {
    const members = cursor.list('}', readSum);
    return { type: 'group', members, modifiers: [], span: cursor.span(start) };
  }
  if (text === '(') {
    const node = readParenthesised(cursor, readSum);
    return readDice(cursor, start, place, readSum, node) ?? node;
  }
  const value = readNumber(cursor, place === 'factor');
  if (value === undefined) {
    return (
      readDice(cursor, start, place, readSum) ??
      readCall(cursor, place, readSum) ??
      failOnMissingOperand(cursor, place)
    );
  }
  const node = numberNode(value, cursor.span(start));
  const { token } = cursor;
  const isAverage = token.text === '(' && token.gap !== '\n' && !seesWordsInParentheses(cursor);
  return isAverage
    ? readAverage(cursor, start, place, readSum, value)
    : (readDice(cursor, start, place, readSum, node) ?? node);
}

/** Reads dice, a number, a group, a function or parentheses, with its signs, modifiers and label. */
export function readOperand(cursor: Cursor, place: Place, readSum: ReadSum): Node {
  let negative = false;
  while (isSign(cursor.token)) if (cursor.advance().text === '-') negative = !negative;
  const { start } = cursor.token;
  const node = readPrimary(cursor, place, readSum);
  if (isPool(node)) readModifiers(cursor, node, start);
  const label = readBracketLabel(cursor);
  if (label) {
    node.label = label;
    if (isPool(node)) readModifiers(cursor, node, start);
  }
  return negative ? sumNode([termOf(node, -1)], node.span) : node;
}
