import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { readTable } from '../../../src/tables/index.js';
import { refusal } from '../scripted.js';
import { brief, cases, chancesOf, checkTableLaws, mangledTables, readOrRefused } from './laws.js';

function assertChances(table, expected) {
  const chances = chancesOf(table);
  assert.deepEqual(Object.keys(chances).sort(), Object.keys(expected).sort());
  for (const text in expected) assert.ok(Math.abs(chances[text] - expected[text]) < 1e-9, text);
}

describe('readTable', () => {
  for (const { name, source, options, notation, rows, chances, mentions, orRefused } of cases) {
    it(name, () => {
      if (mentions) {
        const { code, message } = refusal(() => readTable(source, options));
        assert.equal(code, 'table');
        return assert.ok(message.toLowerCase().includes(mentions.toLowerCase()), message);
      }
      const table = (orRefused ? readOrRefused : readTable)(source, options);
      if (table && chances) assertChances(table, chances);
      else if (table) assert.deepEqual(brief(table), [notation, rows]);
    });
  }

  it('reads one table however it was saved', () => {
    const cells = [
      ['d6', 'Find'],
      ['1–3', 'Café, “old”'],
      ['4-5', '5 €; a rope'],
      ['6', 'Gem'],
    ];
    const expected = [
      '1d6',
      [
        [1, 3, cells[1][1]],
        [4, 5, cells[2][1]],
        [6, 6, 'Gem'],
      ],
    ];
    const windows1252 = { '–': 0x96, '“': 0x93, '”': 0x94, '€': 0x80 };
    const encodings = [
      (text) => text,
      (text) => Buffer.from(text),
      (text) => Buffer.from(`\ufeff${text}`),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text) => Buffer.from(text, 'utf16le').swap16(),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      (text) => Uint8Array.from(text, (character) => windows1252[character] ?? character.charCodeAt(0)),
    ];
    const ways = fc.record({
      separator: fc.constantFrom(',', ';', '\t', '|'),
      end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
      pad: fc.constantFrom('', ' '),
      title: fc.constantFrom(
        [],
        [['Finds']],
        [
          ['Finds, 2nd printing', ''],
          ['', ''],
        ],
      ),
      margin: fc.constantFrom([], ['']),
      quoteAll: fc.boolean(),
      capitals: fc.boolean(),
      encode: fc.constantFrom(...encodings),
    });
    const property = fc.property(
      ways,
      ({ separator, end, pad, title, margin, quoteAll, capitals, encode }) => {
        const header = cells[0].map((cell) => (capitals ? cell.toUpperCase() : cell));
        const write = (cell) => pad + (quoteAll || cell.includes(separator) ? `"${cell}"` : cell) + pad;
        const lines = [...title, header, ...cells.slice(1)].map((row) =>
          [...margin, ...row, ...margin].map(write).join(separator),
        );
        assert.deepEqual(brief(readTable(encode(lines.join(end)))), expected);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 600 });
  });

  it('gives mangled files a sound table or a clear refusal', () => {
    let read = 0;
    fc.assert(
      fc.property(mangledTables, (source) => void (read += checkTableLaws(source))),
      { seed: 1, numRuns: 1500 },
    );
    assert.ok(read > 300);
  });

  it('counts no empty rows, wherever they stand', () => {
    const empty = ',\n'.repeat(1_000_000);
    for (const source of [`Finds\nd2,Find\n1,A\n2,B\n${empty}`, `Finds\nd2,Find\n1,A\n${empty}2,B`])
      assert.equal(readTable(source).rows.length, 2);
  });

  it('refuses what is past its limits, or no text', () => {
    assert.equal(readTable('x\n'.repeat(100_000)).rows.length, 100_000);
    for (const [source, reason] of [
      ['x\n'.repeat(100_001), 'table.rows'],
      ['x\n'.repeat(1_000_000), 'table.rows'],
      ['"x"\n'.repeat(1_000_000), 'table.rows'],
      ['1,x\n'.repeat(1_000_000), 'table.rows'],
      [JSON.stringify(Array(100_002).fill('x')), 'table.rows'],
      ['d200000,d2,Find\n1-200000,1,Ash\n,2,Elm', 'table.rows'],
      [JSON.stringify([{ ...Array(101).fill('x') }]), 'table.json'],
      [new Uint8Array(6e6), 'table.size'],
      ['€'.repeat(2e6), 'table.size'],
      [Uint8Array.of(0x50, 0x4b, 3, 4, 65), 'table.binary'],
      [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 'table.binary'],
      [Buffer.from('d2,X\n1,A\0\n2,B\n'), 'table.binary'],
      [undefined, 'table.binary'],
    ]) {
      assert.equal(refusal(() => readTable(source)).reason, reason);
    }
  });
});
