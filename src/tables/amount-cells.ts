// A cell that holds nothing but dice is an amount if its heading says so: "No. appearing", but not "Damage".

import { plainKey } from './ranges.js';
import { MOST_COLUMNS, type Row } from './table.js';

const LONGEST_DICE = 40;
const ONLY_DICE = /^\d*[dw][\d%]+(?: ?[-+×x*] ?(?:\d*[dw])?\d[\d,]*)*$/i;
const COUNT_HEADING = new RegExp(
  String.raw`^(?:#|no\.?|num\.?|number|count|amount|quantity|qty\.?|how many|coins|gold|silver|copper|[csegp]p|` +
    String.raw`anzahl|menge|nombre|quantité|número|cantidad|数|数量|出現数)(?: (?:app(?:\.|earing)?|enc(?:\.|ountered)?))?$`,
);
const DAMAGE_HEADING = /^(?:damage|dmg|hd|hit di(?:c?e)|schaden|dégâts|daño|ダメージ)(?!\p{L})/u;

const holdsOnlyDice = (cell: string): boolean => cell.length <= LONGEST_DICE && ONLY_DICE.test(cell);

/** Gives a function that finds a row's `amounts`. It gives nothing unless a heading explains one of the row's cells of dice. */
export function amountCellsUnder(headings: string[]): (cells: string[]) => Pick<Row, 'amounts'> | undefined {
  const names = headings.slice(0, MOST_COLUMNS).map(plainKey);
  const columnsOf = (pattern: RegExp): number[] =>
    names.flatMap((name, column) => (pattern.test(name) ? [column] : []));
  const [countColumns, damageColumns] = [columnsOf(COUNT_HEADING), columnsOf(DAMAGE_HEADING)];
  return (cells) => {
    const isDice = (column: number): boolean => holdsOnlyDice(cells[column] ?? '');
    return countColumns.some(isDice) || damageColumns.some(isDice)
      ? { amounts: countColumns.filter(isDice) }
      : undefined;
  };
}

/** Whether each cell of dice is an amount, by where it starts in the row's text. Links may have moved it. */
export function amountCellsIn({ text, cells, amounts }: Row): Map<number, boolean> {
  const starts = new Map<number, boolean>();
  if (!amounts) return starts;
  const padded = `, ${text}, `;
  let from = 0;
  for (const [column, cell] of cells.entries()) {
    const start = cell === '' ? -1 : padded.indexOf(`, ${cell}, `, from);
    if (start < 0) continue;
    if (holdsOnlyDice(cell)) starts.set(start, amounts.includes(column));
    from = start + cell.length + 2;
  }
  return starts;
}
