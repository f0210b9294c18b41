// The bullets and numbers that the entries of a list start with.

import { rangesOf } from './ranges.js';

export interface Item {
  text: string;
  row: number;
  /** Where it ends, if it runs over several lines. */
  lastRow?: number;
  /** The width of the space before it, where the format has any. */
  indent?: number;
}

export interface Mark {
  /** The number or the range. */
  key: string;
  /** Whether it is set off as `1.` or `(1)` is. A bare one may be an amount. */
  isPunctuated: boolean;
  rest: string;
}

export const BULLET = /^[-*+•◦‣▪–—]\s+/;
const KEY = String.raw`[-−]?\d{1,7}(?: ?[-–—] ?\d{1,7}(?![\p{L}\d])|\+|[-–](?=[\s:])| or \p{L}{4,7})?`;
const NUMBERED = new RegExp(
  String.raw`^([(#[])?(${KEY})(?:( ?\.{3,}\s*|(?:[.):\]]| [-–—])\s+|[.):](?=\p{L}))|\s+)`,
  'u',
);
const BOLD_KEY = /^(\*\*|__)(\d[\d\s.:)+–—-]{0,16})\1/;

export function markOf({ text }: Item): Mark | undefined {
  const plain = text.replace(BULLET, '').replace(BOLD_KEY, '$2');
  const [whole, before, key = '', after] = NUMBERED.exec(plain) ?? [];
  return whole ? { key, isPunctuated: Boolean(before ?? after), rest: plain.slice(whole.length) } : undefined;
}

export const startOf = (mark?: Mark): number => rangesOf(mark?.key ?? '')?.[0]?.[0] ?? NaN;
export const endOf = (mark?: Mark): number => rangesOf(mark?.key ?? '')?.[0]?.[1] ?? NaN;

export const arePunctuated = (marks: (Mark | undefined)[]): boolean =>
  marks.filter((mark) => mark?.isPunctuated).length * 2 > marks.length;
