import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Deck, Prd, seed, Seed, Series, WeightedTable } from '../../../src/random/index.js';
import { classes, loadGame, newGame, play } from './game.js';

// Never regenerate this file: players' saved games depend on every number in it.
const golden = JSON.parse(readFileSync(new URL('../../fixtures/random-v1.json', import.meta.url), 'utf8'));
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe('golden vectors', () => {
  it('give each seed its rolls', () => {
    for (const [text, rolls] of Object.entries(golden.d20)) {
      const s = seed(text);
      assert.deepEqual(
        rolls.map(() => s.roll(1, 20)),
        rolls,
      );
    }
  });

  it('replay a whole game', () => assert.deepEqual(play(newGame(), 0, 30), golden.turns));

  it('go on from a game that was saved in version 1', () => {
    assert.deepEqual(play(loadGame(golden.savedAfter11), 11, 30), golden.turns.slice(11));
  });
});

describe('a saved game', () => {
  it('goes on exactly as the unsaved one, from any turn', () => {
    for (let turn = 0; turn < 30; turn++) {
      const game = newGame();
      play(game, 0, turn);
      assert.deepEqual(play(loadGame(throughJson(game)), turn, 30), golden.turns.slice(turn));
    }
  });

  it('keeps a chance that is certain', () => {
    assert.equal(Prd.fromJSON(new Prd(seed(1), 1000).toJSON(), seed(1)).roll(), true);
  });

  it('opens from JSON text too', () => {
    assert.equal(Seed.fromJSON(JSON.stringify(seed(1))).roll(1, 1e9), seed(1).roll(1, 1e9));
  });

  it('is refused if any field is missing or damaged', () => {
    for (const [name, type] of Object.entries({ rng: Seed, ...classes })) {
      const saved = golden.savedAfter11[name];
      for (const field of Object.keys(saved)) {
        for (const damage of [undefined, 'x', -1, 0.5, {}, [-(2 ** 40)]]) {
          const open = () => type.fromJSON({ ...saved, [field]: damage }, seed(1));
          assert.throws(
            open,
            { name: 'RangeError', message: new RegExp(field) },
            `${name}.${field} = ${damage}`,
          );
        }
      }
    }
  });

  it('is refused with the cause', () => {
    const { rng, deck, series, box } = golden.savedAfter11;
    assert.throws(() => Seed.fromJSON({ ...rng, version: 2 }), /version must be 1/);
    assert.throws(() => Seed.fromJSON({ ...rng, state: [0, 0, 0, 0] }), /state/);
    assert.throws(() => Seed.fromJSON(deck), /type must be "Seed", not "Deck"/);
    assert.throws(() => Deck.fromJSON({ ...deck, cards: [1, 1] }, seed(1)), /cards/);
    assert.throws(() => Deck.fromJSON(deck), /rng/);
    assert.throws(() => Series.fromJSON({ ...series, pivots: [1] }, seed(1)), /pivots must be 32 numbers/);
    assert.throws(() => Series.fromJSON({ ...series, salts: [1] }, seed(1)), /salts must be 32 numbers/);
    assert.throws(() => WeightedTable.fromJSON({ ...box, left: [1] }, seed(1)), /as long as weights/);
    for (const json of [null, '{"type":', 7]) assert.throws(() => Seed.fromJSON(json), RangeError);
  });
});
