import { Mat4 } from 'ogl';
import type { Spot } from '../../scene-types.js';
import type { Vector } from '../shapes/index.js';

/** A rectangle of the floor, by its middle and its size. */
export interface FloorArea {
  x: number;
  z: number;
  width: number;
  depth: number;
}

export interface View {
  camera: Mat4;
  eye: Vector;
  /** How much of the floor is seen, through its middle. */
  width: number;
  depth: number;
}

/** From straight above. More would show the dice better, and leave in doubt which face is on top. */
const TILT = 0.26;
/** The tangent of half the angle of view, across the longer side. */
const LENS = 0.24;
const DIE_HEIGHT = 1.1;

const [sin, cos] = [Math.sin(TILT), Math.cos(TILT)];

function lensesFor(aspect: number): [lensX: number, lensY: number] {
  const lensY = LENS / Math.max(aspect, 1);
  return [lensY * aspect, lensY];
}

function distanceFor({ width, depth }: FloorArea, aspect: number): number {
  const [lensX, lensY] = lensesFor(aspect);
  let distance = 0;
  for (const y of [-DIE_HEIGHT / 2, DIE_HEIGHT / 2]) {
    for (const near of [-depth / 2, depth / 2]) {
      const fit = Math.max(width / 2 / lensX, Math.abs(y * sin - near * cos) / lensY);
      distance = Math.max(distance, fit + y * cos + near * sin);
    }
  }
  return distance;
}

/** The largest area that has the same view as this one: all the floor on which a die would be seen whole. */
export function floorInView(area: FloorArea, aspect: number): FloorArea {
  const [lensX, lensY] = lensesFor(aspect);
  const distance = distanceFor(area, aspect);
  const top = DIE_HEIGHT / 2;
  const near = (distance - top * Math.abs(sin / lensY - cos)) / (cos / lensY + sin);
  return { ...area, width: 2 * lensX * (distance - top * cos - near * sin), depth: 2 * near };
}

/** The nearest view that holds the whole area, and any die that rests in it. */
export function viewOf(area: FloorArea, aspect: number): View {
  const { x, z } = area;
  const [lensX, lensY] = lensesFor(aspect);
  const distance = distanceFor(area, aspect);
  const eye: Vector = [x, DIE_HEIGHT / 2 + distance * cos, z + distance * sin];
  const toEyeSpace = new Mat4(1, 0, 0, 0, 0, sin, -cos, 0, 0, cos, sin, 0, ...eye, 1).inverse();
  const lens = { fov: 2 * Math.atan(lensY), aspect, near: distance / 4, far: distance * 2 };
  const camera = new Mat4().fromPerspective(lens).multiply(toEyeSpace);
  return { camera, eye, width: 2 * distance * lensX, depth: (2 * distance * lensY) / cos };
}

/** Where a ball is seen, on a canvas of this size. */
export function spotOf(
  { camera }: View,
  size: { width: number; height: number },
  [x, y, z]: Vector,
  radius: number,
): Spot {
  const row = (index: number): number =>
    camera[index]! * x + camera[index + 4]! * y + camera[index + 8]! * z + camera[index + 12]!;
  const distance = row(3);
  return {
    x: ((1 + row(0) / distance) * size.width) / 2,
    y: ((1 - row(1) / distance) * size.height) / 2,
    radius: (radius * camera[0]! * size.width) / distance / 2,
  };
}
