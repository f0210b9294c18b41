import {
  createCollideShapeHit,
  type CollideShapeVsShapeFn,
  type ConvexHullShape,
  type PlaneShape,
} from 'crashcat';
import { dot, inverse, rotate, type Quaternion, type Vector } from '../shapes/vector.js';

const hit = createCollideShapeHit();

/**
 * A die touches the floor or a wall with its corners. The library's own test clips a face against the plane,
 * which comes to the same for several times the work. The planes of a tray stand unturned at the origin.
 */
// prettier-ignore
export const collideWithPlane: CollideShapeVsShapeFn = (
  collector, settings, die, _id, _idBits, x, y, z, turnX, turnY, turnZ, turnW, _scaleX, _scaleY, _scaleZ, wall,
): void => {
  const { normal, constant } = (wall as PlaneShape).plane;
  const points = (die as ConvexHullShape).pointPositions;
  const position: Vector = [x, y, z];
  const rotation: Quaternion = [turnX, turnY, turnZ, turnW];
  const own = rotate(normal, inverse(rotation));
  const height = constant + dot(position, normal);
  for (let at = 0; at < points.length; at += 3) {
    const gap = height + points[at]! * own[0] + points[at + 1]! * own[1] + points[at + 2]! * own[2];
    if (gap > settings.maxSeparationDistance) continue;
    const corner = rotate([points[at]!, points[at + 1]!, points[at + 2]!], rotation);
    for (let axis = 0; axis < 3; axis++) {
      hit.pointA[axis] = position[axis]! + corner[axis]!;
      hit.pointB[axis] = hit.pointA[axis]! - gap * normal[axis]!;
      hit.penetrationAxis[axis] = -normal[axis]!;
    }
    hit.penetration = -gap;
    hit.bodyIdB = collector.bodyIdB;
    collector.addHit(hit);
  }
};
