import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { afterwards, prepare, reroll, roll, verify } from '../../../src/engine.js';
import { defineGame, games } from '../../../src/games/index.js';
import { odds } from '../../../src/odds/index.js';
import { deepFreeze } from '../laws.js';
import { refusal } from '../scripted.js';
import { checkGameOdds } from './brute-force.js';
import { heist } from './heist.js';
import { again, keptFaces, outcomeOf, play } from './support.js';

describe('a host’s own game', () => {
  const options = { games: [heist] };

  it('is read, rolled and judged', () => {
    const result = play('Big-Heist d4 +1 rushed vs 5 heat 1 gang 2', [4, 2, 2, 1, 1, 3], options);
    assert.equal(result.notation, 'big-heist d4 +1 crew 2 heat 1 vs 5 rushed');
    assert.deepStrictEqual(result.game, {
      name: 'big-heist',
      verdict: 'loud',
      text: 'Loud',
      tone: 'mixed',
      figures: { quiet: -2, flair: true, margin: 1 },
    });
    assert.deepEqual(result.labelTotals, { skill: 6, crew: 1, luck: -1, heat: -1, '': 1 });
    assert.deepEqual([result.symbols, result.dice.at(-1).success], [{ alarm: 2 }, false]);
  });

  it('gives no -0, and leaves out a figure that gives nothing', () => {
    assert.deepStrictEqual(play('big-heist d4', [2], options).game.figures, { quiet: 0, flair: false });
  });

  it('has its own reroll, which knows the outcome before it', () => {
    const first = play('big-heist d4 crew 1 vs 5', [1, 2], options);
    assert.deepEqual(afterwards(first, options), {
      text: 'Force it',
      indexes: [0, 1],
      choice: { among: [0, 1], most: 2 },
    });
    const better = again(first, [0], [3, 1], options);
    assert.deepEqual([better.notation, ...outcomeOf(better)], ['big-heist d4 crew 1 heat 1 vs 5', 5, 'loud']);
    const worse = again(first, [1], [1, 1], options);
    assert.deepEqual([worse.notation, keptFaces(worse)], [first.notation, [1, 2]]);
    assert.ok(verify(better, options) && verify(worse, options));
    assert.equal(afterwards(again(worse, [1], [1, 1], options), options), undefined);
  });

  for (const inputs of ['d3 heat 1', 'd3 -1 crew 2 heat 1 vs 3', 'd4 crew 2 vs 4 rushed']) {
    it(`has the odds of brute force for ${inputs}`, () => checkGameOdds(`big-heist ${inputs}`, [heist]));
  }
});

const plain = deepFreeze({
  name: 'plain',
  title: 'Plain',
  inputs: { pool: { type: 'main', label: 'Dice', min: 1, max: 200 } },
  dice: [{ sides: 6, count: ({ pool }) => pool }],
  verdicts: { done: { text: 'Done', tone: 'success' } },
  verdict: () => 'done',
});
const variant = (changes) => ({ games: [defineGame({ ...plain, ...changes })] });

