import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  adjust,
  dice,
  extend,
  format,
  parse,
  prepare,
  replay,
  reroll,
  roll,
  scan,
  verify,
} from '../../src/engine.js';
import { odds } from '../../src/odds/index.js';
import { givenName, kindOf } from '../../src/syntax/die-kind.js';
import { isDieName } from '../../src/syntax/named-dice.js';
import { namedDice } from './arbitraries.js';
import { everyThrow } from './odds/brute-force.js';
import { refusal, rollOn, scripted } from './scripted.js';

describe('dice with symbols', () => {
  for (const [text, faces, symbols, total = 0] of [
    ['d{heads,tails}', [2], { tails: 1 }],
    ['4d{hit,hit+hit,shield,blank,blank,blank}', [1, 2, 3, 6], { hit: 3, shield: 1 }],
    ['1d{hit,blank}', [2], {}],
    ['2d{ Left  Arm , HEAD }', [1, 2], { 'left arm': 1, head: 1 }],
    ['2d{表,裏}', [2, 2], { 裏: 2 }],
    ['d{🍒🍒,⭐}', [1], { '🍒': 2 }],
    ['6d{👨‍👩‍👧,✖️,1️⃣,🇩🇪,👍🏽,★}', [1, 2, 3, 4, 5, 6], { '👨‍👩‍👧': 1, '✖️': 1, '1️⃣': 1, '🇩🇪': 1, '👍🏽': 1, '★': 1 }],
    ['3d{1,2+claw,heart}+1', [1, 2, 3], { claw: 1, heart: 1 }, 4],
    ['d{constructor,b}', [1], { constructor: 1 }],
    ['2d{Boost}+1d{coin}', [3, 4, 1], { success: 2, advantage: 1, heads: 1 }],
    ['3d{surge}kh2', [2, 1, 3], { bolt: 1 }, 7],
    ['1d{surge}!', [1, 3], { bolt: 1 }, 7],
    ['1d{surge}!!', [1, 3], { bolt: 1 }, 7],
    ['(1d{surge})d{a,b}', [3, 1, 1], { a: 2 }],
  ]) {
    it(`counts ${text}`, () => {
      const result = rollOn(text, faces, { namedDice });
      assert.deepEqual([result.symbols, result.total], [symbols, total]);
      assert.deepEqual(rollOn(result.notation, faces, { namedDice }), result);
    });
  }

  it('records the position as the face, and carries the faces without their pictures', () => {
    const result = rollOn('1d{surge}', [3], { namedDice });
    const place = { kept: true, expression: 0, term: 0 };
    assert.deepEqual(result.dice, [
      { sides: 3, face: 3, value: 2, name: 'surge', symbols: ['bolt'], ...place },
    ]);
    const faces = [
      { value: 5, symbols: [] },
      { value: 0, symbols: [] },
      { value: 2, symbols: ['bolt'] },
    ];
    assert.deepEqual(result.namedDice, { surge: { faces, color: 'gold' } });
  });

  it('adds nothing to a roll without them, and has no natural 20', () => {
    assert.deepEqual(Object.keys(roll('1d{1,2}')), Object.keys(roll('1d6')));
    const twenty = { fate: { faces: Array(20).fill('x') } };
    assert.equal(rollOn('d{fate}', [20], { namedDice: twenty }).dice[0].critical, undefined);
  });

  it('reads a named die anew for each roll', () => {
    for (const symbol of ['a', 'a', 'a', 'b']) {
      assert.deepEqual(roll('d{x}', { namedDice: { x: { faces: [symbol] } } }).symbols, { [symbol]: 1 });
    }
  });

  for (const [text, reason] of [
    ['d{heads}', 'syntax.die'],
    ['d{toString}', 'syntax.die'],
    ['d{blank}', 'syntax.die'],
    ['d{a,}', 'syntax.face'],
    ['d{a+,b}', 'syntax.face'],
    ['d{d4,d6}', 'syntax.dice-face'],
    ['d{1d4,2}', 'syntax.dice-face'],
    ['d{1+2,3}', 'syntax.unexpected'],
    ['d{2 hits,miss}', 'syntax.unexpected'],
    ['d{a,b', 'syntax.unclosed'],
    ...['kh1', '!', 'r1', 'min1', '>=1', 's', 'c', 'cs=1', '*2', ' vs 1'].map((after) => [
      `2d{a,b}${after}`,
      'impossible.symbols',
    ]),
    ['d{boost} adv', 'impossible.symbols'],
    ['1d6-1d{a,b}', 'impossible.symbols'],
    ['{1d6,1d{a,b}}kh1', 'impossible.symbols'],
    ['(1d{a,b})d6', 'impossible.symbols'],
    ['max(1d{a,b},1)', 'impossible.symbols'],
  ]) {
    it(`refuses ${text}`, () => assert.equal(refusal(() => parse(text, { namedDice })).reason, reason));
  }

  it('reads the text of a named face as notation does', () => {
    const options = { namedDice: { x: { faces: ['2+Bolt', '3', 'Blank'] } } };
    const { total, symbols } = replay('3d{x}', [1, 2, 3], options);
    assert.deepEqual([total, symbols], [5, { bolt: 1 }]);
  });

  it('finds a named die in prose, if it is given', () => {
    assert.deepEqual(
      scan('Roll 1d20 + 2d{boost} now.', { namedDice }).map(({ notation }) => notation),
      ['1d20+2d{boost}'],
    );
  });

  it('refuses a named die that is unfit', () => {
    const reasonFor = (die) => refusal(() => roll('d{x}', { namedDice: { x: die } })).reason;
    for (const die of [null, {}, { faces: [] }, { faces: 'ab' }])
      assert.equal(reasonFor(die), 'option.faces');
    for (const face of [
      null,
      1.5,
      ['a'],
      { value: '1' },
      { symbols: 'a' },
      { symbols: [1] },
      { symbol: 'a' },
      '1+2',
      '1.5',
    ]) {
      assert.equal(reasonFor({ faces: [1, face] }), 'option.face');
    }
  });

  it('goes through plans, sets, adjust and scan', () => {
    assert.equal(format(parse('2D{ Hit+HIT, blank,1 }')), '2d{hit+hit,blank,1}');
    const plan = prepare('1d{boost}+1d6', { namedDice });
    assert.deepEqual([plan.dice, plan.resolve([3, 2]).symbols], [['d{boost}', 'd6'], { success: 1 }]);
    assert.equal(dice('1d{boost}', '1d{boost}', { namedDice }).roll().notation, '2d{boost}');
    assert.equal(
      adjust('1d{boost}', { add: 'd{coin}', critical: true }, { namedDice }),
      '2d{boost}+2d{coin}',
    );
    const found = scan('Flip d{heads,tails}, then roll 1d6+2d{🍒,🍋}. Ignore 1d4+2d{unknown}.');
    assert.deepEqual(
      found.map(({ text }) => text),
      ['d{heads,tails}', '1d6+2d{🍒,🍋}'],
    );
  });

  it('is changed and verified by the faces that it carries', () => {
    const first = replay('2d{boost}', [3, 1], { namedDice });
    assert.deepEqual(reroll(first, [0], { rng: scripted([6]) }).symbols, { advantage: 1 });
    assert.deepEqual(extend(first, 'd{coin}', { namedDice, rng: scripted([2]) }).symbols, {
      success: 1,
      tails: 1,
    });
    const loaded = roll('1d{boost}', { namedDice: { boost: { faces: Array(6).fill('success') } } });
    assert.deepEqual(
      [verify(loaded), verify(loaded, { namedDice }), verify(first, { namedDice })],
      [true, false, true],
    );
    assert.equal(refusal(() => reroll(loaded, [0], { namedDice })).reason, 'faces.mismatch');
  });
});

