// The dice that a header or a title names, and how far each can be trusted.

import { plainKey } from './ranges.js';
import { cellAt, filledCount, type Line } from './table.js';

export interface HeadingDie {
  text: string;
  /** A header's die is the table's. A title's may be. An aside, as in "every 1d4 hours", probably is not. */
  source: 'header' | 'title' | 'aside';
  /** Whether something that the table does not know is added, as in `d6 + Size`. */
  isModified: boolean;
}

const DIE = String.raw`\d*[dw](?:\d+|%|f)(?:k[hl]\d)?`;
/** In `d6 + 2 per level` the 2 is no part of the die. */
const BONUS = String.raw`\d+(?! ?(?:per\b|[/x×] ?\p{L}))`;
const HEADING_DIE = new RegExp(
  String.raw`(?<![\p{Ll}\d])${DIE}(?: ?[+-] ?(?:${DIE}|${BONUS}))*(?![\p{Ll}\d])`,
  'gu',
);
const MODIFIER_AFTER = /^\)? ?(?:[+±](?! ?$)|plus\b|minus\b|-(?=@)|- ?mod)/;
const MODIFIER_BEFORE = /\p{L} ?\+ ?$/u;
const TIME_AFTER = /^ ?(?:per|each|every|(?:round|turn|minute|hour|day|night|week|month|year|mile|time)s?)\b/;
const PLURAL_AFTER = /^ \p{L}{2,}[^s\P{L}]s\b/u;
const ROLL_WORD = /^(?:roll|dice|die|score|total|range|wurf|würfel|tirada|dado|jet|dé|出目)(?!\p{L})/u;

/** The first dice that are named in a heading, such as `d%` or `Roll (2d6)`. */
export const dieIn = (heading: string): string | undefined => plainKey(heading).match(HEADING_DIE)?.[0];

/** Whether a heading says that its column is what is rolled. */
export const namesRoll = (heading: string): boolean =>
  dieIn(heading) !== undefined || ROLL_WORD.test(plainKey(heading));

/** Separates a header that has no columns, such as `d6 Weather`, into the die and the rest. */
export function splitHeader(text: string): [die: string, rest: string] | undefined {
  const [, die = '', rest = ''] = /^(\S+(?: ?\+ ?\S+)*)(?:\s+(.*))?$/.exec(text.slice(0, 200)) ?? [];
  const named = dieIn(die);
  return named && plainKey(die).startsWith(named) ? [die, rest] : undefined;
}

function diceIn(heading: string, isHeader: boolean): HeadingDie[] {
  const plain = plainKey(heading);
  return [...plain.matchAll(HEADING_DIE)].map(({ 0: text, index }) => {
    const [before, after] = [plain.slice(0, index), plain.slice(index + text.length)];
    const isModified = MODIFIER_AFTER.test(after) || MODIFIER_BEFORE.test(before);
    const isAside =
      /\b(?:every|each|lasts?|after) $/.test(before) ||
      TIME_AFTER.test(after) ||
      (/\p{L}/u.test(before) && PLURAL_AFTER.test(after));
    return { text, isModified, source: isAside ? 'aside' : isHeader || isModified ? 'header' : 'title' };
  });
}

/** The dice named above a column, the nearest first. */
export function diceAbove(headings: Line[], column: number): HeadingDie[] {
  const hasColumns = headings.some((line) => filledCount(line) > 1);
  return headings.toReversed().flatMap((line, distance): HeadingDie[] => {
    if (line.formula) return [{ ...line.formula, source: 'header' }];
    if (filledCount(line) > 1) return diceIn(cellAt(line, column), distance === 0 || line.isHeading === true);
    // Where nothing has columns, the header is a line that starts with the die, or a few words such as "Roll 2d6".
    const text = line.cells.join('');
    const isRoll = ROLL_WORD.test(plainKey(text)) && text.split(' ', 5).length < 5 && !text.endsWith('.');
    return diceIn(text, !hasColumns && distance < 2 && (isRoll || splitHeader(text) !== undefined));
  });
}

/** The highest total of the die that is named above the first number. */
export function sidesAbove(items: { text: string }[]): number | undefined {
  const die = items.map(({ text }) => dieIn(text)).findLast(Boolean);
  const [, count, sides] = /^(\d*)[dw](\d+|%)$/.exec(die ?? '') ?? [];
  return sides ? Number(count || 1) * (Number(sides) || 100) : undefined;
}
