// A file of its own, so that tables can search without loading the odds.

/** A binary search for the first index that passes `test`, or else `length`. All later indexes must pass too. */
export function firstIndex(length: number, test: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
