import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shapeOf, topFace } from '../../../components/dice-tray/scene/shapes/index.js';
import {
  cross,
  distance,
  dot,
  length,
  rotate,
  subtract,
  rotationBetween,
  UP,
} from '../../../components/dice-tray/scene/shapes/vector.js';
import { markOnTop } from './landing.mjs';
import { BUILT_IN, D24, D30 } from './solids.js';

const near = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-3, `${actual} is not ${expected}`);

for (const [source, marks, faces, rotations] of [
  [2, 2, 34, 64],
  [4, 4, 4, 12],
  [6, 6, 6, 24],
  [8, 8, 8, 24],
  [10, 10, 10, 10],
  [12, 12, 12, 60],
  [20, 20, 20, 60],
  [D24, 24, 24, 24],
  [D30, 30, 30, 60],
] as const) {
  const shape = shapeOf(source);

  test(`a d${marks} has ${faces} flat faces that close, wound outwards, with their text in their plane`, () => {
    assert.equal(shapeOf(source), shape);
    assert.equal(shape.faces.length, faces);
    const edges = shape.faces.reduce((sum, face) => sum + face.corners.length / 2, 0);
    assert.equal(shape.corners.length - edges + faces, 2);
    for (const { corners, normal, centre, up } of shape.faces) {
      const spokes = corners.map((index) => subtract(shape.corners[index], centre));
      for (const [index, spoke] of spokes.entries()) {
        near(dot(spoke, normal), 0);
        assert.ok(dot(cross(spokes.at(index - 1), spoke), normal) > 0);
      }
      assert.ok(dot(normal, centre) > 0);
      near(dot(up, normal), 0);
      near(length(up), 1);
    }
  });

  test(`a d${marks} has ${rotations} different rotations`, () => {
    const images = shape.rotations.map((turn) =>
      shape.corners.map((corner) =>
        shape.corners.findIndex((other) => distance(other, rotate(corner, turn)) < 1e-3),
      ),
    );
    assert.ok(!images.flat().includes(-1));
    assert.equal(new Set(images.map(String)).size, rotations);
    assert.equal(images.length, rotations);
  });

  test(`each mark of a d${marks} is read from the pose that has it on top`, () => {
    assert.equal(shape.readings.length, marks);
    assert.equal(shape.reads, marks === 4 ? 'corner' : 'face');
    shape.readings.forEach(({ direction }, mark) => {
      const rotation = rotationBetween(direction, UP);
      assert.equal(topFace(shape, rotation), mark);
      assert.equal(markOnTop({ shape, pose: { rotation } }), mark);
    });
  });
}

test('opposite faces add up to one more than the highest', () => {
  for (const source of [...BUILT_IN.filter((faces) => faces !== 4), D24, D30]) {
    const { readings } = shapeOf(source);
    readings.forEach(({ direction }, mark) => near(dot(direction, readings.at(-1 - mark).direction), -1));
  }
});

test('the highest number lies among low ones', () => {
  for (const faces of [12, 20] as const) {
    const { readings } = shapeOf(faces);
    const beside = [...readings.keys()].filter((mark) => {
      const alike = dot(readings[mark].direction, readings.at(-1).direction);
      return alike > 0.4 && alike < 0.99;
    });
    assert.ok(beside.reduce((sum, mark) => sum + mark + 1, 0) / beside.length < faces / 2, `${beside}`);
  }
});

test('the odd numbers of a d10 meet at one pole, and its text points at the poles', () => {
  const { readings, faces } = shapeOf(10);
  readings.forEach(({ index }, mark) => {
    assert.equal(faces[index].normal[1] > 0, mark % 2 === 0);
    assert.ok(faces[index].up[1] * faces[index].normal[1] > 0.4);
  });
});

test('a registered solid may be of any size, anywhere', () => {
  const shape = shapeOf(D24.map(([x, y, z]) => [x * 40 + 7, y * 40, z * 40 - 90]));
  shape.corners.forEach((corner, index) => near(distance(corner, shapeOf(D24).corners[index]), 0));
});

const cube = shapeOf(6).corners;
for (const [name, corners, message] of [
  ['no corners', [], /flat: it has 0 corners/],
  ['a square', cube.filter(([x]) => x > 0), /flat/],
  ['a line', [0, 1, 2, 3].map((x) => [x, x, x]), /flat/],
  ['a dent', [...cube, [0.2, 0, 0]], /not convex: its corner 8/],
  ['a corner amid a face', [...cube, [0.5, 0, 0]], /not convex: its corner 8/],
  ['a corner amid an edge', [...cube, [0.5, 0.5, 0]], /not convex: its corner 8/],
  ['a repeated corner', [...cube, cube[2]], /corners 2 and 8 are the same/],
  ['a brick', cube.map(([x, y, z]) => [x * 2, y, z]), /no rotation maps/],
  ['a pyramid', [...cube.filter(([x]) => x > 0), [2, 0, 0]], /no rotation maps/],
  [
    'a stretched d4',
    shapeOf(4).corners.map(([x, y, z]) => [x * 3, y, z]),
    /cannot be read: at rest, no one face or corner is on top/,
  ],
  ['NaN', [...cube, [NaN, 0, 0]], /corner 8 is not three finite numbers/],
  ['a pair', [[0, 1], ...cube], /corner 0 is not three finite numbers/],
] as const) {
  test(`${name} is refused`, () => assert.throws(() => shapeOf(corners), message));
}
