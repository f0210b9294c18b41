import { runSliced } from '../../../../src/odds/slices.js';
import type { Painter, Piece } from '../draw/painter.js';
import { shapeOf } from '../shapes/index.js';
import { warmUp, type Pose } from '../simulate/index.js';
import type { Part } from './story.js';

function ordinary(sides: 4 | 6 | 8 | 10 | 12 | 20): Piece {
  const marks = Array.from({ length: sides }, (_, index) => String(index + 1));
  return { die: { shape: sides, marks, target: 0, wave: 0 }, shape: shapeOf(sides) };
}

/** A d20 to try the shaders on. */
export function standIn(): Part {
  const rest: Pose = { position: [0, 1, 0], rotation: [0, 0, 0, 1] };
  return { ...ordinary(20), rest, track: { start: 0, poses: [rest] }, restsAt: 1, fadesAt: Infinity };
}

/** Does ahead of time what the first throw would otherwise wait for, for as long as that `isWanted`. */
export async function warm(
  painter: Painter,
  rehearse: () => Promise<void>,
  isWanted: () => boolean,
): Promise<void> {
  const signal = {
    throwIfAborted(): void {
      if (!isWanted()) throw new Error('The warm-up is no longer wanted.');
    },
  };
  // A page that makes a tray and rolls at once has no use for any of this.
  await new Promise((resolve) => setTimeout(resolve));
  for (const sides of [20, 6] as const) await painter.carve([ordinary(sides)], signal);
  await Promise.all([rehearse(), runSliced(warmUp(), signal)]);
  for (const sides of [4, 8, 10, 12] as const) await painter.carve([ordinary(sides)], signal);
}
