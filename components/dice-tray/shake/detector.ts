/** In m/s², along the axes of the phone. */
export type Acceleration = readonly [x: number, y: number, z: number];

/** In m/s². It is more than gravity, which is the most that a walker or a runner falls with. */
const STROKE_ACCELERATION = 13;
/** There and back, twice. */
const STROKES_IN_A_SHAKE = 4;
/** No hand changes direction sooner. A phone that clatters on a table does. */
const SHORTEST_STROKE_MS = 45;
const LONGEST_STROKE_MS = 350;
/** A shake is over after so long without a stroke. */
const CALM_MS = 600;
/** What lasts longer than this is taken for gravity. */
const STEADY_MS = 1000;

const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, value, axis) => sum + value * b[axis]!, 0);

/** Tells a shake from other motion: it is several hard strokes in a row, each against the one before. */
export class ShakeDetector {
  #gravity: readonly number[] = [];
  #readAt = -Infinity;
  #stroke?: { direction: readonly number[]; at: number };
  #strokes = 0;
  #movedAt = -Infinity;
  #hasFired = false;

  /** Takes a reading with or without gravity, and its time in milliseconds. It is true once for each shake. */
  read(acceleration: Acceleration, at: number): boolean {
    const motion = this.#withoutGravity(acceleration, at);
    if (Math.hypot(...motion) < STROKE_ACCELERATION) return false;
    if (at - this.#movedAt > CALM_MS) {
      this.#hasFired = false;
      this.#stroke = undefined;
    }
    this.#movedAt = at;
    if (this.#stroke && dot(motion, this.#stroke.direction) > 0) return false;

    const interval = at - (this.#stroke?.at ?? -Infinity);
    this.#strokes = interval >= SHORTEST_STROKE_MS && interval <= LONGEST_STROKE_MS ? this.#strokes + 1 : 1;
    this.#stroke = { direction: motion, at };
    if (this.#hasFired || this.#strokes < STROKES_IN_A_SHAKE) return false;
    this.#hasFired = true;
    return true;
  }

  #withoutGravity(acceleration: Acceleration, at: number): number[] {
    const kept = Math.exp((this.#readAt - at) / STEADY_MS);
    this.#readAt = at;
    this.#gravity = acceleration.map((value, axis) => value + kept * ((this.#gravity[axis] ?? 0) - value));
    return acceleration.map((value, axis) => value - this.#gravity[axis]!);
  }
}
