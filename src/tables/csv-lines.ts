import { parse } from 'csv-parse/browser/esm/sync';
import { MOST_LINES, MOST_ROWS, refuseLine, refuseTable, type Line } from './table.js';

/** The pattern of a quoted cell with its padding, between any of these separators. The cell is its one group. */
export function quotedCell(separators: string): string {
  const pad = String.raw`[^\S\n${separators}]*`;
  return String.raw`(?<![^\n${separators}])${pad}("[^"]*(?:""[^"]*)*")${pad}(?![^\n${separators}])`;
}

/**
 * Takes the padding from around each cell, and the separators from each empty row. The parser sees a quote only
 * straight after a separator, and cannot say afterwards which spaces stood inside quotes.
 */
function withoutPadding(text: string, separator: string): string {
  const space = String.raw`[^\S\n${separator}]`;
  const emptyRow = String.raw`(?<![^\n])(?:""|[ ${separator}]){1,1000}(?![^\n])`;
  const padding = String.raw`(?<![^\n${separator}])${space}+|(?<!${space})${space}+(?![^\n${separator}])`;
  return text.replace(new RegExp(`${emptyRow}|${quotedCell(separator)}|${padding}`, 'g'), '$1');
}

/**
 * The parser builds an error for each row that is not as wide as its first, which is slow. So it is given one long
 * row, in which each run of line ends is a cell of its own: this mark and their number. No readable text has it.
 */
const BREAK = '\0';

function rowsOf(text: string, separator: string): Line[] {
  const flat = text.replace(/\n+/g, ({ length }) => `${separator}${BREAK}${length}${separator}`);
  const innerBreak = new RegExp(String.raw`[${separator}]${BREAK}(\d+)[${separator}]`, 'g');
  // Given text, its browser build would make these bytes itself, and slowly.
  const [cells = []] = parse(new TextEncoder().encode(flat), {
    delimiter: separator,
    record_delimiter: '\n',
    relax_quotes: true,
  });
  const lines: Line[] = [];
  let [start, row] = [0, 1];
  for (let end = 0; end <= cells.length; end++) {
    const cell = cells[end] ?? BREAK;
    if (cell.startsWith(BREAK)) {
      const own = cells.slice(start, end);
      if (own.some(Boolean)) lines.push({ cells: own, row });
      [start, row] = [end + 1, row + Number(cell.slice(1))];
    } else if (cell.includes(BREAK)) {
      cells[end] = cell.replace(innerBreak, (_, count: string) => '\n'.repeat(Number(count)));
    }
  }
  return lines;
}

export function csvLines(given: string, separator: string): Line[] {
  const text = withoutPadding(given, separator);
  // Counted first, so that a million rows are not parsed just to be refused.
  const rows = text
    .replace(new RegExp(quotedCell(separator), 'g'), '-')
    .trim()
    .split(/\n+/, MOST_LINES + 1);
  if (rows.length > MOST_LINES) refuseTable('table.rows', { limit: MOST_ROWS });
  try {
    return rowsOf(text, separator);
  } catch {
    // The parser fails only on a quote that is left open. Once that is closed, its cell is the last of all.
    const { cells, row } = rowsOf(`${text} "`, separator).at(-1) as Line;
    const open = cells.with(-1, `"${cells.at(-1)?.split('\n', 1)[0]}`).join(separator);
    return refuseLine('table.quote', { cells: [open], row });
  }
}
