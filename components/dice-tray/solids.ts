// Chooses the solids that show a result's dice.

import type { Die, RollResult } from '../../src/engine.js';
import { dieName, faceOn, sideCount, sideOf } from '../../src/syntax/die-kind.js';
import { colorOf, definitionOf, markOn } from '../ui/die-marks.js';
import { placedDice } from '../ui/die-places.js';
import { labelColors } from '../ui/label-colors.js';
import { lookOfDie, type DieLook } from '../ui/shown-game.js';
import type { Mark, ShapeSource, TrayDie } from './scene-types.js';

const MOST_SOLIDS = 100;
const SHAPES = [2, 4, 6, 8, 10, 12, 20] as const;

export interface Solid extends TrayDie {
  /** What a result records for each of its faces. */
  faces: readonly number[];
}

/** One die of a result, and the one or two solids that show it. */
export interface ShownDie {
  die: Die;
  /** Its index in the result's dice. */
  index: number;
  result: RollResult;
  solids: Solid[];
}

export interface RollSolids {
  result: RollResult;
  /** A die that took another's place is listed in that place. */
  shownDice: ShownDie[];
  /** How many more dice there were than the tray takes. */
  more: number;
}

type Body = Pick<Solid, 'shape' | 'faces' | 'marks' | 'target' | 'percentile'>;

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The smallest built-in shape with enough faces, or else the largest. A d3 is a cube, as real ones are. */
function shapeFor(sides: number): number {
  return sides === 3 ? 6 : (SHAPES.find((faces) => faces >= sides) ?? 20);
}

/** The tens and the units of a d100. On each, the last face is the zero. */
function percentilePair(face: number): Body[] {
  return [10, 1].map((unit) => {
    const faces = range(10).map((index) => ((index + 1) % 10) * unit);
    const marks = faces.map((value) => String(value).padStart(String(unit).length, '0'));
    return { shape: 10, faces, marks, target: (Math.floor(face / unit) + 9) % 10, percentile: true };
  });
}

/** `marks` caches the marks of this kind of die by side, since a face from another page may bear a huge text. */
function bodiesOf(look: DieLook, face: number, dieIndex: number, marks: Mark[]): Body[] {
  const { kind } = look;
  const definition = definitionOf(kind);
  if (kind === 100 && !definition && look.markOn?.(0) === undefined) return percentilePair(face);
  const count = sideCount(kind);
  const size = definition?.corners ? count : shapeFor(count);
  const landed = Math.max(sideOf(kind, face), 0);
  const sides = range(size).map((index) => {
    // A large die bears the decided side among a spread of its others.
    if (count > size) return (landed + Math.floor((index * count) / size)) % count;
    // A small one repeats its sides. A d3 has each on two opposite faces.
    return count * 2 === size ? Math.min(index, size - 1 - index) : index % count;
  });
  const faces = sides.map((side) => faceOn(kind, side));
  const candidates = range(size).filter((index) => faces[index] === face);
  return [
    {
      shape: definition?.corners ?? (size as ShapeSource),
      faces,
      marks: sides.map((side) => (marks[side] ??= look.markOn?.(side) ?? markOn(kind, side))),
      target: candidates[dieIndex % candidates.length] ?? 0,
    },
  ];
}

/** `color` is that of its label. In a game, that only stands in for the game's own, and no label is a damage type. */
function paintOf(
  { label }: Die,
  { kind, game, ownColor = colorOf(kind) }: DieLook,
  color?: string,
): Pick<Solid, 'label' | 'color' | 'ownColor'> {
  return game && label ? { label: '', color: ownColor ?? color } : { label, color, ownColor };
}

/** The indexes of the dice that belong in the tray, in the order of their places. */
function indexesInTray(result: RollResult, earlier?: RollSolids): number[] {
  const { dice, changes = [] } = result;
  const unseen = changes.slice(earlier?.result.changes?.length);
  // Dice that a modifier rerolls are thrown and then fade, unless the tray has missed a step.
  const isInStep = unseen.length === (earlier ? 1 : 0);
  const firstNew = isInStep ? (earlier?.result.dice.length ?? 0) : dice.length;
  // They leave with the next dice that the player rerolls.
  const isReroll = unseen.some((change) => 'reroll' in change);
  const staying = new Set(isReroll ? [] : earlier?.shownDice.map(({ index }) => index));
  return placedDice(result)
    .filter(({ die, index }) => die.discarded !== 'rerolled' || index >= firstNew || staying.has(index))
    .map(({ index }) => index);
}

/** `earlier` is of the result that this one is a change of. Its solids go on showing their dice. */
export function solidsFor(result: RollResult, earlier?: RollSolids): RollSolids {
  const { dice } = result;
  const colors = labelColors(result);
  const indexes = indexesInTray(result, earlier);
  const held = new Map(earlier?.shownDice.map(({ index, solids }) => [index, solids]));
  const marksByDie = new Map<string, Mark[]>();
  const shownDice: ShownDie[] = [];
  let solidCount = 0;
  for (const index of indexes) {
    const die = dice[index]!;
    const look = lookOfDie(die, result);
    // Two dice of a game may differ only in their labels.
    const name = [dieName(look.kind), ...(look.game ? [die.name, die.label] : [])].join();
    const marks = marksByDie.get(name) ?? [];
    marksByDie.set(name, marks);
    const bodies = held.get(index) ?? bodiesOf(look, die.face, index, marks);
    solidCount += bodies.length;
    if (solidCount > MOST_SOLIDS) break;
    const { critical, label, kept, discarded = kept ? undefined : 'dropped' } = die;
    // A die that the player rerolled waits for no other.
    const wave = die.replaces === undefined ? (die.wave ?? 0) : 0;
    const state = { result, wave, discarded, critical, ...paintOf(die, look, colors.get(label ?? '')) };
    const solids = bodies.map((body) => ({ id: Symbol(), ...body, ...state }));
    shownDice.push({ die, index, result, solids });
  }
  return { result, shownDice, more: indexes.length - shownDice.length };
}

export const solidsOf = (shownDice: readonly ShownDie[]): Solid[] =>
  shownDice.flatMap(({ solids }) => solids);

/** What a die shows, given the top face of each solid at rest. Nothing while any of them is not. */
export function faceOf({ solids }: ShownDie, tops: ReadonlyMap<TrayDie, number>): number | undefined {
  const sum = solids.reduce((total, solid) => total + (solid.faces[tops.get(solid) ?? -1] ?? NaN), 0);
  if (Number.isNaN(sum)) return undefined;
  // The 00 and the 0 of a d100 stand for 100.
  return solids.length > 1 && sum === 0 ? 100 : sum;
}
