import type { Corner } from '../../../components/dice-tray/scene-types.js';
import { shapeOf } from '../../../components/dice-tray/scene/shapes/index.js';
import { length, normalise, scale } from '../../../components/dice-tray/scene/shapes/vector.js';

export const BUILT_IN = [2, 4, 6, 8, 10, 12, 20] as const;

/** A solid with a corner raised over each face of another. */
function raised(faces: 4 | 6 | 8 | 12, height: number): Corner[] {
  const shape = shapeOf(faces);
  return [...shape.corners.map(normalise), ...shape.faces.map(({ normal }) => scale(normal, height))];
}

const golden = (1 + Math.sqrt(5)) / 2;

export const D24 = raised(6, 0.85);
/** Typed to four decimals, as a user might. */
export const D30 = raised(12, length([0, 1, golden]) / Math.sqrt(3)).map(
  (corner) => corner.map((value) => Number(value.toFixed(4))) as unknown as Corner,
);
