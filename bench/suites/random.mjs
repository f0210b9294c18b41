import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { scan } from '../../dist/src/engine.js';
import { Deck, seed, Series } from '../../dist/src/random/index.js';
import { readTable } from '../../dist/src/tables/index.js';
import { duration, printTable, race, ratio } from '../measure.mjs';

function compare(what, first, second, options) {
  const times = race({ first, second }, options);
  return {
    What: what,
    First: duration(times.first),
    Second: duration(times.second),
    Ratio: ratio(times.second, times.first),
  };
}

const drawing = (source) => () => source.roll();
const reading = (rows) => {
  const text = `d${rows},Find\n${Array.from({ length: rows }, (_, row) => `${row + 1},"Item ${row}, worn"`).join('\n')}`;
  return () => readTable(text);
};
const scanning = (piece, length) => {
  const text = piece.repeat(length / piece.length);
  return () => scan(text);
};

const bare = xoroshiro128plus(1);
const seeded = seed(1);
const PROSE =
  'The ogre swings its club, +6 to hit, for 13 (2d8 + 4) bludgeoning damage, and then it lumbers away. ';
const slow = { rounds: 5 };

printTable('Seeded randomness, tables and `scan`', [
  compare(
    'bare pure-rand, then `Seed.roll`',
    () => uniformInt(bare, 1, 20),
    () => seeded.roll(1, 20),
  ),
  compare(
    'a deck of 1,000, then 1,000,000',
    drawing(new Deck(seed(1), 1e3)),
    drawing(new Deck(seed(1), 1e6)),
  ),
  compare(
    'a series of 1,000, then 1,000,000',
    drawing(new Series(seed(1), 1e3)),
    drawing(new Series(seed(1), 1e6)),
  ),
  compare('reading 10,000 rows, then 100,000', reading(1e4), reading(1e5), slow),
  compare('scanning 100 kB of prose, then 1 MB', scanning(PROSE, 1e5), scanning(PROSE, 1e6), slow),
  compare('scanning 100 kB of digits, then 1 MB', scanning('1', 1e5), scanning('1', 1e6), slow),
]);
