// One entry a line, with or without bullets.

import { BULLET, isSetOff, type Item } from './list-marks.js';
import { joiner, startsLower, withoutFooter } from './page-text.js';
import { MOST_HEADINGS, refuseLine, type Line } from './table.js';

const isBulleted = ({ text }: Item): boolean => BULLET.test(text);

export const refuseTitle = ({ text, row }: Item): never =>
  refuseLine('table.title', { cells: [text], row }, text);

/** A heading in Markdown, a line that leads into the list, or a die with a name: `d6 Weather`, `Weather (1d6)`. */
export function isTitle({ text }: Item, following: Item[]): boolean {
  if (/^#+\s|:$/.test(text)) return true;
  // "1d6 wolves" is an entry, unless it alone has dice and just six lines follow.
  const sides = Number(/^1d(\d+)\s/i.exec(text)?.[1]);
  if (sides >= 6 && sides === following.length) return !following.some((item) => /^\d*d\d/i.test(item.text));
  const namesDie = /^\d*[dw][\d%]+$|^[dw][\d%]+\s|\(\d*[dw][\d%]+\)$/i.test(text);
  const isAlike = (item: Item): boolean => item.text !== text && /^[dw][\d%]+\s|\d\)$/i.test(item.text);
  return namesDie && !following.slice(0, 100).some(isAlike);
}

function headingCount(items: Item[], header: boolean | undefined): number {
  const firstBullet = items.findIndex(isBulleted);
  if (firstBullet >= 0 && items.slice(firstBullet).every(isBulleted))
    return Math.max(firstBullet, header ? 1 : 0);
  if (header === false) return 0;
  const count = items
    .slice(0, MOST_HEADINGS)
    .findIndex((item, index) => !isTitle(item, items.slice(index + 1)));
  // A die on a line of its own is a header, and what stands above it a title.
  const dice = items.filter(({ text }) => /^\d*[dw][\d%]+$/i.test(text));
  const isHeader =
    dice.length === 1 &&
    dice[0] === items[1] &&
    Number(dice[0]?.text.replace(/^1?\D/, '')) === items.length - 2;
  return Math.max(count, isHeader ? 2 : 0, header ? 1 : 0);
}

/** A first line that alone has a blank one after it may be a title, or just spaced so. */
function refuseDoubtfulTitle([first, ...rest]: Item[]): void {
  const [second] = rest;
  if (!first || !second || rest.length < 2 || second.row === first.row + 1) return;
  if (rest.every(({ row }, index) => row === second.row + index)) refuseTitle(first);
}

/** A heading between entries would be rolled as one of them. */
function refuseSecondList(entries: Item[]): void {
  const heading = entries.find((item, index) => {
    const [above, below] = [entries[index - 1], entries[index + 1]];
    if (!above || !below || isBulleted(item)) return false;
    return /^#+\s/.test(item.text) || (isSetOff(above, item) && isBulleted(above) && isBulleted(below));
  });
  if (heading) refuseLine('table.second', { cells: [heading.text], row: heading.row });
}

/** Among bullets, a line without one goes on from the line above, if it is in lower case or another bullet follows. */
function withBulletsWhole(items: Item[]): Item[] {
  const start = items.findIndex(isBulleted);
  const end = items.findLastIndex(isBulleted);
  if (start === end) return items;
  const whole: Item[] = [];
  for (const [index, item] of items.entries()) {
    const [last, above] = [whole.at(-1), items[index - 1]];
    const goesOn = index > start && !isBulleted(item) && (index < end || startsLower(item.text));
    if (last && above && goesOn && isBulleted(last) && !isSetOff(above, item) && !/^#+\s/.test(item.text)) {
      last.text += joiner(above.text, item.text) + item.text;
      last.lastRow = item.lastRow ?? item.row;
    } else {
      whole.push({ ...item });
    }
  }
  return whole;
}

/** The lines of a list that has no ranges. */
export function listLines(given: Item[], header?: boolean): Line[] {
  const items = withoutFooter(withBulletsWhole(given), isBulleted, ({ text }) => text);
  const headings = headingCount(items, header);
  if (headings === 0 && header === undefined && !BULLET.test(items[0]?.text ?? ''))
    refuseDoubtfulTitle(items);
  if (header !== false) refuseSecondList(items.slice(headings));
  // A title that names the die comes again at the top of each page.
  const titles = new Set(items.slice(0, headings).flatMap(({ text }) => (/\d/.test(text) ? [text] : [])));
  return items.flatMap(({ text, row }, index) => {
    const isHeading = index < headings;
    return !isHeading && titles.has(text) ? [] : [{ cells: [text.replace(BULLET, '')], row, isHeading }];
  });
}
