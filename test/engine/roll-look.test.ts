import assert from 'node:assert/strict';
import { it } from 'node:test';
import { checkedResult } from '../../components/core/result-shape.js';
import { PlayerColors } from '../../components/dice-tray/player-colors.js';
import { extend, prepare, reroll, roll, verify } from '../../src/engine.js';
import { shapeError } from '../fixtures/shape-check-v1.js';

const look = { texture: 'marble', color: 'teal', pips: true };

it('a look stays with its roll through changes, and the first release takes the result', () => {
  const first = roll('3d6', { look });
  for (const result of [first, prepare('3d6', { look }).roll(), reroll(first, [0]), extend(first, '1d4')]) {
    assert.deepEqual([result.look, verify(result), shapeError(result)], [look, true, undefined]);
  }
  assert.equal('look' in reroll(roll('3d6'), [0]), false);
});

it('a look from elsewhere loses what is unsound, and its result is still shown', () => {
  const result = roll('1d6');
  const lookOf = (given) => checkedResult({ ...result, look: given }).look;
  assert.deepEqual(lookOf({ ...look, color: 'x'.repeat(101), more: [1] }), { texture: 'marble', pips: true });
  for (const bad of ['marble', 7, null, [], {}, { texture: 1, pips: 'yes' }]) {
    assert.deepEqual(checkedResult({ ...result, look: bad }), result);
  }
});

it('eight players get eight colours, whoever rolled first, and none that another chose', () => {
  const names = ['Mira', 'Oren', 'Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay'];
  const colorsAfter = (rolls) => {
    const players = new PlayerColors();
    for (const rolled of rolls) players.add(rolled);
    return names.map((name) => players.colorOf(name));
  };
  const rolls = names.map((by) => ({ by }));
  const colors = colorsAfter(rolls);
  assert.equal(new Set(colors).size, 8);
  assert.deepEqual(colorsAfter(rolls.toReversed()), colors);
  const [mira] = colorsAfter([]);
  assert.notEqual(colorsAfter([{ by: 'Oren', look: { color: mira } }])[0], mira);
  // A player who has left the tray no longer holds a colour.
  assert.deepEqual(colorsAfter([{ by: 'Gone', look: { color: colors[0] } }, ...rolls]), colors);
});
