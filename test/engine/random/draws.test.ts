import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Deck, Prd, seed, Series, WeightedTable } from '../../../src/random/index.js';
import { assertDistributed, even, rankOf, repeat } from './statistics.js';

const sorted = (values) => [...values].sort((a, b) => a - b);
const upTo = (count) => repeat(count, (index) => index);

describe('WeightedTable', () => {
  const table = () => new WeightedTable(seed(1), [6, 0, 3, 1]);

  it('draws by weight, luck and roll weight', () => {
    const loot = table();
    assertDistributed(() => loot.roll(), [6, 0, 3, 1]);
    assertDistributed(() => loot.roll({ luck: 'lucky' }), [36, 0, 45, 19]);
    assertDistributed(() => loot.roll({ luck: 'unlucky' }), [84, 0, 15, 1]);
    assertDistributed(() => loot.roll({ rollWeight: 100 }), [1, 0, 1, 1]);
    assertDistributed(() => loot.roll({ rollWeight: 50 }), [28, 0, 19, 13]);
    assert.equal(loot.rolls(7).length, 7);
  });

  it('draws different indices, and is then as it was', () => {
    const loot = table();
    assert.deepEqual(sorted(loot.uniqueRolls(3)), [0, 2, 3]);
    assertDistributed(
      () => loot.uniqueRolls(2)[1],
      [0.3 * (6 / 7) + 0.1 * (6 / 9), 0, 0.6 * (3 / 4) + 0.1 * (3 / 9), 0.6 / 4 + 0.3 / 7],
    );
    assert.throws(() => loot.uniqueRolls(4), /^RangeError: n /);
  });

  it('empties any box of exactly its prizes', () => {
    const weights = fc.array(fc.nat(4), { minLength: 1, maxLength: 40 }).filter((all) => all.some(Boolean));
    const property = fc.property(weights, (all) => {
      const box = new WeightedTable(seed(2), all);
      const prizes = all.flatMap((count, index) => Array(count).fill(index));
      assert.deepEqual(sorted(prizes.map(() => box.boxGacha({ rollWeight: 30 }))), prizes);
      assert.equal(box.boxGacha(), undefined);
      assert.throws(() => box.roll(), /used up/);
      box.reset();
      assert.equal(box.remaining, prizes.length);
    });
    fc.assert(property, { seed: 1 });
  });

  it('refuses bad weights', () => {
    for (const weights of [[1, -1], [1.5], [NaN], [], [0, 0], undefined, [2 ** 52, 2 ** 52]]) {
      assert.throws(() => new WeightedTable(seed(1), weights), { name: 'RangeError', message: /weights/ });
    }
    assert.throws(() => table().roll({ rollWeight: 101 }), /rollWeight/);
  });
});

