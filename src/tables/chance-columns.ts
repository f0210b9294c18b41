// Finds the column that gives each row its chance.

import { isChance, isComplete } from './chances.js';
import { plainKey } from './ranges.js';
import {
  cellAt,
  filledCount,
  MOST_COLUMNS,
  MOST_HEADINGS,
  mostly,
  quote,
  refuseTable,
  SAMPLE_LINES,
  type Line,
} from './table.js';
import { weightedRows, type WeightedRows } from './unranged.js';
import { withCellsContinued } from './whole-rows.js';

const CHANCE = String.raw`chances?|odds|prob(?:\.|abilit(?:y|ies|é)|abilidad)?|likelihood|wahrscheinlichkeit|確率`;
/** Above anything but numbers, these still promise odds. */
const SURE_HEADING = new RegExp(String.raw`^(?:% ?)?(?:${CHANCE})(?: ?\(?%\)?)?$`);
const LIKELY_HEADING = new RegExp(
  String.raw`(?<!\p{L})(?:${CHANCE}|(?:drop|spawn|encounter) ?(?:rate|%))(?!\p{L})|` +
    String.raw`^(?:%|per ?cent(?:age)?|pct|prozent|pourcentage|porcentaje|freq(?:uency)?|weighting)(?: ?\(%\))?$`,
  'u',
);

/** A program's names, such as `drop_chance` and `DropChance`, are words too. */
const inWords = (cell: string): string =>
  cell.slice(0, 100).replace(/(?<=\p{L})_(?=\p{L})|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ');

export const isChanceHeading = (cell: string): boolean => LIKELY_HEADING.test(plainKey(inWords(cell)));

const isPercent = (cell: string): boolean => plainKey(cell).endsWith('%') && isChance(cell);

/** Whether enough lines hold a chance for the others to be wraps. */
const areMany = (rows: Line[], lines: Line[]): boolean => rows.length > 1 && rows.length * 4 >= lines.length;

/** A line as its first word and the rest, or as the rest and its last word. */
function cutAtEdge(line: Line, column: number): Line {
  const text = cellAt(line, 0);
  const at = column === 0 ? text.indexOf(' ') : text.lastIndexOf(' ');
  return at < 0 || line.cells.length > 1
    ? line
    : { ...line, cells: [text.slice(0, at).trim(), text.slice(at + 1).trim()] };
}

/** Gives columns back to a table that was copied with only spaces between them: "Item Chance", "Sword 90". */
export function withChancesApart(lines: Line[]): Line[] {
  for (const [start, line] of lines.slice(0, MOST_HEADINGS).entries()) {
    for (const column of line.cells.length === 1 ? [0, 1] : []) {
      const apart = (rows: Line[]): Line[] =>
        rows.map((row) => ({ ...cutAtEdge(row, column), isHeading: undefined }));
      const [header, ...sample] = apart(lines.slice(start, start + SAMPLE_LINES));
      const isHeaded = header?.cells.length === 2 && SURE_HEADING.test(plainKey(cellAt(header, column)));
      const isRow = (row: Line): boolean => row.cells.length === 2 && isChance(cellAt(row, column));
      if (isHeaded && areMany(sample.filter(isRow), sample))
        return [...lines.slice(0, start), ...apart(lines.slice(start))];
    }
  }
  return lines;
}

/** The columns that a header calls chances, with any that adds up first. */
export function headedChances(lines: Line[]): WeightedRows | undefined {
  const start = lines
    .slice(0, MOST_HEADINGS)
    .findIndex((line) => filledCount(line) > 1 && line.cells.some(isChanceHeading));
  const columns = (lines[start]?.cells.slice(0, MOST_COLUMNS) ?? []).flatMap((heading, column) => {
    if (!isChanceHeading(heading)) return [];
    const weighted = weightedRows(lines, start + 1, column);
    const isTopmost = lines
      .slice(0, start)
      .every((line) => line.isHeading === true || filledCount(line) === 1);
    const holdsChances = mostly(weighted.body, (line) =>
      /^[<~≈ ]*\.?\d/.test(plainKey(cellAt(line, column))),
    );
    return holdsChances || (isTopmost && SURE_HEADING.test(plainKey(heading))) ? [weighted] : [];
  });
  const [first, second] = columns.filter(isComplete);
  const nameOf = ({ header, column }: WeightedRows): string => quote(cellAt(header, column));
  if (first && second) refuseTable('table.chance-columns', { first: nameOf(first), second: nameOf(second) });
  return first ?? columns[0];
}

/** Separates "25% Rain" or "Rain (25%)" into the chance and the result. */
function withPercentApart(line: Line): Line {
  const text = line.cells.length === 1 && cellAt(line, 0).includes('%') ? cellAt(line, 0) : '';
  const [, before, after] = /^\(?([\d.,]{1,12} ?%)\)?(?: ?[:,–—-])?\s+(\S.*)/s.exec(text) ?? [];
  if (before && after) return { ...line, cells: [before, after] };
  const end = /(?:\s?[:,–—-])?\s[([]?([\d.,]{1,12} ?%)(?: chance)?[)\]]?$/.exec(text);
  return end?.[1] ? { ...line, cells: [text.slice(0, end.index).trimEnd(), end[1]] } : line;
}

/** A line with no chance goes on from the line above. If the chances come last, nothing says whose it is. */
function withWrapsJoined({ body, column }: WeightedRows): WeightedRows {
  const lines = body.map((line) => (line.cells.length > 1 ? line : { ...line, cells: ['', ...line.cells] }));
  return { body: column === 0 ? withCellsContinued(lines) : body, column };
}

/** Percentages that no heading explains. They are chances if they add up, or if each row starts or ends with one. */
export function bareChances(given: Line[]): WeightedRows | undefined {
  if (!given.slice(0, MOST_HEADINGS).some(({ cells }) => cells.some((cell) => cell.includes('%'))))
    return undefined;
  const lines = given.map(withPercentApart);
  const start = lines
    .slice(0, MOST_HEADINGS)
    .findIndex(({ cells }) => cells.length > 1 && cells.some(isPercent));
  if (start < 0) return undefined;
  const column = lines[start]?.cells.findIndex(isPercent) ?? 0;
  const weighted = weightedRows(lines, start, column);
  const { header, body } = weighted;
  const hasColumns = header !== undefined && filledCount(header) > 1;
  const rows = body.filter((line) => isPercent(cellAt(line, column)));
  if (!hasColumns && rows.length < body.length && areMany(rows, body) && isComplete({ body: rows, column }))
    return withWrapsJoined(weighted);
  if (rows.length * 2 <= body.length) return undefined;
  // Anywhere but first, a heading may say that they are shares or discounts.
  if (hasColumns && column > 0 && !/^(?:rarity|rate)?$/.test(plainKey(cellAt(header, column))))
    return undefined;
  const isAnnounced = header?.cells.some(isChanceHeading);
  // In "10% more gold" the percentage is part of the entry.
  const leads = column === 0 && !hasColumns && !mostly(body, (line) => /^\p{Ll}/u.test(cellAt(line, 1)));
  const trails =
    column > 0 && !hasColumns && body.length > 1 && body.every((line) => isPercent(cellAt(line, column)));
  const isEntryAbove = lines.slice(0, start).some(({ isHeading }) => isHeading === false) && start > 1;
  if (isEntryAbove || !(isAnnounced || leads || trails || isComplete(weighted))) return undefined;
  return hasColumns ? weighted : { body, column };
}
