import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Entry } from '../../components/keypad/entry.js';
import { lookOf } from '../../components/ui/game-looks.js';
import { rollOn } from '../../src/roll/roll.js';
import { symbolKind } from '../../src/syntax/die-kind.js';

it("draws a face's number beside its emoji, and leaves a crowded face to words", () => {
  const game = { dice: [], pictures: { hit: '💥' } };
  const faces = [{ value: 2, symbols: ['hit'] }, { symbols: Array(4).fill('hit') }];
  const { markOn } = lookOf(game, symbolKind('attack', { faces }));
  assert.deepEqual([markOn(0), markOn(1)], ['2💥', undefined]);
});

it("takes only the digits of the numbers that a game has put on a die's sides", () => {
  const entry = new Entry(
    (thrower) => rollOn('1d4', thrower, {}),
    (_, side) => `${side + 1}0`,
  );
  for (const digit of '9350') entry.type(digit);
  assert.equal(entry.result.total, 3);
});
