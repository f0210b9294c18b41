/** A source of whole numbers. */
export interface Rng {
  /** A whole number from `low` to `high`, both included. */
  roll(low: number, high: number): number;
}
