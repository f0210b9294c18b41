// The one lexer, for notation and for prose. It reads a token at any place in a normalised text, and never fails,
// so that a reader can look ahead, go back, or split a run of letters such as the `Fkh` of `4dFkh2`.

/** The letters for a die: English, German, and two that Russian uses. */
export const DIE_LETTERS = 'dwкд';

export type TokenKind =
  | 'number'
  /** `1.5`, which is never valid, but must not pass for 1. */
  | 'decimal'
  /** `@str.mod` or `@{any name}`. */
  | 'variable'
  /** A die's letter, by itself or before the `F` of a Fate die. */
  | 'die'
  | 'word'
  /** A word or `*`, with the colon after it. */
  | 'prefix'
  | 'comparison'
  /** Any other character. */
  | 'symbol'
  | 'end';

export interface Token {
  kind: TokenKind;
  /** In lower case for a word, and empty for a number. */
  text: string;
  /** The value of a number, and otherwise 0. */
  value: number;
  start: number;
  end: number;
  /** What stands before it: nothing, spaces, or a line break among them. */
  gap: '' | ' ' | '\n';
}

const LINE_BREAK = 10;
const SPACE = 32;
const FULL_STOP = 46;
const ZERO = 48;
const COLON = 58;
const LETTERS = /[\p{L}\p{M}]*/uy;
const DECIMALS = /\.\d+/y;
export const VARIABLE = /@(?:\{[^{}]+\}|[\p{L}\p{M}\d_]+(?:\.[\p{L}\p{M}\d_]+)*)/uy;

/** Where a sticky pattern ends if it matches at `start`, and otherwise `start`. */
export function endOf(pattern: RegExp, text: string, start: number): number {
  return testAt(pattern, text, start) ? pattern.lastIndex : start;
}

export function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

/** Whether a sticky pattern matches at `start`. */
export function testAt(pattern: RegExp, text: string, start: number): boolean {
  pattern.lastIndex = start;
  return pattern.test(text);
}

/** Checks the index first, since one read past the end makes V8 deoptimise the caller. */
export const characterAt = (text: string, index: number): string =>
  index < text.length ? text.charAt(index) : '';

const codeAt = (text: string, index: number): number => (index < text.length ? text.charCodeAt(index) : 0);
const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;
const mayBeLetter = (code: number): boolean => code >= 65;
const isSmallLetter = (code: number): boolean => code >= 97 && code <= 122;

function token(
  kind: TokenKind,
  text: string,
  start: number,
  end: number,
  gap: Token['gap'],
  value = 0,
): Token {
  return { kind, text, value, start, end, gap };
}

function numberAt(text: string, start: number, gap: Token['gap']): Token {
  let value = 0;
  let end = start;
  let code = codeAt(text, end);
  for (; isDigit(code); code = codeAt(text, ++end)) value = value * 10 + (code - ZERO);
  const decimalEnd = code === FULL_STOP ? endOf(DECIMALS, text, end) : end;
  return token(decimalEnd > end ? 'decimal' : 'number', '', start, decimalEnd, gap, value);
}

function lettersAt(text: string, start: number, gap: Token['gap']): Token {
  let end = start;
  while (isSmallLetter(codeAt(text, end))) end++;
  let word = text.slice(start, end);
  // Most words need neither the pattern nor a change of case.
  if (mayBeLetter(codeAt(text, end))) {
    end = endOf(LETTERS, text, end);
    word = text.slice(start, end).toLowerCase();
  }
  if (!word) {
    const symbol = String.fromCodePoint(text.codePointAt(start) as number);
    return token('symbol', symbol, start, start + symbol.length, gap);
  }
  if (codeAt(text, end) === COLON) return token('prefix', word, start, end + 1, gap);
  const isDie = (word.length === 1 || word[1] === 'f') && DIE_LETTERS.includes(word.charAt(0));
  return isDie ? token('die', word.charAt(0), start, start + 1, gap) : token('word', word, start, end, gap);
}

/** The first token from a place on. */
export function tokenAt(text: string, position: number): Token {
  let start = position;
  let gap: Token['gap'] = '';
  let code = codeAt(text, start);
  for (; code === SPACE || code === LINE_BREAK; code = codeAt(text, ++start)) {
    if (gap !== '\n') gap = code === SPACE ? ' ' : '\n';
  }
  if (isDigit(code)) return numberAt(text, start, gap);
  if (mayBeLetter(code)) return lettersAt(text, start, gap);
  if (start >= text.length) return token('end', '', start, start, gap);
  const first = text.charAt(start);
  const second = characterAt(text, start + 1);
  if (first === '*' && second === ':') return token('prefix', first, start, start + 2, gap);
  if (first === '<' || first === '>' || first === '=') {
    const operator = first !== '=' && second === '=' ? first + second : first;
    return token('comparison', operator, start, start + operator.length, gap);
  }
  const end = first === '@' ? endOf(VARIABLE, text, start) : start;
  return end > start
    ? token('variable', text.slice(start, end), start, end, gap)
    : token('symbol', first, start, start + 1, gap);
}

/** Whether a letter, or a number that touches one, comes after a place. It is quicker than any pattern for them. */
export function precedesLetter(text: string, position: number): boolean {
  let index = position;
  let code = codeAt(text, index);
  while (code === SPACE || isDigit(code)) code = codeAt(text, ++index);
  return mayBeLetter(code);
}

export const isSign = ({ text }: Token): boolean => text === '+' || text === '-';

export const isValue = ({ kind }: Token): boolean =>
  kind === 'number' || kind === 'decimal' || kind === 'variable';

/** Whether a token can be the sides of the die whose letter stands before it. */
export function isSides(token: Token): boolean {
  const { kind, text, gap } = token;
  if (gap === '\n') return false;
  // Modifiers may follow the `F` of a Fate die, but after a space it must stand alone.
  if (kind === 'word') return gap ? text === 'f' : text[0] === 'f';
  return isValue(token) || text === '%' || text === '(' || text === '{';
}

export const isSeparator = ({ text }: Token): boolean => text === ',' || text === ';';

export const endsExpression = (token: Token): boolean => token.kind === 'end' || isSeparator(token);
