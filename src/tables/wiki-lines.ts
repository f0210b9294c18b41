// A table in MediaWiki's markup.

import { joinWrapped } from './page-text.js';
import { refuseLine, type Line } from './table.js';

/** A cell may start with its attributes and a bar. */
const ATTRIBUTES = /^\s*[a-z]+=[^|[{]*\|/;

const opensTable = (text: string): boolean => text.startsWith('{|');

/** The cells on a line that starts with `|`, or with the `!` of a header. */
function cellsOf(text: string): string[] {
  const cells = text.slice(1).split(text.startsWith('!') ? /!!|\|\|/ : '||');
  return cells.map((cell) => cell.replace(ATTRIBUTES, '').trim());
}

/** The lines of the table from `{|` to `|}`, if the text has one. */
export function wikiLines(texts: string[]): Line[] | undefined {
  const start = texts.findIndex(opensTable);
  if (start < 0) return undefined;
  const second = texts.findIndex((text, index) => index > start && opensTable(text));
  if (second >= 0) refuseLine('table.second', { cells: texts.slice(second, second + 3), row: second + 1 });
  const lines: Line[] = [];
  // A row takes the cells of every line up to the next `|-`.
  let line: Line | undefined;
  for (let index = start + 1; index < texts.length; index++) {
    const text = (texts[index] as string).trim();
    const row = index + 1;
    if (text.startsWith('|}')) break;
    if (text.startsWith('|-')) {
      line = undefined;
    } else if (text.startsWith('|+')) {
      lines.push({ cells: [text.slice(2).trim()], row, isHeading: true });
    } else if (/^[|!]/.test(text)) {
      if (!line) {
        line = { cells: [], row, isHeading: true };
        lines.push(line);
      }
      line.isHeading &&= text.startsWith('!');
      for (const cell of cellsOf(text)) line.cells.push(cell);
    } else if (line && text) {
      line.cells.push(joinWrapped(line.cells.pop() ?? '', text));
    }
  }
  return lines;
}
