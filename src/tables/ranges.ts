import { normalise } from '../syntax/normalise.js';

/** Both ends are included. An open end is infinite. */
export type Range = readonly [min: number, max: number];

/** No range or die is longer, and it keeps the patterns from working on a long cell. */
const LONGEST_KEY = 80;

/** The words between the ends of a range. */
export const TO = 'to|thru|through|bis|à|al?';

const NUMBER = String.raw`[+-]?\d{1,7}(?:\.0+)?`;
const SPAN = new RegExp(String.raw`^(${NUMBER})(?: ?(?:-|${TO}|\.\.\.?|~|〜) ?(${NUMBER})%?)?$`);
const UP_TO = new RegExp(
  String.raw`^(?:(?:<=|up to) ?(${NUMBER})|(${NUMBER}) ?(?:-|(?:or|and) (?:lower|less|below|under|fewer)))$`,
);
const FROM = new RegExp(
  String.raw`^(?:>= ?(${NUMBER})|(${NUMBER}) ?(?:\+|(?:or|and) (?:higher|more|above|over|greater|up)))$`,
);
const BEYOND = new RegExp(String.raw`^([<>]) ?(${NUMBER})$`);
const MONTH =
  '(?:jan|feb|fév|mar|mär|mrz|apr|avr|abr|may|mai|jun|jui|jul|aug|aoû|ago|sep|oct|okt|nov|dec|dez|déc|dic|ene)\\p{L}*\\.?';
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-./ ]+${MONTH}(?:[-./ ]+\d+)?|${MONTH}[-./ ]+\d.*|\d{1,4}([-./])\d{1,2}\1\d{1,4}(?:[ t].*)?|\d+月\d+日)$`,
  'u',
);

/** A range or a heading, without the typography, emphasis and spreadsheet guards around it. */
export function plainKey(cell: string): string {
  if (cell.length > LONGEST_KEY) return '';
  return normalise(cell)
    .text.replace(/^['=]|["*_`]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

export const isDate = (cell: string): boolean => DATE.test(plainKey(cell));

/** On percentile dice `00` is 100, and `000` is 1000. */
const valueOf = (digits: string): number => (/^00+$/.test(digits) ? 10 ** digits.length : Number(digits) + 0);

function rangeOf(part: string): Range | undefined {
  const [, from, to] = SPAN.exec(part) ?? [];
  if (from && !to) return [valueOf(from), valueOf(from)];
  // In `00-04` the zeros are the start, and so a real zero.
  if (from && to) return [Number(to) ? Number(from) + 0 : valueOf(from), valueOf(to)];
  const [, side, bound] = BEYOND.exec(part) ?? [];
  if (bound) return side === '<' ? [-Infinity, Number(bound) - 1] : [Number(bound) + 1, Infinity];
  const upTo = UP_TO.exec(part);
  if (upTo) return [-Infinity, valueOf(upTo[1] ?? upTo[2] ?? '')];
  const onwards = FROM.exec(part);
  return onwards ? [valueOf(onwards[1] ?? onwards[2] ?? ''), Infinity] : undefined;
}

/** The totals that a cell such as `3`, `01–05`, `11,12` or `10+` stands for, if it is one. */
export function rangesOf(cell: string): Range[] | undefined {
  // Long tables are numbered plainly, and need none of the patterns.
  if (/^[1-9]\d{0,6}$/.test(cell)) return [[Number(cell), Number(cell)]];
  const key = plainKey(cell).replace(/[.):†‡]$/, '');
  // `1,000` is a thousand, but `101,102` is two totals.
  const parts = key.replace(/\b(\d{1,2}),(\d{3})\b(?<!99,100)/g, '$1$2').split(/ ?[,&] ?| (?:or|and) (?=\d)/);
  const ranges: Range[] = [];
  for (const part of parts) {
    const range = rangeOf(part);
    if (!range) return undefined;
    const last = ranges.at(-1);
    if (last && range[0] === last[1] + 1) ranges[ranges.length - 1] = [last[0], range[1]];
    else ranges.push(range);
  }
  return ranges;
}

/** The total after this one on dice that are read as digits: 21 follows 16 on a d66, and 211 follows 166. */
export function nextDigits(total: number): number | undefined {
  const [, front, highest] = /^([1-8]{1,2}?)(4+|6+|8+)$/.exec(String(total)) ?? [];
  return front && highest ? Number(`${Number(front) + 1}${'1'.repeat(highest.length)}`) : undefined;
}

/** Whether a range that starts at `start` takes up where one that ends at `end` leaves off. */
export const followsOn = (end: number, start: number): boolean =>
  start === end + 1 || (start > end && start === nextDigits(end));

/** Whether ranges, in any order, leave no gap and do not overlap. */
export function areUnbroken(ranges: Range[]): boolean {
  const sorted = ranges.toSorted(([a], [b]) => a - b);
  return sorted.every(([start], index) => index === 0 || followsOn((sorted[index - 1] as Range)[1], start));
}
