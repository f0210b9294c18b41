// A table in GitHub Flavored Markdown.

import { dieIn } from './heading-dice.js';
import { markOf } from './list-marks.js';
import { rangesOf } from './ranges.js';
import { cellAt, refuseLine, type Line } from './table.js';

/** A quotation, a fence, a rule, a block of HTML, a heading or an item of a list. */
const OTHER_BLOCK =
  /^(?:>(?! ?=? ?\d)|```|~~~|[-*_]{3,}$|<(?:!--|\/?(?:div|p|details|table|h\d|ul|ol|hr)\b)|(?:#{1,6}|[-*+]|\d{1,9}[.)]) +[^\s|])/;

export const isRule = (line: string): boolean =>
  line.includes('|') && line.includes('-') && /^[\s|:+-]+$/.test(line);

function cellsOf(line: string): string[] {
  const inner = line.replace(/^\|/, '').replace(/(?<!\\)\|$/, '');
  return inner.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|').trim());
}

/** The rows from one line up to a blank line or another block, which is where a table ends. */
function rowsFrom(texts: string[], start: number): { rows: Line[]; end: number } {
  const rows: Line[] = [];
  let end = start;
  for (; end < texts.length; end++) {
    const text = texts[end] as string;
    if (!text || OTHER_BLOCK.test(text)) break;
    const row = end + 1;
    // An editor or a mail program may have wrapped a row: it opens with a pipe, and a later line closes it.
    const below = text.startsWith('|') && !text.endsWith('|') ? texts.slice(row, row + 20) : [];
    const closing = below.findIndex((next) => next === '' || next.startsWith('|') || next.endsWith('|'));
    const isWrapped = /^(?:[^|].*)?\|$/.test(below[closing] ?? '');
    if (isWrapped) end += closing + 1;
    rows.push({ cells: cellsOf(texts.slice(row - 1, end + 1).join(' ')), row });
  }
  return { rows, end };
}

/** Where the last range in the first column ends, or NaN if that cell is no range. */
function lastTotal(rows: Line[]): number {
  const last = rows.findLast((row) => cellAt(row, 0));
  return rangesOf(cellAt(last, 0))?.at(-1)?.[1] ?? NaN;
}

/** Whether rows further down take up the ranges, as they do after a page break. */
function goesOn(above: Line[], below: Line[], header: string): boolean {
  const sides = Number(/^1?d(\d+)$/.exec(dieIn(cellsOf(header)[0] ?? '') ?? '')?.[1]);
  const start = (below[0]?.cells.length ?? 0) > 1 ? rangesOf(cellAt(below[0], 0))?.[0]?.[0] : undefined;
  return start !== undefined && start > lastTotal(above) && lastTotal(above) !== sides;
}

/** The table's own rows, and those of any later part of it. Prose is left out, and another table refused. */
function bodyOf(texts: string[], rule: number): Line[] {
  const header = texts[rule - 1] ?? '';
  const first = rowsFrom(texts, rule + 1);
  const body = first.rows;
  for (let index = first.end; index < texts.length; index++) {
    if (!texts[index]?.includes('|')) continue;
    const hasHeader = isRule(texts[index + 1] ?? '');
    const { rows, end } = rowsFrom(texts, hasHeader ? index + 2 : index);
    if (goesOn(body, rows, header) || (body.length === 0 && !hasHeader))
      for (const row of rows) body.push(row);
    else if (hasHeader) refuseLine('table.second', { cells: cellsOf(texts[index] ?? ''), row: index + 1 });
    index = Math.max(index, end - 1);
  }
  // Below rows that have ranges, a line with neither a range nor a pipe is a note.
  const isRow = ({ cells }: Line): boolean => cells.length > 1 || markOf(cells[0] ?? '') !== undefined;
  const kept = Number.isNaN(lastTotal(body.filter(isRow)))
    ? body
    : body.slice(0, body.findLastIndex(isRow) + 1);
  // A header that is repeated without a break brings its rule along.
  const isRepeat = (row?: Line): boolean => texts[(row?.row ?? 0) - 1] === header;
  return kept.filter((row, index) => !isRepeat(kept[index - 1]) || !isRule(texts[row.row - 1] ?? ''));
}

/** The lines of a Markdown table, if the text has one. What stands above it is its title. */
export function markdownLines(given: string[]): Line[] | undefined {
  const rule = given.findIndex(isRule);
  if (rule < 0) return undefined;
  const texts = given.map((text) => text.trim());
  const headings = texts.slice(0, rule).flatMap((text, index) => {
    const isHeader = index === rule - 1 || (index === rule - 2 && texts[rule - 1] === '');
    return text ? [{ cells: isHeader ? cellsOf(text) : [text], row: index + 1, isHeading: true }] : [];
  });
  // Pasting can put a blank line after every line, the header's too. Those end nothing.
  if (texts[rule - 1] === '' && texts[rule - 2]?.includes('|') && texts[rule + 1] === '') {
    const rows = texts.flatMap((text, index) =>
      index > rule && text.includes('|') ? [{ cells: cellsOf(text), row: index + 1 }] : [],
    );
    return [...headings, ...rows];
  }
  const body = bodyOf(texts, rule);
  // Markdown demands a header, so a table that has none puts its first row there.
  const top = headings.at(-1);
  if (top && rangesOf(cellAt(body[0], 0))?.[0]?.[0] === lastTotal([top]) + 1) top.isHeading = false;
  return [...headings, ...body];
}
