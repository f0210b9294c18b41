// A host may use the same copy of the physics library. These tests also fail if an upgrade moves what library.ts uses.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as crashcat from 'crashcat';

const { collisionDispatch, shapeDefs, ShapeType, MotionType, rigidBody } = crashcat;

function registries() {
  const listed = (table) => [...table].map(([type, row]) => [type, [...row]]);
  const { collideFns, castFns } = collisionDispatch;
  return { shapes: Object.entries(shapeDefs), collide: listed(collideFns), cast: listed(castFns) };
}

const untouched = registries();
const { simulate } = await import('../../../components/dice-tray/scene/simulate/index.js');
const { setBroadphaseMargin, withOurShapes } =
  await import('../../../components/dice-tray/scene/simulate/library.js');
const { hullsOf, overlap } = await import('../../../components/dice-tray/scene/simulate/hulls.js');
const { mixedThrow, recordingOf } = await import('./mixed-throw.js');
const { faultsOf } = await import('./landing.mjs');

const thrown = mixedThrow(7);
const { shape } = thrown.dice[1];

/** Simulates the throw, and calls back wherever a page could run other code. */
function recordWith(between) {
  const work = simulate(thrown);
  for (;;) {
    const { done, value } = work.next();
    between();
    if (done) return value;
  }
}

function emptyWorld() {
  const settings = crashcat.createWorldSettings();
  const objectLayer = crashcat.addObjectLayer(settings, crashcat.addBroadphaseLayer(settings));
  crashcat.enableCollision(settings, objectLayer, objectLayer);
  return { world: crashcat.createWorld(settings), objectLayer };
}

/** A host's own world, in which hulls fall on a plane that is turned and moved, as ours never are. */
function hostWorld() {
  const { world, objectLayer } = emptyWorld();
  const floor = crashcat.plane.create({ plane: { normal: [0, 1, 0], constant: 0 } });
  const tilted = { position: [0, -1, 0], quaternion: [0, 0, Math.sin(0.05), Math.cos(0.05)] };
  rigidBody.create(world, { ...tilted, shape: floor, objectLayer, motionType: MotionType.STATIC });
  const falling = { shape: hullsOf(shape).exact, objectLayer, motionType: MotionType.DYNAMIC };
  const bodies = [0, 1.5].map((y) => rigidBody.create(world, { ...falling, position: [y / 5, y, 0] }));
  return () => {
    crashcat.updateWorld(world, undefined, 1 / 60);
    return bodies.flatMap(({ position }) => position);
  };
}

test('nothing is registered by the import, between the slices of a throw, or after it', () => {
  assert.deepEqual(untouched, { shapes: [], collide: [], cast: [] });
  assert.deepEqual(registries(), untouched);
  const recording = recordWith(() => assert.deepEqual(registries(), untouched));
  assert.deepEqual(faultsOf(thrown, recording), []);
});

test("a host's world and a throw that take turns each move as they would alone", () => {
  const alone = recordingOf(thrown);
  crashcat.registerAll();
  const theirs = registries();
  const step = hostWorld();
  const path = [];
  const together = recordWith(() => {
    assert.deepEqual(registries(), theirs);
    path.push(step());
  });
  assert.deepEqual(together, alone);
  assert.deepEqual(path, path.map(hostWorld()));
  assert.ok(path.at(-1)[1] > -2, "the host's plane holds its hulls");
});

test("a host's own colliders are neither used nor lost, even if a call fails", () => {
  const theirs = () => assert.fail("The host's collider was called.");
  for (const type of [ShapeType.CONVEX_HULL, ShapeType.PLANE]) {
    crashcat.setCollideShapeFn(ShapeType.CONVEX_HULL, type, theirs);
  }
  const before = registries();
  assert.deepEqual(faultsOf(thrown, recordingOf(thrown)), []);
  assert.throws(() => withOurShapes(() => JSON.parse('')), SyntaxError);
  assert.deepEqual(registries(), before);
});

test('the library looks up its colliders where we put ours', () => {
  const at = (x) => ({ shape, pose: { position: [x, 0, 0], rotation: [0, 0, 0, 1] } });
  // A pair without a collider would pass through each other, and raise no error.
  assert.equal(overlap(at(0), at(0.3)), true);
});

test('a hull keeps its corners as a flat list, which our test against a plane reads', () => {
  const { pointPositions } = hullsOf(shape).exact;
  assert.equal(pointPositions.length, 3 * shape.corners.length);
  for (const corner of shape.corners) {
    const isThere = (_, index) =>
      corner.every((value, axis) => Math.abs(value - pointPositions[3 * index + axis]) < 1e-6);
    assert.ok(shape.corners.some(isThere));
  }
});

test('the filing margin widens the box that a body is filed under, in that world alone', () => {
  const reachIn = ({ world, objectLayer }) => {
    const settings = { shape: hullsOf(shape).exact, objectLayer, motionType: MotionType.DYNAMIC };
    withOurShapes(() => rigidBody.create(world, settings));
    return Math.max(...world.broadphase.dbvts[0].bounds.filter(Number.isFinite));
  };
  const usual = reachIn(emptyWorld());
  const ours = emptyWorld();
  setBroadphaseMargin(ours.world, 3);
  assert.ok(reachIn(ours) > usual + 2);
  assert.equal(reachIn(emptyWorld()), usual);
});
