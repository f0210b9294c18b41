import type { RigidBody } from 'crashcat';
import type { Shape, Vector } from '../shapes/index.js';
import { add, cross, dot, length, normalise, scale, subtract, UP } from '../shapes/vector.js';
import { TUNING } from './tuning.js';
import { PADDING } from './hulls.js';
import type { TrackImpact } from './impacts.js';
import type { Launch } from './launch.js';
import { liesFlat, topDirection } from './rest.js';
import type { PlacedDie, Pose } from './types.js';
import { FLOOR, gapTo, type Wall } from './walls.js';
import type { TrayWorld } from './world.js';

const SLOWEST_ENTRY = 6;
// Speeds of a die's corners.
const STILL = 0.4;
const SLUGGISH = 2;
// A die that teeters for so many frames is cocked. It is first let slip, and then nudged.
const SLIP_AFTER = 4;
const NUDGE_AFTER = 12;
/** It counts as lying on another die when its lowest corner is this high. */
const PERCHED = 0.1;

const cubed = (value: number): number => value * value * value;

/** A thrown die in the world, and the poses that it has gone through. */
export class RollingDie implements PlacedDie {
  readonly poses: Pose[];
  readonly impacts: readonly TrackImpact[];
  pose: Pose;
  readonly #world: TrayWorld;
  readonly #body: RigidBody;
  #gate: Wall | undefined;
  #age = 0;
  #stillFrames = 0;
  #stuckFrames = 0;

  constructor(
    world: TrayWorld,
    readonly shape: Shape,
    launch: Launch,
  ) {
    this.#world = world;
    this.#body = world.add(shape, launch);
    this.impacts = world.impacts.follow(this.#body);
    this.#gate = launch.gate;
    this.pose = launch.pose;
    this.poses = [launch.pose];
  }

  get rests(): boolean {
    return this.#body.sleeping;
  }

  /** It leans on something, lies on another die, or stands on its rim. */
  get isStuck(): boolean {
    return this.#stuckFrames > NUDGE_AFTER;
  }

  /** To be called after each step of the world. */
  follow(): void {
    this.#age += this.#world.stepSeconds;
    if (!this.rests) {
      const clearance = this.#readPose();
      if (this.#gate) this.#enter(this.#gate);
      else this.#bringToRest(clearance);
    }
    this.poses.push(this.pose);
  }

  /** Returns the gap beneath the die. */
  #readPose(): number {
    const { position: at, quaternion } = this.#body;
    const position: [number, number, number] = [at[0], at[1] - PADDING * this.shape.restHeight, at[2]];
    this.pose = { position, rotation: [quaternion[0], quaternion[1], quaternion[2], quaternion[3]] };
    const clearance = gapTo(FLOOR, this);
    // A fast body sinks into the floor or a wall for a frame before it bounces.
    position[1] -= Math.min(0, clearance);
    for (const wall of this.#world.walls) {
      if (this.#gate || wall.offset + dot(position, wall.inward) > this.shape.radius) continue;
      const sunk = Math.min(0, gapTo(wall, this));
      position[0] -= sunk * wall.inward[0];
      position[2] -= sunk * wall.inward[2];
    }
    return clearance;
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

  #bringToRest(clearance: number): void {
    const motion = this.#body.motionProperties;
    const speed = length(motion.linearVelocity) + length(motion.angularVelocity) * this.shape.radius;
    const flat = liesFlat(this);
    this.#stillFrames = flat && speed < STILL ? this.#stillFrames + 1 : 0;
    this.#stuckFrames = !flat && speed < SLUGGISH ? this.#stuckFrames + (clearance > PERCHED ? 3 : 1) : 0;
    if (flat) this.#body.friction = TUNING.friction.other;
    else if (this.#stuckFrames > SLIP_AFTER) this.#body.friction = TUNING.friction.other / 8;
    if (this.#stillFrames >= 2) this.#world.sleep(this.#body);
    else if (!flat) this.#steer(speed);
  }

  #steer(speed: number): void {
    const { stepSeconds, tray } = this.#world;
    const { linearVelocity: velocity, angularVelocity: spin } = this.#body.motionProperties;
    const late = Math.max(0, this.#age - TUNING.freeSeconds);
    // The fall is never slowed, as that would make dice float.
    const kept = 1 / (1 + late * TUNING.dragPerSecond * stepSeconds);
    const dish = speed > SLUGGISH ? TUNING.dish * stepSeconds : 0;
    velocity[0] = velocity[0] * kept - dish * cubed((2 * this.pose.position[0]) / tray.width);
    velocity[2] = velocity[2] * kept - dish * cubed((2 * this.pose.position[2]) / tray.depth);
    spin[1] *= kept;
    if (late === 0) return;
    const top = topDirection(this);
    const righting = Math.min(1, late) * TUNING.rightingPerSecond * stepSeconds;
    spin[0] = spin[0] * kept - top[2] * righting;
    spin[2] = spin[2] * kept + top[0] * righting;
  }

  /** A small hop into the open, as if the tray had been tapped. */
  nudge(others: readonly PlacedDie[]): void {
    const { position } = this.pose;
    const top = topDirection(this);
    let away: Vector = [top[0] * 0.3 + 1e-3, 0, top[2] * 0.3];
    for (const wall of this.#world.walls) if (gapTo(wall, this) < 0.3) away = add(away, wall.inward);
    for (const other of others) {
      const [x, , z] = subtract(position, other.pose.position);
      const apart = Math.hypot(x, z);
      if (apart > 0 && apart < 2) away = add(away, scale([x, 0, z], (2 - apart) / apart));
    }
    const heading = normalise(away);
    this.#world.push(this.#body, add(scale(heading, 5), [0, 3, 0]), scale(cross(UP, heading), 3));
    this.#stuckFrames = 0;
    // Or the drag would stop it short.
    this.#age = TUNING.freeSeconds + 0.3;
  }
}
