// Ranges that are written across two columns.

import { dieIn } from './die.js';
import { plainKey } from './ranges.js';
import type { Line } from './table.js';

const LOW = /^(?:min|minimum|from|low)$/;
const HIGH = /^(?:max|maximum|to|high)$/;

const isEnds = ({ cells: [low = '', high = '', result] }: Line): boolean =>
  result !== undefined && LOW.test(plainKey(low)) && HIGH.test(plainKey(high));

const isTwoD6 = ({ cells }: Line): boolean =>
  cells.length > 2 && cells.slice(0, 2).every((cell) => /^1?d6$/.test(dieIn(cell) ?? ''));

/** Makes one column of "Min" and "Max", or of the tens and the units of a d66. */
export function withOneKeyColumn(lines: Line[]): Line[] {
  const start = lines.slice(0, 10).findIndex((line) => isEnds(line) || isTwoD6(line));
  const header = lines[start];
  if (!header) return lines;
  const isDigits = isTwoD6(header);
  const body = lines.slice(start + 1);
  if (isDigits && !body.every(({ cells }) => /^[1-6]?,[1-6](?:[-–][1-6])?$/.test(cells.slice(0, 2).join())))
    return lines;
  let tens = '';
  const joined = body.map((line) => {
    const [first = '', second = '', ...results] = line.cells;
    // The tens are often written once, beside their first row.
    tens = first || tens;
    const key = isDigits
      ? second.replace(/\d/g, (units) => tens + units)
      : second
        ? `${first}-${second}`
        : first;
    return { ...line, cells: [key, ...results] };
  });
  const cells = [isDigits ? 'd66' : 'Roll', ...header.cells.slice(2)];
  return [...lines.slice(0, start), { ...header, cells }, ...joined];
}
