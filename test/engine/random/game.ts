// A small game that uses every seeded function. What it plays is pinned in test/fixtures/random-v1.json.

import { Deck, Prd, seed, Seed, Series, WeightedTable } from '../../../src/random/index.js';

const LUCKS = ['normal', 'lucky', 'unlucky', 'very-lucky', 'very-unlucky', 'mediocre', 'uncommon'];
export const classes = {
  box: WeightedTable,
  deck: Deck,
  series: Series,
  relaxed: Prd,
  fair: Prd,
  predictable: Prd,
};

export function newGame() {
  const rng = seed('golden');
  const deck = new Deck(rng, 12, { available: 9 });
  deck.add(10);
  return {
    rng,
    deck,
    box: new WeightedTable(rng, [40, 0, 25, 9, 3]),
    series: new Series(rng, 2 ** 32, { available: 3e9 }),
    ...Object.fromEntries(['relaxed', 'fair', 'predictable'].map((mode) => [mode, new Prd(rng, 370, mode)])),
  };
}

export function loadGame(saved) {
  const rng = Seed.fromJSON(saved.rng);
  return {
    rng,
    ...Object.fromEntries(
      Object.entries(classes).map(([name, type]) => [name, type.fromJSON(saved[name], rng)]),
    ),
  };
}

/** Plays some turns, and gives one line for each. */
export function play({ rng, box, deck, series, relaxed, fair, predictable }, from, to) {
  const turns = [];
  for (let turn = from; turn < to; turn++) {
    const luck = LUCKS[turn % LUCKS.length];
    const values = [
      turn % 5 === 1 ? deck.remove() : deck.roll(),
      rng.roll(1, 20, luck),
      rng.roll(0, 2 ** 45),
      rng.roll(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      rng.derive('chest', turn).roll(1, 1000),
      rng.shuffle([1, 2, 3, 4]).join(''),
      rng.pow2Weighted(3),
      rng.quadraticWeighted(4),
      box.roll({ luck, rollWeight: 20 }),
      box.uniqueRolls(2).join(''),
      box.boxGacha(),
      series.roll(),
      [relaxed, fair, predictable].map((prd) => +prd.roll()).join(''),
    ];
    turns.push(values.join(' '));
  }
  return turns;
}
