// What the tests of modifiers can do to the values on a die.

import { boundaryValues, meetsAny, type Comparison } from './comparison.js';
import type { DieKind } from './die-kind.js';
import { refuse } from './errors.js';
import { formatModifier, throwsDice, traitsOf, type Modifier } from './modifiers.js';

export const highest = (values: readonly number[]): number =>
  values.reduce((a, b) => (b > a ? b : a), -Infinity);
export const lowest = (values: readonly number[]): number =>
  values.reduce((a, b) => (b < a ? b : a), Infinity);

/** Enough of a die's values to tell all that the tests can do to it. */
export function sampleValues(kind: DieKind, tests: readonly Comparison[]): number[] {
  return typeof kind === 'number' ? boundaryValues(1, kind, tests) : kind.values;
}

/** A modifier's tests, with an explosion's default filled in. */
export function testsFor({ tests }: Modifier, kind: DieKind): Comparison[] {
  return tests.length > 0 ? tests : [{ operator: '=', value: highest(sampleValues(kind, [])) }];
}

export function refuseIfEndless(modifier: Modifier, kind: DieKind): void {
  if (!throwsDice(modifier) || traitsOf(modifier).once) return;
  const tests = testsFor(modifier, kind);
  if (sampleValues(kind, tests).every((value) => meetsAny(value, tests))) {
    refuse('impossible.endless', modifier.span, { text: formatModifier(modifier) });
  }
}
