import assert from 'node:assert/strict';
import { test } from 'node:test';
import { impactsOf } from '../../../components/dice-tray/scene/play/timeline.js';
import { shapeOf } from '../../../components/dice-tray/scene/shapes/index.js';
import { distance } from '../../../components/dice-tray/scene/shapes/vector.js';
import { poseAt } from '../../../components/dice-tray/scene/simulate/index.js';
import { TUNING } from '../../../components/dice-tray/scene/simulate/tuning.js';
import { TrayWorld } from '../../../components/dice-tray/scene/simulate/world.js';
import { cornersOf } from './landing.mjs';
import { mixedThrow, recordingOf } from './mixed-throw.js';

const cube = shapeOf(6);
const poseOf = (x, y) => ({ position: [x, y, 0], rotation: [0, 0, 0, 1] });

/** The impacts of cubes that are let go in a small tray, each from `[x, y, speed along x]`. */
function impactsFrom(starts, fixed = []) {
  const world = new TrayWorld({ width: 5, depth: 5 }, fixed);
  const impacts = starts.map(([x, y, speed = 0]) =>
    world.impacts.follow(world.add(cube, { pose: poseOf(x, y), velocity: [speed, 0, 0], spin: [0, 0, 0] })),
  );
  for (let frame = 0; frame < 120; frame++) world.step();
  return impacts;
}

test('a dropped die strikes the floor when and as hard as its fall says, and then more softly', () => {
  for (const height of [0.5, 2]) {
    const [[first, second]] = impactsFrom([[0, 0.52 + height]]);
    const seconds = Math.sqrt((2 * height) / TUNING.gravity);
    assert.equal(first.kind, 'floor');
    assert.ok(Math.abs(first.after - seconds) < 1 / 60, `after ${first.after}, not ${seconds}`);
    assert.ok(Math.abs(first.strength - (TUNING.gravity * seconds) / 20) < 0.05, `${first.strength}`);
    assert.ok(second.strength < first.strength * 0.7);
  }
});

test('dice that lie on the floor, on each other or against a wall strike nothing', () => {
  const lying = [
    [0, 0.52],
    [0, 1.56],
    [1.98, 0.52],
  ];
  assert.deepEqual(impactsFrom(lying), [[], [], []]);
});

test('a wall is struck, and so is a held die', () => {
  assert.equal(impactsFrom([[1, 3, 10]])[0][0].kind, 'wall');
  assert.equal(impactsFrom([[0, 3]], [{ shape: cube, pose: poseOf(0, 0.5) }])[0][0].kind, 'die');
});

test('of two dice that meet, only the faster has the impact', () => {
  const early = impactsFrom([
    [-1, 4, 4],
    [1, 4, -8],
  ]).map((impacts) => impacts.filter(({ after }) => after < 0.15).map(({ kind }) => kind));
  assert.deepEqual(early, [[], ['die']]);
});

test('each impact of a throw happens where the die is seen to touch, and before it rests', () => {
  const thrown = mixedThrow(14);
  const { tracks, duration } = recordingOf(thrown);
  const kinds = new Set();
  for (const [index, track] of tracks.entries()) {
    const { shape } = thrown.dice[index];
    assert.ok(track.impacts.length >= 1 && track.impacts.length < 40, `${track.impacts.length} impacts`);
    for (const { after, kind, strength } of track.impacts) {
      const time = track.start + after;
      const pose = poseAt(track, time);
      const corners = cornersOf({ shape, pose });
      const { width, depth } = thrown.tray;
      const gaps = {
        floor: corners.map(([, y]) => y),
        wall: corners.flatMap(([x, , z]) => [width / 2 - Math.abs(x), depth / 2 - Math.abs(z)]),
        die: tracks.map((other, at) =>
          at === index
            ? Infinity
            : distance(pose.position, poseAt(other, time).position) -
              shape.radius -
              thrown.dice[at].shape.radius,
        ),
      };
      assert.ok(Math.min(...gaps[kind]) < 0.35, `${kind} is ${Math.min(...gaps[kind])} away`);
      assert.ok(strength > 0 && strength <= 1 && after >= 0 && time <= duration);
      kinds.add(kind);
    }
  }
  assert.ok(kinds.has('die') && kinds.has('floor'));
});

test('impacts fall between frames, so that many dice do not hum at the frame rate', () => {
  const impacts = recordingOf(mixedThrow(14)).tracks.flatMap((track) => track.impacts);
  const onFrame = impacts.filter(({ after }) => Math.abs(after * 60 - Math.round(after * 60)) < 0.05);
  assert.ok(onFrame.length < impacts.length / 2);
});

test('a timeline gives its impacts in order, at the pace of its playback, and panned across its floor', () => {
  const animated = (die, start, x) => ({
    die,
    track: { start, poses: [poseOf(x, 0.5)], impacts: [{ after: 0.5, kind: 'floor', strength: 0.4 }] },
  });
  const timeline = { seconds: 2, animatedDice: [animated('late', 1, 12), animated('early', 0, 0)] };
  assert.deepEqual(impactsOf(timeline, { x: 10, z: 0, width: 8, depth: 5 }, 1000), [
    { die: 'early', kind: 'floor', strength: 0.4, delay: 250, pan: -1 },
    { die: 'late', kind: 'floor', strength: 0.4, delay: 750, pan: 0.5 },
  ]);
});
