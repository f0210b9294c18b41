import type { RigidBody } from 'crashcat';
import type { Shape, Vector } from '../shapes/index.js';
import { add, cross, dot, length, normalise, scale, subtract, UP } from '../shapes/vector.js';
import { FEEL } from './feel.js';
import { PADDING } from './hulls.js';
import type { Launch } from './launch.js';
import { FRAMES_PER_SECOND } from './playback.js';
import { liesFlat, topDirection } from './rest.js';
import type { PlacedDie, Pose } from './types.js';
import { gapTo, type Wall } from './walls.js';
import type { TrayWorld } from './world.js';

const FLOOR: Wall = { inward: UP, offset: 0 };
const SLOWEST_ENTRY = 6;
// Speeds of a die's corners.
const STILL = 0.25;
const SLUGGISH = 1.6;
/** For so many frames a die may teeter before it counts as cocked. */
const PATIENCE = 8;

/** A thrown die in the world, and the poses that it has gone through. */
export class RollingDie implements PlacedDie {
  readonly poses: Pose[];
  pose: Pose;
  readonly #world: TrayWorld;
  readonly #body: RigidBody;
  #gate: Wall | undefined;
  #stillFrames = 0;
  #stuckFrames = 0;

  constructor(
    world: TrayWorld,
    readonly shape: Shape,
    launch: Launch,
  ) {
    this.#world = world;
    this.#body = world.add(shape, launch);
    this.#gate = launch.gate;
    this.pose = launch.pose;
    this.poses = [launch.pose];
  }

  get rests(): boolean {
    return this.#body.sleeping;
  }

  /** It leans on something, lies on another die, or stands on its rim. */
  get isStuck(): boolean {
    return this.#stuckFrames > PATIENCE;
  }

  /** To be called after each step of the world. */
  follow(): void {
    if (!this.rests) {
      this.#readPose();
      if (this.#gate) this.#enter(this.#gate);
      else this.#slowDown();
    }
    this.poses.push(this.pose);
  }

  #readPose(): void {
    const { position: at, quaternion: turn } = this.#body;
    const position: [number, number, number] = [at[0], at[1] - PADDING * this.shape.restHeight, at[2]];
    this.pose = { position, rotation: [turn[0], turn[1], turn[2], turn[3]] };
    // A fast body sinks into the floor for a frame before it bounces.
    if (position[1] < this.shape.radius) position[1] -= Math.min(0, gapTo(FLOOR, this));
  }

  #enter(gate: Wall): void {
    if (gapTo(gate, this) > 0) {
      this.#world.enclose(this.#body);
      this.#gate = undefined;
      return;
    }
    const lacking = SLOWEST_ENTRY - dot(this.#body.motionProperties.linearVelocity, gate.inward);
    if (lacking > 0) this.#world.push(this.#body, scale(gate.inward, lacking), [0, 0, 0]);
  }

  #slowDown(): void {
    const motion = this.#body.motionProperties;
    const speed = length(motion.linearVelocity) + length(motion.angularVelocity) * this.shape.radius;
    const flat = speed < SLUGGISH && liesFlat(this);
    this.#stillFrames = flat && speed < STILL ? this.#stillFrames + 1 : 0;
    this.#stuckFrames = !flat && speed < SLUGGISH ? this.#stuckFrames + 1 : 0;
    if (this.#stillFrames >= 2) this.#world.sleep(this.#body);
    // Only the spin is damped: damping the fall would make dice float.
    const age = this.poses.length / FRAMES_PER_SECOND;
    motion.angularDamping = Math.max(0, age - FEEL.drag.from) * FEEL.drag.growth;
  }

  /** A small hop into the open, as if the tray had been tapped. */
  nudge(walls: readonly Wall[], others: readonly PlacedDie[]): void {
    const { position } = this.pose;
    const top = topDirection(this);
    let away: Vector = [top[0] * 0.3 + 1e-3, 0, top[2] * 0.3];
    for (const wall of walls) if (gapTo(wall, this) < 0.3) away = add(away, wall.inward);
    for (const other of others) {
      const [x, , z] = subtract(position, other.pose.position);
      const apart = Math.hypot(x, z);
      if (apart > 0 && apart < 2) away = add(away, scale([x, 0, z], (2 - apart) / apart));
    }
    const heading = normalise(away);
    this.#world.push(this.#body, add(scale(heading, 3), [0, 3, 0]), scale(cross(UP, heading), 4));
    this.#stuckFrames = this.#stillFrames = 0;
  }
}
