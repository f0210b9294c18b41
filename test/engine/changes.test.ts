import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { extend, replay, reroll, roll, validate, verify } from '../../src/engine.js';
import { games } from '../../src/games/index.js';
import { odds } from '../../src/odds/index.js';
import { seed } from '../../src/random/index.js';
import { rerollableIn } from '../../src/roll/change.js';
import { readOptions, rollTexts } from './arbitraries.js';
import { changeLists, checkChangeLaws } from './change-laws.js';
import { everyThrow, smallSpecs } from './odds/brute-force.js';
import { refusal, scripted } from './scripted.js';

/** Makes a change on exactly these faces. */
function on(faces, change) {
  const rng = scripted(faces);
  const result = change({ rng });
  assert.deepEqual(rng.left, [], 'every face is used');
  assert.ok(verify(result));
  return result;
}

const rerollOn = (result, indexes, faces) => on(faces, (options) => reroll(result, indexes, options));
const extendOn = (result, text, faces, more) =>
  on(faces, (options) => extend(result, text, { ...more, ...options }));

/** Each die in brief: `~6` is replaced, `(1)` is dropped, and a letter says why it was added. */
const brief = ({ dice }) =>
  dice
    .map(({ face, discarded, added = '' }) => {
      const text = face + added.charAt(0);
      return discarded === 'dropped' ? `(${text})` : discarded ? `~${text}` : text;
    })
    .join(' ');

