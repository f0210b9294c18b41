import type { Params } from '../words/fill.js';
import type { Comparison } from './comparison.js';
import type { DialectRules } from './dialects.js';
import { refuse, type Refusal, type Span } from './errors.js';
import { normalise } from './normalise.js';
import type { Advantage, Limits, ReadOptions } from './options.js';

/** What was said about the current expression as a whole. */
export interface Remarks {
  advantage?: { word: Advantage; text: string; span: Span };
  check?: Comparison;
}

const COMMENT = /(?:\/\/|(?<![^ \n])#).*/y;
const DIVISION_OR_COMMENT = /\/\/(?:[\d(@]\S*| *\d+ *(?:$|[-+*/)\n]))/y;
const TOKEN = /[\p{L}\p{M}]+|\d+|[^]/uy;

/** A place in the normalised text. All its patterns are sticky. */
export class Cursor {
  text: string;
  position = 0;
  depth = 0;
  /** Whether a comma here parts the members of a group or a function. */
  inList = false;
  remarks: Remarks = {};
  readonly #offsets: number[] | undefined;

  constructor(
    readonly source: string,
    readonly options: ReadOptions,
    readonly dialect: DialectRules,
    readonly limits: Limits,
  ) {
    ({ text: this.text, offsets: this.#offsets } = normalise(source));
  }

  /** The next character, or `''` at the end. */
  get next(): string {
    return this.text.charAt(this.position);
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    return pattern.test(this.text);
  }

  match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text);
    if (found) this.position = pattern.lastIndex;
    return found;
  }

  take(character: string): boolean {
    const found = this.next === character;
    if (found) this.position++;
    return found;
  }

  /** Passes over spaces and comments, and gives what it passed. */
  skipSpace(): string {
    const start = this.position;
    for (;;) {
      const { next, position } = this;
      if (next === ' ' || next === '\n') this.position++;
      else if (next === '/' && this.match(DIVISION_OR_COMMENT)) this.fail('ambiguous.comment', position);
      else if (!((next === '/' || next === '#') && this.match(COMMENT))) return this.since(start);
    }
  }

  since(start: number): string {
    return this.text.slice(start, this.position);
  }

  /** From `start` to here, as offsets into the source. */
  span(start: number): Span {
    const offsets = this.#offsets;
    if (!offsets) return { start, end: this.position };
    const from = offsets[start] ?? this.source.length;
    return { start: from, end: Math.max(from, (offsets[this.position - 1] ?? -1) + 1) };
  }

  /** Refuses the text from `start` to here. */
  fail(reason: Refusal, start: number, params?: Params): never {
    return refuse(reason, this.span(start), { text: this.since(start).trim(), ...params });
  }

  /** Refuses the word, number or sign that comes next. */
  failOnNext(reason: Refusal = 'syntax.unexpected'): never {
    const start = this.position;
    this.match(TOKEN);
    return this.fail(reason, start);
  }

  /** Reads from the opening bracket that comes next, up to and with `close`. */
  bracketed<Content>(close: string, isList: boolean, read: () => Content): Content {
    const start = this.position++;
    const { inList } = this;
    if (++this.depth > this.limits.depth) this.fail('limit.depth', start, { limit: this.limits.depth });
    this.inList = isList;
    const content = read();
    this.skipSpace();
    if (!this.next) this.fail('syntax.unclosed', start, { text: this.text.charAt(start), close });
    if (!this.take(close)) this.failOnNext();
    this.depth--;
    this.inList = inList;
    return content;
  }

  /** Reads one or more items with commas between them. */
  list<Item>(read: () => Item): [Item, ...Item[]] {
    const items: [Item, ...Item[]] = [read()];
    while ((this.skipSpace(), this.take(','))) items.push(read());
    return items;
  }
}
