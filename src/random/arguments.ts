import type { Rng } from './rng.js';

export function refuseArgument(name: string, expected: string, value: unknown): never {
  const shown = typeof value === 'string' ? `"${value}"` : Array.isArray(value) ? 'that list' : String(value);
  throw new RangeError(`${name} must be ${expected}, not ${shown}.`);
}

export function wholeNumber(name: string, value: unknown, low = 0, high = Number.MAX_SAFE_INTEGER): number {
  if (Number.isSafeInteger(value) && (value as number) >= low && (value as number) <= high)
    return value as number;
  const from = low > Number.MIN_SAFE_INTEGER ? ` from ${low}` : '';
  return refuseArgument(
    name,
    `a whole number${from}${high < Number.MAX_SAFE_INTEGER ? ` to ${high}` : ''}`,
    value,
  );
}

export function wholeNumbers(name: string, values: unknown, low?: number, high?: number): number[] {
  if (!Array.isArray(values)) refuseArgument(name, 'a list of whole numbers', values);
  return Array.from(values, (value, index) => wholeNumber(`${name}[${index}]`, value, low, high));
}

export function oneOf<Word extends string>(name: string, value: unknown, words: readonly Word[]): Word {
  return words.includes(value as Word)
    ? (value as Word)
    : refuseArgument(name, `one of ${words.join(', ')}`, value);
}

export function checkedRng(rng: Rng): Rng {
  const { roll } = (rng ?? {}) as { roll?: unknown };
  return typeof roll === 'function' ? rng : refuseArgument('rng', 'an object with roll(low, high)', rng);
}
