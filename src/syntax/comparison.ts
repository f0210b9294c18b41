export type Operator = '=' | '<' | '<=' | '>' | '>=';

export interface Comparison {
  operator: Operator;
  value: number;
}

export function meets(actual: number, { operator, value }: Comparison): boolean {
  if (actual === value) return operator.endsWith('=');
  return operator[0] === (actual < value ? '<' : '>');
}

export function meetsAny(actual: number, tests: readonly Comparison[]): boolean {
  for (const test of tests) if (meets(actual, test)) return true;
  return false;
}

/**
 * The values from `low` to `high` at which the outcome of a test can change, and both ends.
 * Whatever holds for these holds for the whole range, even one of a million faces.
 */
export function boundaryValues(low: number, high: number, tests: readonly Comparison[]): number[] {
  const values = [low, high];
  for (const { value } of tests) {
    for (const near of [value - 1, value, value + 1]) if (near > low && near < high) values.push(near);
  }
  return values;
}
