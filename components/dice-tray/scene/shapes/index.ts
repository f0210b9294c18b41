import type { ShapeSource } from '../../scene-types.js';
import { facesOf, TOLERANCE } from './faces.js';
import { readingsOf } from './readings.js';
import { REGISTERED_RADIUS, SOLIDS } from './solids.js';
import type { Face, Shape } from './types.js';
import {
  angleAbout,
  distance,
  dot,
  indexOfBest,
  inverse,
  length,
  mean,
  multiply,
  rotate,
  rotationAbout,
  rotationBetween,
  scale,
  subtract,
  UP,
  type Quaternion,
  type Vector,
} from './vector.js';

export type { Face, Reading, Shape } from './types.js';
export type { Quaternion, Vector } from './vector.js';

const shapes = new WeakMap<readonly Vector[], Shape>();

function centredAndSized(points: readonly Vector[], radius: number): Vector[] {
  const unfit = points.findIndex((point) => point?.length !== 3 || !point.every(Number.isFinite));
  if (unfit >= 0) throw new Error(`The die's corner ${unfit} is not three finite numbers.`);
  if (points.length < 4)
    throw new Error(`The die is flat: it has ${points.length} corners, and a solid needs 4.`);
  const middle = mean(points);
  const centred = points.map((point) => subtract(point, middle));
  const reach = Math.max(...centred.map(length)) || 1;
  return centred.map((point) => scale(point, radius / reach));
}

/**
 * Every rotation that maps the solid onto itself. Such a rotation takes one face to some face, and one corner of it
 * to some corner of that, so these are all that need be tried.
 */
function rotationsOf(corners: readonly Vector[], faces: readonly Face[]): Quaternion[] {
  const from = faces[0]!;
  const spoke = subtract(corners[from.corners[0]!]!, from.centre);
  const isCorner = (point: Vector): boolean =>
    corners.some(
      (corner) => Math.abs(corner[0] - point[0]) < 5 * TOLERANCE && distance(corner, point) < 5 * TOLERANCE,
    );
  return faces
    .flatMap(({ normal, centre, corners: members }) => {
      const tilt = rotationBetween(from.normal, normal);
      return members.map((index) => {
        const angle = angleAbout(normal, rotate(spoke, tilt), subtract(corners[index]!, centre));
        return multiply(rotationAbout(normal, angle), tilt);
      });
    })
    .filter((rotation) => corners.every((corner) => isCorner(rotate(corner, rotation))));
}

function derive(points: readonly Vector[], radius: number, hasRim: boolean): Shape {
  const corners = centredAndSized(points, radius);
  const faces = facesOf(corners);
  const rotations = rotationsOf(corners, faces);
  const bases = hasRim ? faces.filter((face) => face.corners.length > 4) : faces;
  const { normal, centre } = bases[0]!;
  const images = rotations.map((rotation) => rotate(normal, rotation));
  if (!bases.every((face) => images.some((image) => distance(image, face.normal) < 10 * TOLERANCE))) {
    throw new Error(
      'The die has faces that no rotation maps onto each other, so it cannot land on every result.',
    );
  }
  return {
    corners,
    faces,
    rotations,
    radius,
    restHeight: dot(normal, centre),
    ...readingsOf(corners, faces, bases),
  };
}

/** The same source gives the same object. Throws for corners that make no fair die. */
export function shapeOf(source: ShapeSource): Shape {
  const { corners, radius } =
    typeof source === 'number' ? SOLIDS[source] : { corners: source, radius: REGISTERED_RADIUS };
  if (!shapes.has(corners)) shapes.set(corners, derive(corners, radius, source === 2));
  return shapes.get(corners)!;
}

/** The index of the mark that a die in this orientation shows. */
export function topFace(shape: Shape, rotation: Quaternion): number {
  const up = rotate(UP, inverse(rotation));
  return indexOfBest(shape.readings, ({ direction }) => dot(direction, up));
}
