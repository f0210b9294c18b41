import type { Face, Shape } from '../shapes/index.js';
import { add, bestOf, cross, dot, mix, normalise, scale, subtract, type Vector } from '../shapes/vector.js';

/** A flat part of a die that bears one mark: a face, or on a d4 a third of one. */
export interface Panel {
  outline: Vector[];
  normal: Vector;
  /** The index of its mark, or -1 on the rim of a coin. */
  mark: number;
  /** Where a point lies from the middle of the text, to its right and towards its top. */
  place(point: Vector): [right: number, up: number];
  /** How high text of this aspect ratio can be. */
  room(aspect: number): number;
}

/** A d4's faces are seen at a slant, which tall numbers make up for. */
const CORNER_STRETCH = 1.25;
const TALLEST_TEXT = 0.56;

function panel(outline: Vector[], { normal, centre }: Face, up: Vector, mark: number, stretch = 1): Panel {
  const right = cross(up, normal);
  const sides = outline.map((from, index) => {
    const to = outline[(index + 1) % outline.length]!;
    return { from, inward: normalise(cross(normal, subtract(to, from))) };
  });
  const least = (measure: (side: (typeof sides)[number]) => number): number =>
    Math.min(...sides.map(measure));
  const middle = bestOf(
    Array.from({ length: 81 }, (_, step) => add(centre, scale(up, (step - 40) / 100))),
    (point) => least(({ from, inward }) => dot(subtract(point, from), inward)),
  );
  // Text has round corners, so it is fitted as something between a box and an ellipse.
  const fit = (aspect: number): number =>
    least(({ from, inward }) => {
      const reach =
        (Math.abs(dot(inward, right)) * aspect) ** 1.5 + (Math.abs(dot(inward, up)) * stretch) ** 1.5;
      return (2 * dot(subtract(middle, from), inward)) / reach ** (1 / 1.5);
    });
  // A triangle wastes its corners, and so its text goes closer to its sides.
  const fill = stretch > 1 ? 0.88 : outline.length === 3 ? 0.95 : 0.84;
  return {
    outline,
    normal,
    mark,
    place: (point) => [dot(subtract(point, middle), right), dot(subtract(point, middle), up) / stretch],
    room: (aspect) => Math.min(fill * fit(Math.max(aspect, 0.85)), TALLEST_TEXT),
  };
}

/** `outline` is what the bevel leaves flat of the face. */
export function panelsOf(shape: Shape, face: Face, outline: Vector[]): Panel[] {
  const markAt = (place: number): number => shape.readings.findIndex(({ index }) => index === place);
  if (shape.reads === 'face') return [panel(outline, face, face.up, markAt(shape.faces.indexOf(face)))];
  return outline.map((corner, index) => {
    const halfway = (step: number): Vector => mix(corner, outline.at((index + step) % outline.length)!, 0.5);
    const up = normalise(subtract(corner, face.centre));
    const kite = [corner, halfway(1), face.centre, halfway(-1)];
    return panel(kite, face, up, markAt(face.corners[index]!), CORNER_STRETCH);
  });
}
