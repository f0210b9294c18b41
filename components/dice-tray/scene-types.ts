// What the element and its lazy 3D chunk know of each other.

import type { Critical, RollResult } from '../../src/engine.js';
import type { DamageType } from '../../src/words/damage-types.js';
import type { Corner, Mark } from '../core/page-dice.js';

export type { Corner, Mark };

/** A built-in shape by its number of faces, or the corners of a convex solid. */
export type ShapeSource = 2 | 4 | 6 | 8 | 10 | 12 | 20 | readonly Corner[];

/** One solid in the tray. A d100 is two. */
export interface TrayDie {
  /** The same through the changes of a roll, for as long as the solid stays where it lies. */
  id?: symbol;
  shape: ShapeSource;
  /** What is drawn on each face. On an ordinary die, the face at index 0 is the 1. */
  marks: readonly Mark[];
  /** The index of the face that must end on top. */
  target: number;
  /** Dice of a higher wave are thrown once those of a lower one have landed. */
  wave: number;
  /** It fades once the dice that replace it have landed. */
  discarded?: 'dropped' | 'rerolled';
  critical?: Critical;
  /** Part of a d100, which has a colour of its own. */
  percentile?: boolean;
  label?: string;
  /** The colour of its label. */
  color?: string;
  /** The colour of a named die, which shows where it has no label. */
  ownColor?: string;
  /** The result that it shows, which says whose it is. A waiting die has none. */
  result?: RollResult;
}

export interface Look {
  /** A built-in or registered texture. */
  texture: string;
  /** A CSS colour, in place of the texture's own. */
  color?: string;
  /** In place of the texture: the look of a damage type. */
  damage?: DamageType;
  /** Dots in place of the numbers of an ordinary d6. */
  pips?: boolean;
}

export type Surface = 'felt' | 'wood' | 'none';

/** A die strikes something. */
export interface Impact {
  die: TrayDie;
  kind: 'die' | 'floor' | 'wall';
  /** From 0 to 1. */
  strength: number;
  /** Milliseconds from the start of its throw. */
  delay: number;
  /** From -1 at the left of the tray to 1 at its right. */
  pan: number;
}

export interface SceneStyle {
  lookOf(die: TrayDie): Look;
  /** The same seed gives the same patterns. */
  seed: string;
  /** What the dice lie on, which colours the light from below. */
  surface?: Surface;
}

/** How a hand lets the dice go. */
export interface Flick {
  /** Its direction on the screen, in radians clockwise from the right. */
  angle: number;
  /** From 0 to 1. */
  strength: number;
}

/** Where a die is seen, in CSS pixels from the tray's top left corner. */
export interface Spot {
  x: number;
  y: number;
  radius: number;
}

export interface SceneThrow {
  /** Other players' dice stay while there is room. */
  player: string;
  /** Those that lie in the tray already stay there, and the others are thrown. The player's other dice leave. */
  dice: readonly TrayDie[];
  /** Decides how the dice tumble. */
  seed: string;
  /** Throws them that way, from where the carried dice are if those are of the same shapes. */
  flick?: Flick;
  /** Ends the motion: the dice are put at rest as soon as that is known. */
  signal: AbortSignal;
  /** The dice start to move now. `cut` aborts if they are put at rest early, or leave. */
  onPlay?(impacts: readonly Impact[], cut: AbortSignal): void;
}

export interface Scene {
  /** Called after each frame that it draws. */
  onDraw?: () => void;
  /**
   * Resolves when the dice rest, or when they are replaced, cleared or disposed of first.
   * Rejects if they cannot be thrown, as for a registered shape or texture that is unfit.
   */
  throw(thrown: SceneThrow): Promise<void>;
  /**
   * Makes way for a throw of these dice, and ends the player's earlier one.
   * Gives whether they all lie in the tray already, in which case there is nothing to throw.
   */
  hold(player: string, dice: readonly TrayDie[]): boolean;
  /** Lines up dice that are yet to be thrown, until a throw or the next call. Rejects if they cannot be drawn. */
  showWaiting(dice: readonly TrayDie[]): Promise<void>;
  /** Lifts those of these dice that lie still, and holds them so many CSS pixels from their places. */
  carry(dice: readonly TrayDie[], right: number, down: number): void;
  /** Ends a `carry` that no throw follows. */
  putBack(): void;
  /** Where each die that is not in flight is seen. */
  readSpots(): Map<TrayDie, Spot>;
  /** For each die at rest, the index of the face that is on top as it is drawn. */
  readFaces(): Map<TrayDie, number>;
  setStyle(style: SceneStyle): void;
  /** In CSS pixels, and never zero. */
  resize(width: number, height: number): void;
  /** Has one player's dice fade away. */
  dismiss(player: string): void;
  /** Removes one player's dice, or everyone's. */
  clear(player?: string): void;
  /** Frees the GPU. */
  dispose(): void;
}

export interface SceneOptions {
  /** The dice lie on the page itself, and only their shadows are drawn beneath them. */
  overlay: boolean;
  /** The context was lost. The scene is then disposed of, and a later roll makes a new one on a new canvas. */
  onLost(): void;
}
