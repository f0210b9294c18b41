export type Vector = readonly [x: number, y: number, z: number];
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

export const UP: Vector = [0, 1, 0];

export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vector): number => Math.sqrt(dot(a, a));
export const distance = (a: Vector, b: Vector): number => length(subtract(a, b));
export const normalise = (a: Vector): Vector => scale(a, 1 / length(a));
export const mean = (points: readonly Vector[]): Vector => scale(points.reduce(add), 1 / points.length);
export const mix = (a: Vector, b: Vector, share: number): Vector => add(a, scale(subtract(b, a), share));

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const inverse = (q: Quaternion): Quaternion => [-q[0], -q[1], -q[2], q[3]];

/** The rotation `b`, and then the rotation `a`. */
export const multiply = (a: Quaternion, b: Quaternion): Quaternion => [
  a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
  a[3] * b[1] + a[1] * b[3] + a[2] * b[0] - a[0] * b[2],
  a[3] * b[2] + a[2] * b[3] + a[0] * b[1] - a[1] * b[0],
  a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
];

export function rotate(point: Vector, rotation: Quaternion): Vector {
  const x = 2 * (rotation[1] * point[2] - rotation[2] * point[1]);
  const y = 2 * (rotation[2] * point[0] - rotation[0] * point[2]);
  const z = 2 * (rotation[0] * point[1] - rotation[1] * point[0]);
  return [
    point[0] + rotation[3] * x + rotation[1] * z - rotation[2] * y,
    point[1] + rotation[3] * y + rotation[2] * x - rotation[0] * z,
    point[2] + rotation[3] * z + rotation[0] * y - rotation[1] * x,
  ];
}

export function unitRotation([x, y, z, w]: Quaternion): Quaternion {
  const size = Math.hypot(x, y, z, w);
  return [x / size, y / size, z / size, w / size];
}

export function rotationAbout(axis: Vector, angle: number): Quaternion {
  return [...scale(axis, Math.sin(angle / 2)), Math.cos(angle / 2)];
}

/** The angle from one direction to another, both square to the axis, anticlockwise about it. */
export const angleAbout = (axis: Vector, from: Vector, to: Vector): number =>
  Math.atan2(dot(axis, cross(from, to)), dot(from, to));

/** The shortest rotation from one unit vector to another. */
export function rotationBetween(from: Vector, to: Vector): Quaternion {
  const alike = dot(from, to);
  if (alike > -1 + 1e-9) return unitRotation([...cross(from, to), 1 + alike]);
  return unitRotation([...cross(from, Math.abs(from[1]) < 0.9 ? UP : [1, 0, 0]), 0]);
}

/** Part of the way from one orientation to another, the short way round. */
export function mixRotations(a: Quaternion, b: Quaternion, share: number): Quaternion {
  const ofA = 1 - share;
  const ofB = a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3] < 0 ? -share : share;
  return unitRotation([
    a[0] * ofA + b[0] * ofB,
    a[1] * ofA + b[1] * ofB,
    a[2] * ofA + b[2] * ofB,
    a[3] * ofA + b[3] * ofB,
  ]);
}

/** The index of the first item with the highest score. */
export function indexOfBest<Item>(items: readonly Item[], score: (item: Item) => number): number {
  let best = 0;
  let highest = -Infinity;
  for (let index = 0; index < items.length; index++) {
    const value = score(items[index]!);
    // Rounding must not decide between equals.
    if (value > highest + 1e-9) {
      best = index;
      highest = value;
    }
  }
  return best;
}

export const bestOf = <Item>(items: readonly Item[], score: (item: Item) => number): Item =>
  items[indexOfBest(items, score)]!;
