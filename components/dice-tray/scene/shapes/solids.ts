import type { ShapeSource } from '../../scene-types.js';
import type { Vector } from './vector.js';

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const COIN_SIDES = 32;

const signs = (value: number): number[] => (value ? [value, -value] : [0]);

const mirrored = (x: number, y: number, z: number): Vector[] =>
  signs(x).flatMap((a) => signs(y).flatMap((b) => signs(z).map((c): Vector => [a, b, c])));

const cycled = (x: number, y: number, z: number): Vector[] => [
  ...mirrored(x, y, z),
  ...mirrored(y, z, x),
  ...mirrored(z, x, y),
];

const ring = (count: number, heightOf: (index: number) => number): Vector[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [Math.cos(angle), heightOf(index), Math.sin(angle)];
  });

/** The one zigzag at which the kites of a d10 are flat, for poles at ±1. */
const ZIGZAG = Math.tan(Math.PI / 10) ** 2;

/** The radii give the proportions of a 16 mm set. */
export const SOLIDS: Record<Extract<ShapeSource, number>, { corners: Vector[]; radius: number }> = {
  2: { corners: [...ring(COIN_SIDES, () => 0.11), ...ring(COIN_SIDES, () => -0.11)], radius: 0.76 },
  4: { corners: mirrored(1, 1, 1).filter(([x, y, z]) => x * y * z > 0), radius: 0.9 },
  6: { corners: mirrored(1, 1, 1), radius: Math.sqrt(3) / 2 },
  8: { corners: cycled(1, 0, 0), radius: 0.82 },
  10: {
    corners: [...mirrored(0, 1, 0), ...ring(10, (index) => (index % 2 ? ZIGZAG : -ZIGZAG))],
    radius: 0.78,
  },
  12: { corners: [...mirrored(1, 1, 1), ...cycled(0, 1 / GOLDEN, GOLDEN)], radius: 0.75 },
  20: { corners: cycled(0, 1, GOLDEN), radius: 0.82 },
};

export const REGISTERED_RADIUS = 0.88;
