import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dice, format, parse } from '../../src/engine.js';
import { refusal, scripted } from './scripted.js';

describe('DiceSet', () => {
  for (const [set, text] of [
    [dice('3d6').plus('2d6'), '5d6'],
    [dice('2d6', '1d4'), '2d6+1d4'],
    [dice('1d6').plus(1), '1d6+1'],
    [dice('1d6+1').plus(dice('1d6'), 2), '2d6+3'],
    [dice('1d6+1').minus(1), '1d6'],
    [dice('3d6').minus('1d6'), '3d6-1d6'],
    [dice('2d6kh1', '2d6kh1'), '2d6kh1+2d6kh1'],
    [dice('2#1d6+1'), '2d6+2'],
    [dice('1d6 fire', '1d6 earth', '1d4 fire'), 'fire:1d6+1d4 earth:1d6'],
    [dice('1d6 fire').plus(1), 'fire:1d6, (1)'],
    [dice('1d6').minus(dice('1d8').minus('1d4')), '1d6-1d8+1d4'],
    [dice('1d6').times(1), '1d6'],
    [dice('2d6+3').timesDice(2), '4d6+3'],
    [dice('max(1d6,2)').timesDice(2), 'max(2d6,2)'],
    [dice('(1d6rmt3)*2').timesDice(2), '((1d6rmt3)+(1d6rmt3))*2'],
    [dice('2d6ro<3').timesDice(2), '4d6ro<3'],
    [dice('4d6kh3').timesDice(2), '4d6kh3+4d6kh3'],
    [dice('(1d6+1)*2').timesDice(2), '(2d6+1)*2'],
    [dice('2d6+1 fire', '1d4 cold').times(2), 'fire:(2d6+1)*2 cold:1d4*2'],
    [dice('8d6 fire').dividedBy(2), 'fire:8d6/2'],
    [dice('1d6 fire', '1d6 cold').dividedBy(2), '(1d6[fire]+1d6[cold])/2'],
    [dice('1d6rmt3', '1d4'), '(1d6rmt3)+1d4'],
    [dice(), '(0)'],
    [dice('2d6-1*10', { dialect: 'polyhedra' }), '(2d6-1)*10'],
    [dice('1d8+@str', 2, { vars: { str: 3 } }).minus('@str'), '1d8+2'],
    [dice('2d6r2', { dialect: 'roll20' }).plus('1d4r2', { dialect: 'plain' }), '2d6r=2+1d4r<=2'],
  ]) {
    it(`gives ${text}`, () => {
      assert.equal(set.toString(), text);
      assert.equal(String(dice(format(parse(text))).max()), String(set.max()));
    });
  }

  it('has ranges by label', () => {
    const set = dice('1d6 fire', '1d6 fire', '1d4 frost');
    assert.deepEqual(set.labels, ['fire', 'frost']);
    assert.deepEqual(
      [set.min(), set.max(), set.max('fire'), set.min('Frost'), set.max('acid')],
      [3, 16, 12, 1, 0],
    );
    assert.equal(set.only('fire').toString(), 'fire:2d6');
  });

  it('never changes', () => {
    const set = dice('1d6+1');
    for (const change of ['plus', 'minus', 'times', 'dividedBy', 'timesDice']) set[change](2);
    assert.equal(set.toString(), '1d6+1');
  });

  it('rolls as it reads, whatever the dialect of the options', () => {
    const result = dice('1d6+1 fire', '1d4')
      .times(2)
      .roll({ rng: scripted([3, 2]), dialect: 'polyhedra', title: 'Hit' });
    assert.deepEqual([result.title, result.labelTotals], ['Hit', { fire: 8, '': 4 }]);
  });

  it('refuses what is no sum, and factors that are no whole numbers', () => {
    const set = dice('1d6');
    for (const action of [
      () => set.plus('1d20 vs 5'),
      () => set.times(1.5),
      () => set.dividedBy(0),
      () => set.timesDice(-1),
    ]) {
      assert.equal(refusal(action).code, 'impossible');
    }
    assert.equal(refusal(() => set.timesDice(1e9)).reason, 'limit.dice');
    assert.equal(refusal(() => set.plus(0.5)).code, 'syntax');
  });

  it('rolls one label, or all', () => {
    const set = dice('2d6+3 slashing', '1d4 fire', 1);
    assert.deepEqual(set.roll('Fire', { rng: scripted([4]) }).labelTotals, { fire: 4 });
    assert.equal(set.roll('').total, 1);
    assert.equal(set.roll(undefined, { rng: scripted([1, 2, 4]) }).total, 11);
  });

  it('rolls within the limits that it was read with', () => {
    assert.equal(dice('1d2000000', { limits: { sides: 2e6 } }).roll({ rng: scripted([7]) }).total, 7);
  });

  it('skips no bad part, and takes no list for options', () => {
    assert.equal(refusal(() => dice('1d6 1d4blep', { skipInvalid: true })).code, 'syntax');
    assert.equal(refusal(() => dice('1d6', ['1d4'])).code, 'empty');
  });
});
