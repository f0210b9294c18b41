// A numbered list that was printed in columns: "1–3 Ash   11–13 Elm".

import { USUAL_SIDES } from './die.js';
import type { Numbered } from './entry-text.js';
import { isSpan, markOf, type Mark } from './list-marks.js';
import { isOpenEnded, startsLower, startsUnit } from './page-text.js';
import { followsOn } from './ranges.js';
import { quote, refuseTable } from './table.js';

/** No page holds more. */
const MOST_ENTRIES = 200;
const MOST_CHARACTERS = 50_000;
const LONGEST_KEY = 40;

/** Whether a number inside a line looks like the start of an entry. `gap` is the space before it. */
type StartsEntry = (inner: Mark, gap: string, own: Mark) => boolean;

/** Cuts an entry before the first number in it that follows on from `end`. */
function cut(entry: Numbered, end: number, startsEntry: StartsEntry): [Numbered, Numbered] | undefined {
  const { text } = entry;
  for (const { 0: gap, index } of text.matchAll(/(?<=\S)\s+(?=[(#[]?\d)/g)) {
    const start = index + gap.length;
    const mark = markOf(text.slice(start, start + LONGEST_KEY));
    if (!mark || mark.rest === '' || !followsOn(end, mark.min) || !startsEntry(mark, gap, entry.mark))
      continue;
    const restAt = Math.min(start + LONGEST_KEY, text.length) - mark.rest.length;
    return [
      { ...entry, text: text.slice(0, index).replace(/[,;]$/, '') },
      { ...entry, mark, text: text.slice(restAt) },
    ];
  }
  return undefined;
}

/** Where the numbers run on from the foot of each column to the head of the next. */
function downColumns(entries: Numbered[], startsEntry: StartsEntry): Numbered[] {
  const done: Numbered[] = [];
  let column = entries;
  while (done.length < MOST_ENTRIES) {
    const [heads, tails]: [Numbered[], Numbered[]] = [[], []];
    for (const entry of column) {
      const parts = cut(entry, (tails.at(-1) ?? column.at(-1))?.mark.max ?? NaN, startsEntry);
      if (!parts) break;
      heads.push(parts[0]);
      tails.push(parts[1]);
    }
    // The last column may be short, if it ends where a die does.
    const endsDie = USUAL_SIDES.includes(tails.at(-1)?.mark.max ?? 0) && tails.length * 2 >= column.length;
    const isFull = tails.length >= Math.max(column.length - 1, Math.min(column.length, 2));
    if (!isFull && !(endsDie && (column.length > 2 || tails.some(({ mark }) => isSpan(mark))))) break;
    done.push(...heads, ...column.slice(heads.length));
    column = tails;
  }
  return [...done, ...column];
}

/** Where the numbers run along each line, and on to the next. */
function alongLines(entries: Numbered[], startsEntry: StartsEntry): Numbered[] {
  return entries.flatMap((entry, index) => {
    const parts = [entry];
    const next = entries[index + 1]?.mark.min ?? NaN;
    for (let last = entry; !followsOn(last.mark.max, next) && parts.length < MOST_ENTRIES;) {
      const halves = cut(last, last.mark.max, startsEntry);
      if (!halves) break;
      parts.splice(-1, 1, ...halves);
      last = halves[1];
    }
    return parts;
  });
}

const runOn = (entries: Numbered[]): boolean =>
  entries.every(({ mark }, index) => index === 0 || followsOn(entries[index - 1]?.mark.max ?? NaN, mark.min));

/** Wrapped lines of two columns are shuffled together, and nothing says which column each came from. */
function refuseWrappedColumns(entries: Numbered[], startsEntry: StartsEntry): void {
  const last = entries.at(-1) as Numbered;
  const all = { ...last, text: entries.map(({ text }) => text).join(' ') };
  const [, ...found] = alongLines([all], startsEntry);
  const [first] = found;
  const isSure = found.length > 2 || (found.length > 1 && found.some(({ mark }) => isSpan(mark)));
  if (first && isSure && found.length * 2 >= entries.length)
    refuseTable('table.columns', { quote: quote(first.mark.key, first.text) });
}

/** Whether numbers that run on may yet belong to their sentences: "1. Go to room 3. Wait", "2. Go to room 4. Run". */
function areSentences(entries: Numbered[], apart: Numbered[], sides?: number): boolean {
  const heads = apart.slice(0, entries.length);
  if (new Set(heads.map(({ text }) => text)).size === 1) return true;
  const isSetApart = entries.every(({ mark, text }) => mark.style === 'punctuated' || /\t| {2}/.test(text));
  if (isSetApart || sides !== undefined) return false;
  const isAmount = heads.some(({ text }) => isOpenEnded(text)) || apart.some(({ text }) => startsUnit(text));
  return isAmount || entries.length < 3 || !USUAL_SIDES.includes(apart.length);
}

/** The entries one by one, if several stand on each line. `sides` is that of any die which is named above. */
export function outOfColumns(entries: Numbered[], sides?: number): Numbered[] {
  const length = entries.reduce((sum, { text }) => sum + text.length, 0);
  const end = entries.at(-1)?.mark.max ?? 0;
  const isOneColumn = runOn(entries);
  if (entries.length > MOST_ENTRIES || length > MOST_CHARACTERS || (isOneColumn && end === sides))
    return entries;
  // After a single space a bare number is an amount, unless the die needs it or an entry's words follow.
  const startsEntry: StartsEntry = (inner, gap, own) =>
    gap !== ' ' ||
    (sides !== undefined && sides > end) ||
    (own.style === 'punctuated'
      ? inner.style === 'punctuated'
      : startsLower(inner.rest) === startsLower(own.rest) && (isSpan(inner) || !startsLower(inner.rest)));

  if (isOneColumn && entries.length > 1 && entries.some(({ isWrapped }) => isWrapped)) {
    refuseWrappedColumns(entries, startsEntry);
    return entries;
  }
  const apart =
    isOneColumn && entries.length > 1 ? downColumns(entries, startsEntry) : alongLines(entries, startsEntry);
  const top = apart.at(-1)?.mark.max ?? 0;
  const hasSpans = apart.some(({ mark }) => isSpan(mark));
  const isEnough = apart.length > 2 || apart.every(({ mark }) => isSpan(mark));
  const endsDie = sides === undefined || top === sides || hasSpans;
  const isDoubtful = isOneColumn && entries.length > 1 && !hasSpans && areSentences(entries, apart, sides);
  return runOn(apart) && isEnough && endsDie && !isDoubtful ? apart : entries;
}
