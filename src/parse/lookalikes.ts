// Texts that read cleanly, but hardly as their writer meant. Each is refused with what to write instead.

import { formatCheck, formatNode, looksLikeCheck } from '../print/format.js';
import { TEST_LABEL } from '../syntax/labels.js';
import { isReroll, type Modifier } from '../syntax/modifiers.js';
import { DIE_LETTERS, matchAt, type Token } from '../syntax/tokens.js';
import type { PoolNode, SumNode, Term } from '../syntax/tree.js';
import { constantOf, hasDice, sumNode, termOf } from '../syntax/walk.js';
import type { Cursor } from './cursor.js';
import { seesWord, SURELY_MODIFIER } from './words.js';

const DROP = /d(\d+)/iy;
/** A number, and a `d` that would drop some dice. */
const NUMBER_AND_DROP = /\d+d(\d+)/iy;
/** A die where a target should stand: `vs d10`, `vs 1d10`, `vs (1d10)`. */
const ROLLED_TARGET = new RegExp(`\\(? *\\d*[${DIE_LETTERS}][\\d%]+\\)?`, 'iy');
const BRACKETED_TEST = /\[([<>=]* ?-?\d+)\]/y;
const PRODUCT = /x( *)(\d+)/iy;
/** No usual die has fewer sides. */
const SMALLEST_DIE = 4;

/** What the first group of a sticky pattern holds, if the pattern comes next. */
function groupAhead(cursor: Cursor, pattern: RegExp): string | undefined {
  return matchAt(pattern, cursor.text, cursor.token.start)?.[1];
}

/** Whether a pool is large enough to drop this many. Where its size is not written, fewer than a die's sides will do. */
function canDrop(pool: PoolNode, amount: number): boolean {
  if (pool.type === 'dice') return amount < (constantOf(pool.count) ?? SMALLEST_DIE);
  return amount < (pool.members.length > 1 ? pool.members.length : SMALLEST_DIE);
}

/** In `4d6 d1`, the `d1` may drop a die or be one. */
export function refuseDropOrDie(cursor: Cursor, pool: PoolNode, poolStart: number): void {
  if (!cursor.token.gap || !canDrop(pool, Number(groupAhead(cursor, DROP)))) return;
  const [dice, drop] = [cursor.since(poolStart), cursor.read(DROP)];
  cursor.failBetween(dice + drop, `${dice}, 1${drop}`, poolStart);
}

/** Refuses dice as the target of a check, or of a count on a pool. The `d1` of `5d10>7d1` is a drop. */
export function refuseRolledTarget(cursor: Cursor, pool?: PoolNode): void {
  const amount = Number(groupAhead(cursor, NUMBER_AND_DROP));
  if (!pool || !(amount < SMALLEST_DIE && canDrop(pool, amount)))
    cursor.refusePattern(ROLLED_TARGET, 'syntax.target');
}

/** After a reroll or an explosion without a test, refuses a label that may be meant as its test or as a comment. */
export function refuseMistakenLabel(
  cursor: Cursor,
  modifier: Modifier,
  first: Token,
  poolStart: number,
): void {
  const dice = cursor.since(poolStart);
  if (!/[a-z!]$/i.test(dice)) return;
  const label = groupAhead(cursor, BRACKETED_TEST);
  if (label && (isReroll(modifier) || TEST_LABEL.test(label))) {
    cursor.read(BRACKETED_TEST);
    cursor.failBetween(dice + label, `(${dice})[${label}]`, poolStart);
  }
  // Some chat bots start a comment with `!`.
  const standsApart = first.gap && cursor.since(first.start) === '!' && cursor.token.gap === ' ';
  if (standsApart && seesWord(cursor) && !cursor.sees(SURELY_MODIFIER)) {
    const [rolled, { text }] = [dice.slice(0, -1).trimEnd(), cursor.advance()];
    cursor.failBetween(`${rolled}! ${text}`, `${rolled} # ${text}`, poolStart);
  }
}

/** Where `x` explodes, refuses one that multiplies, as in `2d6x10`. */
export function refuseMistakenExplosion(cursor: Cursor, pool: PoolNode): void {
  const { start } = cursor.token;
  const [, gap, amount] = matchAt(PRODUCT, cursor.text, start) ?? [];
  const sides = pool.type === 'dice' && constantOf(pool.sides);
  if (!amount || !(gap || (sides && Number(amount) > sides))) return;
  cursor.read(PRODUCT);
  cursor.failBetween(`*${amount}`, `x=${amount}`, start);
}

/** Refuses a count that was meant as a check, as in `5+1d20>=15`, and a bonus without its die, as in `+5 to hit`. */
export function refuseMistakenSum(cursor: Cursor, start: number, sum: SumNode, label?: string): void {
  const { terms } = sum;
  const { node, sign } = terms[terms.length - 1] as Term;
  if (node.type === 'dice' && looksLikeCheck(terms)) {
    const plain = { ...node, modifiers: node.modifiers.filter(({ kind }) => kind !== 'success') };
    const total = formatNode(sumNode([...terms.slice(0, -1), termOf(plain, sign)], sum.span));
    const test = node.modifiers.find(({ kind }) => kind === 'success')?.tests[0];
    if (test) cursor.fail('ambiguous.check', start, { check: formatCheck(total, test) });
  }
  if (
    terms.length === 1 &&
    (label ?? node.label) &&
    /[+-]/.test(cursor.text.charAt(start)) &&
    !hasDice(node)
  ) {
    const bonus = /^[+-] *[\w@.]*/.exec(cursor.since(start))?.[0] ?? '';
    cursor.failBetween(`1d20${bonus}`, `(${bonus})`, start);
  }
}
