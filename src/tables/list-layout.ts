// Undoes the layout of a list that was copied from a page: its rules, its dashes and its indents.

import { withColumnsStacked } from './gutters.js';
import { BULLET, markOf, type Item } from './list-marks.js';
import { withLooseMarksRewritten } from './loose-marks.js';
import { joiner } from './page-text.js';
import { areUnbroken, type Range } from './ranges.js';

const RULE = /^(?:={3,}|-{3,}|_{3,}|\*{3,})$/;
const DASHED = /^(\d{1,7})(?: ?[-–—] +|[-–—](?=\p{L}))/u;
const TOUCHING_DASH = /^(\d{1,7}(?:[-–]\d{1,7})?)[-–—] +/;
const RUN_IN_DIE = /^((?:roll )?1?[dw]\d+): +(0?1\b.*[,;] \d.*)/i;

/** An underline makes a title of the first line, and no rule is an entry. */
function withoutRules(items: Item[]): Item[] {
  const [first, second] = items;
  const isUnderlined = first && second && RULE.test(second.text);
  const rest = isUnderlined ? [{ ...first, text: `# ${first.text}` }, ...items.slice(2)] : items;
  // Between bare lines, three dashes may be how the list says "nothing".
  const isMarked = rest.some(({ text }) => /^\d/.test(text));
  return rest.filter(
    ({ text }, index) => !RULE.test(text) || (!isMarked && index > 0 && index < rest.length - 1),
  );
}

/** Where every number is followed by a dash, `3 - 4 wolves` is entry 3 and not a range. */
function withDashesAsStops(items: Item[]): Item[] {
  const numbers = items.flatMap(({ text }) => DASHED.exec(text)?.[1] ?? []).map(Number);
  const areMost = numbers.length * 2 > items.filter(({ text }) => /^\d/.test(text)).length;
  const counts =
    areMost && numbers.length > 1 && numbers.every((number, index) => number - index === numbers[0]);
  // One `6-` is an open end, but a table has no second.
  const touching = items.filter(({ text }) => TOUCHING_DASH.test(text)).length > 1;
  const dashes = [counts && DASHED, touching && TOUCHING_DASH].filter((dash) => dash !== false);
  return dashes.reduce(
    (all, dash) => all.map((item) => ({ ...item, text: item.text.replace(dash, '$1. ') })),
    items,
  );
}

function withLooseItemsRewritten(items: Item[]): Item[] {
  const texts = withLooseMarksRewritten(items.map(({ text }) => text));
  return items.map((item, index) =>
    texts[index] === item.text ? item : { ...item, text: texts[index] ?? '' },
  );
}

/** A table on a single line may start with its die: "d4: 1 sun, 2 rain, 3 fog, 4 snow". */
function withDieApart(items: Item[]): Item[] {
  const [first] = items;
  const [, die, text] = RUN_IN_DIE.exec(first?.text ?? '') ?? [];
  if (!first || !die || !text || items.length > 1) return items;
  const parts = text.split(/[,;] (?=\d)/);
  const ranges = parts.flatMap((part) => markOf(part) ?? []).map(({ min, max }): Range => [min, max]);
  if (ranges.length < parts.length || !areUnbroken(ranges)) return items;
  return [die, ...parts].map((part) => ({ ...first, text: part }));
}

function isNested(item: Item, entry: Item): boolean {
  if ((item.indent ?? 0) < (entry.indent ?? 0) + 2) return false;
  if (!BULLET.test(entry.text) && !markOf(entry.text)) return false;
  const mark = markOf(item.text);
  if (!mark || mark.isBulleted) return true;
  // Numbers may be indented only to line up, as 9 is above 100.
  if (BULLET.test(entry.text)) return !markOf(entry.text);
  return [item, entry].every(({ text }) => /^\d\d?[.)]/.test(text));
}

/** A copied list often loses the indent of its first line alone, which makes no parent of that line. */
function withFirstAligned(items: Item[]): Item[] {
  const [first, ...rest] = items;
  const indent = rest.reduce((least, item) => Math.min(least, item.indent ?? 0), Infinity);
  return first && indent > (first.indent ?? 0) ? [{ ...first, indent }, ...rest] : items;
}

/** Indented lines, such as an inner list, belong to the entry above. */
function withNestedJoined(items: Item[]): Item[] {
  const whole: Item[] = [];
  let entry: Item | undefined;
  let previous = '';
  for (const item of items) {
    const last = whole.at(-1);
    if (last && entry && isNested(item, entry)) {
      last.text += joiner(previous, item.text) + item.text;
      last.lastRow = item.row;
    } else {
      whole.push({ ...item });
      entry = item;
    }
    previous = item.text;
  }
  return whole;
}

export function withoutLayout(items: Item[]): Item[] {
  const stacked = withFirstAligned(withColumnsStacked(withDieApart(items)));
  return withNestedJoined(withLooseItemsRewritten(withDashesAsStops(withoutRules(stacked))));
}
