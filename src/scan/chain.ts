// Finds how far a roll reaches: terms, and the operators and brackets between them. It knows no modifier, and
// leaves it to the parser to say what the whole means.

import {
  DIE_LETTERS,
  endOf,
  isSides,
  isSign,
  isValue,
  testAt,
  tokenAt,
  type Token,
} from '../syntax/tokens.js';
import {
  GROUPED_NUMBER,
  isFirstNumber,
  isInTerm,
  isLoneDie,
  isSummand,
  LABEL,
  OPERATORS,
  SIGNS_IN_DICE,
  SPACED_MODIFIER,
  spelledOut,
} from './prose.js';

export interface Link {
  role: 'term' | 'operator' | 'open' | 'close';
  start: number;
  end: number;
  /** What the parser is to read for it. */
  notation: string;
  hasDice?: boolean;
  /** For an opening bracket, the one that closes it. */
  partner?: Link;
}

const OPENING = /(?:floor|ceil|round|abs|min|max)?\(|\{/iy;
/** The braces of a die with symbols. They hold words, which would end any other term. */
const SYMBOL_FACES = /\{(?![-+\d, ]*\})[^{}\n]{1,500}\}/y;
/** More spaces than this stand between columns. */
const WIDEST_GAP = 2;

export function mayStartChain(text: string, token: Token): boolean {
  return isValue(token) || token.kind === 'die' || testAt(OPENING, text, token.start);
}

/** Reads terms and what joins them, from a token on, for as long as they could be one roll. */
export class Chain {
  readonly links: Link[] = [];
  readonly #open: Link[] = [];
  #hasTerm = false;

  /** Afterwards, `token` is the first that is not in the chain. */
  constructor(
    readonly text: string,
    public token: Token,
  ) {
    do {
      while (this.#opening() || this.#sign());
      if (!this.#term()) return;
      while (this.#closing());
    } while (this.#opensSides() || this.#operator());
  }

  #add(role: Link['role'], end: number, notation = this.text.slice(this.token.start, end)): Link {
    const link = { role, start: this.token.start, end, notation };
    this.links.push(link);
    this.token = tokenAt(this.text, end);
    return link;
  }

  /** Whether the next token is near enough. A line may wrap after an operator, but one before it is a bullet. */
  #isNear(): boolean {
    const last = this.links.at(-1);
    const { start, gap } = this.token;
    return !last || (start - last.end <= WIDEST_GAP && (gap !== '\n' || last.role === 'operator'));
  }

  /** Whether the innermost bracket is a group's or a function's. */
  #isInList(): boolean {
    return (this.#open.at(-1)?.notation ?? '(') !== '(';
  }

  #opening(): boolean {
    const end = endOf(OPENING, this.text, this.token.start);
    if (end === this.token.start || !this.#isNear()) return false;
    this.#open.push(this.#add('open', end));
    return true;
  }

  /** The second sign of `3d6 + -1`. */
  #sign(): boolean {
    const { token } = this;
    const isUnary = isSign(token) && this.links.length > 0 && !tokenAt(this.text, token.end).gap;
    if (isUnary && token.gap !== '\n') this.#add('operator', token.end);
    return token !== this.token;
  }

  #seesDice(): boolean {
    const { text, token } = this;
    const letter = isValue(token) ? tokenAt(text, token.end) : token;
    if (letter.kind !== 'die' || (letter !== token && letter.gap)) return false;
    const sides = tokenAt(text, letter.end);
    if (sides.gap || !isSides(sides)) return false;
    if (letter !== token) return true;
    return this.#hasTerm ? sides.kind !== 'word' : isLoneDie(text, token);
  }

  #seesNumber(): boolean {
    const { text, token } = this;
    if (!isValue(token)) return false;
    const last = this.links.at(-1);
    if (!last) return isFirstNumber(text, token);
    return (last.notation !== '+' && last.notation !== '-') || isSummand(text, token);
  }

  #term(): boolean {
    const { text, token } = this;
    const hasDice = this.#seesDice();
    if (!this.#isNear() || !(hasDice || this.#seesNumber())) return false;
    const grouped = this.#isInList() ? token.start : endOf(GROUPED_NUMBER, text, token.start);
    const end = this.#endOfTerm(Math.max(grouped, token.end), hasDice);
    const written = text.slice(token.start, end);
    this.#add('term', end, hasDice ? spelledOut(written) : written.replace(/[, '’]/g, '')).hasDice = hasDice;
    this.#hasTerm = true;
    return true;
  }

  /** Passes over all that touches dice or a number: sides, modifiers and a label. */
  #endOfTerm(from: number, hasDice: boolean): number {
    const { text } = this;
    for (let end = from; ;) {
      const token = tokenAt(text, end);
      const { kind, start, gap } = token;
      let next: number;
      if (gap) next = hasDice ? endOf(SPACED_MODIFIER, text, start) : start;
      else if (kind === 'word' || kind === 'prefix')
        next = isInTerm(text, token, hasDice) ? token.end : start;
      else if (kind === 'die' || isValue(token)) next = token.end;
      else if (this.#followsDieLetter(start) && testAt(SYMBOL_FACES, text, start))
        next = SYMBOL_FACES.lastIndex;
      else next = endOf(token.text === '[' || !hasDice ? LABEL : SIGNS_IN_DICE, text, start);
      if (next === start) return end;
      end = next;
    }
  }

  #closing(): boolean {
    const { text, token } = this;
    const opening = this.#open.at(-1);
    const isGroup = opening?.notation === '{';
    if (!opening || token.text !== (isGroup ? '}' : ')') || !this.#isNear()) return false;
    // Parentheses may be the count or the sides of dice, and braces have modifiers.
    const next = tokenAt(text, token.end);
    const isCount = next.kind === 'die' && !next.gap;
    const isSize = isCount || this.#followsDieLetter(opening.start);
    opening.partner = this.#add('close', this.#endOfTerm(token.end, isGroup || isSize));
    opening.partner.hasDice = isCount;
    this.#open.pop();
    return true;
  }

  /** In `1d(2*4)` and `d{1,1,2}`, brackets follow the die's letter with no operator. */
  #opensSides(): boolean {
    const { text, gap, start } = this.token;
    return !gap && (text === '(' || text === '{') && this.#followsDieLetter(start);
  }

  #followsDieLetter(position: number): boolean {
    return position > 0 && DIE_LETTERS.includes(this.text.charAt(position - 1).toLowerCase());
  }

  #operator(): boolean {
    const { text, token } = this;
    if (!this.#isNear()) return false;
    if (token.text === ',' && this.#isInList()) this.#add('operator', token.end);
    else {
      const found = OPERATORS.find(([pattern]) => testAt(pattern, text, token.start));
      if (found) this.#add('operator', found[0].lastIndex, found[1]);
    }
    return token !== this.token;
  }
}

/** Without the operators at its end, and the parentheses around it all. */
function trimmed(links: Link[]): Link[] {
  let [first, last] = [0, links.length - 1];
  while (links[first]?.role === 'operator') first++;
  while (links[last]?.role === 'operator') last--;
  while (
    links[first]?.notation === '(' &&
    links[first]?.partner === links[last] &&
    links[last]?.notation === ')'
  ) {
    first++;
    last--;
  }
  return links.slice(first, last + 1);
}

/** The stretches of a chain that may be rolls. A bracket that is never closed belongs to the sentence. */
export function candidatesIn({ links }: Chain): Link[][] {
  const stretches: Link[][] = [[]];
  for (const link of links) {
    if (link.role !== 'open' || link.partner) stretches.at(-1)?.push(link);
    else if (link.notation === '(' || link.notation === '{') stretches.push([]);
    // What stands before or inside an unfinished function is only part of a roll.
    else return [];
  }
  return stretches.map(trimmed).filter((stretch) => stretch.some(({ hasDice }) => hasDice));
}
