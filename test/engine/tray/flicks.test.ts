import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera } from '../../../components/dice-tray/scene/play/camera.js';
import { Hand } from '../../../components/dice-tray/scene/play/hand.js';
import { lineUp } from '../../../components/dice-tray/scene/play/line-up.js';
import { changeOf, restingOf, planThrow } from '../../../components/dice-tray/scene/play/plan-throw.js';
import { placed, timelineOf, withShape } from '../../../components/dice-tray/scene/play/timeline.js';
import { shapeOf } from '../../../components/dice-tray/scene/shapes/index.js';
import { simulate } from '../../../components/dice-tray/scene/simulate/index.js';
import { flickOf } from '../../../components/dice-tray/touch/drag.js';
import { seed } from '../../../src/random/seed.js';
import { runAtOnce } from '../../../src/roll/slices.js';
import { playFlicks, playRerolls } from './rerolls.mjs';
import { BUILT_IN } from './solids.js';

const code = {
  changeOf,
  Camera,
  Hand,
  lineUp,
  restingOf,
  withShape,
  placed,
  runAtOnce,
  timelineOf,
  planThrow,
};
const SIZES = [
  { width: 358, height: 130 },
  { width: 300, height: 600 },
];

for (const shapes of [[20, 20], BUILT_IN]) {
  test(`${shapes.length} flicked dice land well, in a roll and among held dice`, () => {
    for (const size of SIZES) {
      const play = { shapes, size, flicks: 6, rerolls: 4, isFlicked: true, random: seed(size.width) };
      for (const { faults, seconds } of [...playFlicks(code, play), ...playRerolls(code, play)]) {
        assert.deepEqual(faults, []);
        assert.ok(seconds <= 3);
      }
    }
  });
}

const shape = shapeOf(6);
const inHand = { shape, pose: { position: [0.5, 1.5, -0.5], rotation: [0, 0, 0, 1] } };

/** Where a die starts, and its way across the floor in the first tenth of a second. */
function startOf(flick) {
  const thrown = { dice: [{ shape, target: 0 }], tray: { width: 12, depth: 12 }, seed: 'a', flick };
  const { poses } = runAtOnce(simulate(thrown)).tracks[0];
  const [x, z] = [0, 2].map((axis) => poses[6].position[axis] - poses[0].position[axis]);
  return { position: poses[0].position, angle: Math.atan2(z, x), distance: Math.hypot(x, z) };
}

test('a die leaves the hand in the direction of the flick, and faster after a stronger one', () => {
  for (const angle of [-2.5, -1, 0, 0.8, 2]) {
    const [weak, strong] = [0, 1].map((strength) => startOf({ angle, strength, from: [inHand] }));
    assert.deepEqual(strong.position, inHand.pose.position);
    assert.ok(Math.abs(strong.angle - angle) < 0.25);
    assert.ok(strong.distance > 3 * weak.distance);
  }
});

test('a die that is not in the hand comes in from behind the flick', () => {
  for (const angle of [-Math.PI / 2, 0, Math.PI / 2, Math.PI]) {
    assert.ok(Math.cos(startOf({ angle, strength: 0.5, from: [] }).angle - angle) > 0.9);
  }
});

test('a flick is the end of a drag', () => {
  const path = (...points) => points.map(([x, y, timeStamp]) => ({ x, y, timeStamp }));
  const turned = flickOf(path([0, 0, 0], [100, 0, 400], [100, 125, 500]));
  assert.deepEqual(turned, { angle: Math.PI / 2, strength: 0.5 });
  const stopped = flickOf(path([0, 0, 0], [-50, 0, 50], [-50, 0, 900]));
  assert.deepEqual(stopped, { angle: Math.PI, strength: 0 });
  const broughtBack = flickOf(path([0, 0, 0], [80, 0, 200], [2, 0, 600], [2, 0, 900]));
  assert.equal(broughtBack, undefined);
});
