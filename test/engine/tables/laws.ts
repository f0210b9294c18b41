import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { DiceError } from '../../../src/engine.js';
import { odds } from '../../../src/odds/index.js';
import { seed } from '../../../src/random/index.js';
import { readTable, rollTable } from '../../../src/tables/index.js';

const FILES = [
  'tables',
  'tables-edges',
  'tables-layouts',
  'tables-evidence',
  'tables-pasted',
  'tables-printed',
  'tables-manners',
  'tables-rare',
];

/** A file is a list of cases, or several lists by their topic. */
const worked = FILES.flatMap((name) => {
  const content = JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), 'utf8'));
  return Object.values(content).flat();
});

/** Sources to read, and the text of single rows to roll. */
export const cases = worked.filter((worked) => 'source' in worked);
export const rowCases = worked.filter((worked) => 'row' in worked);

const debris = fc.constantFrom(
  ...',;|\t\n\r"-–+ .0159d%\\\0',
  '00',
  '66',
  ' or less',
  '|-|',
  '2d6',
  'Weight',
  '99999999',
);

/** The worked tables with characters put in and taken out, as text or as bytes; or bytes of no kind. */
export const mangledTables = fc.oneof(fc.uint8Array({ maxLength: 60 }), {
  weight: 9,
  arbitrary: fc
    .tuple(
      fc.constantFrom(...cases),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), debris), { maxLength: 3 }),
      fc.constantFrom('', 'utf8', 'utf16le', 'latin1'),
    )
    .map(([{ source }, edits, encoding]) => {
      const text = edits.reduce((edited, [place, cut, added]) => {
        const at = place % (edited.length + 1);
        return edited.slice(0, at) + added + edited.slice(at + cut);
      }, source);
      return encoding ? Buffer.from(text, encoding) : text;
    }),
});

export const brief = ({ notation, rows }) => [notation, rows.map(({ min, max, text }) => [min, max, text])];

/** The chance of each text on a table. */
export function chancesOf({ notation, rows }) {
  const distribution = odds(notation);
  const chances = {};
  for (const { min, max, text } of rows)
    chances[text] = (chances[text] ?? 0) + distribution.atLeast(min) - distribution.atLeast(max + 1);
  return chances;
}

/** The table, or nothing if it is refused with a whole message. */
export function readOrRefused(source, options) {
  try {
    return readTable(source, options);
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    assert.equal(error.code, 'table');
    assert.doesNotMatch(error.message, /undefined|NaN|Infinity|\{\w+\}|\brow 0/);
    return undefined;
  }
}

/** Any source is refused as a table, or gives one on which each roll has exactly one row. Says which. */
export function checkTableLaws(source) {
  const table = readOrRefused(source);
  if (!table) return false;
  assert.deepStrictEqual(JSON.parse(JSON.stringify(table)), table);
  const rng = seed(1);
  for (let count = 0; count < 10; count++) {
    const { row, result } = rollTable(table, { rng });
    const covering = table.rows.filter(({ min, max }) => result.total >= min && result.total <= max);
    // Under a header such as `d6 + Size`, the rows may start above the bare die.
    const isBelow = result.total < table.rows[0].min && Buffer.from(source).includes('+');
    assert.deepEqual(isBelow ? [table.rows[0]] : covering, [row]);
  }
  return true;
}
