import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { prepare } from '../../src/engine.js';
import { refusal, scripted } from './scripted.js';

describe('prepare', () => {
  it('lists the dice that are known before any throw', () => {
    assert.deepEqual(prepare('1d20+1dF 1d{1,1,2}').dice, ['d20', 'dF', 'd{1,1,2}']);
    assert.deepEqual(prepare('(1d4)d6+1d8').dice, ['d4', 'd8']);
    assert.deepEqual(prepare('2#1d20 adv').dice, ['d20', 'd20', 'd20', 'd20']);
  });

  for (const [text, min, max] of [
    ['4d6kh3+2', 5, 20],
    ['1d6-1d4', -3, 5],
    ['4dF', -4, 4],
    ['2d6r<3', 6, 12],
    ['1d20min10', 10, 20],
    ['1d6!', 1, Infinity],
    ['1d6!p', 1, Infinity],
    ['1d6!o', 1, 12],
    ['1d6!!max10', 1, 10],
    ['5d10>=8f1!', -5, Infinity],
    ['{4d6+2d8}kh3', 3, 22],
    ['{2d6,1d20}kl1', 1, 12],
    ['6/(1d3-2)', -6, 6],
    ['ceil(1d6/2*3)', 2, 9],
    ['abs(1d4-1d6)', 0, 5],
    ['2d20c+4', 10, 48],
    ['6#4d6dl1 *:rmt70', 70, 108],
    // Where the bounds cannot be worked out, they promise nothing.
    ['floor(6/((1d3-2)/2))', -Infinity, Infinity],
    ['2#1d6+9007199254740000', -Infinity, Infinity],
  ]) {
    it(`bounds ${text}`, () => {
      const plan = prepare(text);
      assert.deepEqual([plan.min, plan.max], [min, max]);
    });
  }

  it('works out faces thrown elsewhere, also when destructured', () => {
    const { result, resolve } = prepare('3d4c+1', { title: 'Missiles' });
    assert.deepEqual(result([4, 2, 3]), [5, 3, 4]);
    assert.equal(resolve([1, 1, 1]).title, 'Missiles');
    assert.deepEqual(prepare('1d{2,5}+1dF').result([5, -1]), [4]);
  });

  it('matches faces by position, and takes later throws from the rng', () => {
    assert.deepEqual(prepare('1d6!+1d8').result([6, 8], scripted([2])), [16]);
    assert.deepEqual(prepare('(1d4)d6+1d8').result([2, 8], scripted([1, 1])), [10]);
    assert.deepEqual(prepare('1d6rmt3+1d8').result([1, 8], scripted([4])), [12]);
  });

  it('names the die that it needs when there is no rng', () => {
    const error = refusal(() => prepare('1d6!').result([6]));
    assert.equal(error.code, 'faces');
    assert.match(error.message, /d6/);
  });

  for (const faces of [[1], [1, 2, 3], [1, 7], [1, 0], [1, 1.5], [1, '2'], [1, NaN], null]) {
    it(`refuses the faces ${JSON.stringify(faces)} for 2d6`, () => {
      assert.equal(refusal(() => prepare('2d6').result(faces)).code, 'faces');
    });
  }
});
