// A table in JSON: a list of texts, of rows or of objects, or an object from ranges to results.

import { foundryLines, isObject, isRollTable, type JsonObject } from './foundry-lines.js';
import { rangesOf } from './ranges.js';
import {
  MOST_COLUMNS,
  MOST_ROWS,
  quote,
  refuseLine,
  refuseTable,
  type Line,
  type ReadTableOptions,
} from './table.js';

/** How JSON starts, and no list: `[1] Ash` and `[[2d6]] rats` start otherwise. */
const JSON_START = /^(?:\{\s*"[^"\n]*"\s*:|\[\s*(?:\{\s*"|(?:\[\s*)?"[^\n]*"\s*(?:,|\]\s*$|$)|\[\s*\d+\s*,))/;
const KEY_NAMES = [
  /^(?:min|minimum|from|low|floor)$/i,
  /^(?:max|maximum|to|high|ceiling)$/i,
  /^(?:range|roll|\d*d[\d%]+)$/i,
];
const HEADER_NAME = /^(?:colLabels|columns|headers?|headings)$/i;

function refuseValue(value: unknown): never {
  const shown = isObject(value) ? `{ ${Object.keys(value).slice(0, 20).join(', ')} }` : '[ … ]';
  return refuseTable('table.json', { quote: quote(shown) });
}

function cellOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (value === null || value === undefined) return '';
  if (!Array.isArray(value) || value.some((part) => typeof part === 'object')) return refuseValue(value);
  const areEnds = value.length === 2 && value.every((part) => typeof part === 'number');
  return value.join(areEnds ? '-' : ', ');
}

/** The names of the fields are the header, with those of the range first. */
function objectLines(objects: JsonObject[]): Line[] {
  const names = [...new Set(objects.flatMap(Object.keys))];
  if (names.length > MOST_COLUMNS) refuseValue(objects[0]);
  const keyNames = KEY_NAMES.flatMap((pattern) => names.find((name) => pattern.test(name)) ?? []);
  const header = [...new Set([...keyNames, ...names])];
  const rows = objects.map((object, index) => ({
    cells: header.map((name) => cellOf(object[name])),
    row: index + 1,
  }));
  return [{ cells: header, row: 0, isHeading: true }, ...rows];
}

function arrayLines(values: unknown[], { header }: ReadTableOptions): Line[] {
  if (values.length > MOST_ROWS + 1) refuseTable('table.rows', { limit: MOST_ROWS });
  const [table, second] = values.filter(isRollTable);
  if (second) refuseLine('table.second', { cells: [cellOf(second.name)], row: values.indexOf(second) + 1 });
  if (table) return foundryLines(table);
  if (values.length > 0 && values.every(isObject)) return objectLines(values);
  return values.map((value, index) =>
    Array.isArray(value)
      ? { cells: value.map(cellOf), row: index + 1 }
      : { cells: [cellOf(value)], row: index + 1, isHeading: index === 0 && header === true },
  );
}

function linesOf(value: unknown, options: ReadTableOptions): Line[] {
  if (Array.isArray(value) || isRollTable(value))
    return arrayLines(Array.isArray(value) ? value : [value], options);
  const fields = Object.entries(value as JsonObject);
  if (fields.every(([key]) => rangesOf(key)))
    return fields.map(([key, result], index) => ({ cells: [key, cellOf(result)], row: index + 1 }));
  // An object may wrap its one list, and name the die and the columns beside it.
  const names = fields.find(([key, field]) => HEADER_NAME.test(key) && Array.isArray(field))?.[1];
  const [list, other] = fields
    .map(([, field]) => field)
    .filter(Array.isArray)
    .filter((field) => field !== names);
  if (!list || other) return refuseValue(value);
  const die = fields.find(([key]) => /^(?:die|dice|roll|formula)$/i.test(key))?.[1];
  const title = typeof die === 'string' ? [{ cells: [die], row: 0, isHeading: true }] : [];
  const header = Array.isArray(names) ? [{ cells: names.map(cellOf), row: 0, isHeading: true }] : [];
  return [...title, ...header, ...arrayLines(list, options)];
}

/** The lines of a table in JSON, if the text is JSON. */
export function jsonLines(text: string, options: ReadTableOptions): Line[] | undefined {
  const trimmed = text.replace(/^(?:\s*(?:\/\/|#).*\n){1,10}/, '').trim();
  if (!/^[[{]/.test(trimmed)) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(trimmed);
  } catch (error) {
    if (!JSON_START.test(trimmed.slice(0, 2000))) return undefined;
    return refuseTable('table.json-syntax', { cause: (error as Error).message });
  }
  return linesOf(value, options);
}
