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
  type World,
} from 'crashcat';
import type { Shape, Vector } from '../shapes/index.js';
import { dot, UP } from '../shapes/vector.js';
import { FEEL } from './feel.js';
import { hullsOf, PADDING } from './hulls.js';
import type { Launch } from './launch.js';
import { FRAMES_PER_SECOND } from './playback.js';
import type { PlacedDie, TraySize } from './types.js';
import { wallsOf, type Wall } from './walls.js';

/** The tray and its dice as rigid bodies. */
export class TrayWorld {
  readonly #world: World;
  readonly #still: number;
  readonly #moving: number;
  readonly #listener: Listener;
  /** The dice that have yet to fly in, and the wall that lets them through. */
  readonly #entering = new Map<RigidBody, Wall>();

  constructor(tray: TraySize, fixed: readonly PlacedDie[]) {
    const settings = createWorldSettings();
    this.#still = addObjectLayer(settings, addBroadphaseLayer(settings));
    this.#moving = addObjectLayer(settings, addBroadphaseLayer(settings));
    enableCollision(settings, this.#moving, this.#still);
    enableCollision(settings, this.#moving, this.#moving);
    settings.gravity = [0, -FEEL.gravity, 0];
    settings.narrowphase.speculativeContactDistance = FEEL.lookAhead;
    settings.solver.velocityIterations = FEEL.solverIterations;
    settings.solver.minVelocityForRestitution = FEEL.slowestBounce;
    settings.solver.penetrationSlop = 0.005;
    settings.sleeping.allowSleeping = false;
    this.#world = createWorld(settings);

    const isOpen = (die: RigidBody, other: RigidBody): boolean => {
      const gate = other.userData ? this.#entering.get(die) : undefined;
      return !!gate && dot(gate.inward, other.userData as Vector) > 0;
    };
    this.#listener = { onBodyPairValidate: (a, b) => !isOpen(a, b) && !isOpen(b, a) };

    this.#addPlane(UP, 0, FEEL.floor);
    for (const { inward, offset } of wallsOf(tray))
      this.#addPlane(inward, offset, FEEL.wall).userData = inward;
    for (const { shape, pose } of fixed) {
      rigidBody.create(this.#world, {
        ...FEEL.die,
        shape: hullsOf(shape).padded,
        motionType: MotionType.STATIC,
        objectLayer: this.#still,
        position: [pose.position[0], pose.position[1] + PADDING * shape.restHeight, pose.position[2]],
        quaternion: [...pose.rotation],
      });
    }
  }

  #addPlane(normal: Vector, constant: number, material: typeof FEEL.floor): RigidBody {
    return rigidBody.create(this.#world, {
      ...material,
      frictionCombineMode: MaterialCombineMode.MAX,
      shape: plane.create({ plane: { normal: [...normal], constant } }),
      motionType: MotionType.STATIC,
      objectLayer: this.#still,
    });
  }

  add(shape: Shape, { pose, velocity, spin, gate }: Launch): RigidBody {
    const body = rigidBody.create(this.#world, {
      ...FEEL.die,
      shape: hullsOf(shape).padded,
      motionType: MotionType.DYNAMIC,
      objectLayer: this.#moving,
      position: [...pose.position],
      quaternion: [...pose.rotation],
      // Were they true to size, a d4 or a coin would be shot across the tray by a d20.
      mass: 1,
    });
    this.#entering.set(body, gate);
    this.push(body, velocity, spin);
    return body;
  }

  /** From now on every wall holds the die in. */
  enclose(body: RigidBody): void {
    this.#entering.delete(body);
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
    updateWorld(this.#world, this.#listener, 1 / FRAMES_PER_SECOND);
  }
}
