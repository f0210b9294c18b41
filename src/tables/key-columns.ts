// Ranges that are written in another shape than one column: as two ends, along the header, or along two edges of a grid.

import { dieIn, namesRoll } from './heading-dice.js';
import { areUnbroken, plainKey, rangesOf } from './ranges.js';
import { cellAt, MOST_COLUMNS, MOST_HEADINGS, SAMPLE_LINES, type Line } from './table.js';

const LOW = /^(?:roll ?)?(?:min|minimum|from|low|floor)(?: ?roll)?$/;
const HIGH = /^(?:roll ?)?(?:max|maximum|to|high|ceiling)(?: ?roll)?$/;
const GRID_CORNER = /^1?d(\d+) ?[/\\,×x] ?1?d(\d+)$|^d([2-9])(\3)$/;

/** The first of two columns that a header calls "Min" and "Max". */
function endsIn({ cells }: Line): number {
  if (cells.length < 3) return -1;
  const names = cells.slice(0, MOST_COLUMNS).map(plainKey);
  return names.findIndex((name, at) => LOW.test(name) && HIGH.test(names[at + 1] ?? ''));
}

function keyAt(line: Line, column: number): string {
  const [low, high] = [cellAt(line, column), cellAt(line, column + 1)];
  return high ? `${low}-${high}` : low;
}

/** Whether each row starts just after the row above ends. Quantities do not. */
function holdsEnds(body: Line[], column: number): boolean {
  const rows = body.slice(0, SAMPLE_LINES).filter(({ cells }) => cells.length > 2);
  const ranges = rows.flatMap((line) => rangesOf(keyAt(line, column)) ?? []);
  const areRanges = ranges.length === rows.length && ranges.every(([min, max]) => min <= max);
  const hasSpans = ranges.slice(0, -1).some(([min, max]) => min < max);
  return areRanges && hasSpans && ranges.some(([min]) => min <= 3) && areUnbroken(ranges);
}

/** Where the rows start and which column has their low ends. The first two columns need no names to show it. */
function findEnds(lines: Line[]): [start: number, column: number] | undefined {
  const top = lines.slice(0, MOST_HEADINGS);
  const header = top.findIndex((line) => endsIn(line) >= 0);
  const firstKeyed = top.findIndex((line) => line.cells.length > 2 && rangesOf(cellAt(line, 0)));
  if (header < 0)
    return firstKeyed >= 0 && holdsEnds(lines.slice(firstKeyed), 0) ? [firstKeyed, 0] : undefined;
  const column = endsIn(top[header] as Line);
  // Beside a column that is rolled on, they are results.
  const isRolled = firstKeyed < 0 && holdsEnds(lines.slice(header + 1), column);
  return column === 0 || isRolled ? [header + 1, column] : undefined;
}

/** Makes one column of "Min" and "Max", and puts it first. */
export function withEndsJoined(lines: Line[]): Line[] {
  const [start, column] = findEnds(lines) ?? [];
  if (start === undefined || column === undefined) return lines;
  const header = lines[start - 1]?.cells ?? [];
  const die = dieIn(header[column] ?? '') ?? 'Roll';
  return lines.map((line, index) => {
    if (index < start - 1 || (line.cells.length < 2 && (index < start || column > 0))) return line;
    const isHeader = header.length > 1 && line.cells[column] === header[column];
    return { ...line, cells: [isHeader ? die : keyAt(line, column), ...line.cells.toSpliced(column, 2)] };
  });
}

/** Whether the cells after a line's first are ranges that follow on from each other. */
function hasRangesAcross({ cells: [, ...keys] }: Line): boolean {
  return keys.length > 1 && keys.every(rangesOf) && areUnbroken(keys.flatMap((key) => rangesOf(key) ?? []));
}

const isSidewaysHeader = (line: Line): boolean => namesRoll(cellAt(line, 0)) && hasRangesAcross(line);

/** Turns a table upright whose ranges run along its header, with their results below them. */
export function withRangesUpright(lines: Line[]): Line[] {
  const start = lines.slice(0, MOST_HEADINGS).findIndex(isSidewaysHeader);
  if (start < 0 || lines.length > MOST_HEADINGS * 2) return lines;
  const rows = lines.slice(start).filter(({ cells }) => cells.length > 1);
  const [header, first] = rows;
  if (
    !header ||
    !first ||
    rows.some((line) => rangesOf(cellAt(line, 0)) || line.cells.length > header.cells.length)
  )
    return lines;
  const turned = header.cells.map((_, column): Line => ({
    ...(column === 0 ? header : first),
    cells: rows.map((line) => cellAt(line, column)),
  }));
  return [...lines.slice(0, start), ...turned];
}

const isGridHeader = (line: Line): boolean =>
  GRID_CORNER.test(plainKey(cellAt(line, 0))) && hasRangesAcross(line);

/** Makes a table in two steps of a grid, whose corner names a die for the rows and one for the columns. */
export function withGridUnfolded(lines: Line[]): Line[] {
  const start = lines.slice(0, MOST_HEADINGS).findIndex(isGridHeader);
  const header = lines[start];
  if (!header) return lines;
  const sides = GRID_CORNER.exec(plainKey(cellAt(header, 0)))?.slice(1) ?? [];
  const dice = sides.filter(Boolean).map((count) => `d${count}`);
  const keys = header.cells.slice(1);
  const body = lines.slice(start + 1).flatMap((line) => {
    if (line.cells.length < 2) return [line];
    // The rows of a d66 may be headed 10, 20 and 30.
    const first = sides[2] ? cellAt(line, 0).replace(/^([1-9])[0x_]$/, '$1') : cellAt(line, 0);
    return keys.map((key, index) => ({ ...line, cells: [first, key, cellAt(line, index + 1)] }));
  });
  return [...lines.slice(0, start), { ...header, cells: dice }, ...body];
}
