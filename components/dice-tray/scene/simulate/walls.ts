import type { Vector } from '../shapes/index.js';
import { dot, inverse, rotate } from '../shapes/vector.js';
import type { PlacedDie, TraySize } from './types.js';

export interface Wall {
  inward: Vector;
  /** Its distance from the middle of the tray. */
  offset: number;
}

export const wallsOf = ({ width, depth }: TraySize): [left: Wall, right: Wall, near: Wall, far: Wall] => [
  { inward: [1, 0, 0], offset: width / 2 },
  { inward: [-1, 0, 0], offset: width / 2 },
  { inward: [0, 0, -1], offset: depth / 2 },
  { inward: [0, 0, 1], offset: depth / 2 },
];

/** The gap between a die and a wall, or the floor. It is negative where the die pokes through. */
export function gapTo({ inward, offset }: Wall, { shape, pose }: PlacedDie): number {
  const direction = rotate(inward, inverse(pose.rotation));
  let least = 0;
  for (const corner of shape.corners) least = Math.min(least, dot(corner, direction));
  return offset + dot(pose.position, inward) + least;
}
