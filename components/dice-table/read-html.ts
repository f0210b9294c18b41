// Reads a <table>, <ul> or <ol>, by turning it into the lines that a table in text has.

import { layoutOf, tableOf } from '../../src/tables/from-lines.js';
import { rangesOf } from '../../src/tables/ranges.js';
import { withRangesApart } from '../../src/tables/row-numbers.js';
import type { Emphasis, Line, ReadTableOptions, Row } from '../../src/tables/table.js';
import type { LoadedTable } from './host.js';

/** A line, and where it stands in the page. */
interface HtmlLine extends Line {
  element: Element;
  /** The element of each cell, in a table. */
  cellElements?: Element[];
}

function rawText(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? '';
  if (/^(script|style)$/i.test(node.nodeName)) return '';
  const text = [...node.childNodes].map(rawText).join('');
  return /^(br|p|div|li|td|th|dt|dd|h\d)$/i.test(node.nodeName) ? ` ${text} ` : text;
}

/** The text as it reads, with a space wherever a line breaks. */
export const textOf = (node: Node): string => rawText(node).replace(/\s+/g, ' ').trim();

function emphasesIn(element: Element): Emphasis[] {
  return [...element.querySelectorAll('b, strong, i, em')]
    .map((styled) => ({ text: textOf(styled), isBold: styled.matches('b, strong') }))
    .filter(({ text }) => !rangesOf(text));
}

function isHeader(element: HTMLTableRowElement, isFirst: boolean, header?: boolean): boolean {
  const cells = [...element.cells].filter(textOf);
  if (element.parentElement?.localName === 'thead' || cells.every((cell) => cell.localName === 'th'))
    return true;
  // Many editors write a header with plain cells.
  const namesColumns = cells.length > 1 && cells.some((cell) => /^(d[\d%]+|weights?)$/i.test(textOf(cell)));
  return isFirst && (header ?? namesColumns);
}

function tableLines(table: HTMLTableElement, header?: boolean): HtmlLine[] {
  const rows = [...table.rows].filter((row) => row.parentElement?.localName !== 'tfoot');
  const lines = rows.map((element, index) => ({
    element,
    row: index + 1,
    isHeading: isHeader(element, index === 0, header),
    emphases: emphasesIn(element),
    cells: [] as string[],
    cellElements: [] as Element[],
  }));
  lines.forEach(({ element, cellElements }, index) => {
    let column = 0;
    for (const cell of element.cells) {
      while (cellElements[column]) column++;
      const text = textOf(cell);
      for (const line of lines.slice(index, cell.rowSpan ? index + cell.rowSpan : undefined)) {
        if (line.element.parentNode !== element.parentNode) break;
        for (let offset = 0; offset < cell.colSpan; offset++) {
          line.cellElements[column + offset] = cell;
          line.cells[column + offset] = offset ? '' : text;
        }
      }
    }
  });
  // A heading further down only names a section.
  const firstEntry = lines.findIndex(({ isHeading }) => !isHeading);
  const kept = lines
    .filter(({ isHeading }, index) => !isHeading || index < firstEntry)
    .map((line) => ({ ...line, cells: Array.from(line.cells, (text = '') => text) }));
  const { caption } = table;
  return caption ? [{ element: caption, row: 0, isHeading: true, cells: [textOf(caption)] }, ...kept] : kept;
}

function itemLines(list: Element, header?: boolean): HtmlLine[] {
  const items = [...list.children].filter((child) => child.localName === 'li') as HTMLLIElement[];
  const isOrdered = list.localName === 'ol';
  const lines = items.map((element, index) => ({
    element,
    row: index + 1,
    isHeading: index === 0 && header === true && !isOrdered,
    cells: [textOf(element)],
    emphases: emphasesIn(element),
  }));
  const written = withRangesApart(lines, false);
  // In an <ol>, "1 wolf" is an entry. Only a range overrules the list's own numbers.
  if (!isOrdered || written.some(({ cells }) => cells.length > 1 && /\D/.test(cells[0] ?? '')))
    return written;
  const { reversed, start } = list as HTMLOListElement;
  let next = reversed && !list.hasAttribute('start') ? items.length : start;
  return lines.map((line) => {
    const number = line.element.hasAttribute('value') ? line.element.value : next;
    next = number + (reversed ? -1 : 1);
    return { ...line, cells: [String(number), ...line.cells] };
  });
}

function htmlLines(element: Element, header?: boolean): HtmlLine[] {
  return element.localName === 'table'
    ? withRangesApart(tableLines(element as HTMLTableElement, header))
    : itemLines(element, header);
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
export function readHtml(host: Element, options: ReadTableOptions): LoadedTable | undefined {
  const element = host.querySelector('table, ul, ol');
  if (!element) return undefined;
  const lines = htmlLines(element, options.header);
  const layout = layoutOf(lines, options);
  const { entries } = layout;
  const numbered = new Map(lines.map((line) => [line.row, line]));
  const isSideBySide =
    new Set(entries.map(({ cells }) => cells)).size > new Set(entries.map(({ line }) => line.row)).size;
  const rowElements = entries.map((entry) => {
    const line = numbered.get(entry.line.row) as HtmlLine;
    return isSideBySide ? pairIn(line, entry) : [line.element];
  });
  const { caption } = element as Partial<HTMLTableElement>;
  return { table: tableOf(layout), layout, rowElements, title: caption ? textOf(caption) : undefined };
}
