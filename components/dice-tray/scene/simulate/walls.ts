import type { Quaternion, Shape, Vector } from '../shapes/index.js';
import { dot, inverse, rotate, UP } from '../shapes/vector.js';
import type { PlacedDie, TraySize } from './types.js';

export interface Wall {
  inward: Vector;
  /** Its distance from the middle of the tray. */
  offset: number;
}

export const FLOOR: Wall = { inward: UP, offset: 0 };

export const wallsOf = ({ width, depth }: TraySize): [left: Wall, right: Wall, near: Wall, far: Wall] => [
  { inward: [1, 0, 0], offset: width / 2 },
  { inward: [-1, 0, 0], offset: width / 2 },
  { inward: [0, 0, -1], offset: depth / 2 },
  { inward: [0, 0, 1], offset: depth / 2 },
];

/** How far a turned shape reaches from its middle, against a direction. */
export function depthOf({ corners }: Shape, rotation: Quaternion, direction: Vector): number {
  const own = rotate(direction, inverse(rotation));
  let least = 0;
  for (let index = 0; index < corners.length; index++) {
    const height = dot(corners[index]!, own);
    if (height < least) least = height;
  }
  return -least;
}

/** The gap between a die and a wall, or the floor. It is negative where the die pokes through. */
export const gapTo = ({ inward, offset }: Wall, { shape, pose }: PlacedDie): number =>
  offset + dot(pose.position, inward) - depthOf(shape, pose.rotation, inward);
