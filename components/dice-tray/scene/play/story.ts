import type { Work } from '../../../../src/odds/slices.js';
import type { TrayDie } from '../../scene-types.js';
import type { Figure, Piece } from '../draw/painter.js';
import { shapeOf } from '../shapes/index.js';
import { poseAt, simulate, type PlacedDie, type Pose, type Track, type TraySize } from '../simulate/index.js';

/** Seconds that a die takes to fade, or to light up. */
const TRANSITION = 0.35;
/** A recording ends with a moment in which nothing is seen to move, so what follows can start in it. */
const STILL_TAIL = 0.25;

/** One die's part in a story. Its times count from the story's start. */
export interface Part extends Piece {
  track: Track;
  rest: Pose;
  restsAt: number;
  fadesAt: number;
}

/** One throw, from the first die's entry to the last transition's end. */
export interface Story {
  parts: Part[];
  seconds: number;
}

/** How far a transition has come, easing in and out. */
export function progress(elapsed: number, length: number): number {
  const share = Math.min(Math.max(elapsed / length, 0), 1);
  return share * share * (3 - 2 * share);
}

export function pieceOf(die: TrayDie): Piece {
  const shape = shapeOf(die.shape);
  if (die.marks.length === shape.readings.length) return { die, shape };
  throw new RangeError(
    `The die has ${die.marks.length} sides, but its shape has ${shape.readings.length} faces.`,
  );
}

export const placed = ({ shape, rest }: Part): PlacedDie => ({ shape, pose: rest });

/** Throws each wave in turn, among the dice that already lie there. */
export function* storyOf(pieces: Piece[], tray: TraySize, seed: string, others: PlacedDie[]): Work<Story> {
  const parts = new Map<Piece, Part>();
  const landings: number[] = [];
  const waves = [...new Set(pieces.map(({ die }) => die.wave))].sort((a, b) => a - b);
  for (const wave of waves) {
    const thrown = pieces.filter(({ die }) => die.wave === wave);
    const dice = thrown.map(({ shape, die }) => ({ shape, target: die.target }));
    const fixed = [...others, ...[...parts.values()].map(placed)];
    const { duration, tracks } = yield* simulate({ dice, tray, fixed, seed: `${seed}/${wave}` });
    const start = landings.at(-1) ?? 0;
    const restsAt = start + Math.max(duration - STILL_TAIL, 0);
    landings.push(restsAt);
    thrown.forEach((piece, index) => {
      const { poses, start: delay } = tracks[index]!;
      const track = { poses, start: start + delay };
      parts.set(piece, { ...piece, track, rest: poses.at(-1)!, restsAt, fadesAt: Infinity });
    });
  }
  const end = landings.at(-1) ?? 0;
  for (const part of parts.values()) {
    if (part.die.discarded === 'dropped') part.fadesAt = end;
    if (part.die.discarded === 'rerolled') part.fadesAt = landings[waves.indexOf(part.die.wave) + 1] ?? end;
  }
  return { parts: pieces.map((piece) => parts.get(piece)!), seconds: end + TRANSITION };
}

/** How a die is at a moment of its story. */
export function figureAt(part: Part, seconds: number): Omit<Figure, 'skin'> {
  const settled = progress(seconds - part.restsAt, TRANSITION);
  const faded = progress(seconds - part.fadesAt, TRANSITION);
  const glow = part.die.critical && !part.die.discarded ? settled : 0;
  return { piece: part, pose: poseAt(part.track, seconds), settled, faded, glow, opacity: 1 - 0.54 * faded };
}
