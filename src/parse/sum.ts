import { formatNode } from '../print/format.js';
import { refuse } from '../syntax/errors.js';
import { isClamp, isKeep, isReroll } from '../syntax/modifiers.js';
import { DIE_LETTERS, isSign, precedesLetter } from '../syntax/tokens.js';
import type { Node, PoolNode, SumNode, Term } from '../syntax/tree.js';
import { hasDice, isPool, retriesTotal, retryUntil, sumNode, termOf } from '../syntax/walk.js';
import { skipChatComment } from './chat.js';
import { DIVISION_OR_COMMENT, type Cursor } from './cursor.js';
import { refuseRolledTarget } from './lookalikes.js';
import { addModifier, failOnWord, readModifier, touchesLetters } from './modifiers.js';
import { expectNumber, readComparison } from './numbers.js';
import { readOperand } from './operand.js';
import { readWords } from './words.js';

const STRAY_SHORTHAND = /[+-] *\d*[LHh](?![\p{L}\d])/uy;
const LETTER_X = new RegExp(`x(?:(?![\\p{L}\\p{M}:])|(?=[${DIE_LETTERS}][\\d%]))`, 'iuy');
/** `/19-20`, `/×3` and `/+6`, as stat blocks write critical ranges and further attacks. */
const NOT_A_DIVISION = /\/ *(?:1\d-20(?![\dd])|[+x×]\d+)/iy;
const FURTHER_ATTACK = /\/-\d+/y;
const VERSUS = /(?:vs\.?(?: *[ad]c)?|dc)(?![\p{L}\p{M}])/iuy;

/** The dice of a term, through any minus sign. */
function poolOf(node: Node | undefined): PoolNode | undefined {
  if (node?.type === 'sum' && node.terms.length === 1 && !node.parenthesised)
    return poolOf(node.terms[0]?.node);
  return node && isPool(node) ? node : undefined;
}

function isFlat(node: Node): boolean {
  return node.type === 'number' || (node.type === 'sum' && !node.parenthesised && !hasDice(node));
}

/** One sum, read from left to right: each step takes an operator or a remark, and changes the terms so far. */
class SumReader {
  readonly terms: Term[];
  #last: Term;
  /** The first term that words have not yet labelled. */
  #unlabelled = 0;

