import type { TrayDie } from '../../scene-types.js';
import type { DieFrame } from '../draw/renderer.js';
import type { FloorArea } from '../draw/view.js';
import { multiply, rotationAbout } from '../shapes/vector.js';
import type { PlacedDie } from '../simulate/index.js';
import { extent } from './camera.js';
import { moved } from './timeline.js';

/** High enough to pass over the dice that stay. */
const HEIGHT = 1.4;
/** How far carried dice may stick out of the view, so that even those that fill it can move. */
const OVERHANG = 0.2;
/** Lifted dice are nearer to the eye, so only this share of the floor keeps them in view. */
const IN_VIEW = 0.85;
/** In radians, at the full height. */
const LEAN = 0.45;

const placedOf = ({ shaped, pose }: DieFrame): PlacedDie => ({ shape: shaped.shape, pose });

/** The dice that a finger has picked up. They are drawn from here until they are thrown or put back. */
export class Hand {
  dieFrames: readonly DieFrame[] = [];

  readonly #lying: readonly DieFrame[];
  readonly #ids: Set<TrayDie['id']>;

  constructor(lying: readonly DieFrame[]) {
    this.#lying = lying;
    this.#ids = new Set(lying.map(({ shaped }) => shaped.die.id));
  }

  get placedDice(): PlacedDie[] {
    return this.dieFrames.map(placedOf);
  }

  has({ id }: TrayDie): boolean {
    return this.#ids.has(id);
  }

  /** Holds the dice so far from where they lay, as far as the floor reaches. They lean the way that they are pulled. */
  moveTo(x: number, z: number, floor: FloorArea): void {
    const within = (wanted: number, axis: 0 | 2, middle: number, length: number): number => {
      const [low, high] = extent(this.#lying.map(placedOf), axis);
      const least = Math.min(middle - length / 2 - low, 0) - OVERHANG;
      const most = Math.max(middle + length / 2 - high, 0) + OVERHANG;
      return Math.min(Math.max(wanted, least), most);
    };
    const way = Math.hypot(x, z) || 1e-6;
    const lift = Math.min(0.4 + way, 1);
    const by = [
      within(x, 0, floor.x, floor.width * IN_VIEW),
      lift * HEIGHT,
      within(z, 2, floor.z, floor.depth * IN_VIEW),
    ] as const;
    const lean = rotationAbout([z / way, 0, -x / way], LEAN * Math.min(way, 1));
    this.dieFrames = this.#lying.map((dieFrame) => ({
      ...dieFrame,
      pose: moved({ ...dieFrame.pose, rotation: multiply(lean, dieFrame.pose.rotation) }, by),
      rested: 0,
      glow: 0,
    }));
  }
}
