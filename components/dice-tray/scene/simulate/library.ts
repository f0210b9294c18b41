// All that we do with the physics library beyond its ordinary use. library.test.ts guards each point.

import {
  collideConvexVsConvex,
  collisionDispatch,
  convexHull,
  createCollideShapeHit,
  plane,
  shapeDefs,
  ShapeType,
  type CollideShapeVsShapeFn,
  type ConvexHullShape,
  type PlaneShape,
  type World,
} from 'crashcat';
import { dot, inverse, rotate, type Quaternion, type Vector } from '../shapes/vector.js';

const { CONVEX_HULL, PLANE } = ShapeType;
const definitions: Partial<Record<ShapeType, unknown>> = shapeDefs;

const hit = createCollideShapeHit();

/**
 * A die touches the floor or a wall with its corners. The library's own test clips a face against the plane,
 * which comes to the same for several times the work. The planes of a tray stand unrotated at the origin.
 */
// prettier-ignore
const collideWithPlane: CollideShapeVsShapeFn = (
  collector, settings, die, _id, _idBits, x, y, z, qx, qy, qz, qw, _scaleX, _scaleY, _scaleZ, wall,
): void => {
  const { normal, constant } = (wall as PlaneShape).plane;
  const points = (die as ConvexHullShape).pointPositions;
  const position: Vector = [x, y, z];
  const rotation: Quaternion = [qx, qy, qz, qw];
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

// The library always names the moving body first, so a plane never is.
const COLLIDERS: typeof collisionDispatch.collideFns = new Map([
  [
    CONVEX_HULL,
    new Map([
      [CONVEX_HULL, collideConvexVsConvex],
      [PLANE, collideWithPlane],
    ]),
  ],
]);

function restore(type: ShapeType, definition: unknown): void {
  if (definition) definitions[type] = definition;
  else delete definitions[type];
}

/**
 * Calls the library with our shapes and colliders in place. Its registries are global and a host may share them,
 * so they are put back before any other code can run.
 */
export function withOurShapes<Result>(call: () => Result): Result {
  const { collideFns } = collisionDispatch;
  const { [CONVEX_HULL]: theirHull, [PLANE]: theirPlane } = definitions;
  collisionDispatch.collideFns = COLLIDERS;
  definitions[CONVEX_HULL] = convexHull.def;
  definitions[PLANE] = plane.def;
  try {
    return call();
  } finally {
    collisionDispatch.collideFns = collideFns;
    restore(CONVEX_HULL, theirHull);
    restore(PLANE, theirPlane);
  }
}

/** Sets how far a body of this world may move before the broad phase inserts it again. The library has no setting for it. */
export function setBroadphaseMargin(world: World, margin: number): void {
  for (const tree of world.broadphase.dbvts) tree.expansionMargin = margin;
}
