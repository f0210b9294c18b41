import assert from 'node:assert/strict';

/** Checks draws against exact weights by chi-square. The limit is about 4.5 deviations, and the seeds are fixed. */
export function assertDistributed(draw, weights, draws = 30_000) {
  const counts = weights.map(() => 0);
  for (let index = 0; index < draws; index++) counts[draw(index)]++;
  assert.equal(Object.keys(counts).length, weights.length, 'no draw is out of range');
  const total = weights.reduce((a, b) => a + b);
  let chiSquare = 0;
  weights.forEach((weight, index) => {
    const expected = (draws * weight) / total;
    if (weight === 0) assert.equal(counts[index], 0, `${index} has no weight`);
    else chiSquare += (counts[index] - expected) ** 2 / expected;
  });
  const freedom = weights.filter(Boolean).length - 1;
  assert.ok(chiSquare < freedom + 4.5 * Math.sqrt(2 * freedom) + 8, `χ² ${chiSquare} for ${counts}`);
}

export const even = (count) => Array(count).fill(1);
export const repeat = (count, action) => Array.from({ length: count }, (_, index) => action(index));

/** The rank of an order of 0…n−1 among all such orders. */
export function rankOf(order) {
  return order.reduce(
    (rank, item, at) => rank * (order.length - at) + order.slice(at).filter((later) => later < item).length,
    0,
  );
}
