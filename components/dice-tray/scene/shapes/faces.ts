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

/** The face that has the edge from one corner to another on its anticlockwise way round. */
function faceAlong(corners: readonly Vector[], from: Vector, to: Vector): Face {
  const edge = normalise(subtract(to, from));
  let normal: Vector | undefined;
  // Swing a plane about the edge until no corner lies beyond it.
  for (const corner of corners) {
    const offset = subtract(corner, from);
    const across = cross(edge, offset);
    if (length(across) > TOLERANCE && (!normal || dot(offset, normal) > TOLERANCE / 2))
      normal = normalise(across);
  }
  const face = normal && faceOn(corners, normal, dot(normal, from));
  if (face && face.corners.length < corners.length) return face;
  throw new Error('The die is flat: its corners all lie in one plane.');
}

/** The faces of the solid that corners about the origin span, found by going from edge to edge. */
export function facesOf(corners: readonly Vector[]): Face[] {
  corners.forEach((corner, index) => {
    const first = corners.findIndex((other) => distance(corner, other) < TOLERANCE);
    if (first < index) throw new Error(`The die's corners ${first} and ${index} are the same point.`);
  });
  const tip = bestOf(corners, length);
  const beside = bestOf(corners, (corner) =>
    corner === tip ? -Infinity : dot(normalise(subtract(corner, tip)), tip),
  );
  const faces = [faceAlong(corners, tip, beside)];
  const facesAt = (corner: number): Face[] => faces.filter((face) => face.corners.includes(corner));
  for (const { corners: members } of faces) {
    members.forEach((from, place) => {
      const to = members.at(place - 1)!;
      const sharing = facesAt(from).filter((face) => face.corners.includes(to));
      // No solid has twice as many faces as corners, but rounding could keep finding new ones.
      if (sharing.length < 2 && faces.length < 2 * corners.length)
        faces.push(faceAlong(corners, corners[from]!, corners[to]!));
    });
  }
  const sunken = corners.findIndex((_, index) => facesAt(index).length < 3);
  if (sunken >= 0)
    throw new Error(`The die is not convex: its corner ${sunken} does not stand out from the others.`);
  return faces;
}
