import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { mangledTexts, readOptions, rollTexts } from './arbitraries.js';
import { checkLaws } from './laws.js';

const RUNS = 1500;

function rolledAmong(texts) {
  let rolled = 0;
  const property = fc.property(texts, readOptions, fc.nat(), (text, options, seed) => {
    if (checkLaws(text, options, seed)) rolled++;
  });
  fc.assert(property, { seed: 20, numRuns: RUNS });
  return rolled;
}

it('keeps every law on generated notation', () => {
  assert.ok(rolledAmong(rollTexts) > RUNS / 4, 'enough of the texts can be rolled to mean something');
});

it('gives mangled text a result, or a DiceError with a place inside it', () => {
  assert.ok(rolledAmong(mangledTexts) > RUNS / 20, 'some mangled texts still roll');
});
