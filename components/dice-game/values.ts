// What a form's inputs hold: where they start, and how anything that a host or storage gives is made valid.

import type { GameDefinition, GameInput, NumberInput } from '../../src/games/definition.js';
import { defaultOf, rangeOf } from '../../src/games/inputs.js';
import type { GameValues } from '../core/events.js';

type Value = GameValues[string];

export const isOptional = (input: GameInput): boolean => 'optional' in input && !!input.optional;

/** The nearest whole number that an input takes. */
export function clamped(input: GameInput, value: number): number {
  const { min, max } = rangeOf(input);
  // Adding 0 turns −0 into 0.
  return Math.min(Math.max(Math.trunc(value), min), max) + 0;
}

/** Where a number starts, or where an optional one goes when it is first stepped. */
export function firstNumber(input: GameInput): number {
  return clamped(input, (input as NumberInput).start ?? Number(defaultOf(input) ?? 1));
}

function fitted(input: GameInput, given: unknown): Value {
  if (input.type === 'flag') return given === true;
  const number = typeof given === 'string' && given.trim() ? Number(given) : given;
  if (input.type === 'die') {
    return [number, input.start, ...input.sides].find((sides) =>
      input.sides.includes(sides as number),
    ) as number;
  }
  if (typeof number === 'number' && !Number.isNaN(number)) return clamped(input, number);
  return isOptional(input) ? undefined : firstNumber(input);
}

/** The flags that cannot be on together with one. */
export function opposites({ inputs }: GameDefinition, name: string): string[] {
  const cancelledBy = (key: string): string | undefined =>
    inputs[key]?.type === 'flag' ? inputs[key].cancels : undefined;
  return Object.keys(inputs).filter((other) => cancelledBy(other) === name || cancelledBy(name) === other);
}

/** A value for each of a game's inputs, whatever is given. Opposite flags cancel, as they do in a text. */
export function valuesFor(game: GameDefinition, given: GameValues): GameValues {
  return Object.fromEntries(
    Object.entries(game.inputs).map(([name, input]) => {
      const isCancelled = opposites(game, name).some((other) => given[other] === true);
      return [name, fitted(input, isCancelled ? false : given[name])];
    }),
  );
}
