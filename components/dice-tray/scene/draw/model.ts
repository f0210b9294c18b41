import { Geometry, type OGLRenderingContext } from 'ogl';
import type { Face, Shape } from '../shapes/index.js';
import { add, cross, dot, mean, mix, normalise, scale, subtract, type Vector } from '../shapes/vector.js';
import { panelsOf, type Panel } from './panels.js';

/** What is drawn for a shape. */
export interface Model {
  /** With rounded edges. */
  body: Geometry;
  /** The plain solid twice over: for the shadow that it casts, and for the dark where it meets the floor. */
  shadow: Geometry;
  /** One for each mark. */
  panels: Panel[];
}

type Vertex = Record<string, readonly number[]> & { position: Vector };

const NO_MARK = [0, 0, -1];

function geometryOf(gl: OGLRenderingContext, polygons: Vertex[][]): Geometry {
  const vertices = [...new Set(polygons.flat())];
  const numbers = new Map(vertices.map((vertex, index) => [vertex, index]));
  const triangles = polygons.flatMap((polygon) => {
    const [a, b, c] = polygon.map(({ position }) => position) as [Vector, Vector, Vector];
    const facesOut = dot(cross(subtract(b, a), subtract(c, a)), a) > 0;
    const ring = (facesOut ? polygon : [...polygon].reverse()).map((vertex) => numbers.get(vertex)!);
    return ring.slice(2).flatMap((last, index) => [ring[0]!, ring[index + 1]!, last]);
  });
  const geometry = new Geometry(gl, { index: { data: new Uint16Array(triangles) } });
  for (const [name, { length }] of Object.entries(vertices[0]!)) {
    const data = new Float32Array(vertices.flatMap((vertex) => vertex[name]!));
    geometry.addAttribute(name, { size: length, data });
  }
  return geometry;
}

/** The point that lies one unit beyond each of the planes that meet at a corner. */
function mitre(faces: Face[]): Vector {
  const [a, b, c] = faces.map(({ normal }) => normal) as [Vector, Vector, Vector];
  return scale(add(cross(a, b), add(cross(b, c), cross(c, a))), 1 / dot(a, cross(b, c)));
}

/** A smaller solid with a ball rolled over it: faces stay in their planes, and edges and corners are round. */
function rounded(shape: Shape): { polygons: Vertex[][]; panels: Panel[] } {
  const facesAt = shape.corners.map((_, corner) =>
    shape.faces.filter((face) => face.corners.includes(corner)),
  );
  const edges = shape.faces.flatMap((face) =>
    face.corners.flatMap((from, index) => {
      const to = face.corners.at(index - 1)!;
      const other = facesAt[from]!.find((next) => next !== face && next.corners.includes(to))!;
      const angle = Math.acos(dot(face.normal, other.normal));
      return from < to ? [{ from, to, normals: [face.normal, other.normal] as const, angle }] : [];
    }),
  );
  const sharpest = Math.max(...edges.map(({ angle }) => angle));
  const radius = Math.min(0.075 / Math.tan(sharpest / 2), 0.085, shape.restHeight * 0.4);
  const cores = shape.corners.map((corner, index) => subtract(corner, scale(mitre(facesAt[index]!), radius)));
  const onBall = (corner: number, normal: Vector): Vector => add(cores[corner]!, scale(normal, radius));
  const curved = (corner: number, normal: Vector, rounding: number[]): Vertex => {
    return { position: onBall(corner, normal), normal, mark: NO_MARK, rounding };
  };

  const panels = shape.faces.flatMap((face) => {
    const outline = face.corners.map((corner) => onBall(corner, face.normal));
    return panelsOf(shape, face, outline);
  });
  const polygons = panels.map(({ outline, normal, place, mark }) =>
    outline.map((position): Vertex => ({
      position,
      normal,
      mark: [...place(position), mark],
      rounding: [0, 0],
    })),
  );
  for (const { from, to, normals, angle } of edges) {
    const shares = angle > 0.9 ? [0, 0.28, 0.5, 0.72, 1] : [0, 0.5, 1];
    const [near, far] = [from, to].map((corner, end) => {
      const tipNormal = normalise(mean(facesAt[corner]!.map(({ normal }) => normal)));
      const tip = curved(corner, tipNormal, [1, end * 2 - 1]);
      const arc = shares.map((share) =>
        curved(corner, normalise(mix(...normals, share)), [4 * share * (1 - share), end * 2 - 1]),
      );
      polygons.push(...arc.slice(1).map((next, index) => [tip, arc[index]!, next]));
      return arc;
    }) as [Vertex[], Vertex[]];
    polygons.push(...near.slice(1).map((next, index) => [near[index]!, next, far[index + 1]!, far[index]!]));
  }
  return { polygons, panels };
}

export function modelOf(gl: OGLRenderingContext, shape: Shape): Model {
  const { polygons, panels } = rounded(shape);
  const shadows = [0, 1].flatMap((contact) => {
    const vertices = shape.corners.map((position) => ({ position, contact: [contact] }));
    return shape.faces.map(({ corners }) => corners.map((corner) => vertices[corner]!));
  });
  return {
    body: geometryOf(gl, polygons),
    shadow: geometryOf(gl, shadows),
    panels: shape.readings.map((_, index) => panels.find(({ mark }) => mark === index)!),
  };
}
