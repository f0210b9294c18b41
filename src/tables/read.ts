import { csvLines, separatorOf } from './csv-lines.js';
import { decode } from './decode.js';
import { tableFromLines } from './from-lines.js';
import { outOfColumns } from './list-columns.js';
import { unwrapped } from './list-layout.js';
import { listLines } from './list-lines.js';
import { markdownLines } from './markdown-lines.js';
import { MOST_LINES, MOST_ROWS, refuseTable, type Line, type ReadTableOptions, type Table } from './table.js';
import { wikiLines } from './wiki-lines.js';

const indentOf = (line: string): number => (line.startsWith('\t') ? 4 : line.search(/\S/));

function linesOf(text: string, options: ReadTableOptions): Line[] {
  const texts = text.split('\n');
  const items = texts.flatMap((line, index) =>
    line.trim() ? [{ text: line.trim(), row: index + 1, indent: indentOf(line) }] : [],
  );
  // Lines that may be the inside of a quoted cell are counted later, once they are rows.
  if (items.length > MOST_LINES && !text.includes('"')) refuseTable('table.rows', { limit: MOST_ROWS });
  const marked = wikiLines(texts) ?? markdownLines(texts);
  if (marked) return marked;
  const columns = outOfColumns(items);
  if (columns) return listLines(columns, options.header);
  // Excel may name its separator on the first line.
  const named = /^"?sep=([\t;|,])"?\n/i.exec(text);
  const separator = named?.[1] ?? separatorOf(text, options);
  return separator
    ? csvLines(text, separator).slice(named ? 1 : 0)
    : listLines(unwrapped(items), options.header);
}

/** Reads a random table from CSV, Markdown or a list, or throws a `DiceError` that names the row and the cause. */
export function readTable(source: string | Uint8Array, options: ReadTableOptions = {}): Table {
  // A table that was copied from a chat or a note may still be in its code fence.
  const text = decode(source).replace(/^```\w*$/gm, '');
  if (/^\s*<(?:!doctype|html|table)\b/i.test(text)) refuseTable('table.binary');
  // If every line starts with `>`, it is a block quote.
  const unquoted = /^[^>\n]/m.test(text) ? text : text.replace(/^> ?/gm, '');
  return tableFromLines(linesOf(unquoted, options), options).table;
}
