/** Whole numbers whose running totals can be searched and changed in O(log n): a Fenwick tree. */
export class RunningTotals {
  total = 0;
  readonly #sums: Float64Array;

  constructor(values: readonly number[]) {
    const sums = Float64Array.from([0, ...values]);
    this.#sums = sums;
    for (let node = 1; node < sums.length; node++) {
      const parent = node + (node & -node);
      if (parent < sums.length) sums[parent] = (sums[parent] as number) + (sums[node] as number);
      this.total += values[node - 1] as number;
    }
  }

  add(index: number, change: number): void {
    const sums = this.#sums;
    this.total += change;
    for (let node = index + 1; node < sums.length; node += node & -node)
      sums[node] = (sums[node] as number) + change;
  }

  /** The first index at which the running total reaches `target`. */
  indexAt(target: number): number {
    let index = 0;
    for (let step = 2 ** (31 - Math.clz32(this.#sums.length)); step > 0; step >>= 1) {
      const sum = this.#sums[index + step] ?? Infinity;
      if (sum < target) {
        index += step;
        target -= sum;
      }
    }
    return index;
  }
}
