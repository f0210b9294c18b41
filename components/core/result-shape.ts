import type { RollResult } from '../../src/roll/result.js';
import { DiceError } from '../../src/syntax/errors.js';
import { withCheckedLook } from './roll-look.js';
import { rollerWords } from './roller-words.js';

type Test = (value: unknown) => boolean;
type Fields = Record<string, Test>;

const number: Test = Number.isFinite;
const text: Test = (value) => typeof value === 'string';
const flag: Test = (value) => typeof value === 'boolean';
const object: Test = (value) => typeof value === 'object' && value !== null;

function optional(test: Test): Test {
  return (value) => value === undefined || test(value);
}

function oneOf(...choices: unknown[]): Test {
  return (value) => choices.includes(value);
}

function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && [...(value as unknown[])].every(test);
}

function recordOf(test: Test): Test {
  return (value) => object(value) && Object.values(value as object).every(test);
}

function wrongField(value: unknown, fields: Fields): string | undefined {
  return Object.entries(fields).find(
    ([key, test]) => !test((value as Record<string, unknown> | null)?.[key]),
  )?.[0];
}

function having(fields: Fields): Test {
  return (value) => !wrongField(value, fields);
}

const sum = { notation: text, total: number, label: optional(text) };
const verdict = { success: optional(flag), critical: oneOf(undefined, 'success', 'failure') };

const term = having({ ...sum, steps: listOf(having({ notation: text, values: listOf(number) })) });

const expression = having({
  ...sum,
  ...verdict,
  check: optional(having({ operator: text, value: number })),
  terms: listOf(term),
});

const die = having({
  ...verdict,
  sides: (sides) => sides === 'F' || number(sides) || listOf(number)(sides),
  face: number,
  value: number,
  kept: flag,
  expression: number,
  term: number,
  label: optional(text),
  name: optional(text),
  symbols: optional(listOf(text)),
  replaces: optional(number),
  discarded: oneOf(undefined, 'dropped', 'rerolled'),
  added: oneOf(undefined, 'reroll', 'explosion', 'compound'),
  decides: oneOf(undefined, 'count', 'sides'),
});

const symbolDie = having({
  faces: listOf(having({ value: optional(number), symbols: listOf(text) })),
  color: optional(text),
});

const change = having({ ...sum, reroll: optional(listOf(number)), extend: optional(text) });

const game = having({
  name: text,
  verdict: optional(text),
  text: optional(text),
  tone: optional(text),
  figures: recordOf((figure) => number(figure) || flag(figure)),
});

const result: Fields = {
  notation: text,
  total: number,
  title: optional(text),
  by: optional(text),
  outcomes: listOf(number),
  labelTotals: recordOf(number),
  expressions: listOf(expression),
  dice: listOf(die),
  symbols: optional(recordOf(number)),
  namedDice: optional(recordOf(symbolDie)),
  game: optional(game),
  changes: optional(listOf(change)),
  entered: optional(flag),
  skipped: optional(listOf(having({ text, message: text }))),
};

/** Why a value from a network or from storage cannot be shown as a `RollResult`, if it cannot. */
export function shapeError(value: unknown): DiceError | undefined {
  const field = wrongField(value, result) ?? (hasStrayDie(value as RollResult) && 'dice');
  return field ? new DiceError('response.shape', rollerWords['response.shape'], { field }) : undefined;
}

function hasStrayDie({ dice, expressions }: RollResult): boolean {
  return dice.some((die) => !expressions[die.expression]?.terms[die.term]);
}

/** As deep as a result goes, in steps and named dice. The limit stops at a value that contains itself. */
const DEEPEST = 5;

/** Their nulls stay: in `meta` one is the host's own data, and among totals it is a fault to report. */
const AS_GIVEN = ['meta', 'labelTotals', 'symbols'];

/** Copies only what it changes. */
function withoutNulls(value: unknown, depth = 0): unknown {
  if (!object(value) || depth > DEEPEST) return value;
  const fields = Object.entries(value as Record<string, unknown>);
  const isList = Array.isArray(value);
  const kept = fields.flatMap(([key, field]): [string, unknown][] => {
    if (field === null && !isList) return [];
    return [[key, depth === 0 && AS_GIVEN.includes(key) ? field : withoutNulls(field, depth + 1)]];
  });
  if (kept.length === fields.length && kept.every(([, field], index) => field === fields[index]?.[1]))
    return value;
  return isList ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

/**
 * A value from elsewhere as a result, or why it is none. Many servers write null for a missing field,
 * which the first release's log cannot read, so such a result comes back as a copy without them.
 */
export function checkedResult(value: unknown): RollResult | DiceError {
  const cleaned = withoutNulls(value);
  return shapeError(cleaned) ?? withCheckedLook(cleaned as RollResult);
}
