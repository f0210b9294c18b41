import { floorInView, type FloorArea } from '../draw/view.js';
import { traySizeFor, type PlacedDie, type TraySize } from '../simulate/index.js';
import { placed, progress, type AnimatedDie } from './timeline.js';

/** How long the camera takes to move. */
export const GLIDE_MS = 650;
/** Flicked dice start in view, and would outrun a slower camera. */
const DASH_MS = 240;

/** The edge of a d6 at its largest, in CSS pixels. */
const LARGEST_DIE = { overlay: 62, thrown: 84, close: 112 };
const MOST_ZOOM = 1.7;
/** Floor around the dice in a close view, for their shadows and glow. */
const MARGIN = 0.3;
/** The least floor that a change is thrown on. It is less than a roll gets, so that the camera can stay. */
const TIGHT_AREA = { bare: 3, perDie: 2.4 };
const LEAST_GROWTH = 1.2;

/** From where to where dice reach, along X or Z. */
export function extent(dice: readonly PlacedDie[], axis: 0 | 2): [low: number, high: number] {
  return [
    Math.min(...dice.map(({ pose, shape }) => pose.position[axis] - shape.radius)),
    Math.max(...dice.map(({ pose, shape }) => pose.position[axis] + shape.radius)),
  ];
}

/** Decides how large the tray is, and what part of it the camera looks at. */
export class Camera {
  /** In CSS pixels. */
  size = { width: 300, height: 150 };
  #tray: TraySize = { width: 8, depth: 8 };
  #from: FloorArea = { x: 0, z: 0, ...this.#tray };
  #to = this.#from;
  #movedAt = -Infinity;
  #isClose = false;
  #isDashing = false;

  constructor(private readonly overlay: boolean) {}

  /** All the floor that is seen once the camera has arrived. */
  get floorInView(): FloorArea {
    return floorInView(this.#to, this.size.width / this.size.height);
  }

  /** A tray of the canvas's shape, with room for so many more dice beside those that stay. It reaches beneath those in the hand. */
  trayFor(count: number, staying: readonly AnimatedDie[], inHand: readonly PlacedDie[] = []): FloorArea {
    const present = [...staying.map(placed), ...inHand];
    const { width, height } = this.size;
    const needed = traySizeFor(count + staying.length, width / height);
    const largest = this.overlay ? LARGEST_DIE.overlay : LARGEST_DIE.thrown;
    const span = (axis: 0 | 2): number =>
      present.length ? 2 * Math.max(...extent(present, axis).map(Math.abs)) : 0;
    return {
      x: 0,
      z: 0,
      width: Math.max(needed.width, width / largest, span(0)),
      depth: Math.max(needed.depth, height / largest, span(2)),
    };
  }

  /** Where a change may be thrown, best first: on the floor that is in view, or else on more around it. */
  floorsFor(total: number): FloorArea[] {
    const aspect = this.size.width / this.size.height;
    const seen = this.floorInView;
    const needed = traySizeFor(total, aspect);
    const growth = Math.max(needed.width / seen.width, needed.depth / seen.depth, LEAST_GROWTH);
    const wider = { ...seen, width: seen.width * growth, depth: seen.depth * growth };
    return seen.width * seen.depth >= TIGHT_AREA.bare + TIGHT_AREA.perDie * total ? [seen, wider] : [wider];
  }

  /** Brings a change's floor into view. The camera then stays, so that held dice stay put on the screen too. */
  keepInView(floor: FloorArea, now: number): void {
    const seen = this.floorInView;
    this.#isClose = true;
    if (floor.width > seen.width || floor.depth > seen.depth) this.#move(floor, now);
  }

  /** Draws back to the whole tray for a throw. */
  open(tray: FloorArea, now: number, isFlicked = false): void {
    this.#tray = tray;
    this.#isClose = false;
    this.#move(tray, now);
    this.#isDashing = isFlicked;
  }

  /** Moves in on where the dice end, so that their numbers are large. Dice on the page itself stay put. */
  closeIn(animatedDice: readonly AnimatedDie[], now: number): void {
    if (this.#isClose || this.overlay || animatedDice.length === 0) return;
    this.#isClose = true;
    const along = (axis: 0 | 2, whole: number, pixels: number): [middle: number, length: number] => {
      const [low, high] = extent(animatedDice.map(placed), axis);
      return [
        (low + high) / 2,
        Math.max(Math.min(high - low + 2 * MARGIN, whole), whole / MOST_ZOOM, pixels / LARGEST_DIE.close),
      ];
    };
    const [x, width] = along(0, this.#tray.width, this.size.width);
    const [z, depth] = along(2, this.#tray.depth, this.size.height);
    this.#move({ x, z, width, depth }, now);
  }

  /** Ends any move at once. */
  finishMove(): void {
    this.#movedAt = -Infinity;
  }

  areaAt(now: number): FloorArea {
    const share = progress(now - this.#movedAt, this.#isDashing ? DASH_MS : GLIDE_MS);
    const mix = (key: keyof FloorArea): number => this.#from[key] * (1 - share) + this.#to[key] * share;
    return { x: mix('x'), z: mix('z'), width: mix('width'), depth: mix('depth') };
  }

  #move(to: FloorArea, now: number): void {
    this.#from = this.areaAt(now);
    this.#to = to;
    this.#movedAt = now;
    this.#isDashing = false;
  }
}
