import type { Work } from '../../../../src/roll/slices.js';
import { shapeOf, topFace, type Quaternion } from '../shapes/index.js';
import { bestOf, dot, multiply, rotate } from '../shapes/vector.js';
import { launchesOf } from './launch.js';
import { layFlat, LAY_FLAT_SECONDS } from './lay-flat.js';
import { RollingDie } from './rolling-die.js';
import { endOf, FRAMES_PER_SECOND } from './track.js';
import type { Recording, Throw, ThrownDie, Track } from './types.js';
import { traySizeFor } from './walls.js';
import { TrayWorld } from './world.js';

export { poseAt } from './track.js';
export { traySizeFor } from './walls.js';
export type { PlacedDie, Pose, Recording, Throw, ThrownDie, Track, TraySize } from './types.js';

const LONGEST_SECONDS = 2.9;

/** Runs the physics until every die lies flat and still, or time is up. */
function* tumble(thrown: Throw, seconds: number): Work<Track[]> {
  const { dice, tray, fixed = [] } = thrown;
  const world = new TrayWorld(tray, fixed);
  const launches = launchesOf(thrown);
  const rolling: RollingDie[] = [];
  const tracks: Track[] = [];

  for (let frame = 0; frame < seconds * FRAMES_PER_SECOND; frame++) {
    for (let index = 0; rolling.length < dice.length && index < dice.length; index++) {
      if (launches[index]!.frame !== frame) continue;
      const die = new RollingDie(world, dice[index]!.shape, launches[index]!);
      rolling.push(die);
      tracks[index] = { start: frame / FRAMES_PER_SECOND, poses: die.poses, impacts: die.impacts };
      yield;
    }
    world.step();
    for (const die of rolling) {
      die.follow();
      if (die.isStuck) die.nudge([...fixed, ...rolling]);
    }
    if (rolling.length === dice.length && rolling.every((die) => die.rests)) break;
    yield;
  }
  return tracks;
}

/** Of the symmetries that bring the target to the top, the one whose text points farthest from the viewer. */
function symmetryFor({ shape, target }: ThrownDie, rest: Quaternion): Quaternion {
  const { direction, index } = shape.readings[target]!;
  const landed = shape.readings[topFace(shape, rest)]!.direction;
  const fitting = shape.rotations.filter((rotation) => dot(rotate(direction, rotation), landed) > 0.999);
  if (shape.reads === 'corner') return fitting[0]!;
  const { up } = shape.faces[index]!;
  return bestOf(fitting, (rotation) => -rotate(up, multiply(rest, rotation))[2]);
}

/** The same motion of the same solid, with its faces renamed so that the target ends on top. */
function orientedToTarget(die: ThrownDie, { start, poses }: Track): Track {
  const symmetry = symmetryFor(die, poses.at(-1)!.rotation);
  return {
    start,
    poses: poses.map(({ position, rotation }) => ({ position, rotation: multiply(rotation, symmetry) })),
  };
}

/** Throws dice to rest, each with its target on top. Run it with `runSliced()`. */
export function* simulate(thrown: Throw): Work<Recording> {
  for (const { shape, target } of thrown.dice) {
    if (!shape.readings[target]) {
      throw new RangeError(`A die of ${shape.readings.length} faces has no face at index ${target}.`);
    }
  }
  const tumbled = yield* tumble(thrown, LONGEST_SECONDS - LAY_FLAT_SECONDS);
  const rested = yield* layFlat(thrown, tumbled);
  const tracks: Track[] = [];
  for (const [index, die] of thrown.dice.entries()) {
    tracks.push({ ...orientedToTarget(die, rested[index]!), impacts: tumbled[index]!.impacts });
    yield;
  }
  return { duration: Math.max(0, ...tracks.map(endOf)), tracks };
}

/** Builds the shapes and lets the compiler see the physics at work, so that the first real throw is quick. */
export function* warmUp(): Work<void> {
  const dice: ThrownDie[] = [];
  for (const faces of [6, 20, 8, 10, 12, 4, 2] as const) {
    dice.push({ shape: shapeOf(faces), target: 0 });
    yield;
  }
  for (const seed of ['a', 'b', 'c']) yield* simulate({ dice, tray: traySizeFor(dice.length, 1.5), seed });
}
