import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { odds, oddsAsync } from '../../../src/odds/index.js';
import { refusal } from '../scripted.js';
import { checkOdds, smallSpecs } from './brute-force.js';

const assertNear = (actual, expected, within = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

describe('odds', () => {
  it('equal brute force on generated small specs', () => {
    const seen = { equal: 0, bracketed: 0, estimate: 0, undefined: 0 };
    fc.assert(
      fc.property(smallSpecs, (text) => void seen[checkOdds(text)]++),
      { seed: 1, numRuns: 700 },
    );
    assert.ok(seen.equal > 150 && seen.bracketed > 50 && seen.estimate < 15, JSON.stringify(seen));
  });

  for (const text of [
    '5d4dl1dh1',
    '4d4kh3ro1',
    '3d4ro1kl2min2',
    '3d4kh2!okh2',
    '2d4min2!o',
    '{2d4+1d6}kh2',
    '{2d3,1d6,1d4}dl1dh1',
    '(2d3c+1d2)*1d3',
    '4d4kh3>=3f1',
    '1d4*1000+1d4*100000',
    '(1d2-1)d4!o',
  ]) {
    it(`equal brute force on ${text}`, () => assert.equal(checkOdds(text), 'equal'));
  }

  it('leave out the sides on which a reroll would never end', () => {
    // A d2 can only end on 2, and a d3 on 2 or 3.
    const { exact, chance } = odds('1d(1d3)r1');
    assert.ok(exact);
    assertNear(chance(2), 3 / 4);
    assertNear(chance(3), 1 / 4);
  });

  for (const [what, text, mean] of [
    ['there are too many totals', '3d1000000', 1_500_001.5],
    ['there are too many products', '1d1000*1d999', 250_250],
    ['a die has too many faces to modify', '2d6000kh1', 4000.5],
    ['a member of a group has too many totals', '{1d6000,1d4}kh1', 3000.5],
    ['the order of equal dice matters', '2d2min2kh1!o', 2.75],
    ['a total may be too large to count', '1d6!!+9007199254740980', 9_007_199_254_740_984],
    ['a choice may divide by zero', '2d3c/(1d2-1)', 4],
  ]) {
    it(`are an estimate where ${what}`, () => {
      const { exact, mean: found } = odds(text);
      assert.equal(exact, false);
      assertNear(found, mean, mean / 100);
    });
  }

  for (const [text, mean] of [
    ['4d6kh3', 12.244598765432],
    ['1d6!', 4.2],
    ['20d20kh10', 152.535714285688],
    ['100d20kh50', 772.108085808581],
    ['100d6!', 420],
    ['10d6!!', 42],
    ['1d6!p', 4],
    ['10d10>=8!', 10 / 3],
    ['3d6r<3', 13.5],
    ['1d6rmt4', 5],
    ['1d1000000', 500_000.5],
  ]) {
    it(`give ${text} its known mean`, () => {
      const { exact, mean: found } = odds(text);
      assert.ok(exact);
      assertNear(found, mean, 1e-9 * Math.max(1, mean / 100));
    });
  }

  it('agree between the two ways of keeping', () => {
    // A clamp that changes nothing still rules out the shortcut for uniform dice.
    const [uniform, general] = [odds('30d12kl11'), odds('30d12kl11min1')];
    for (const [total, chance] of uniform.entries()) assertNear(general.chance(total) / chance, 1);
  });

  for (const text of ['100d100', '100d100u', '100d100l50', '100d100-100u1', '100d1u', '0d8+3']) {
    it(`are exact for the classic ${text}, with no negative chance`, () => {
      const { exact, entries, min, max } = odds(text, { dialect: 'classic' });
      assert.ok(exact && entries().every(([, chance]) => chance > 0));
      assert.equal(entries().length, max - min + 1);
      assertNear(
        entries().reduce((sum, [, chance]) => sum + chance, 0),
        1,
      );
    });
  }

  it('answer every question about 2d6', () => {
    const { min, max, median, deviation, chance, atLeast, atMost } = odds('2d6');
    assert.deepEqual(
      [min, max, median, chance(1), chance(7.5), atLeast(2), atLeast(13), atMost(1), atMost(Infinity)],
      [2, 12, 7, 0, 0, 1, 0, 0, 1],
    );
    assertNear(deviation, Math.sqrt(35 / 6));
    assertNear(atLeast(9.5), 6 / 36);
    assertNear(atMost(4.5), 6 / 36);
    assertNear(odds('100d6').atLeast(600) * 6 ** 100, 1);
    assert.equal(odds('1d6!').max, Infinity);
  });

  it('are a repeatable estimate past the work budget', () => {
    const [first, second] = [odds('2000d1000kh1000'), odds('2000d1000kh1000')];
    assert.deepEqual([first.exact, first.min, first.max, first.mean], [false, 1000, 1e6, second.mean]);
    assertNear(first.mean, 750_375, 1500);
  });

  it('refuse what a roll would', () => {
    assert.equal(refusal(() => odds('2d')).code, 'syntax');
    for (const text of ['100d6rmt600', '1d6!rmt50']) assert.equal(refusal(() => odds(text)).code, 'limit');
    assert.equal(refusal(() => odds('1/(1d2r=2-1)')).reason, 'impossible.zero');
  });
});

describe('oddsAsync', () => {
  it('gives the same odds, and lets other tasks run meanwhile', async () => {
    let ticks = 0;
    const timer = setInterval(() => ticks++, 0);
    const { entries } = await oddsAsync('100d100kh99').finally(() => clearInterval(timer));
    assert.deepEqual(entries(), odds('100d100kh99').entries());
    assert.ok(ticks > 0);
  });

  it('rejects on an abort, and on bad text', async () => {
    const stop = new AbortController();
    const pending = oddsAsync('100d100kh99', { signal: stop.signal });
    stop.abort(new Error('Enough.'));
    await assert.rejects(pending, /Enough/);
    await assert.rejects(oddsAsync('2d'), { code: 'syntax' });
  });
});
