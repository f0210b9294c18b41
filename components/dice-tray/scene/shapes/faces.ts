import type { Face } from './types.js';
import {
  angleAbout,
  bestOf,
  cross,
  distance,
  dot,
  length,
  mean,
  mix,
  normalise,
  scale,
  subtract,
  type Vector,
} from './vector.js';

/** Corners that were typed with three or four decimals still count as one plane, or as alike. */
export const TOLERANCE = 2e-3;

/** Text stands on an edge of a square, and otherwise points along the face's line of symmetry. */
function upOf(spokes: readonly Vector[]): Vector {
  const count = spokes.length;
  const spoke = (index: number): Vector => spokes[(index + count) % count]!;
  const alike = (a: Vector, b: Vector): boolean => Math.abs(length(a) - length(b)) < TOLERANCE;
  if (count % 2 === 0 && spokes.every((other) => alike(other, spoke(0)))) {
    return normalise(mix(spoke(0), spoke(1), 0.5));
  }
  const onAxis = spokes.filter((tip, index) =>
    alike(subtract(tip, spoke(index - 1)), subtract(tip, spoke(index + 1))),
  );
  return normalise(bestOf(onAxis.length ? onAxis : spokes, length));
}

function faceOn(corners: readonly Vector[], normal: Vector, height: number): Face {
  const members = [...corners.keys()].filter((index) => dot(corners[index]!, normal) > height - TOLERANCE);
  const centre = mean(members.map((index) => corners[index]!));
  const spoke = (index: number): Vector => subtract(corners[index]!, centre);
  const first = spoke(members[0]!);
  members.sort((a, b) => angleAbout(normal, first, spoke(a)) - angleAbout(normal, first, spoke(b)));
  return { corners: members, normal, centre, up: upOf(members.map(spoke)) };
}

/** The outward normal of the plane through three corners, if no corner lies beyond it. */
function outerNormal(corners: readonly Vector[], a: Vector, b: Vector, c: Vector): Vector | undefined {
  const across = cross(subtract(b, a), subtract(c, a));
  if (length(across) < TOLERANCE) return undefined;
  const normal = normalise(dot(across, a) < 0 ? scale(across, -1) : across);
  const limit = dot(normal, a) + TOLERANCE;
  return corners.every((corner) => dot(corner, normal) < limit) ? normal : undefined;
}

/** The faces of the solid that corners about the origin span. */
export function facesOf(corners: readonly Vector[]): Face[] {
  const faces: Face[] = [];
  const facesAt = corners.map((): Face[] => []);
  for (let a = 0; a < corners.length; a++) {
    for (let b = 0; b < a; b++) {
      if (distance(corners[a]!, corners[b]!) < TOLERANCE) {
        throw new Error(`The die's corners ${b} and ${a} are the same point.`);
      }
      for (let c = 0; c < b; c++) {
        const normal = outerNormal(corners, corners[a]!, corners[b]!, corners[c]!);
        if (!normal || facesAt[a]!.some((face) => face.corners.includes(b) && face.corners.includes(c)))
          continue;
        const face = faceOn(corners, normal, dot(normal, corners[a]!));
        faces.push(face);
        for (const index of face.corners) facesAt[index]!.push(face);
      }
    }
  }
  if (faces.length < 4) throw new Error('The die is flat: its corners all lie in one plane.');
  const sunken = facesAt.findIndex((around) => around.length < 3);
  if (sunken >= 0)
    throw new Error(`The die is not convex: its corner ${sunken} does not stand out from the others.`);
  return faces;
}
