// Works out a throw before it is played. In a change to a roll, some dice stay and the new ones are thrown among them.

import type { Work } from '../../../../src/roll/slices.js';
import type { TrayDie } from '../../scene-types.js';
import type { ShapedDie } from '../draw/renderer.js';
import type { FloorArea } from '../draw/view.js';
import type { PlacedDie } from '../simulate/index.js';
import type { HandThrow } from '../simulate/types.js';
import type { Camera } from './camera.js';
import {
  LEAVING,
  appearanceOf,
  placed,
  timelineOf,
  TRANSITION,
  type AnimatedDie,
  type Timeline,
} from './timeline.js';

/** A wave that takes longer had a die caught between others, so another tumble is tried. */
const SMOOTH_SECONDS = 2.3;
const MOST_TRIES = 4;
/** Each try takes time, and among so many dice a slow one is not noticed. */
const MOST_RETRIED_DICE = 20;

/** A player's dice between two throws. */
export interface Resting {
  held: AnimatedDie[];
  /** They are seen until the next throw starts. */
  leaving: AnimatedDie[];
}

/** Puts dice at rest, and keeps those that `dice` still has. They look as they did until they are revealed again. */
export function restingOf(animatedDice: readonly AnimatedDie[], dice: readonly TrayDie[]): Resting {
  const byId = new Map(dice.map((die) => [die.id, die]));
  const resting: Resting = { held: [], leaving: [] };
  for (const animated of animatedDice) {
    const hasLeft = Number.isFinite(animated.leavesAt);
    if (hasLeft) continue;
    const die = animated.die.id && byId.get(animated.die.id);
    const still: AnimatedDie = {
      ...animated,
      track: { start: -Infinity, poses: [animated.rest] },
      restsAt: -Infinity,
      before: animated.revealsAt === Infinity ? animated.before : appearanceOf(animated.die),
      revealsAt: Infinity,
    };
    if (die) resting.held.push({ ...still, die });
    else resting.leaving.push({ ...still, leavesAt: Infinity });
  }
  return resting;
}

/** The first smooth one of a few tumbles, or else the quickest. Throws if none finds room. */
function* bestTimeline(tumble: (attempt: number) => Work<Timeline>, tries: number): Work<Timeline> {
  let best: Timeline | undefined;
  for (let attempt = 0; attempt < tries; attempt++) {
    try {
      const timeline = yield* tumble(attempt);
      if (!best || timeline.slowestWave < best.slowestWave) best = timeline;
      if (best.slowestWave <= SMOOTH_SECONDS) break;
    } catch (error) {
      if (!best && attempt === tries - 1) throw error;
    }
  }
  return best!;
}

/** The held dice are revealed once the new ones have landed, as they would otherwise give the result away. */
function withResting(timeline: Timeline, { held, leaving }: Resting): Timeline {
  const firstSerial = 1 + Math.max(...[...held, ...leaving].map(({ serial }) => serial));
  const animatedDice = [
    ...held.map((animated) => ({ ...animated, revealsAt: timeline.seconds - TRANSITION })),
    ...timeline.animatedDice.map((animated) => ({ ...animated, serial: firstSerial + animated.serial })),
    ...leaving.map((animated) => ({ ...animated, leavesAt: 0 })),
  ];
  return { ...timeline, animatedDice };
}

/** Throws new dice onto the first of the floors that has room. `fixed` is every die that stays, the held ones too. */
export function* changeOf(
  shapedDice: readonly ShapedDie[],
  resting: Resting,
  floors: readonly FloorArea[],
  seed: string,
  fixed: readonly PlacedDie[],
  flick?: HandThrow,
): Work<{ timeline: Timeline; floor: FloorArea }> {
  const delay = resting.leaving.length > 0 && !flick ? LEAVING / 2 : 0;
  const tries = shapedDice.length > MOST_RETRIED_DICE ? 1 : MOST_TRIES;
  let failure: unknown;
  for (const floor of floors) {
    try {
      const tumble = (attempt: number): Work<Timeline> =>
        timelineOf(shapedDice, floor, `${seed}/${attempt}`, fixed, { delay, flick });
      return { timeline: withResting(yield* bestTimeline(tumble, tries), resting), floor };
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

export interface ThrowSetup {
  shapedDice: readonly ShapedDie[];
  /** The player's own dice that are in the tray. */
  resting: Resting;
  /** Every player's dice that stay. */
  staying: readonly AnimatedDie[];
  seed: string;
  flick?: HandThrow;
}

/** Works out a throw and its floor: a new roll gets a whole tray, and a change what is in view. */
export function* planThrow(
  { shapedDice, resting, staying, seed, flick }: ThrowSetup,
  camera: Camera,
): Work<{ timeline: Timeline; floor: FloorArea }> {
  const fixed = staying.map(placed);
  if (resting.held.length === 0) {
    const floor = camera.trayFor(shapedDice.length, staying, flick?.from);
    return { timeline: yield* timelineOf(shapedDice, floor, seed, fixed, { flick }), floor };
  }
  const floors = camera.floorsFor(staying.length + shapedDice.length);
  return yield* changeOf(shapedDice, resting, floors, seed, fixed, flick);
}
