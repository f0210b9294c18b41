import { findAdvantage } from './advantage.js';
import { expressionBounds } from './bounds.js';
import type { Cursor } from './cursor.js';
import { refuse } from './errors.js';
import { formatCheck, formatNode, looksLikeCheck } from './format.js';
import { labelOf, sharedLabel } from './labels.js';
import { expectNumber, readNumber } from './read-number.js';
import { readSum, TOTAL_RETRY } from './read-sum.js';
import { readPrefix } from './read-words.js';
import { settleTerms, type Settling } from './settle.js';
import { readShortSpec } from './short-spec.js';
import type { DiceNode, Expression, Retry, SumNode, Term } from './tree.js';
import { hasDice, retriesTotal } from './walk.js';

/** With a space before it, `#` starts a comment unless a roll follows. */
const REPEAT = /(?:\d+|@[\w.{}]+)(?:#| +# *(?=[\d({@]|[dwкд][\d%({f]|[\p{L}\p{M}]+[:(]))/iuy;
const HASH = / *# */y;
/** Flat numbers throw no dice, but each repeat of one still takes room in the result. */
const TERMS_PER_DIE = 20;

export interface ReadExpression {
  expression: Expression;
  /** The least that it takes of the dice limit. */
  cost: number;
}

function readRepeat(cursor: Cursor): number | undefined {
  if (!cursor.sees(REPEAT)) return undefined;
  const start = cursor.position;
  const count = readNumber(cursor) ?? cursor.failOnNext();
  if (count < 1) cursor.fail('impossible.count', start, { count });
  if (!cursor.match(HASH)) cursor.failOnNext();
  return count;
}

/** Refuses the sums that read cleanly, but hardly as their writer meant. */
function refuseLookalikes(cursor: Cursor, start: number, sum: SumNode, prefix?: string): void {
  const { terms } = sum;
  const { node, sign } = terms.at(-1) as Term;
  if (node.type === 'dice' && looksLikeCheck(terms)) {
    const plain = { ...node, modifiers: node.modifiers.filter(({ kind }) => kind !== 'success') };
    const total = formatNode({ ...sum, terms: [...terms.slice(0, -1), { sign, node: plain }] });
    const test = node.modifiers.find(({ kind }) => kind === 'success')?.tests[0];
    if (test) cursor.fail('ambiguous.check', start, { check: formatCheck(total, test) });
  }
  if (
    terms.length === 1 &&
    (prefix ?? node.label) &&
    /[+-]/.test(cursor.text.charAt(start)) &&
    !hasDice(node)
  ) {
    const bonus = /^[+-] *[\w@.]*/.exec(cursor.since(start))?.[0] ?? '';
    cursor.fail('ambiguous.readings', start, { first: `1d20${bonus}`, second: `(${bonus})` });
  }
}

function refuseBadChoice(expression: Expression, choices: DiceNode[]): void {
  const last = choices.at(-1);
  if (last && (choices.length > 1 || expression.repeat > 1 || expression.terms.some(retriesTotal))) {
    refuse('impossible.choice', last.span);
  }
}

/** Reads one expression, or a retry such as `*:rmt70`. */
export function readExpression(cursor: Cursor, mayBeShortSpec: boolean): ReadExpression | Retry {
  const start = cursor.position;
  const { limits, dialect } = cursor;
  const remarks: Cursor['remarks'] = (cursor.remarks = {});
  let repeat = readRepeat(cursor);
  const prefix = readPrefix(cursor);
  if (prefix && !repeat && cursor.match(TOTAL_RETRY)) {
    const atLeast = expectNumber(cursor, start);
    return { label: prefix === '*' ? undefined : prefix, atLeast, span: cursor.span(start) };
  }
  if (prefix === '*') cursor.fail('syntax.unexpected', start);
  repeat ??= (prefix ? readRepeat(cursor) : undefined) ?? 1;

  const body = cursor.position;
  const sum = (mayBeShortSpec && body === start ? readShortSpec(cursor) : undefined) ?? readSum(cursor);
  refuseLookalikes(cursor, body, sum, prefix);

  const advantage = findAdvantage(sum, remarks.advantage, cursor.options.advantage);
  const settling: Settling = { limits, dialect, advantage, dice: 0, choices: [] };
  const terms = settleTerms(sum, settling, true);
  const expression: Expression = {
    type: 'sum',
    terms,
    label: prefix ?? sharedLabel(terms.map(({ node }) => labelOf(node))),
    repeat,
    check: remarks.check,
    choice: settling.choices[0],
    span: cursor.span(start),
  };
  refuseBadChoice(expression, settling.choices);
  const cost =
    repeat * (repeat > 1 ? Math.max(settling.dice, 1, terms.length / TERMS_PER_DIE) : settling.dice);
  if (cost > limits.dice) cursor.fail('limit.dice', start, { limit: limits.dice });
  // Working out the bounds is what finds a zero divisor, a total out of reach or a number too large.
  expressionBounds(expression);
  return { expression, cost };
}
