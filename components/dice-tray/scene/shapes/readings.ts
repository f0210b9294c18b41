import { TOLERANCE } from './faces.js';
import type { Face, Reading, Shape } from './types.js';
import { distance, dot, normalise, scale, type Vector } from './vector.js';

/** Nearly the axis of a d10, and square to no face. */
const POLE: Vector = [0.013, 1, 0.007];
/** The cosine of the steepest tilt at which a top face is still plainly the top one. */
const LEVEL_ENOUGH = 0.9;

/** For each face to rest on, the one of the directions that then points up. Nothing, if that is ever in doubt. */
function tops(bases: readonly Face[], directions: readonly Vector[]): Reading[] | undefined {
  const readings = bases.flatMap(({ normal }) => {
    const direction = scale(normal, -1);
    const heights = directions.map((other) => dot(other, direction));
    const highest = Math.max(...heights);
    const alone = heights.filter((height) => height > highest - TOLERANCE).length === 1;
    return alone && highest > LEVEL_ENOUGH ? [{ direction, index: heights.indexOf(highest) }] : [];
  });
  return new Set(readings.map(({ index }) => index)).size === bases.length ? readings : undefined;
}

/** Swaps numbers for as long as that puts high ones nearer to low ones. */
function spread(free: Reading[], complete: (free: Reading[]) => Reading[]): Reading[] {
  const clumping = (): number => {
    const all = complete(free);
    const middle = (all.length - 1) / 2;
    let sum = 0;
    for (let a = 0; a < all.length; a++) {
      for (let b = 0; b < a; b++) {
        const nearness = Math.max(0, dot(all[a]!.direction, all[b]!.direction));
        sum += (a - middle) * (b - middle) * nearness * nearness;
      }
    }
    return sum;
  };
  const swap = (a: number, b: number): void => {
    [free[a], free[b]] = [free[b]!, free[a]!];
  };
  let least = clumping();
  for (let pass = 0; pass < 2; pass++) {
    for (let a = 0; a < free.length; a++) {
      for (let b = 0; b < a; b++) {
        swap(a, b);
        const now = clumping();
        if (now < least - 1e-6) least = now;
        else swap(a, b);
      }
    }
  }
  return complete(free);
}

/** As on real dice: opposite numbers add up to one more than the highest, and the odd ones share a half. */
function numbered(readings: Reading[]): Reading[] {
  const opposites = new Map(
    readings.map((reading) => {
      const down = scale(reading.direction, -1);
      return [reading, readings.find(({ direction }) => distance(direction, down) < 5 * TOLERANCE)];
    }),
  );
  if ([...opposites.values()].includes(undefined)) return spread(readings, (all) => all);
  return spread(
    readings.filter(({ direction }) => dot(direction, POLE) > 0),
    (odd) => odd.flatMap((reading, index) => [reading, opposites.get(odd.at(-1 - index)!)!]),
  );
}

/** How a die that rests on one of the `bases` is read. */
export function readingsOf(
  corners: readonly Vector[],
  faces: readonly Face[],
  bases: readonly Face[],
): Pick<Shape, 'reads' | 'readings'> {
  const byFace = tops(
    bases,
    faces.map(({ normal }) => normal),
  );
  const readings = byFace ?? tops(bases, corners.map(normalise));
  if (!readings) throw new Error('The die cannot be read: at rest, no one face or corner is on top.');
  return { reads: byFace ? 'face' : 'corner', readings: numbered(readings) };
}
