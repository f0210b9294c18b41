// The distributions of counts: of the dice that show something, and of explosions.

/** An explosion is followed until its chance is below this. What is left is then well under 1e-12. */
export const NEGLIGIBLE = 1e-17;

/** The chance of each number of hits, from 0 to `tries`. */
export function binomial(tries: number, chance: number): Float64Array {
  const row = new Float64Array(tries + 1);
  // Outwards from the likeliest number, since the chance of either end may be too small for a float.
  const peak = Math.min(Math.floor((tries + 1) * chance), tries);
  const ratio = chance / (1 - chance);
  row[peak] = 1;
  for (let hits = peak; hits < tries; hits++)
    row[hits + 1] = ((row[hits] as number) * ratio * (tries - hits)) / (hits + 1);
  for (let hits = peak; hits > 0; hits--)
    row[hits - 1] = ((row[hits] as number) * hits) / (ratio * (tries - hits + 1));
  const total = row.reduce((sum, weight) => sum + weight);
  return row.map((weight) => weight / total);
}

/** The chance of each number of further explosions, before every one of `chains` has ended. */
export function* furtherExplosions(
  chains: number,
  chance: number,
): Generator<[count: number, chance: number]> {
  const mean = (chains * chance) / (1 - chance);
  let logChance = chains * Math.log1p(-chance);
  for (let count = 0; count <= mean || Math.exp(logChance) > NEGLIGIBLE; count++) {
    yield [count, Math.exp(logChance)];
    logChance += Math.log((chance * (chains + count)) / (count + 1));
  }
}

export const sumFrom = (row: Float64Array, start: number): number =>
  row.subarray(start).reduce((sum, each) => sum + each, 0);