describe('defineGame', () => {
  it('keeps the definition as it was given', () => {
    assert.equal(defineGame(plain).definition, plain);
  });

  it('needs a definition', () => assert.throws(() => defineGame(), /needs a definition/));

  it('lets a later game take the name of an earlier', () => {
    const own = defineGame({ ...plain, name: 'blades' });
    assert.equal(play('blades 2', [3, 4], { games: [...games, own] }).total, 7);
  });

  const number = { type: 'number', label: 'N', min: 0, max: 5 };
  const bonus = { type: 'bonus', label: 'Bonus' };
  const faces = { label: 'coin', faces: ['heads', 'tails'] };
  for (const [changes, mention] of [
    [{ name: 'Plain' }, 'small letters'],
    [{ name: 'd20' }, 'look like dice'],
    [{ title: undefined }, 'a title'],
    [{ verdict: 'done' }, 'function for verdict'],
    [{ total: 5 }, 'function for total'],
    [{ inputs: { n: null } }, "label for the input 'n'"],
    [{ inputs: { n: { ...number, aliases: ['N'] } } }, "small letters for the input 'n'"],
    [{ inputs: { n: { ...number, type: 'text' } } }, "type for the input 'n'"],
    [{ inputs: { n: { ...number, max: undefined } } }, 'whole limits'],
    [{ inputs: { n: { ...number, default: 6 } } }, 'its default'],
    [{ inputs: { n: { type: 'die', label: 'N', sides: 6 } } }, "the input 'n'"],
    [{ inputs: { n: number, pool: plain.inputs.pool } }, "'pool' to be the first"],
    [{ inputs: { n: number, m: { ...number, aliases: ['n'] } } }, "called 'n'"],
    [{ inputs: { up: { type: 'flag', label: 'Up', cancels: 'down' } } }, "'up' to cancel"],
    [{ inputs: { ...plain.inputs, bonus } }, 'one main number or bonus'],
    [{ inputs: { n: number, bonus } }, 'bonus before'],
    [{ inputs: { total: number } }, "another name for 'total'"],
    [{ dice: [] }, 'list of dice'],
    [{ dice: [{ sides: 6 }, { sides: '6' }] }, 'dice[1]'],
    [{ dice: [{ ...faces, explodes: true }] }, 'dice[0]'],
    [{ dice: [faces, faces] }, "labelled 'coin'"],
    [{ facts: { pool: { count: () => true } } }, "another name for 'pool'"],
    [{ facts: { hits: () => 1 } }, "fact 'hits'"],
    [{ facts: { hits: { count: 6 } } }, "fact 'hits'"],
    [{ verdicts: { done: { text: 'Done', tone: 'good' } } }, "verdict 'done'"],
    [{ figures: { margin: () => 1 } }, "figure 'margin'"],
    [{ verdit: () => 'done' }, "no 'verdit' in its definition"],
    [{ inputs: { n: { ...number, defualt: 2 } } }, "no 'defualt' in the input 'n'"],
    [{ inputs: { bonus: { ...bonus, default: 2 } } }, "no 'default' in the input 'bonus'"],
    [{ inputs: { n: { ...number, aliases: 'dc' } } }, 'a list as the aliases'],
    [{ dice: [{ sides: 6, keep: 2 }] }, 'the keep of dice[0]'],
    [{ dice: [{ sides: 6, explodes: () => false }] }, 'whether dice[0] explodes'],
    [{ dice: [{ sides: 6, explode: true }] }, "no 'explode' in dice[0]"],
    [{ afterwards: { text: 'Again', once: true } }, "no 'once' in afterwards"],
    [{ afterwards: {} }, 'text for afterwards'],
    [{ afterwards: { text: 'Again', choose: 0 } }, 'times and choose'],
  ]) {
    it(`asks for ${mention} in ${JSON.stringify(changes)}`, () => {
      assert.throws(
        () => variant(changes),
        (error) => error instanceof RangeError && error.message.includes(mention),
      );
    });
  }

  for (const [changes, message] of [
    [{ total: () => 1.5 }, /its total, not 1\.5/],
    [{ verdict: () => 'toString' }, /one of its verdicts, or nothing, not toString/],
    [{ facts: { half: { sum: () => 0.5 } }, total: ({ half }) => half }, /fact 'half', not 0\.5/],
    [{ dice: [{ sides: 6, count: ({ typo }) => typo }] }, /count of dice\[0\], not undefined/],
    [{ dice: [{ sides: 6, count: 2, keep: () => 'high' }] }, /keep of dice\[0\], not high/],
    [{ dice: [{ sides: 1, explodes: true }] }, /sides that can be thrown for dice\[0\], not 1/],
  ]) {
    it(`says ${message} when it is rolled or its odds are asked`, () => {
      for (const use of [roll, odds])
        assert.throws(() => use('plain 2', variant(changes)), { name: 'RangeError', message });
    });
  }

  it('refuses a figure that JSON would lose', () => {
    const options = variant({ figures: { share: { label: 'Share', value: () => NaN } } });
    assert.throws(() => roll('plain 2', options), /figure 'share', not NaN/);
  });

  it('takes several choices of a die', () => {
    const die = { type: 'die', label: 'Die', sides: [6, 8, 10] };
    const options = variant({
      inputs: { base: die, skill: die },
      dice: [{ sides: ({ base }) => base }, { sides: ({ skill }) => skill }],
    });
    const { notation, dice } = play('plain d10 Skill: 1D8', [9, 7], options);
    assert.deepEqual([notation, dice.map(({ sides }) => sides)], ['plain d10 skill d8', [10, 8]]);
    assert.equal(options.games[0].usage, 'plain d6|d8|d10 skill d6|d8|d10');
    assert.equal(refusal(() => roll('plain d6 skill d7', options)).reason, 'impossible.game-die');
  });

  it('refuses a reroll that changes the sides of a die', () => {
    const options = variant({
      dice: [{ sides: ({ pool }) => pool }],
      afterwards: { text: 'Again', inputs: () => ({ pool: 6 }) },
    });
    assert.throws(
      () => reroll(roll('plain 8', options), [0], options),
      /cannot change the sides of dice\[0\]/,
    );
  });

  it('refuses a reroll that takes dice away', () => {
    const options = variant({ afterwards: { text: 'Again', inputs: () => ({ pool: 1 }) } });
    assert.throws(() => reroll(roll('plain 2', options), [0, 1], options), /cannot take dice away/);
  });
});

