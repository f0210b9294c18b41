import assert from 'node:assert/strict';
import { test } from 'node:test';
import { floorInView, viewOf } from '../../../components/dice-tray/scene/draw/view.js';
import { changeOf, restingOf } from '../../../components/dice-tray/scene/play/plan-throw.js';
import { Camera } from '../../../components/dice-tray/scene/play/camera.js';
import {
  dieFrameAt,
  withShape,
  placed,
  timelineOf,
} from '../../../components/dice-tray/scene/play/timeline.js';
import { runAtOnce } from '../../../src/roll/slices.js';
import { seed } from '../../../src/random/seed.js';
import { playRerolls } from './rerolls.mjs';
import { BUILT_IN } from './solids.js';

const code = { changeOf, Camera, restingOf, withShape, placed, runAtOnce, timelineOf };
const FLOOR = { x: 3, z: -2, width: 8, depth: 5 };
const cube = (more = {}) => ({ id: Symbol(), shape: 6, marks: [...'123456'], target: 0, wave: 0, ...more });

function change(earlier, dice, floors = [FLOOR]) {
  const { animatedDice } = runAtOnce(timelineOf(earlier.map(withShape), FLOOR, 'a', []));
  const resting = restingOf(animatedDice, dice);
  const shapedDice = dice.filter(({ id }) => !earlier.some((die) => die.id === id)).map(withShape);
  return runAtOnce(changeOf(shapedDice, resting, floors, 'b', resting.held.map(placed)));
}

for (const shapes of [[20, 20], [6, 6, 6, 6, 6], BUILT_IN, Array(16).fill(10)]) {
  test(`rerolls among ${shapes.length} dice land well, and move neither the held dice nor the camera`, () => {
    for (const [width, height] of [
      [280, 187],
      [640, 352],
      [1200, 300],
      [300, 600],
    ]) {
      const play = { shapes, size: { width, height }, rerolls: 5, random: seed(`${width}`) };
      for (const { faults, drewBack, seconds } of playRerolls(code, play)) {
        assert.deepEqual([faults, drewBack], [[], false]);
        assert.ok(seconds <= 3);
      }
    }
  });
}

test('the floor in view has the same view as its frame', () => {
  for (const aspect of [0.3, 1, 1.6, 6]) {
    const floor = floorInView(FLOOR, aspect);
    const [before, after] = [FLOOR, floor].map((frame) => viewOf(frame, aspect).eye[1]);
    assert.ok(Math.abs(before - after) < 1e-9);
    assert.ok(floor.width * floor.depth >= FLOOR.width * FLOOR.depth * 0.99);
  }
});

test('a change takes the wider floor when the one in view has no room', () => {
  const held = cube();
  const dice = [held, cube(), cube(), cube(), cube(), cube()];
  assert.equal(change([held], dice, [{ ...FLOOR, width: 2, depth: 2 }, FLOOR]).floor, FLOOR);
});

test('held dice change their look only when the new ones have landed, and replaced ones leave first', () => {
  const earlier = [cube({ discarded: 'dropped' }), cube({ critical: 'failure' }), cube()];
  const { timeline } = change(earlier, [
    { ...earlier[0], discarded: undefined },
    { ...earlier[1], discarded: 'dropped' },
    cube(),
  ]);
  const looksAt = (seconds) =>
    timeline.animatedDice
      .map((animated) => dieFrameAt(animated, seconds))
      .map(({ faded, glow, opacity }) => [faded, glow, opacity > 0]);
  const gone = [0, 0, false];
  assert.deepEqual(looksAt(timeline.animatedDice[2].restsAt - 0.01), [
    [1, 0, true],
    [0, 1, true],
    [0, 0, true],
    gone,
  ]);
  assert.deepEqual(looksAt(timeline.seconds + 0.01), [[0, 0, true], [1, 0, true], [0, 0, true], gone]);
  assert.equal(new Set(timeline.animatedDice.map(({ serial }) => serial)).size, 4);
});
