import { seed, type Seed } from '../../../../src/random/seed.js';
import type { Vector } from '../shapes/index.js';
import {
  add,
  bestOf,
  cross,
  dot,
  length,
  normalise,
  rotate,
  rotationAbout,
  scale,
  subtract,
  unitRotation,
  UP,
} from '../shapes/vector.js';
import { TUNING } from './tuning.js';
import { FRAMES_PER_SECOND } from './track.js';
import type { HandThrow, Pose, Throw } from './types.js';
import { gapTo, wallsOf, type Wall } from './walls.js';

export interface Launch {
  frame: number;
  pose: Pose;
  velocity: Vector;
  spin: Vector;
  /** The wall that it flies in over, unless it starts inside the tray. */
  gate: Wall | undefined;
}

/** Between dice that leave the hand together. */
const SPACING = 1.9;
const MOST_ROWS = 5;
const RANDOM_STEPS = 2 ** 24;

interface Randomness {
  generator: Seed;
  between: (low: number, high: number) => number;
  around: (spread: number) => number;
}

function randomnessOf(key: string): Randomness {
  const generator = seed(key);
  const between = (low: number, high: number): number =>
    low + ((high - low) * generator.roll(0, RANDOM_STEPS)) / RANDOM_STEPS;
  return { generator, between, around: (spread) => between(-spread, spread) };
}

const headingOf = ({ angle }: HandThrow): Vector => [Math.cos(angle), 0, Math.sin(angle)];
const lanesIn = (breadth: number): number => Math.max(1, Math.floor(breadth / SPACING));

/** The dice fly on from the hand. Gives nothing unless it holds a die for each of them. */
function fromHand(
  { dice, tray }: Throw,
  flick: HandThrow,
  { between, around }: Randomness,
): Launch[] | undefined {
  const inHand = [...flick.from];
  const { weakest, strongest } = TUNING.flick;
  // The same flick takes the dice about as far across a tray of any size.
  const reach = Math.min(Math.max(((tray.width * tray.depth) / 25) ** 0.2, 0.7), 1.4);
  const speed = (weakest + (strongest - weakest) * flick.strength) * reach;
  const launches: Launch[] = [];
  for (const { shape } of dice) {
    const index = inHand.findIndex((die) => die.shape === shape);
    if (index < 0) return undefined;
    const { pose } = inHand.splice(index, 1)[0]!;
    const position = wallsOf(tray).reduce(
      (inside, wall) => add(inside, scale(wall.inward, Math.max(0, 0.05 - gapTo(wall, { shape, pose })))),
      pose.position,
    );
    const heading = rotate(headingOf(flick), rotationAbout(UP, around(0.2)));
    // Even the weakest flick spins them well, or they would be seen to keep their faces.
    const roll = scale(cross(UP, heading), between(12, 18));
    launches.push({
      frame: 0,
      pose: { ...pose, position },
      velocity: add(scale(heading, speed * between(0.85, 1.1)), [0, between(3, 6), 0]),
      spin: add(roll, [around(8), around(12), around(8)]),
      gate: undefined,
    });
  }
  return launches;
}

/** Behind a flick, or else at an end, for the longest tumble. Many dice cannot pass through a narrow end. */
function gateOf({ dice, tray, flick }: Throw, generator: Seed): Wall {
  const walls = wallsOf(tray);
  const fitsAnEnd = dice.length <= 3 * lanesIn(Math.min(tray.width, tray.depth));
  const isWide = tray.width >= tray.depth;
  const sideways = fitsAnEnd ? isWide : !isWide;
  if (!flick) return walls[sideways ? generator.roll(0, 1) : 2]!;
  const longSides = isWide ? walls.slice(2) : walls.slice(0, 2);
  return bestOf(fitsAnEnd ? walls : longSides, ({ inward }) => dot(inward, headingOf(flick)));
}

/** A handful of dice, let go row by row from beyond one edge and aimed to come to rest about the middle. */
function fromEdge(thrown: Throw, { generator, between, around }: Randomness): Launch[] {
  const { dice, tray, flick } = thrown;
  const gate = gateOf(thrown, generator);
  const sideways = gate.inward[0] !== 0;
  const breadth = sideways ? tray.depth : tray.width;
  const across = cross(UP, gate.inward);
  const at = (forward: number, aside: number): Vector =>
    add(scale(gate.inward, forward), scale(across, aside));

  const rows = Math.ceil(dice.length / lanesIn(breadth));
  const lanes = Math.ceil(dice.length / rows);
  const slack = Math.max(0, breadth - lanes * SPACING) / 2;
  // A slanting flick comes from one corner.
  const hand = flick ? -slack * dot(across, headingOf(flick)) : around(slack);
  const force = flick ? 0.8 + 0.6 * flick.strength : 1;
  const rowSeconds = 0.12 * Math.min(1, MOST_ROWS / rows);
  const patch = 1.2 * Math.sqrt(dice.length);
  // Uneven, so that rows do not show. What is high above the near edge is seen against the tray, so it starts farther out.
  const setBacks = Array.from(
    { length: lanes },
    () => (sideways ? 1 : 2) + between(0, lanes > 1 ? 1.2 : 0.3),
  );
  // Dice of one kind are listed together, but should not land together.
  const places = [...dice.keys()];

  return dice.map(() => {
    const place = places.splice(generator.roll(0, places.length - 1), 1)[0]!;
    const row = Math.floor(place / lanes);
    const lane = (place % lanes) - (Math.min(lanes, dice.length - row * lanes) - 1) / 2;
    const from = at(-gate.offset - setBacks[place % lanes]!, hand + lane * SPACING);
    // The first row goes farthest, out of the way of the next.
    const lead = 1 - (2 * row + 1) / rows;
    const aim = at(
      lead * Math.min(patch, gate.offset),
      lane * Math.min(SPACING * 1.2, breadth / lanes) + around(0.8),
    );
    const way = subtract(aim, from);
    const heading = normalise(way);
    const speed = (TUNING.throw.speed + TUNING.throw.perUnit * length(way)) * between(0.92, 1.08) * force;
    const roll = scale(cross(UP, heading), between(8, 16));
    return {
      frame: Math.round(row * rowSeconds * FRAMES_PER_SECOND),
      pose: {
        position: add(from, [0, between(2, 2.6), 0]),
        rotation: unitRotation([around(1), around(1), around(1), around(1)]),
      },
      velocity: add(scale(heading, speed), [0, between(1, 4), 0]),
      spin: add(roll, [around(14), around(12), around(14)]),
      gate,
    };
  });
}

/** How each die of a throw starts. */
export function launchesOf(thrown: Throw): Launch[] {
  const random = randomnessOf(thrown.seed);
  return (thrown.flick && fromHand(thrown, thrown.flick, random)) ?? fromEdge(thrown, random);
}
