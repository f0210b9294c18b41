// Gives each numbered entry the lines that go on from it, and leaves out those that belong to the page.

import { SHORTEST_WRAP, type MarkedItem } from './entry-starts.js';
import { splitHeader } from './heading-dice.js';
import { isSetOff, type Item, type Mark } from './list-marks.js';
import {
  endsSentence,
  isNote,
  isOpenEnded,
  isPageNote,
  repeatsOf,
  joiner,
  startsLower,
} from './page-text.js';
import { refuseLine } from './table.js';

/** An entry with all of its text. */
export interface Numbered {
  mark: Mark;
  text: string;
  row: number;
  isWrapped: boolean;
}

/** The line that begins an entry, and the lines up to the next. */
export interface Block {
  head: Item & { mark: Mark };
  tail: MarkedItem[];
}

interface Page {
  isRepeat(text: string): boolean;
  /** Whether the text has a blank line after every line, so that one means nothing. */
  isDoubleSpaced: boolean;
  /** Whether its lone numbers count up as those of pages do. Otherwise they are cells, such as prices. */
  isPaged: boolean;
  wraps: boolean;
}

function refuseItem(reason: 'table.second' | 'table.stray', { text, row }: Item): never {
  return refuseLine(reason, { cells: [text], row }, text);
}

const isLoneNumber = (item?: MarkedItem): boolean => item?.mark?.style === 'alone' && /^\d+$/.test(item.text);

/** Leaves out page numbers, running heads and repeated headers. */
function withoutPageText({ head, tail }: Block, next: Block | undefined, page: Page): MarkedItem[] {
  const isBreak = (item?: Item): boolean =>
    item !== undefined && (page.isRepeat(item.text) || isPageNote(item.text));
  return tail.filter((item, index) => {
    const [above = head, below] = [tail[index - 1], tail[index + 1]];
    // Where each cell has a line of its own, the first line is the result, whatever it says.
    if (index === 0 && head.mark.style === 'alone') return true;
    if (isBreak(item)) return false;
    if (!page.isPaged) return true;
    if (!isLoneNumber(item)) {
      // A running head stands between the page's number and the repeated header.
      return !((isLoneNumber(above) || isBreak(above)) && (isBreak(below) || isLoneNumber(below)));
    }
    const isOnEdge = isBreak(above) || isBreak(below) || isSetOff(above, item);
    if (head.mark.style === 'alone' && !isOnEdge) return true;
    if (isOnEdge || below || endsSentence(above.text)) return false;
    if (isOpenEnded(above.text)) return true;
    const isApart = above.text.length < SHORTEST_WRAP || (next && isSetOff(item, next.head));
    return isApart ? false : refuseItem('table.stray', item);
  });
}

/** Whether a line reads as a heading, and not as a sentence or the end of one. */
const isHeading = (item: Item, above: Item): boolean =>
  !startsLower(item.text) &&
  !endsSentence(item.text) &&
  !isOpenEnded(above.text) &&
  !/^[-*•(]/.test(item.text);

/** A heading in Markdown, or a header such as `d20 Encounter` that the text did not start with. */
function isTitle({ text }: Item, above: Item): boolean {
  const isHeader = /^[dD]\d/.test(text) && /^\p{Lu}/u.test(splitHeader(text)?.[1] ?? '');
  const isAboveWhole = endsSentence(above.text) || above.text.length < SHORTEST_WRAP;
  return /^#+\s/.test(text) || (isHeader && isAboveWhole);
}

/** The lines of an entry that has another below it. */
function innerLines(block: Block, next: Block, page: Page): Item[] {
  const { head, tail } = block;
  const lines = withoutPageText(block, next, page);
  const last = lines.at(-1);
  if (!last || (lines.length === 1 && head.mark.style === 'alone')) return lines;
  const above = tail[tail.indexOf(last) - 1] ?? head;
  const isApart = !page.isDoubleSpaced && isSetOff(above, last) && isHeading(last, lines.at(-2) ?? head);
  const title = lines.findIndex((item, index) => isTitle(item, lines[index - 1] ?? head));
  const isRestart = next.head.mark.min <= head.mark.min && next.head.mark.key !== head.mark.key;
  if (isRestart && (isApart || title >= 0)) refuseItem('table.second', lines[title] ?? last);
  // Where the ranges go on below it, a title only names a section.
  if (title >= 0) return lines.slice(0, title);
  return isApart ? refuseItem('table.stray', last) : lines;
}

/** The lines of the last entry, without a footer. */
function lastLines(block: Block, page: Page): Item[] {
  const lines = withoutPageText(block, undefined, page);
  const { head } = block;
  const end = lines.findIndex((item, index) => {
    const above = lines[index - 1] ?? head;
    if ((index === 0 && head.mark.style === 'alone') || startsLower(item.text) || isOpenEnded(above.text))
      return false;
    const isApart =
      isSetOff(above, item) && (!page.isDoubleSpaced || endsSentence(above.text) || !page.wraps);
    return isApart || isNote(item.text) || /^#+\s/.test(item.text);
  });
  const own = end < 0 ? lines : lines.slice(0, end);
  // After a line too short to wrap, in a list that wraps nowhere else, this may be an entry that lost its number.
  const [first] = own;
  const isWhole = head.mark.rest !== '' && head.mark.rest.length < SHORTEST_WRAP && !isOpenEnded(head.text);
  if (first && isWhole && !page.wraps && /^\p{Lu}/u.test(first.text)) refuseItem('table.stray', first);
  return own;
}

function countUpAsPages(blocks: Block[]): boolean {
  const numbers = blocks.flatMap(({ tail }) => tail.filter(isLoneNumber)).map(({ text }) => Number(text));
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] as number));
  return numbers.length <= blocks.length && steps.every((step) => step >= 0 && step <= 2);
}

export function numberedEntries(blocks: Block[], headings: Item[]): Numbered[] {
  const lines = blocks.slice(0, 100).flatMap(({ head, tail }) => [head, ...tail]);
  const page: Page = {
    isRepeat: repeatsOf(headings.map(({ text }) => text)),
    isDoubleSpaced:
      lines.length > 3 &&
      lines.every((item, index) => index === 0 || isSetOff(lines[index - 1] as Item, item)),
    isPaged: countUpAsPages(blocks),
    wraps: blocks.slice(0, -1).some(({ tail }) => tail.length > 0),
  };
  return blocks.map((block, index) => {
    const { mark, row, lastRow } = block.head;
    const next = blocks[index + 1];
    if (block.tail.length === 0) return { mark, text: mark.rest, row, isWrapped: lastRow !== undefined };
    const own = next ? innerLines(block, next, page) : lastLines(block, page);
    const parts = [mark.rest, ...own.map(({ text }) => text)];
    const text = parts.map((part, at) => joiner(parts[at - 1] ?? '', part) + part).join('');
    const isWrapped = lastRow !== undefined || own.length > (mark.style === 'alone' ? 1 : 0);
    return { mark, text, row, isWrapped };
  });
}
