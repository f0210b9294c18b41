import type { Quaternion, Vector } from './vector.js';

export interface Face {
  /** Indices into the shape's corners, anticlockwise from outside. */
  corners: readonly number[];
  /** Outward, of length 1. */
  normal: Vector;
  /** The mean of its corners. */
  centre: Vector;
  /** In its plane, of length 1: where the top of its text points. */
  up: Vector;
}

/** One way for a die to rest, and where its number is then read. */
export interface Reading {
  /** Points straight up in that pose. */
  direction: Vector;
  /** The index of the face that bears the number, or of the corner if the shape `reads` corners. */
  index: number;
}

/** A convex solid about the origin. The unit of length is the edge of a d6. */
export interface Shape {
  corners: readonly Vector[];
  /** Every face, those of a coin's rim too. */
  faces: readonly Face[];
  /** A d4 is read at its top corner: each face bears three numbers, with their tops towards their corners. */
  reads: 'face' | 'corner';
  /** In the order of the die's marks. */
  readings: readonly Reading[];
  /** Every rotation that maps the solid onto itself. */
  rotations: readonly Quaternion[];
  /** From the middle to the farthest corner. */
  radius: number;
  /** How high the middle is at rest. */
  restHeight: number;
}
