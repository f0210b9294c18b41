import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seed } from '../../../src/random/index.js';
import { readTable, rollTable } from '../../../src/tables/index.js';
import { assertDistributed } from '../random/statistics.js';
import { refusal, scripted } from '../scripted.js';
import { rowCases } from './laws.js';

describe('rollTable', () => {
  const table = readTable(
    'd6,Meeting\n1-3,2d6 wolves and 1d4 × 10 gp\n4-5,"A troll: +7 to hit, 7 (2d6) or 1d8 fire damage"\n6,Nothing',
  );
  const on = (faces, options) => rollTable(table, { rng: scripted(faces), ...options });

  it('rolls the amounts in a row', () => {
    const { row, text, result, inner } = on([2, 3, 4, 1], { title: 'Road' });
    assert.deepEqual(
      [row, text, result.total, result.title],
      [table.rows[0], '7 wolves and 10 gp', 2, 'Road'],
    );
    assert.deepEqual(
      inner.map(({ notation }) => notation),
      ['2d6', '1d4*10'],
    );
  });

  it('leaves attacks, damage and averages, or everything if asked', () => {
    assert.equal(on([4]).text, table.rows[1].text);
    assert.equal(on([1], { rollText: false }).text, table.rows[0].text);
  });

  it('leaves dice that are no amount', () => {
    const text = 'See the d100 table: 4d6 × 100 (1,400) cp, and a dart for 1d4 piercing.';
    assert.equal(rollTable(readTable(text), { rng: scripted([1]) }).text, text);
  });

  it('lets a heading say whether a cell of dice is an amount', () => {
    const textOf = (source) => rollTable(readTable(source), { rng: { roll: () => 1 } }).text;
    assert.equal(textOf('d2,Foe,Damage,No. appearing\n1-2,Goblin,2d4,2d4'), 'Goblin, 2d4, 2');
    assert.equal(textOf('d2,Gold\n1-2,2d6'), '2');
    assert.equal(textOf('d2,Trap,Damage\n1-2,Falling rocks,2d6'), 'Falling rocks, 2d6');
    assert.equal(textOf('d2,Foe,Notes\n1-2,Goblin,2d4'), 'Goblin, 2d4');
    assert.equal(textOf('d2,Foe,Notes,Number\n1,Goblin,,2d4\n2,Nothing'), 'Goblin, 2');
    assert.equal(textOf('Foe,Number,Loot\nOgre,1d4+1,3d6 gp'), 'Ogre, 2, 3 gp');
  });

  for (const { row: text, rolled } of rowCases) {
    it(`gives “${rolled}” for “${text}”`, () => {
      const alone = { notation: '1d6', rows: [{ min: 1, max: 6, text, cells: [text] }] };
      assert.equal(rollTable(alone, { rng: { roll: () => 3 } }).text, rolled);
    });
  }

  it('takes the first or last row past either end', () => {
    assert.deepEqual(
      [on([5], { modifier: 9 }).text, on([5], { modifier: 9 }).result.notation],
      ['Nothing', '1d6+9'],
    );
    assert.equal(on([5], { modifier: -9, rollText: false }).row, table.rows[0]);
    assert.throws(() => on([1], { modifier: 0.5 }), /^RangeError: modifier/);
  });

  it('refuses a table without rows', () => {
    assert.equal(refusal(() => rollTable({ notation: '1d6', rows: [] })).reason, 'table.empty');
  });

  it('gives luck to the table’s die alone', () => {
    assert.equal(on([6, 1, 3, 4, 1], { luck: 'unlucky' }).text, '7 wolves and 10 gp');
  });

  it('keeps the odds of the rows that are left', () => {
    const [rng, without] = [seed(1), new Set([table.rows[0]])];
    assertDistributed(() => table.rows.indexOf(rollTable(table, { rng, without }).row), [0, 2, 1], 3000);
    assert.equal(
      rollTable(table, { rng, modifier: 9, without: new Set([table.rows[2]]) }).row,
      table.rows[1],
    );
    assert.equal(refusal(() => rollTable(table, { without: new Set(table.rows) })).reason, 'table.exhausted');
  });

  it('counts its work in dice', () => {
    let throws = 0;
    const rng = { roll: () => (throws++ % 6) + 1 };
    const bell = readTable('1000d6,Height\n1000-1010,Low\n1011-5989,Middling\n5990-6000,High');
    const [low, middling, high] = bell.rows;
    assert.equal(rollTable(bell, { rng, without: new Set([middling, high]) }).row, low);
    assert.equal(refusal(() => rollTable(bell, { rng, without: new Set([middling]) })).code, 'limit');
    for (const text of ['10000d6 rats, '.repeat(1000), '1d6 rats, '.repeat(100_000)])
      assert.equal(refusal(() => rollTable(readTable(text), { rng })).reason, 'limit.row-dice');
    assert.ok(throws < 2_200_000, `${throws} dice were thrown`);
  });
});
