import type { Work } from '../../../../src/roll/slices.js';
import { add, distance, mix, mixRotations } from '../shapes/vector.js';
import { FRAMES_PER_SECOND } from './track.js';
import { hasRoom, laidFlat, liesFlat } from './rest.js';
import type { PlacedDie, Pose, Throw, Track } from './types.js';
import { wallsOf, type Wall } from './walls.js';

/** The longest that laying a die flat adds to a track. */
export const LAY_FLAT_SECONDS = 0.3;
const EASE_FRAMES = 4;
const SEARCH_STEP = 0.04;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The nearest place with room, along a spiral that covers the floor evenly. */
function* placeFor(die: PlacedDie, walls: readonly Wall[], others: readonly PlacedDie[]): Work<PlacedDie> {
  const farthest = 2 * Math.hypot(...walls.map(({ offset }) => offset));
  const reachAt = (step: number): number => SEARCH_STEP * step ** 0.6;
  for (let step = 0; reachAt(step) < farthest; step++) {
    const reach = reachAt(step);
    const angle = step * GOLDEN_ANGLE;
    const position = add(die.pose.position, [reach * Math.cos(angle), 0, reach * Math.sin(angle)]);
    const moved = { shape: die.shape, pose: { ...die.pose, position } };
    if (hasRoom(moved, walls, others)) return moved;
    yield;
  }
  throw new RangeError('The tray is too small for its dice.');
}

/** Slows into the rest, in a hop if it is far off. */
function approach(from: Pose, rest: Pose, frames: number): Pose[] {
  const far = distance(from.position, rest.position);
  const hop = far > 0.2 ? Math.min(0.6, far / 2) : 0;
  return Array.from({ length: frames - 1 }, (_, index) => {
    const time = (index + 1) / frames;
    const share = time * (2 - time);
    return {
      position: add(mix(from.position, rest.position, share), [0, hop * 4 * time * (1 - time), 0]),
      rotation: mixRotations(from.rotation, rest.rotation, share),
    };
  });
}

/**
 * Ends each track exactly flat, inside the tray and clear of the other dice. For nearly every die that is
 * less than the eye can see; one that the physics left cocked or moving is eased to the nearest free place.
 */
export function* layFlat({ dice, tray, fixed = [] }: Throw, tracks: readonly Track[]): Work<Track[]> {
  const walls = wallsOf(tray);
  const placed = [...fixed];
  const rested = [...tracks];
  const ends = dice.map(({ shape }, index) => {
    const pose = tracks[index]!.poses.at(-1)!;
    return { index, shape, pose, flat: liesFlat({ shape, pose }) };
  });
  // Those that lie well keep their places.
  for (const { index, shape, pose, flat } of ends.sort((a, b) => Number(b.flat) - Number(a.flat))) {
    const rest = yield* placeFor(laidFlat(shape, pose), walls, placed);
    placed.push(rest);
    const { start, poses } = tracks[index]!;
    const moving = poses.slice(0, poses.indexOf(pose) + 1);
    const near = flat && distance(pose.position, rest.pose.position) < 0.1;
    const frames = near ? EASE_FRAMES : LAY_FLAT_SECONDS * FRAMES_PER_SECOND;
    rested[index] = { start, poses: [...moving, ...approach(pose, rest.pose, frames), rest.pose] };
    yield;
  }
  return rested;
}