describe('the size of a host’s game', () => {
  it('is at most 100 dice', () => {
    assert.equal(roll('plain 100', variant()).dice.length, 100);
    assert.equal(refusal(() => roll('plain 101', variant())).reason, 'limit.game-pool');
  });

  const facts = Object.fromEntries(
    ['a', 'b', 'c'].map((name, power) => [name, { sum: ({ face }) => face ** (power + 1) }]),
  );
  for (const [what, changes] of [
    ['sides', { dice: [{ sides: 100_000 }] }],
    [
      'values of a fact',
      {
        facts: { a: { sum: ({ face }) => face * 2 ** 50 } },
        dice: [{ sides: 6, count: 2 }],
        total: ({ a }) => Math.sign(a),
      },
    ],
    ['combinations', { dice: [{ sides: 1000, count: 2 }], facts, total: ({ c, b, a }) => a + b + c }],
  ]) {
    it(`may have too many ${what} for odds, and still be prepared`, () => {
      const options = variant(changes);
      assert.equal(refusal(() => odds('plain 1', options)).reason, 'limit.game-odds');
      const plan = prepare('plain 1', options);
      assert.deepEqual([plan.min, plan.max, plan.roll().game.verdict], [-Infinity, Infinity, 'done']);
    });
  }

  it('passes over the dice that give a sum nothing', () => {
    const high = { sum: ({ face }) => (face > 4 ? face : undefined) };
    checkGameOdds('plain 2', variant({ facts: { high }, total: ({ high }) => high }).games);
  });

  it('has no lowest total where its own total falls as dice explode', () => {
    const facts = { sum: { sum: ({ value }) => value } };
    const options = variant({ dice: [{ sides: 6, explodes: true }], facts, total: ({ sum }) => 10 - sum });
    const { min, max } = odds('plain 1', options);
    assert.deepEqual([min, max], [-Infinity, 9]);
  });

  it('has no lowest total where exploding dice are taken off', () => {
    const { min, max } = odds('plain 1', variant({ dice: [{ sides: 6, explodes: true, subtract: true }] }));
    assert.deepEqual([min, max], [-Infinity, -1]);
  });
});
