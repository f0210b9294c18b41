import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { combineLuck, randomSeed, seed, withLuck } from '../../../src/random/index.js';
import { seededRng } from '../../../src/random/seeded-rng.js';
import { scripted } from '../scripted.js';
import { assertDistributed, even, rankOf, repeat } from './statistics.js';

const some = (rng) => repeat(8, () => rng.roll(1, 1e9));
const MAX = Number.MAX_SAFE_INTEGER;

describe('a seed', () => {
  it('is the same as a number, as text and in an element', () => {
    assert.deepEqual(some(seed('42')), some(seed(42)));
    assert.deepEqual(some(seededRng('42')), some(seed(42)));
    assert.notDeepEqual(some(randomSeed()), some(randomSeed()));
  });

  it('is even over small and huge ranges', () => {
    const s = seed(1);
    assertDistributed(() => s.roll(-3, 16) + 3, even(20));
    assertDistributed(() => Math.floor(s.roll(0, 3 * 2 ** 30 - 1) / 2 ** 30), even(3));
    assertDistributed(() => Math.floor(s.roll(0, 3 * 2 ** 50 - 1) / 2 ** 50), even(3));
    assertDistributed(() => {
      const value = s.roll(-MAX, MAX);
      return (value < 0 ? 2 : 0) + Math.abs(value % 2);
    }, even(4));
  });

  it('is unrelated to its neighbours and to its children', () => {
    const pair = (a, b) => a.roll(0, 9) * 10 + b.roll(0, 9);
    const world = seed('world');
    assertDistributed((n) => pair(seed(2 * n), seed(2 * n + 1)), even(100), 10_000);
    assertDistributed((n) => pair(world.derive(n, 0), world.derive(n, 1)), even(100), 10_000);
    assertDistributed((n) => pair(seed(n), seed(n).derive(0)), even(100), 10_000);
  });

  it('derives from where it began, by its keys in order', () => {
    const used = seed(7);
    some(used);
    assert.deepEqual(some(used.derive(1, 2)), some(seed(7).derive(1, 2)));
    const children = [[1, 2], [2, 1], [12], ['1,2'], ['1', '2', ''], ['']].map((keys) =>
      some(used.derive(...keys)).join(),
    );
    assert.equal(new Set(children).size, children.length);
  });

  it('clones into a copy that goes on by itself', () => {
    const original = seed(7);
    some(original);
    const copy = original.clone();
    assert.deepEqual(some(copy), some(original));
  });

  it('shuffles into every order alike, and leaves the array alone', () => {
    const s = seed(2);
    const items = Object.freeze([0, 1, 2, 3]);
    assertDistributed(() => rankOf(s.shuffle(items)), even(24));
  });

  it('has the stated weights', () => {
    const s = seed(3);
    assertDistributed(() => s.pow2Weighted(4), [16, 8, 4, 2, 1]);
    assertDistributed(() => s.quadraticWeighted(4), [9, 7, 5, 3, 1]);
    assert.deepEqual([s.pow2Weighted(0), s.quadraticWeighted(0)], [0, 0]);
  });

  it('names a bad argument', () => {
    const s = seed(1);
    for (const [action, name] of [
      [() => s.roll(2, 1), /^low/],
      [() => s.roll(NaN, 1), /^low/],
      [() => s.roll(1, 2.5), /^high/],
      [() => s.roll(1, 6, 'blessed'), /^luck/],
      [() => s.derive({}), /^key/],
      [() => s.pow2Weighted(-1), /^n /],
      [() => seed(NaN), /^seed/],
      [() => withLuck(undefined, 'lucky'), /^rng/],
    ]) {
      assert.throws(action, { name: 'RangeError', message: name });
    }
  });
});

describe('luck', () => {
  for (const [luck, weights] of Object.entries({
    normal: [1, 1, 1, 1],
    lucky: [1, 3, 5, 7],
    unlucky: [7, 5, 3, 1],
    'very-lucky': [1, 7, 19, 37],
    'very-unlucky': [37, 19, 7, 1],
    mediocre: [1, 3, 3, 1],
    uncommon: [3, 1, 1, 3],
  })) {
    it(`rolls ${luck}`, () => {
      const s = seed(luck);
      assertDistributed(() => s.roll(1, 4, luck) - 1, weights);
      assert.deepEqual(
        some(withLuck(seed(1), luck)),
        ((t) => repeat(8, () => t.roll(1, 1e9, luck)))(seed(1)),
      );
    });
  }

  it('keeps the first on a tie', () => {
    assert.equal(withLuck(scripted([5, 2]), 'mediocre').roll(1, 6), 5);
    assert.equal(withLuck(scripted([2, 5]), 'uncommon').roll(1, 6), 2);
  });

  for (const [roller, against, combined] of [
    ['lucky', 'lucky', 'normal'],
    ['lucky', 'unlucky', 'very-lucky'],
    ['very-unlucky', 'very-lucky', 'very-unlucky'],
    ['normal', 'lucky', 'unlucky'],
    ['mediocre', 'unlucky', 'lucky'],
    ['mediocre', 'uncommon', 'normal'],
    ['mediocre', 'mediocre', 'mediocre'],
    ['normal', 'uncommon', 'uncommon'],
  ]) {
    it(`makes ${roller} against ${against} ${combined}`, () =>
      assert.equal(combineLuck(roller, against), combined));
  }
});
