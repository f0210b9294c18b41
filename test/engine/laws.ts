// What must hold for any text at all.

import assert from 'node:assert/strict';
import { describe, DiceError, format, parse, prepare, roll, validate } from '../../src/engine.js';
import { seed } from '../../src/random/index.js';

/** An action's value, or the DiceError that it throws. */
function attempt(action, text) {
  try {
    return { value: action() };
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    const { start, end, message } = error;
    assert.ok(start >= 0 && start <= end && end <= text.length, `${start}-${end} is inside the text`);
    assert.ok(Object.values(error.params).every((value) => value !== undefined) && message, message);
    return { error };
  }
}

const sum = (values) => values.reduce((a, b) => a + b, 0);

function checkResult(result, plan) {
  assert.ok(
    result.total >= plan.min && result.total <= plan.max,
    `${result.total} in ${plan.min}..${plan.max}`,
  );
  assert.equal(sum(Object.values(result.labelTotals)), result.total);
  assert.equal(sum(result.expressions.map(({ total }) => total)), result.total);
  for (const { terms, total } of result.expressions)
    assert.equal(sum(terms.map((term) => term.total)), total);
  for (const die of result.dice) assert.equal(die.kept, die.discarded === undefined);
  // Strict equality tells -0 from 0, and an undefined field from a missing one.
  assert.deepStrictEqual(JSON.parse(JSON.stringify(result)), result);
}

/** Checks every law, and says whether the text rolled. */
export function checkLaws(text, options, seedValue) {
  const plan = attempt(() => prepare(text, options), text).value;
  assert.equal(validate(text, options), plan !== undefined);
  if (!plan) return false;

  const syntax = parse(text, options);
  assert.equal(format(syntax), plan.notation);
  assert.doesNotMatch(describe(syntax), /undefined|NaN|\{(what|amount|test|value)\}/);

  const { value: result, error } = attempt(() => roll(text, { ...options, rng: seed(seedValue) }), text);
  if (error) {
    assert.match(error.code, /limit|impossible/);
    return false;
  }
  checkResult(result, plan);
  assert.equal(plan.total(seed(seedValue)), result.total);

  const { skipped, ...read } = result;
  assert.ok(skipped === undefined || options.skipInvalid);
  for (const dialect of ['plain', 'classic']) {
    assert.deepStrictEqual(roll(plan.notation, { dialect, rng: seed(seedValue) }), read);
  }
  return true;
}
