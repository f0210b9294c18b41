import type { Quaternion, Shape, Vector } from '../shapes/index.js';
import { dot, inverse, rotate, UP } from '../shapes/vector.js';
import type { PlacedDie, TraySize } from './types.js';

export interface Wall {
  inward: Vector;
  /** Its distance from the middle of the tray. */
  offset: number;
}

/** Room for a few dice to tumble, while their numbers stay large. */
const BARE_AREA = 20;
const AREA_PER_DIE = 5.5;
/** Two dice can pass each other, however narrow the tray. */
const SHORTEST_SIDE = 3.8;

export const FLOOR: Wall = { inward: UP, offset: 0 };

/** The smallest tray of this aspect ratio (width over depth) in which so many dice land well. */
export function traySizeFor(count: number, aspect: number): TraySize {
  const area = BARE_AREA + AREA_PER_DIE * count;
  const depth = Math.max(Math.sqrt(area / aspect), SHORTEST_SIDE, SHORTEST_SIDE / aspect);
  return { width: depth * aspect, depth };
}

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