describe('reroll', () => {
  for (const [text, faces, indexes, thrown, dice, total] of [
    ['4d6kh3', [3, 1, 6, 5], [2], [2], '3 (1) ~6 5 2r', 10],
    ['4d6kh3', [3, 2, 6, 5], [2], [1], '3 2 ~6 5 (1r)', 10],
    ['4d6kh3', [3, 1, 6, 5], [1], [6], '(3) ~1 6 5 6r', 17],
    ['2d6+1d8', [1, 2, 3], [2, 0], [8, 4], '~1 2 ~3 8r 4r', 14],
    ['2d6!', [1, 2], [0, 1], [6, 6, 3, 4], '~1 ~2 6r 6e 3e 4r', 19],
    ['2d6!', [6, 2, 6, 1], [0], [3], '~6 2 ~6e ~1e 3r', 5],
    ['2d6!', [6, 2, 6, 1], [2], [3], '6 2 ~6e ~1e 3r', 11],
    ['2d6!', [6, 2, 5], [2, 0], [3], '~6 2 ~5e 3r', 5],
    ['1d6!!', [6, 2], [1], [6, 1], '6 ~2c 6r 1c', 13],
    ['1d6!p', [6, 2], [1], [4], '6 ~2e 4r', 9],
    ['2d6r1', [3, 4], [0, 1], [1, 5, 2], '~3 ~4 ~1r 5r 2r', 7],
    ['1d6ro1', [1, 3], [1], [1], '~1 ~3r 1r', 1],
    ['2d6kl1!>=5', [1, 5], [0], [6, 2], '~1 5 (6r) 2e', 7],
    ['2d6kh1!>=5', [5, 1, 2], [1], [6, 3], '(5) ~1 ~2e 6r 3e', 9],
    ['{2d6,1d12}kh1', [2, 3, 9], [2], [4], '2 3 ~9 (4r)', 5],
    ['(1d4)d6', [2, 3, 4], [1], [6], '2 ~3 4 6r', 10],
    ['2#1d20+1', [5, 7], [1], [20], '5 ~7 20r', 27],
    ['2d6', [1, 2], [1, 1], [5], '1 ~2 5r', 6],
    ['2d6', [1, 2], [], [], '1 2', 3],
  ]) {
    it(`${text} on ${faces}, with [${indexes}] thrown as ${thrown}`, () => {
      const result = rerollOn(replay(text, faces), indexes, thrown);
      assert.deepEqual([brief(result), result.total], [dice, total]);
    });
  }

  it('judges criticals, successes and checks again', () => {
    const result = rerollOn(replay('1d20+2 vs 15', [1]), [0], [20]);
    assert.deepEqual([result.expressions[0].success, result.expressions[0].critical], [true, 'success']);
    assert.deepEqual(
      result.dice.map(({ critical }) => critical),
      [undefined, 'success'],
    );
    const pool = rerollOn(replay('2d10>=8', [9, 3]), [0], [2]);
    assert.deepEqual([pool.total, pool.dice[0].success], [0, undefined]);
  });

  it('lists its changes, and says which die each new one replaces', () => {
    const second = rerollOn(rerollOn(replay('3d6', [1, 2, 3]), [0, 2], [4, 5]), [3], [6]);
    assert.deepEqual(second.changes, [
      { notation: '3d6', total: 6, reroll: [0, 2] },
      { notation: '3d6', total: 11, reroll: [3] },
    ]);
    assert.deepEqual(
      second.dice.slice(3).map(({ replaces, wave }) => [replaces, wave]),
      [
        [0, 1],
        [2, 1],
        [3, 2],
      ],
    );
  });

  it('keeps what the host attached, but not what names the old roll', () => {
    const meta = { rollId: 'r1', room: 7 };
    const first = { ...roll('1d6, x', { title: 'Hit', by: 'Ana', meta, skipInvalid: true }), id: 'a' };
    const result = reroll(first, [0]);
    assert.deepEqual(
      [result.title, result.by, result.meta, result.skipped],
      ['Hit', 'Ana', { room: 7 }, first.skipped],
    );
    assert.ok(!('id' in result));
    assert.deepEqual(reroll(first, [0], { meta: { rollId: 'r2' } }).meta, { rollId: 'r2' });
  });

  it('refuses a die by name', () => {
    const replaced = refusal(() => reroll(replay('1d6r1', [1, 4]), [0]));
    assert.deepEqual([replaced.reason, replaced.params], ['impossible.replaced', { index: 0, die: 'd6' }]);
    const decides = refusal(() => reroll(replay('(1d4)d6', [1, 4]), [0]));
    assert.deepEqual([decides.reason, decides.params], ['impossible.decides', { index: 0, die: 'd4' }]);
    for (const text of ['1d6rmt2', '1d6 *:rmt2', '2*(1d6rmt2)']) {
      assert.equal(refusal(() => reroll(replay(text, [4]), [0])).reason, 'impossible.retry');
    }
  });

  it('tells beforehand which dice it would take', () => {
    for (const [text, faces, indexes] of [
      ['(1d2)d6r1', [2, 1, 3, 4], [2, 3]],
      ['2d6kh1', [1, 2], [0, 1]],
      ['1d6rmt2', [4], []],
      ['shadowrun 3', [5, 2, 1], [1, 2]],
      ['pbta +1', [3, 4], []],
    ]) {
      assert.deepEqual(rerollableIn(replay(text, faces, { games }), { games }), indexes, text);
    }
  });

  it('refuses a bad index before it throws a die', () => {
    for (const indexes of [[0, 2], [-1], [0.5], ['0'], [null], 0, undefined]) {
      const error = refusal(() => reroll(replay('2d6', [1, 2]), indexes, { rng: scripted([]) }));
      assert.equal(error.reason, typeof indexes?.[0] === 'number' ? 'option.index' : 'option.indexes');
    }
  });

  it('refuses what is not a result of the engine', () => {
    for (const result of [{ ...roll('2d6'), total: 99 }, { ...roll('2d6'), dice: [] }, {}, null]) {
      assert.equal(refusal(() => reroll(result, [0])).reason, 'faces.mismatch');
    }
  });

  it('takes a large roll, and counts replaced dice against the limit', () => {
    const result = roll('3000d6!', { rng: seed(1) });
    assert.ok(verify(reroll(result, [...result.dice.keys()], { rng: seed(2) })));
    assert.equal(refusal(() => reroll(roll('3d6'), [0, 1], { limits: { dice: 4 } })).reason, 'limit.dice');
  });

  it('has the odds of the roll itself when every die is rerolled', () => {
    let compared = 0;
    const property = fc.property(smallSpecs, fc.nat(), (text, seedValue) => {
      fc.pre(validate(text) && !/[!rR/]|\(1d2/.test(text.replace(/floor|round/, '')));
      const result = roll(text, { rng: seed(seedValue) });
      const { chances, unreached } = everyThrow(
        (rng) => reroll(result, [...result.dice.keys()], { rng }).total,
      );
      fc.pre(unreached === 0);
      const { entries } = odds(text);
      assert.equal(chances.size, entries().length);
      for (const [total, chance] of entries()) assert.ok(Math.abs(chances.get(total) - chance) < 1e-9);
      compared++;
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
    assert.equal(compared, 60);
  });
});

describe('extend', () => {
  it('appends its dice as starting dice, and judges the check again', () => {
    const result = extendOn(replay('1d20+5 vs 15', [8]), '1d6', [3]);
    assert.deepEqual(
      [result.notation, brief(result), result.expressions[0].success],
      ['1d20+5+1d6 vs 15', '8 3', true],
    );
    assert.deepEqual(result.changes, [{ notation: '1d20+5 vs 15', total: 13, extend: '1d6' }]);
  });

  it('adds to the expression with the d20, and leaves the other dice at their indexes', () => {
    const result = extendOn(replay('1d4 1d20 2d6', [1, 10, 2, 3]), '1d8!', [8, 1]);
    assert.deepEqual(
      result.expressions.map(({ total }) => total),
      [1, 19, 5],
    );
    assert.deepEqual(
      result.dice.map(({ expression }) => expression),
      [0, 1, 2, 2, 1, 1],
    );
  });

  it('reads a number as a bonus in every dialect, and records no variable', () => {
    const first = replay('1d20', [8]);
    assert.equal(extendOn(first, '2', [], { dialect: 'classic' }).total, 10);
    assert.equal(extendOn(first, -2, []).total, 6);
    assert.equal(extendOn(first, '@luck', [], { vars: { luck: 3 } }).changes[0].extend, '3');
  });

  it('makes a check of the test of one die', () => {
    const { total, expressions } = extendOn(replay('1d20>=15', [13]), '1d4', [2]);
    assert.deepEqual([total, expressions[0].success], [15, true]);
  });

  it('can be rerolled, and can follow a reroll', () => {
    const result = rerollOn(extendOn(rerollOn(replay('1d20', [2]), [0], [9]), '1d6', [1]), [2], [5]);
    assert.deepEqual([brief(result), result.total], ['~2 9r ~1 5r', 14]);
  });

  it('adds after an rmt, unless the retry would count the bonus', () => {
    assert.equal(extendOn(replay('1d6rmt3', [1, 4]), '2', []).total, 6);
    assert.equal(refusal(() => extend(replay('1d6 *:rmt3', [1, 4]), '2')).reason, 'impossible.retry');
  });

  it('refuses what is no bonus', () => {
    const codes = ['', '1d', '1d4 vs 3', undefined].map(
      (text) => refusal(() => extend(roll('1d6'), text)).code,
    );
    assert.deepEqual(codes, ['empty', 'syntax', 'option', 'empty']);
  });
});

describe('replay', () => {
  it('names the next die when there are too few faces', () => {
    const next = (faces) => refusal(() => replay('1d6!+1dF+d{a,b}', faces));
    assert.deepEqual(
      [[], [6], [6, 1], [2, -1]].map((faces) => next(faces).params.die),
      ['d6', 'd6', 'dF', 'd{a,b}'],
    );
    assert.equal(next([]).code, 'faces');
  });

  it('refuses too many faces, and one that the die lacks', () => {
    assert.match(refusal(() => replay('d{5,7,x}', [7])).message, /position of its face, from 1 to 3/);
    assert.match(refusal(() => replay('1d6', ['1'])).message, /^"1" is not/);
    assert.equal(refusal(() => replay('1d6', [1, 2])).reason, 'faces.count');
    for (const face of [0, 7, 1.5, '3', null])
      assert.equal(refusal(() => replay('1d6', [face])).reason, 'faces.value');
  });
});

describe('verify', () => {
  for (const name of ['results-v1', 'results-v1-changes']) {
    it(`accepts every result of ${name}.json`, () => {
      const stored = JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));
      assert.ok(stored.length > 3);
      for (const result of stored) assert.ok(verify(result), result.notation);
    });
  }

  it('takes null for a missing field, and minds no order of keys', () => {
    const result = Object.fromEntries(Object.entries(reroll(roll('2d6'), [0])).reverse());
    result.symbols = result.dice[0].label = result.changes[0].extend = null;
    assert.ok(verify(result));
  });

  it('never throws', () => {
    const result = roll('2d6');
    const property = fc.property(
      fc.constantFrom(...Object.keys(result), 'changes'),
      fc.jsonValue(),
      (key, value) => {
        assert.equal(verify(value), false);
        assert.equal(typeof verify({ ...result, [key]: value }), 'boolean');
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('gives up on a result with no end of changes', () => {
    const result = roll('5000d6', { rng: seed(1) });
    const change = { notation: result.notation, total: result.total, reroll: [] };
    assert.ok(verify({ ...result, changes: Array(3).fill(change) }));
    assert.ok(!verify({ ...result, changes: Array(1e5).fill(change) }));
  });
});

it('keeps the laws of replaying, verifying and changing on generated rolls', () => {
  let made = 0;
  const property = fc.property(rollTexts, readOptions, fc.nat(), changeLists, (...given) => {
    made += checkChangeLaws(...given);
  });
  fc.assert(property, { seed: 12, numRuns: 800 });
  assert.ok(made > 300, 'enough changes were made to mean something');
});
