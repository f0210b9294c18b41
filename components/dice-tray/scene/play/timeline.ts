import type { Critical } from '../../../../src/engine.js';
import type { Work } from '../../../../src/roll/slices.js';
import type { Impact, TrayDie } from '../../scene-types.js';
import type { DieFrame, ShapedDie } from '../draw/renderer.js';
import type { FloorArea } from '../draw/view.js';
import { shapeOf } from '../shapes/index.js';
import { add, type Vector } from '../shapes/vector.js';
import { poseAt, simulate, type PlacedDie, type Pose, type Track } from '../simulate/index.js';
import type { HandThrow } from '../simulate/types.js';

/** Seconds that a die takes to fade, or to light up. */
export const TRANSITION = 0.35;
/** Seconds that a replaced die takes to leave. */
export const LEAVING = 0.22;
/** A recording ends with a moment in which nothing is seen to move, so what follows can start in it. */
const STILL_TAIL = 0.25;
/** A roller waits only so long, so later throws join the last wave. */
const MOST_WAVES = 4;

/** How a die shows that it is discarded or critical. */
export interface Appearance {
  isFaded: boolean;
  aura?: Critical;
}

/** One die on a timeline. Its times count from the timeline's start. */
export interface AnimatedDie extends ShapedDie {
  /** Decides its pattern. No two of a player's dice have the same. */
  serial: number;
  track: Track;
  rest: Pose;
  restsAt: number;
  /** How it looks until `revealsAt`, when it starts to look as its die says. */
  before: Appearance;
  revealsAt: number;
  /** When it starts to leave, if it has been replaced. */
  leavesAt?: number;
}

/** One throw, from the first die's entry to the last transition's end. */
export interface Timeline {
  animatedDice: AnimatedDie[];
  seconds: number;
  /** Seconds that its slowest wave takes. */
  slowestWave: number;
}

/** How far a transition has come, easing in and out. */
export function progress(elapsed: number, length: number): number {
  const share = Math.min(Math.max(elapsed / length, 0), 1);
  return share * share * (3 - 2 * share);
}

export function withShape(die: TrayDie): ShapedDie {
  const shape = shapeOf(die.shape);
  if (die.marks.length === shape.readings.length) return { die, shape };
  throw new RangeError(
    `The die has ${die.marks.length} sides, but its shape has ${shape.readings.length} faces.`,
  );
}

export const placed = ({ shape, rest }: AnimatedDie): PlacedDie => ({ shape, pose: rest });

export function appearanceOf({ discarded, critical }: TrayDie): Appearance {
  return discarded ? { isFaded: true } : { isFaded: false, aura: critical };
}

export const moved = ({ position, rotation }: Pose, by: Vector): Pose => ({
  position: add(position, by),
  rotation,
});

export function wavesOf(shapedDice: readonly ShapedDie[]): ShapedDie[][] {
  const numbers = [...new Set(shapedDice.map(({ die }) => die.wave))].sort((a, b) => a - b);
  const waveOf = ({ die }: ShapedDie): number => Math.min(numbers.indexOf(die.wave), MOST_WAVES - 1);
  return numbers
    .slice(0, MOST_WAVES)
    .map((_, wave) => shapedDice.filter((shaped) => waveOf(shaped) === wave));
}

/** How the first wave of a throw starts. */
export interface Start {
  /** In seconds. */
  delay?: number;
  flick?: HandThrow;
}

/** Throws each wave in turn onto a floor, among the dice that already lie there. */
export function* timelineOf(
  shapedDice: readonly ShapedDie[],
  floor: FloorArea,
  seed: string,
  others: readonly PlacedDie[],
  { delay = 0, flick }: Start = {},
): Work<Timeline> {
  const animatedDice = new Map<ShapedDie, AnimatedDie>();
  const waves = wavesOf(shapedDice);
  const landings: number[] = [];
  let slowestWave = 0;
  // The physics has the middle of its tray at the origin.
  const centred = ({ shape, pose }: PlacedDie): PlacedDie => ({
    shape,
    pose: moved(pose, [-floor.x, 0, -floor.z]),
  });
  for (const [wave, thrown] of waves.entries()) {
    const dice = thrown.map(({ shape, die }) => ({ shape, target: die.target }));
    const fixed = [...others, ...[...animatedDice.values()].map(placed)].map(centred);
    const byHand = flick && { ...flick, from: wave === 0 ? flick.from.map(centred) : [] };
    const { duration, tracks } = yield* simulate({
      dice,
      tray: floor,
      fixed,
      seed: `${seed}/${wave}`,
      flick: byHand,
    });
    const start = landings.at(-1) ?? delay;
    const restsAt = start + Math.max(duration - STILL_TAIL, 0);
    landings.push(restsAt);
    slowestWave = Math.max(slowestWave, duration);
    thrown.forEach((shaped, index) => {
      const poses = tracks[index]!.poses.map((pose) => moved(pose, [floor.x, 0, floor.z]));
      const track = { ...tracks[index], poses, start: start + tracks[index]!.start };
      const look = { serial: shapedDice.indexOf(shaped), before: { isFaded: false }, revealsAt: restsAt };
      animatedDice.set(shaped, { ...shaped, ...look, track, rest: poses.at(-1)!, restsAt });
    });
  }
  const end = landings.at(-1) ?? delay;
  for (const [wave, thrown] of waves.entries()) {
    for (const animated of thrown.map((shaped) => animatedDice.get(shaped)!)) {
      if (animated.die.discarded === 'dropped') animated.revealsAt = end;
      if (animated.die.discarded === 'rerolled') animated.revealsAt = landings[wave + 1] ?? end;
    }
  }
  return {
    animatedDice: shapedDice.map((shaped) => animatedDice.get(shaped)!),
    seconds: end + TRANSITION,
    slowestWave,
  };
}

/** How a die is at a moment of its timeline. */
export function dieFrameAt(animated: AnimatedDie, seconds: number): Omit<DieFrame, 'skin'> {
  const { before, leavesAt = Infinity } = animated;
  const after = appearanceOf(animated.die);
  const revealed = progress(seconds - animated.revealsAt, TRANSITION);
  const between = (from: boolean, to: boolean): number => (from ? 1 - revealed : 0) + (to ? revealed : 0);
  const faded = between(before.isFaded, after.isFaded);
  const present = 1 - progress(seconds - leavesAt, LEAVING);
  return {
    shaped: animated,
    // A die that leaves is picked up.
    pose: moved(poseAt(animated.track, seconds), [0, 1 - present, 0]),
    rested: progress(seconds - animated.restsAt, TRANSITION),
    faded,
    glow: between(!!before.aura, !!after.aura) * present,
    aura: after.aura ?? before.aura,
    opacity: (1 - 0.54 * faded) * present,
  };
}

/** The impacts of a timeline that is played in so many milliseconds, in their order. */
export function impactsOf({ animatedDice, seconds }: Timeline, floor: FloorArea, length: number): Impact[] {
  const impacts = animatedDice.flatMap(({ die, track }) =>
    (track.impacts ?? []).map(({ after, kind, strength }) => {
      const time = track.start + after;
      const pan = (2 * (poseAt(track, time).position[0] - floor.x)) / floor.width;
      return { die, kind, strength, delay: (time / seconds) * length, pan: Math.min(Math.max(pan, -1), 1) };
    }),
  );
  return impacts.sort((a, b) => a.delay - b.delay);
}