  constructor(
    readonly cursor: Cursor,
    readonly start: number,
  ) {
    this.#last = termOf(readOperand(cursor, 'first', readSum));
    this.terms = [this.#last];
  }

  /** Reads one more part of the sum, if one follows. */
  step(): boolean {
    const { cursor } = this;
    const { kind, gap } = cursor.token;
    if (kind === 'end' || skipChatComment(cursor, this.start)) return false;
    cursor.refuseUnsupported();
    const open = !cursor.remarks.check;
    if (open && (this.#summand() || this.#factor())) return true;
    if (cursor.depth === 0 && (gap === '\n' || (gap && kind === 'prefix'))) return false;
    if (open && (this.#retry() || this.#check() || this.#lateModifier())) return true;
    if (touchesLetters(cursor)) failOnWord(cursor);
    return this.#words();
  }

  #summand(): boolean {
    const { cursor } = this;
    const { token } = cursor;
    if (!isSign(token) && (token.text !== 'plus' || token.kind !== 'word')) return false;
    if (precedesLetter(cursor.text, token.end)) cursor.refusePattern(STRAY_SHORTHAND, 'ambiguous.shorthand');
    cursor.advance();
    this.#last = termOf(readOperand(cursor, 'summand', readSum), token.text === '-' ? -1 : 1);
    this.terms.push(this.#last);
    return true;
  }

  #factor(): boolean {
    const { cursor, terms } = this;
    const { dialect, token } = cursor;
    const followsBonus = isFlat(this.#last.node) && poolOf(terms.at(-2)?.node) !== undefined;
    if (token.text === '/') {
      cursor.refusePattern(DIVISION_OR_COMMENT, 'ambiguous.comment');
      cursor.refusePattern(NOT_A_DIVISION, 'ambiguous.slash');
      if (followsBonus) cursor.refusePattern(FURTHER_ATTACK, 'ambiguous.slash');
    }
    const isSymbol = token.kind === 'symbol' && '*/×'.includes(token.text);
    const sign = isSymbol ? cursor.advance().text : !dialect.spellings.x && cursor.read(LETTER_X);
    if (!sign) return false;
    // Foundry writes an explosion as `x`.
    const mayExplode = !isSymbol && !token.gap && isSign(cursor.token) && poolOf(this.#last.node);
    const ruleBookSign = sign !== '*' && sign !== '/';
    if (followsBonus && (ruleBookSign || dialect.ruleBookProducts)) this.#enclose(2);
    if (retriesTotal(this.#last)) this.#enclose(terms.length);
    const left = this.#last.node;
    const node = readOperand(cursor, 'factor', readSum);
    const span = { start: left.span.start, end: cursor.span(token.start).end };
    if (mayExplode || (ruleBookSign && left.type === 'number' && hasDice(node))) {
      const [before, after] = [formatNode(left), cursor.since(token.start + 1).trim()];
      const [first, second] = [before + (mayExplode ? '!' : '#') + after, `${before}*${after}`];
      refuse('ambiguous.readings', span, { text: before + sign + after, first, second });
    }
    const factor = { operator: sign === '/' ? sign : '*', node } as const;
    if (left.type === 'product' && !left.label) {
      left.span = span;
      left.factors.push(factor);
    } else this.#last.node = { type: 'product', first: left, factors: [factor], span };
    return true;
  }

  /** Makes the last terms one, as if they stood in parentheses. */
  #enclose(count: number): void {
    // A retry reaches back to the start of the sum, so it cannot be cut off from it.
    const from = this.terms.slice(-count).some(retriesTotal) ? 0 : this.terms.length - count;
    const terms = this.terms.splice(from);
    const [first] = terms as [Term];
    const span = { start: first.node.span.start, end: this.#last.node.span.end };
    this.#last = termOf(sumNode(terms, span), first.sign);
    first.sign = 1;
    this.terms.push(this.#last);
    this.#unlabelled = Math.min(this.#unlabelled, from);
  }

  #retry(): boolean {
    const { start } = this.cursor.token;
    if (!this.cursor.take('rmt')) return false;
    retryUntil(expectNumber(this.cursor, start), this.#last);
    return true;
  }

  #check(): boolean {
    const { cursor } = this;
    const { start } = cursor.token;
    const versus = cursor.read(VERSUS);
    if (versus) refuseRolledTarget(cursor);
    const check = versus
      ? ({ operator: '>=', value: expectNumber(cursor, start) } as const)
      : readComparison(cursor, refuseRolledTarget);
    if (check && cursor.depth > 0) cursor.fail('syntax.unexpected', start);
    cursor.remarks.check = check;
    return check !== undefined;
  }

  /** The `u3` of `4d6+2u3`, which belongs to the dice before the flat number. */
  #lateModifier(): boolean {
    const { cursor } = this;
    const { end } = cursor;
    const pool = isFlat(this.#last.node) && poolOf(this.terms.findLast(({ node }) => !isFlat(node))?.node);
    const modifier = pool && readModifier(cursor, pool);
    if (!modifier) return false;
    if (!isKeep(modifier) && !isReroll(modifier) && !isClamp(modifier)) {
      cursor.moveTo(end);
      return false;
    }
    addModifier(cursor, pool, modifier, this.start);
    if (isClamp(modifier)) {
      const onTotal = `${modifier.kind === 'minimum' ? 'max' : 'min'}(${cursor.text.slice(this.start, end)},${modifier.amount})`;
      cursor.failBetween(formatNode(sumNode(this.terms, pool.span)), onTotal, this.start);
    }
    return true;
  }

  #words(): boolean {
    const words = readWords(this.cursor);
    if (!words?.length) return words !== undefined;
    if (words.at(-1) === 'damage') words.pop();
    const label = words.join(' ') || undefined;
    for (const { node } of this.terms.slice(this.#unlabelled)) node.label ??= label;
    this.#unlabelled = this.terms.length;
    return true;
  }
}

/** Reads summands and factors up to the end of an expression or a bracket. */
export function readSum(cursor: Cursor): SumNode {
  const { start } = cursor.token;
  const reader = new SumReader(cursor, start);
  while (reader.step());
  return sumNode(reader.terms, cursor.span(start));
}