describe('the odds of a symbol', () => {
  const bruteForce = (text, symbol) =>
    everyThrow((rng) => roll(text, { namedDice, rng }).symbols[symbol] ?? 0);

  for (const [text, symbol, isExact] of [
    ['4d{hit,hit+hit,shield,blank,blank,blank}', 'hit', true],
    ['2d{boost}+1d{success,blank}+1d4', 'success', true],
    ['2#(1d2)d{boost}', 'advantage', true],
    ['2d{surge}>=2*3, 1d{coin}', 'bolt', true],
    ['2d{coin}', 'edge', true],
    ['3d{surge}kh1', 'bolt', false],
    ['2d{surge}ro0', 'bolt', false],
    ['{1d{surge},1d4}kl1', 'bolt', false],
  ]) {
    it(`${symbol} in ${text} matches brute force`, () => {
      const { exact, chance, min, max } = odds(text, { namedDice }).symbol(symbol);
      const { chances, unreached } = bruteForce(text, symbol);
      assert.deepEqual([exact, unreached], [isExact, 0]);
      for (const [count, expected] of chances) {
        assert.ok(Math.abs(chance(count) - expected) < (exact ? 1e-12 : 0.01), `${count}`);
        assert.ok(count >= min && count <= max);
      }
    });
  }

  it('is estimated under a retry, an explosion, or past the work budget', () => {
    assert.deepEqual(odds('1d{1+hit,2}rmt2').symbol('hit').entries(), [[0, 1]]);
    const exploding = odds('1d{1,2+hit}!').symbol('hit');
    assert.deepEqual([exploding.exact, exploding.max], [false, Infinity]);
    assert.ok(Math.abs(exploding.mean - 1) < 0.05);
    const many = odds(`5000d{${Array(11).fill('hit').join('+')},blank,hit}`).symbol('hit');
    assert.deepEqual([many.exact, many.max], [false, 55_000]);
    assert.ok(Math.abs(many.mean - 20_000) < 200);
  });

  it('leaves out the rolls that divide by zero', () => {
    assert.deepEqual(odds('6/d{skull,2}').symbol('skull').entries(), [[0, 1]]);
  });

  it('finds a symbol that only looks the same', () => {
    const options = { namedDice: { x: { faces: [{ symbols: ['Hit'] }, '❤️'] } } };
    assert.deepEqual(
      ['hit', '❤'].map((symbol) => odds('d{x}', options).symbol(symbol).mean),
      [0.5, 0.5],
    );
  });

  it('lists the symbols, and takes one in any letter case', () => {
    const { symbols, symbol } = odds('2d{Hit,miss}');
    assert.deepEqual([symbols, symbol('Hit').mean, symbol('hit').atLeast(1)], [['hit', 'miss'], 1, 0.75]);
  });
});

describe('the name of a die', () => {
  it('is words that notation can read, and neither dice nor a blank', () => {
    const names = ['boost', 'wild die', 'd6', 'blank', 'a,b', '2nd', ''];
    assert.deepEqual(names.filter(isDieName), ['boost', 'wild die']);
  });

  it('belongs only to a die that a host named', () => {
    const { dice, namedDice: carried } = roll('d{boost}+d{heads,tails}+d6+dF', { namedDice });
    const names = dice.map((die) => givenName(kindOf(die, carried)));
    assert.deepEqual(names, ['boost', undefined, undefined, undefined]);
  });
});
