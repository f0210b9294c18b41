import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { refusal, rollOn } from './scripted.js';

const ofDice = (field) => (result) => result.dice.map((die) => die[field] ?? null);

/** Where each key of a case is found in a result. */
const fields = {
  total: (result) => result.total,
  notation: (result) => result.notation,
  outcomes: (result) => result.outcomes,
  labels: (result) => result.labelTotals,
  totals: (result) => result.expressions.map(({ total }) => total),
  success: (result) => result.expressions[0].success,
  skipped: (result) => result.skipped.map(({ text }) => text),
  sides: ofDice('sides'),
  kept: ofDice('kept'),
  critical: ofDice('critical'),
  values: ofDice('value'),
};

function check({ text, faces = [], options, error, at, mentions, ...expected }) {
  if (error) {
    const { code, start, end, message } = refusal(() => rollOn(text, faces, options));
    assert.equal(code, error, message);
    assert.ok(start >= 0 && start <= end && end <= text.length);
    if (at !== undefined) assert.equal(text.slice(start, end), at);
    if (mentions) assert.ok(message.includes(mentions), message);
    return;
  }
  const result = rollOn(text, faces, options);
  for (const [key, value] of Object.entries(expected)) assert.deepEqual(fields[key](result), value, key);
  for (const dialect of ['plain', 'classic']) {
    const again = rollOn(result.notation, faces, { dialect, limits: options?.limits });
    assert.deepEqual(
      [again.notation, again.total],
      [result.notation, result.total],
      'the canonical text reads back',
    );
  }
}

const folder = new URL('cases/', import.meta.url);
for (const file of readdirSync(folder).filter((name) => name.startsWith('notation'))) {
  for (const [topic, cases] of Object.entries(JSON.parse(readFileSync(new URL(file, folder), 'utf8')))) {
    describe(topic, () => {
      for (const each of cases)
        it(`${JSON.stringify(each.text)} ${each.options?.dialect ?? ''}`, () => check(each));
    });
  }
}
