// Finds the format of a text, and has it read into lines.

import { csvLines, quotedCell } from './csv-lines.js';
import { separationOf } from './csv-separator.js';
import { decode } from './decode.js';
import { layoutOf, tableOf } from './from-lines.js';
import { jsonLines } from './json-lines.js';
import { withoutLayout } from './list-layout.js';
import { listLines } from './list-lines.js';
import type { Item } from './list-marks.js';
import { markdownLines } from './markdown-lines.js';
import { withoutFence, withoutNoteMarks } from './note-text.js';
import { numberedLines } from './numbered-lines.js';
import { withEndRangesApart, withRangesApart } from './row-numbers.js';
import {
  MOST_LINES,
  MOST_ROWS,
  refuseTable,
  type Layout,
  type Line,
  type ReadTableOptions,
  type Table,
} from './table.js';
import { wikiLines } from './wiki-lines.js';

const QUOTED_CELL = new RegExp(quotedCell('\t;|,'), 'g');
/** Stands for the line ends inside a quoted cell while the format is found. No text that can be read has it. */
const INNER_BREAK = '\0';

const indentOf = (line: string): number => (line.startsWith('\t') ? 4 : line.search(/[^ \t\u00a0]/));

/** A spreadsheet saves every row that was ever formatted, which may be a million. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\n '.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function itemsOf(texts: string[]): Item[] {
  const items: Item[] = [];
  for (const [index, text] of texts.entries()) {
    if (text.trim()) items.push({ text: text.trim(), row: index + 1, indent: indentOf(text) });
    if (items.length > MOST_LINES) refuseTable('table.rows', { limit: MOST_ROWS });
  }
  return withoutLayout(items);
}

function linesOf(text: string, options: ReadTableOptions): Line[] {
  const json = jsonLines(text, options);
  if (json) return withRangesApart(json);
  // Nothing inside a quoted cell is taken for Markdown, so each such cell is kept on one line for now.
  const masked = text.replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', INNER_BREAK));
  const rows = withoutNoteMarks(masked.split('\n'));
  const whole = rows.join('\n').replaceAll(INNER_BREAK, '\n');
  const texts = masked === text ? rows : whole.split('\n');
  const marked = wikiLines(rows) ?? markdownLines(rows);
  if (marked)
    return withRangesApart(masked === text ? marked : (wikiLines(texts) ?? markdownLines(texts) ?? []));

  // Excel may name its separator on the first line.
  const named = /^"?sep=([\t;|,])"?\n/i.exec(text)?.[1];
  if (named) return withRangesApart(csvLines(whole, named).slice(1));
  const { separator, mayBeNumbered } = separationOf(rows, options);
  const items = mayBeNumbered ? itemsOf(texts) : [];
  const numbered = numberedLines(items, options.header);
  if (numbered) return numbered;
  if (separator) return withRangesApart(csvLines(whole, separator));
  return withEndRangesApart(listLines(items, options.header));
}

/** Like `readTable`, with the headings and the ranges as they were written. */
export function readLayout(source: string | Uint8Array, options: ReadTableOptions = {}): Layout {
  const text = withoutEmptyEnd(withoutFence(decode(source)));
  if (/^\s*<(?:!doctype|html|table)\b/i.test(text)) refuseTable('table.html');
  return layoutOf(linesOf(text, options), options);
}

/** Reads a random table from CSV, Markdown, JSON or a list, or throws a `DiceError` that quotes the row at fault. */
export function readTable(source: string | Uint8Array, options: ReadTableOptions = {}): Table {
  return tableOf(readLayout(source, options));
}
