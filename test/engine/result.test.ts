import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { describe as inWords, format, parse, roll, validate } from '../../src/engine.js';
import { seed } from '../../src/random/index.js';
import { refusal, rollOn } from './scripted.js';

describe('a result', () => {
  it('says why each die was thrown and why it does not count', () => {
    const { dice } = rollOn('2d6r1!kh1', [1, 3, 6, 2]);
    assert.deepEqual(
      dice.map(({ face, added, discarded, wave }) => [face, added, discarded, wave]),
      [
        [1, undefined, 'rerolled', undefined],
        [3, undefined, 'dropped', undefined],
        [6, 'reroll', undefined, 1],
        [2, 'explosion', 'dropped', 2],
      ],
    );
  });

  it('shows the working of each term', () => {
    assert.deepEqual(rollOn('4d6kh3sd-2', [3, 1, 6, 5]).expressions[0].terms, [
      {
        notation: '4d6kh3sd',
        total: 14,
        sort: 'descending',
        steps: [
          { notation: '4d6', values: [3, 1, 6, 5] },
          { notation: 'kh3', values: [3, 6, 5] },
          { notation: 'sd', values: [6, 5, 3] },
        ],
      },
      { notation: '-2', total: -2, steps: [] },
    ]);
  });

  it('carries a copy of the title, the player and the host’s data', () => {
    const meta = { actor: [7] };
    const result = roll('1d6', { title: 'Stealth', by: 'Mira', meta });
    meta.actor.push(8);
    assert.deepEqual([result.title, result.by, result.meta], ['Stealth', 'Mira', { actor: [7] }]);
  });

  it('treats __proto__ as an ordinary label', () => {
    assert.deepEqual(Object.entries(rollOn('1d6[__proto__]', [4]).labelTotals), [['__proto__', 4]]);
  });

  it('can be changed without changing the next roll of its text', () => {
    const first = rollOn('1d{1,2} vs 2', [1]);
    first.dice[0].sides[1] = 99;
    first.expressions[0].check.value = 99;
    const second = rollOn('1d{1,2} vs 2', [2]);
    assert.deepEqual([second.total, second.expressions[0].success], [2, true]);
  });

  it('follows the options and variables of each call, not those of the last', () => {
    assert.equal(rollOn('3+5', []).total, 8);
    assert.equal(rollOn('3+5', [1, 1, 1], { dialect: 'classic' }).notation, '3d8+5');
    assert.equal(rollOn('3+5', [1, 1, 1], { dialect: 'classic', defaultSides: 6 }).notation, '3d6+5');
    const vars = { n: 1 };
    assert.equal(rollOn('1d6+@n', [1], { vars }).total, 2);
    vars.n = 2;
    assert.equal(rollOn('1d6+@n', [1], { vars }).total, 3);
  });

  it('replays from its seed as it was first stored', () => {
    const stored = JSON.parse(readFileSync(new URL('../fixtures/results-v1.json', import.meta.url), 'utf8'));
    const rng = seed('fixture');
    for (const result of stored) assert.deepEqual(roll(result.notation, { rng }), result);
  });
});

describe('the default generator', () => {
  // Past 1 in 10⁹ for a fair die, so the test does not fail by chance.
  for (const [sides, bins, limit] of [
    [6, 6, 55],
    [12_288, 3, 45],
    [999_999, 9, 62],
  ]) {
    it(`is even over a d${sides}`, () => {
      const counts = Array(bins).fill(0);
      for (let round = 0; round < 9; round++) {
        for (const { face } of roll(`10000d${sides}`).dice) counts[Math.floor(((face - 1) * bins) / sides)]++;
      }
      const expected = 90_000 / bins;
      assert.equal(counts.length, bins);
      assert.ok(
        counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0) < limit,
        `${counts}`,
      );
    });
  }
});

describe('reading without rolling', () => {
  it('validates anything without throwing', () => {
    assert.equal(validate('4d6kh3'), true);
    for (const text of ['', '2d', '('.repeat(5000), undefined, null, 7, {}])
      assert.equal(validate(text), false);
  });

  it('gives a tree that cannot be changed', () => {
    const syntax = parse('d20 + 5');
    assert.ok(Object.isFrozen(syntax));
    assert.equal(format(syntax), '1d20+5');
  });

  for (const [text, words] of [
    ['4d6+2u3', 'Roll 4d6, keep the highest 3, add 2'],
    ['2d6-1x10', 'Roll 2d6, subtract 1, multiply by 10'],
    ['1d20+5 vs 15', 'Roll 1d20, add 5, succeed on 15 or more'],
    ['fire:2d6 1d8+1d6[cold]', 'Fire: roll 2d6; roll 1d8, add 1d6 (cold)'],
    ['ceil(1d6/2)', 'Roll 1d6, divide by 2, round up'],
    ['fire:2d6 fire:rmt7', 'Fire: roll 2d6; roll all fire again until it totals at least 7'],
    ['6#4d6dl1', '6 times, roll 4d6, drop the lowest 1'],
  ]) {
    it(`describes ${text}`, () => assert.equal(inWords(parse(text)), words));
  }

  it('describes in other words, and keeps English where they run out', () => {
    assert.equal(inWords(parse('2d6+1'), { 'describe.roll': 'wirf {what}' }), 'Wirf 2d6, add 1');
  });

  it('gives an error all that is needed to send or translate it', () => {
    assert.deepEqual(JSON.parse(JSON.stringify(refusal(() => parse('1d20+@str')))), {
      name: 'DiceError',
      code: 'unknown-variable',
      reason: 'unknown-variable.name',
      message: 'There is no variable called “str”.',
      params: { text: '@str', name: 'str' },
      start: 5,
      end: 9,
    });
  });
});
