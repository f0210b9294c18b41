import { tableFromLines } from '../../src/tables/from-lines.js';
import { rangesOf } from '../../src/tables/ranges.js';
import type { ReadTableOptions, Row, Table } from '../../src/tables/table.js';
import { htmlLines, textOf, type HtmlLine } from './html-lines.js';

export interface Reading {
  table: Table;
  /** The caption of a `<table>`. */
  title?: string;
  /** For each row of a table in the page, the elements that show it. */
  places?: Element[][];
}

/** The cells of one range and its result, in a line where several stand side by side. */
function pairIn({ cells, cellElements = [], element }: HtmlLine, row: Row): Element[] {
  const start = cells.findIndex(
    (cell, index) =>
      cells[index + 1] === row.cells[0] &&
      rangesOf(cell)?.some(([min, max]) => min <= row.min && row.min <= max),
  );
  return start < 0 ? [element] : cellElements.slice(start, start + 1 + row.cells.length);
}

/** Reads the first table or list inside an element, if there is one. */
export function readHtml(host: Element, options: ReadTableOptions): Reading | undefined {
  const element = host.querySelector('table, ul, ol');
  if (!element) return undefined;
  const lines = htmlLines(element);
  const { table, lineNumbers } = tableFromLines(lines, options);
  const numbered = new Map(lines.map((line) => [line.row, line]));
  const isSideBySide = new Set(table.rows.map(({ cells }) => cells)).size > new Set(lineNumbers).size;
  const places = table.rows.map((row, index) => {
    const line = numbered.get(lineNumbers[index] as number) as HtmlLine;
    return isSideBySide ? pairIn(line, row) : [line.element];
  });
  const { caption } = element as Partial<HTMLTableElement>;
  return { table, places, title: caption ? textOf(caption) : undefined };
}
