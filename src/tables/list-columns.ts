// A numbered list that was printed in columns: "1. Ash   4. Elm".

import { dieIn } from './die.js';
import { markOf, type Item } from './list-marks.js';

/** No page is taller or wider. */
const MOST_LINES = 200;
const LONGEST_LINE = 2000;

/** Cuts a line before each number that is `step` more than the last. */
function cut({ text, row }: Item, first: number, step: number, isLoose: boolean): Item[] {
  const parts: Item[] = [];
  let rest = text;
  for (let next = first + step; ; next += step) {
    const number = `0?${next}`;
    const at = rest.search(
      new RegExp(String.raw`\s${number}[.)] |(?:\t|${isLoose ? ' ' : '  '})${number} (?=\S)`),
    );
    if (at < 0) return [...parts, { text: rest, row }];
    parts.push({ text: rest.slice(0, at).trim(), row });
    rest = rest.slice(at).trim();
  }
}

/** The entries one to a line, if the numbers run on from the foot of each column to the head of the next. */
export function outOfColumns(items: Item[]): Item[] | undefined {
  if (items.length > MOST_LINES || items.some(({ text }) => text.length > LONGEST_LINE)) return undefined;
  const start = items.findIndex(markOf);
  const [above, body] = [items.slice(0, start), items.slice(start)];
  const counts = body.every(
    (item, index) => Number(markOf(item)?.key) === index + 1 && /^\S+ /.test(item.text),
  );
  if (start < 0 || !counts) return undefined;
  // After a single space a bare number is an amount, unless the die needs it.
  const sides = Number(/^1?d(\d+)$/.exec(above.map(({ text }) => dieIn(text)).findLast(Boolean) ?? '')?.[1]);
  const lines = body.map((item, index) => cut(item, index + 1, body.length, sides > body.length));
  const isFull = lines.every((parts, index) => parts.length > 1 || (index > 1 && index === lines.length - 1));
  // In "1. Go to room 3. Wait", "2. Go to room 4. Run" the numbers belong to the sentences.
  const heads = new Set(lines.map(([head]) => head && markOf(head)?.rest));
  if (lines.length > 1 && heads.size === 1) return undefined;
  const entries = lines.flat();
  return isFull && entries.length > 2 && (!sides || sides === entries.length)
    ? [...above, ...entries]
    : undefined;
}