describe('Deck', () => {
  it('deals every order alike, shuffle after shuffle', () => {
    const deck = new Deck(seed(1), 4);
    assertDistributed(() => rankOf(repeat(4, () => deck.roll())), even(24));
  });

  it('does what a model of three piles does', () => {
    const moves = fc.array(fc.constantFrom('roll', 'roll', 'reset', 'remove', 'add'), {
      maxLength: 60,
      size: 'max',
    });
    const property = fc.property(moves, fc.constantFrom('reset', 'stop'), (all, whenEmpty) => {
      const deck = new Deck(seed(3), 8, { available: 4, whenEmpty });
      const [pile, discards, held] = [new Set([0, 1, 2, 3]), new Set(), [7, 5, 4, 6]];
      const reshuffle = () => discards.forEach((card) => pile.add(card) && discards.delete(card));
      let last;
      for (const move of all) {
        if (move === 'reset') [deck.reset(), reshuffle()];
        if (move === 'add' && held.length > 0) [deck.add(held.at(-1)), discards.add(held.pop())];
        if (move === 'remove') {
          assert.equal(deck.remove(), last);
          [pile.delete(last), discards.delete(last), (last = undefined)];
        }
        if (move === 'roll') {
          if (pile.size === 0 && whenEmpty === 'reset') reshuffle();
          const card = deck.roll();
          if (pile.size === 0) assert.equal(card, undefined);
          else assert.ok(pile.delete(card) && discards.add((last = card)));
        }
        assert.equal(deck.remaining, pile.size);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('adds only cards that are held back', () => {
    const deck = new Deck(seed(1), 3, { available: 2 });
    deck.add(2);
    for (const card of [0, 2, 3]) assert.throws(() => deck.add(card), /^RangeError: card/);
  });
});

describe('Series', () => {
  it('gives each number once, then starts a new shuffle', () => {
    for (const size of [1, 2, 7, 100, 1001]) {
      const series = new Series(seed(size), size);
      const [first, second] = repeat(2, () => repeat(size, () => series.roll()));
      assert.deepEqual([sorted(first), sorted(second), series.remaining], [upTo(size), upTo(size), 0]);
      if (size > 2) assert.notDeepEqual(first, second);
    }
  });

  for (const [size, orders] of [
    [2, 2],
    [3, 6],
    [4, 24],
    [5, 120],
  ]) {
    it(`makes every order of ${size} about as likely`, () => {
      const series = new Series(seed('orders'), size);
      assertDistributed(() => rankOf(repeat(size, () => series.roll())), even(orders));
    });
  }

  it('spreads over 2³² numbers without a repeat', () => {
    const series = new Series(seed(1), 2 ** 32);
    const drawn = repeat(30_000, () => series.roll());
    assert.equal(new Set(drawn).size, drawn.length);
    assertDistributed((index) => Math.floor(drawn[index] / 2 ** 28), even(16));
  });

  it('starts again when the available numbers change', () => {
    const series = new Series(seed(1), 10, { available: 3 });
    series.roll();
    series.available = 3;
    assert.equal(series.remaining, 2);
    series.available = 5;
    assert.equal(series.available, 5);
    assert.deepEqual(sorted(repeat(5, () => series.roll())), upTo(5));
    assert.throws(() => (series.available = 11), /^RangeError: available/);
  });
});

describe('Prd', () => {
  const bounds = {
    relaxed: (g) => [1, 2 * g - 1],
    fair: (g) => [g / 2, 1.5 * g],
    predictable: (g) => [Math.floor(g), Math.ceil(g)],
  };

  for (const mode of Object.keys(bounds)) {
    it(`keeps ${mode} gaps in bounds and the rate right, at every permille`, () => {
      for (let permille = 1; permille < 1000; permille++) {
        const prd = new Prd(seed(permille), permille, mode);
        const mean = 1000 / Math.min(permille, 1000 - permille);
        const nextGap = () => {
          let gap = 1;
          while (prd.roll() === permille > 500) gap++;
          return gap;
        };
        const [shortest, longest] = bounds[mode](mean);
        assert.ok(nextGap() <= (mode === 'predictable' ? mean : longest));
        const gaps = repeat(1500, nextGap);
        assert.ok(
          gaps.every((gap) => gap >= shortest && gap <= longest),
          `gaps at ${permille}`,
        );
        const average = gaps.reduce((a, b) => a + b) / gaps.length;
        const spread = Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - average) ** 2, 0)) / gaps.length;
        const allowed = mode === 'predictable' ? 1 / gaps.length : 4.8 * spread + 0.003;
        assert.ok(Math.abs(average - mean) <= allowed, `mean gap ${average} at ${permille}`);
      }
      for (const [permille, always] of [
        [0, false],
        [1000, true],
      ]) {
        const prd = new Prd(seed(1), permille, mode);
        assert.ok(repeat(3000, () => prd.roll()).every((outcome) => outcome === always));
      }
    });
  }

  it('refuses a bad rate or mode', () => {
    assert.throws(() => new Prd(seed(1), 1001), /^RangeError: permille/);
    assert.throws(() => new Prd(seed(1), 10, 'kind'), /^RangeError: mode/);
  });
});
