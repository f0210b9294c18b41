// Judges a recording from the dice's corners alone, sharing no code with the simulation. The benchmark uses it too.

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

function turned(point, [x, y, z, w]) {
  return [
    dot(point, [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)]),
    dot(point, [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)]),
    dot(point, [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)]),
  ];
}

export const cornersOf = ({ shape, pose }) =>
  shape.corners.map((corner) =>
    turned(corner, pose.rotation).map((value, axis) => value + pose.position[axis]),
  );

/** By the separating axis theorem, over every face and every pair of edges. */
export function overlaps(a, b) {
  if (Math.hypot(...minus(a.pose.position, b.pose.position)) > a.shape.radius + b.shape.radius) return false;
  const [ofA, ofB] = [cornersOf(a), cornersOf(b)];
  const separates = (axis) => {
    if (dot(axis, axis) < 1e-12) return false;
    const [onA, onB] = [ofA, ofB].map((corners) => corners.map((corner) => dot(corner, axis)));
    return Math.max(...onA) <= Math.min(...onB) || Math.max(...onB) <= Math.min(...onA);
  };
  const normals = ({ shape, pose }) => shape.faces.map(({ normal }) => turned(normal, pose.rotation));
  if ([...normals(a), ...normals(b)].some(separates)) return false;
  const edges = ({ shape }, at) =>
    shape.faces.flatMap(({ corners }) =>
      corners.flatMap((to, place) =>
        corners.at(place - 1) < to ? [minus(at[to], at[corners.at(place - 1)])] : [],
      ),
    );
  const edgesOfB = edges(b, ofB);
  return !edges(a, ofA).some((edge) => edgesOfB.some((other) => separates(cross(edge, other))));
}

/** The index of the mark on the highest face or corner. */
export function markOnTop({ shape, pose }) {
  const spots = shape.reads === 'corner' ? shape.corners : shape.faces.map(({ normal }) => normal);
  const heights = spots.map((spot) => turned(spot, pose.rotation)[1]);
  return shape.readings.findIndex(({ index }) => heights[index] === Math.max(...heights));
}

/** What is wrong with the way that a throw ends, in a word for each fault. */
export function faultsOf({ dice, tray, fixed = [] }, { tracks }) {
  const placed = [...fixed];
  return dice.flatMap(({ shape, target }, index) => {
    const die = { shape, pose: tracks[index].poses.at(-1) };
    const corners = cornersOf(die);
    const faults = {
      misread: markOnTop(die) !== target,
      cocked:
        !shape.faces.some((face) => face.corners.every((corner) => Math.abs(corners[corner][1]) < 1e-3)) ||
        corners.some(([, y]) => y < -1e-3),
      outside: corners.some(([x, , z]) => Math.abs(x) > tray.width / 2 || Math.abs(z) > tray.depth / 2),
      overlapping: placed.some((other) => overlaps(die, other)),
    };
    placed.push(die);
    return Object.keys(faults).filter((fault) => faults[fault]);
  });
}
