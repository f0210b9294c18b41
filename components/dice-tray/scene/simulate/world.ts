import {
  addBroadphaseLayer,
  addObjectLayer,
  createWorld,
  createWorldSettings,
  enableCollision,
  MaterialCombineMode,
  MotionType,
  plane,
  rigidBody,
  updateWorld,
  type Listener,
  type RigidBody,
  type RigidBodySettings,
  type World,
} from 'crashcat';
import type { Shape, Vector } from '../shapes/index.js';
import { TUNING, paceIn } from './tuning.js';
import { hullsOf, PADDING } from './hulls.js';
import { ImpactRecorder, type TrackImpact } from './impacts.js';
import type { Launch } from './launch.js';
import { setBroadphaseMargin, withOurShapes } from './library.js';
import { mayTouch, type BodyData } from './broad-phase.js';
import { FRAMES_PER_SECOND } from './track.js';
import type { PlacedDie, TraySize } from './types.js';
import { FLOOR, wallsOf, type Wall } from './walls.js';

const DIE_MATERIAL = {
  friction: TUNING.friction.other,
  frictionCombineMode: MaterialCombineMode.AVERAGE,
  restitution: TUNING.bounce.die,
};

function kindOf({ userData }: RigidBody): TrackImpact['kind'] {
  if (userData === FLOOR) return 'floor';
  return 'shape' in (userData as BodyData) ? 'die' : 'wall';
}

/** The tray and its dice as rigid bodies. */
export class TrayWorld {
  /** How much of the world's time passes in a frame. */
  readonly stepSeconds: number;
  readonly walls: readonly Wall[];
  readonly impacts: ImpactRecorder;
  readonly #listener: Listener;
  readonly #world: World;
  readonly #still: number;
  readonly #moving: number;

  constructor(
    readonly tray: TraySize,
    fixed: readonly PlacedDie[],
  ) {
    this.stepSeconds = paceIn(tray) / FRAMES_PER_SECOND;
    this.walls = wallsOf(tray);
    this.impacts = new ImpactRecorder({
      stepSeconds: this.stepSeconds,
      rate: FRAMES_PER_SECOND,
      gravity: TUNING.gravity,
      kindOf,
    });
    const { onContact } = this.impacts;
    this.#listener = {
      onBodyPairValidate: mayTouch,
      onContactAdded: onContact,
      onContactPersisted: onContact,
    };
    const settings = createWorldSettings();
    this.#still = addObjectLayer(settings, addBroadphaseLayer(settings));
    this.#moving = addObjectLayer(settings, addBroadphaseLayer(settings));
    enableCollision(settings, this.#moving, this.#still);
    enableCollision(settings, this.#moving, this.#moving);
    settings.gravity = [0, -TUNING.gravity, 0];
    settings.narrowphase.speculativeContactDistance = TUNING.lookAhead;
    // Dice are either moving or asleep, so the cache would seldom be hit.
    settings.narrowphase.useBodyPairContactCache = false;
    settings.narrowphase.collisionTolerance = settings.narrowphase.penetrationTolerance = 2e-3;
    settings.solver.velocityIterations = TUNING.solverIterations;
    settings.solver.positionIterations = 1;
    settings.solver.baumgarteFactor = 0.4;
    settings.solver.minVelocityForRestitution = TUNING.slowestBounce;
    settings.solver.penetrationSlop = 0.005;
    settings.sleeping.allowSleeping = false;
    this.#world = createWorld(settings);
    // The default suits slower bodies: dice would leave their margin, and be inserted again, at every step.
    setBroadphaseMargin(this.#world, 0.5);

    this.#addPlane(FLOOR, TUNING.friction.floor, TUNING.bounce.floor);
    for (const wall of this.walls) this.#addPlane(wall, TUNING.friction.other, TUNING.bounce.wall);
    for (const { shape, pose } of fixed) {
      this.#create({
        userData: { shape, gate: undefined } satisfies BodyData,
        ...DIE_MATERIAL,
        shape: hullsOf(shape).padded,
        motionType: MotionType.STATIC,
        objectLayer: this.#still,
        position: [pose.position[0], pose.position[1] + PADDING * shape.restHeight, pose.position[2]],
        quaternion: [...pose.rotation],
      });
    }
  }

  #create(settings: RigidBodySettings): RigidBody {
    return withOurShapes(() => rigidBody.create(this.#world, settings));
  }

  #addPlane(wall: Wall, friction: number, restitution: number): void {
    this.#create({
      userData: wall,
      restitution,
      // As a multiple of the die's own, so that one die can be made to slip.
      friction: friction / DIE_MATERIAL.friction,
      frictionCombineMode: MaterialCombineMode.MULTIPLY,
      shape: plane.create({ plane: { normal: [...wall.inward], constant: wall.offset } }),
      motionType: MotionType.STATIC,
      objectLayer: this.#still,
    });
  }

  add(shape: Shape, { pose, velocity, spin, gate }: Launch): RigidBody {
    const body = this.#create({
      userData: { shape, gate } satisfies BodyData,
      ...DIE_MATERIAL,
      shape: hullsOf(shape).padded,
      motionType: MotionType.DYNAMIC,
      objectLayer: this.#moving,
      position: [...pose.position],
      quaternion: [...pose.rotation],
      // Were they true to size, a d4 or a coin would be shot across the tray by a d20.
      mass: 1,
    });
    this.push(body, velocity, spin);
    return body;
  }

  /** From now on every wall holds the die in. */
  enclose(body: RigidBody): void {
    (body.userData as Extract<BodyData, { shape: Shape }>).gate = undefined;
  }

  push(body: RigidBody, velocity: Vector, spin: Vector): void {
    rigidBody.wake(this.#world, body);
    rigidBody.addLinearVelocity(this.#world, body, [...velocity]);
    rigidBody.addAngularVelocity(this.#world, body, [...spin]);
  }

  /** It costs nothing until something touches it. */
  sleep(body: RigidBody): void {
    rigidBody.sleep(this.#world, body);
  }

  step(): void {
    withOurShapes(() => updateWorld(this.#world, this.#listener, this.stepSeconds));
    this.impacts.step++;
  }
}
