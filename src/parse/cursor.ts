import type { WrittenAdvantage } from '../check/advantage.js';
import type { Comparison } from '../syntax/comparison.js';
import type { DialectRules } from '../syntax/dialects.js';
import { refuse, type Refusal, type Span } from '../syntax/errors.js';
import { sourceSpan, type Normalised } from '../syntax/normalise.js';
import type { Limits, ReadOptions } from '../syntax/options.js';
import { endOf, testAt, tokenAt, type Token } from '../syntax/tokens.js';
import type { Params } from '../words/fill.js';

/** What was said about the current expression as a whole. */
export interface Remarks {
  advantage?: WrittenAdvantage;
  check?: Comparison;
  /** Whether it throws dice with symbols. */
  hasSymbols?: boolean;
}

const COMMENT = /(?:\/\/|(?<![^ \n])#).*/y;
export const DIVISION_OR_COMMENT = /\/\/(?:[\d(@]\S*| *\d+ *(?:$|[-+*/)\n]))/y;

/** A place among the tokens of a text. Comments count as line breaks. */
export class Cursor {
  text: string;
  /** The token that comes next. */
  token!: Token;
  /** Where the last token that was read ends. */
  end = 0;
  depth = 0;
  /** Whether a comma here separates the members of a group or a function. */
  inList = false;
  /** Whether words after the roll are a comment, as after a chat command. */
  endsInComment = false;
  remarks: Remarks = {};

  constructor(
    readonly normalised: Normalised,
    readonly options: ReadOptions,
    readonly dialect: DialectRules,
    readonly limits: Limits,
  ) {
    this.text = normalised.text;
  }

  #tokenAt(position: number): Token {
    const token = tokenAt(this.text, position);
    return token.text === '#' || token.text === '/' ? this.#afterComments(token) : token;
  }

  #afterComments(first: Token): Token {
    const { text } = this;
    let token = first;
    while (token.text === '#' || token.text === '/') {
      const { start } = token;
      const end = endOf(COMMENT, text, start);
      if (end === start || testAt(DIVISION_OR_COMMENT, text, start)) break;
      token = tokenAt(text, end);
    }
    return token;
  }

  /** Goes on from a place, which may lie inside a token or before the present one. */
  moveTo(position: number): void {
    this.end = position;
    this.token = this.#tokenAt(position);
  }

  /** Passes over the next token, and gives it. */
  advance(): Token {
    const { token } = this;
    this.moveTo(token.end);
    return token;
  }

  /** The token after the next one. */
  peek(): Token {
    return this.#tokenAt(this.token.end);
  }

  /** Passes over the next token if it is this symbol or word. */
  take(text: string): boolean {
    const found = this.token.text === text && this.token.kind !== 'prefix';
    if (found) this.advance();
    return found;
  }

  /** Whether a sticky pattern matches from the next token on. */
  sees(pattern: RegExp): boolean {
    return testAt(pattern, this.text, this.token.start);
  }

  /** Passes over a sticky pattern, and gives what it matched, or `''`. */
  read(pattern: RegExp): string {
    const { start } = this.token;
    if (!this.sees(pattern)) return '';
    this.moveTo(pattern.lastIndex);
    return this.since(start);
  }

  since(start: number): string {
    return this.text.slice(start, this.end);
  }

  /** From `start` to here, as offsets into the source. */
  span(start: number): Span {
    return sourceSpan(this.normalised, start, this.end);
  }

  /** Refuses the text from `start` to here. */
  fail(reason: Refusal, start: number, params?: Params): never {
    // `this.text` may have had a chat's brackets replaced.
    const text = this.normalised.text.slice(start, this.end).trim();
    return refuse(reason, this.span(start), { text, ...params });
  }

  /** Refuses the text from `start` to here, and offers both its meanings. */
  failBetween(first: string, second: string, start: number): never {
    return this.fail('ambiguous.readings', start, { first, second });
  }

  /** Refuses the token that comes next. */
  failOnNext(reason: Refusal = 'syntax.unexpected'): never {
    this.refusePattern(DIVISION_OR_COMMENT, 'ambiguous.comment');
    return this.fail(reason, this.advance().start);
  }

  /** Refuses what comes next if it matches a sticky pattern. */
  refusePattern(pattern: RegExp, reason: Refusal, params?: Params): void {
    const { start } = this.token;
    if (this.read(pattern)) this.fail(reason, start, params);
  }

  /** Refuses what comes next if it is the tabletop's own notation, and is not read here. */
  refuseUnsupported(): void {
    const { tabletop } = this.dialect;
    if (tabletop) this.refusePattern(tabletop.unsupported, 'syntax.unsupported', { name: tabletop.name });
  }

  /** Reads from the opening bracket that comes next, up to and with `close`. */
  bracketed<Content>(close: string, isList: boolean, read: (cursor: Cursor) => Content): Content {
    const { start, text } = this.advance();
    const { inList } = this;
    if (++this.depth > this.limits.depth) this.fail('limit.depth', start, { limit: this.limits.depth });
    this.inList = isList;
    const content = read(this);
    if (this.token.kind === 'end') {
      this.advance();
      this.fail('syntax.unclosed', start, { text, close });
    }
    if (!this.take(close)) this.failOnNext();
    this.depth--;
    this.inList = inList;
    return content;
  }

  /** Reads one or more items with commas between them, up to and with `close`. */
  list<Item>(close: string, read: (cursor: Cursor) => Item): [Item, ...Item[]] {
    return this.bracketed(close, true, () => {
      const items: [Item, ...Item[]] = [read(this)];
      while (this.take(',')) items.push(read(this));
      return items;
    });
  }
}
