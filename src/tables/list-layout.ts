// Undoes the layout of a list that was copied from a page, so that each entry is one line.

import { dieIn } from './die.js';
import { withoutFooter } from './footer.js';
import { arePunctuated, BULLET, endOf, markOf, startOf, type Item } from './list-marks.js';
import { rangesOf } from './ranges.js';

const RULE = /^(?:={3,}|-{3,}|_{3,}|\*{3,})$/;
const DASHED = /^(\d{1,7})(?: ?[-–—] +|[-–—](?=\p{L}))/u;
const TOUCHING_DASH = /^(\d{1,7}(?:[-–]\d{1,7})?)[-–—] +/;
/** Enough lines to tell how a list is laid out. */
const SAMPLE = 200;

/** An underline makes a title of the first line, and a rule above or below the list is no entry. */
function withoutRules(items: Item[]): Item[] {
  const [first, second] = items;
  const isUnderlined = first && second && RULE.test(second.text);
  const rest = isUnderlined ? [{ ...first, text: `# ${first.text}` }, ...items.slice(2)] : items;
  return rest.filter(({ text }, index) => !RULE.test(text) || (index > 0 && index < rest.length - 1));
}

/** A table that is copied from a page often arrives with each cell on a line of its own. */
function withKeysJoined(items: Item[]): Item[] {
  const start = items.slice(0, 10).findIndex(({ text }) => rangesOf(text));
  const body = items.slice(start);
  const alternates = (): boolean =>
    body.every(({ text }, index) => (rangesOf(text) === undefined) === (index % 2 === 1));
  if (start < 0 || body.length < 4 || body.length % 2 === 1 || !alternates()) return items;
  const joined = body.flatMap(({ text, row }, index) =>
    index % 2 ? [] : [{ text: `${text.replace(/[.):]$/, '')}. ${body[index + 1]?.text}`, row }],
  );
  return [...items.slice(0, start), ...joined];
}

/** Where every number is followed by a dash, `3 - 4 wolves` is entry 3 and not a range. */
function withDashesAsStops(items: Item[]): Item[] {
  const start = items.findIndex(({ text }) => DASHED.test(text));
  const numbers = items.slice(start).map(({ text }) => Number(DASHED.exec(text)?.[1]));
  const counts = numbers.every((number, index) => number - index === numbers[0]);
  // One `6-` is an open end, but a table has no second.
  const touching = items.filter(({ text }) => TOUCHING_DASH.test(text)).length > 1;
  const dashes = [counts && numbers.length > 1 && DASHED, touching && TOUCHING_DASH].filter(
    (dash) => dash !== false,
  );
  return dashes.reduce(
    (all, dash) => all.map((item) => ({ ...item, text: item.text.replace(dash, '$1. ') })),
    items,
  );
}

function isSurelyNumbered(items: Item[]): boolean {
  const sample = items.slice(0, SAMPLE);
  const all = sample.map(markOf);
  const marks = all.filter(Boolean);
  if (marks.length < 2 || marks.length * 4 < sample.length) return false;
  const isUnderDie = sample.slice(0, all.findIndex(Boolean)).some(({ text }) => dieIn(text));
  const runsOn =
    marks.length > 3 && marks.slice(1).every((mark, at) => startOf(mark) === endOf(marks[at]) + 1);
  return arePunctuated(marks) || runsOn || (isUnderDie && startOf(marks[0]) <= 1);
}

function isNested(item: Item, entry: Item): boolean {
  if ((item.indent ?? 0) < (entry.indent ?? 0) + 2) return false;
  // Numbers may be indented only to line up, as 9 is above 100.
  return (
    !markOf(item) || BULLET.test(item.text) || [item, entry].every(({ text }) => /^\d\d?[.)]/.test(text))
  );
}

/** A copied list often loses the indent of its first line alone, which makes no parent of that line. */
function withFirstAligned(items: Item[]): Item[] {
  const [first, ...rest] = items;
  const indent = rest.reduce((least, item) => Math.min(least, item.indent ?? 0), Infinity);
  return first && indent > (first.indent ?? 0) ? [{ ...first, indent }, ...rest] : items;
}

/** Whether a line of a numbered list goes on with the entry above it. */
function isWrapped(item: Item, entry: Item, next: Item | undefined): boolean {
  const mark = markOf(item);
  if (!mark) return /^\p{Ll}/u.test(item.text) && !dieIn(item.text.slice(0, 4));
  if (mark.isPunctuated || !next || !/^\p{Ll}/u.test(mark.rest)) return false;
  // "1 A band of", "20 orcs", "2 A ghost".
  const following = startOf(markOf(next));
  return following === endOf(markOf(entry)) + 1 && startOf(mark) > following;
}

const isMarked = (item: Item): boolean => BULLET.test(item.text) || markOf(item) !== undefined;

function withEntriesWhole(items: Item[], isNumbered: boolean): Item[] {
  const whole: Item[] = [];
  let entry: Item | undefined;
  for (const [index, item] of items.entries()) {
    const last = whole.at(-1);
    const follows = item.row === (items[index - 1]?.row ?? 0) + 1;
    const goesOn =
      entry && (isNested(item, entry) || (isNumbered && follows && isWrapped(item, entry, items[index + 1])));
    if (last && goesOn) {
      last.text += ` ${item.text}`;
      last.lastRow = item.row;
    } else {
      whole.push({ ...item });
      entry = isMarked(item) ? item : undefined;
    }
  }
  return whole;
}

export function unwrapped(given: Item[]): Item[] {
  const items = withDashesAsStops(withKeysJoined(withoutRules(withFirstAligned(given))));
  const isNumbered = isSurelyNumbered(items);
  const isEntry = isNumbered ? isMarked : ({ text }: Item): boolean => BULLET.test(text);
  const whole = withEntriesWhole(items, isNumbered);
  return withoutFooter(whole, isEntry, ({ text }) => text);
}
