// Dice that wait to be thrown. They stand in rows and on their corners, so that nobody reads a roll from them.

import type { ShapedDie } from '../draw/renderer.js';
import type { FloorArea } from '../draw/view.js';
import type { Quaternion, Shape } from '../shapes/index.js';
import {
  add,
  angleAbout,
  multiply,
  normalise,
  rotate,
  rotationAbout,
  rotationBetween,
  scale,
  UP,
} from '../shapes/vector.js';
import type { Pose } from '../simulate/index.js';
import { depthOf } from '../simulate/walls.js';
import type { AnimatedDie } from './timeline.js';

/** From one die's middle to the next, in radii of the largest. */
const SPACING = 2.15;

/** Tipped from its highest face towards a corner, with that face's text upright. */
function tipped({ readings, faces, corners, reads }: Shape): Quaternion {
  const { direction, index } = readings.at(-1)!;
  if (reads === 'corner') return rotationBetween(normalise(add(direction, readings[0]!.direction)), UP);
  const face = faces[index]!;
  const corner = normalise(corners[face.corners[0]!]!);
  // A coin on its rim would be a mere line.
  const top = readings.length > 2 ? corner : normalise(add(corner, scale(direction, 0.7)));
  const standing = rotationBetween(top, UP);
  const [x, , z] = rotate(face.up, standing);
  return multiply(rotationAbout(UP, angleAbout(UP, [x, 0, z], [0, 0, -1])), standing);
}

/** Sets the dice out in the middle of a tray. Gives them, and a floor that holds them all. */
export function lineUp(
  shapedDice: readonly ShapedDie[],
  tray: FloorArea,
): { animatedDice: AnimatedDie[]; floor: FloorArea } {
  const count = shapedDice.length;
  const step = SPACING * Math.max(...shapedDice.map(({ shape }) => shape.radius));
  const rows = Math.ceil(count / Math.max(Math.floor(tray.width / step - 0.6), 1));
  const columns = Math.ceil(count / rows);
  const animatedDice = shapedDice.map(({ die, shape }, serial) => {
    const row = Math.floor(serial / columns);
    const column = (serial % columns) - (Math.min(columns, count - row * columns) - 1) / 2;
    const rotation = tipped(shape);
    const rest: Pose = {
      position: [column * step, depthOf(shape, rotation, UP), (row - (rows - 1) / 2) * step],
      rotation,
    };
    const track = { start: -Infinity, poses: [rest] };
    return {
      die,
      shape,
      serial,
      track,
      rest,
      restsAt: Infinity,
      before: { isFaded: false },
      revealsAt: Infinity,
    };
  });
  return { animatedDice, floor: { ...tray, depth: Math.max(tray.depth, rows * step) } };
}
