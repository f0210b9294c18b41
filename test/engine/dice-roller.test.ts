import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { DiceRoller } from '../../components/roller/dice-roller.js';

it('raises no unhandled rejection for a refusal that nobody catches, and still rejects', async () => {
  const unhandled = [];
  const note = (reason) => unhandled.push(reason);
  process.on('unhandledRejection', note);
  const refused = DiceRoller.roll('1d20blep');
  await setImmediate();
  process.off('unhandledRejection', note);
  assert.deepEqual(unhandled, []);
  await assert.rejects(refused, { code: 'syntax' });
});

it('rolls without a document, games too, and calls back', async () => {
  const heard = [];
  DiceRoller.onRoll(({ notation }) => heard.push(notation));
  DiceRoller.games();
  assert.equal((await DiceRoller.roll('2d1+1')).total, 3);
  assert.equal((await DiceRoller.roll('blades 2')).game.name, 'blades');
  assert.deepEqual(heard, ['2d1+1', 'blades 2']);
});

it('registers a die with a picture without a document', async () => {
  DiceRoller.registerDie('sign', { faces: [{ symbols: ['box'], picture: 'M0 0h90v90H0z' }] });
  assert.deepEqual((await DiceRoller.roll('2d{sign}')).symbols, { box: 2 });
});

it('registers only a game that defineGame has made', () => {
  for (const game of [undefined, { name: 'mine' }]) {
    assert.throws(() => DiceRoller.registerGame(game), RangeError);
  }
});
