import type { Spot, TrayDie } from '../../scene-types.js';
import type { DieFrame, Renderer, ShapedDie } from '../draw/renderer.js';
import { spotOf, viewOf } from '../draw/view.js';
import { topFace } from '../shapes/index.js';
import { GLIDE_MS, type Camera } from './camera.js';
import { Hand } from './hand.js';
import type { Playback } from './playback.js';
import type { AnimatedDie } from './timeline.js';

/** Stands for a player, as the owner of the dice that wait to be thrown. */
export const WAITING = Symbol();
export type Owner = string | typeof WAITING;

/** All the dice in a tray, and the drawing of them frame by frame. */
export class Animator {
  /** Oldest first. */
  readonly playbacks = new Map<Owner, Playback>();
  hand?: Hand;

  #drawn: readonly DieFrame[] = [];
  #frame = 0;

  constructor(
    private readonly renderer: Renderer,
    private readonly camera: Camera,
    private readonly lifetime: AbortSignal,
    private readonly onDraw: () => void,
  ) {}

  get isEmpty(): boolean {
    return this.#drawn.length === 0;
  }

  /** The dice that are to be in the tray when all has come to rest. */
  get staying(): AnimatedDie[] {
    return [...this.playbacks.values()].flatMap(({ staying }) => staying);
  }

  /** Every die that may be drawn. */
  get shapedDice(): ShapedDie[] {
    const carried = this.hand?.dieFrames.map(({ shaped }) => shaped) ?? [];
    return [...[...this.playbacks.values()].flatMap(({ animatedDice }) => animatedDice), ...carried];
  }

  /** The dice that are not in flight. */
  get #still(): DieFrame[] {
    const waiting = this.playbacks.has(WAITING);
    return this.#drawn.filter(({ rested }) => rested > 0 || waiting);
  }

  remove(owner: Owner): void {
    this.playbacks.get(owner)?.leave();
    this.playbacks.delete(owner);
  }

  readFaces(): Map<TrayDie, number> {
    const resting = this.#drawn.filter(({ rested }) => rested === 1);
    return new Map(resting.map(({ shaped, pose }) => [shaped.die, topFace(shaped.shape, pose.rotation)]));
  }

  readSpots(): Map<TrayDie, Spot> {
    const { size } = this.camera;
    const view = viewOf(this.camera.areaAt(performance.now()), size.width / size.height);
    return new Map(
      this.#shown(this.#still).map(({ shaped, pose }) => [
        shaped.die,
        spotOf(view, size, pose.position, shaped.shape.radius),
      ]),
    );
  }

  carry(dice: readonly TrayDie[], right: number, down: number): void {
    const lying = this.#still.filter(({ shaped }) => dice.includes(shaped.die));
    if (lying.length > 0) this.hand ??= new Hand(lying);
    const floor = this.camera.floorInView;
    const perPixel = floor.width / this.camera.size.width;
    this.hand?.moveTo(right * perPixel, down * perPixel, floor);
    if (this.hand) this.draw();
  }

  closeInIfEnding(now: number): void {
    if (this.playbacks.has(WAITING)) return;
    const moving = [...this.playbacks.values()].filter(({ state }) => state === 'moving');
    if (moving.every(({ endsAt }) => endsAt - now <= GLIDE_MS)) this.camera.closeIn(this.staying, now);
  }

  /** Draws the tray as it is now, and asks for another frame only while dice move. `unseen` dice only warm up shaders. */
  draw(unseen: readonly DieFrame[] = []): void {
    cancelAnimationFrame(this.#frame);
    const now = performance.now();
    const playbacks = [...this.playbacks.values()];

    this.#drawn = playbacks.flatMap((playback) => playback.dieFramesAt(now));
    if (this.lifetime.aborted) return;
    if (playbacks.some(({ state }) => state === 'moving')) {
      this.closeInIfEnding(now);
      this.#frame = requestAnimationFrame(() => this.draw());
    } else {
      this.camera.finishMove();
    }
    this.renderer.draw([...this.#shown(this.#drawn), ...unseen], this.camera.areaAt(now));
    this.onDraw();
  }

  /** A die in the hand is seen there, and not where it lay. */
  #shown(dieFrames: readonly DieFrame[]): DieFrame[] {
    const { hand } = this;
    return [...dieFrames.filter(({ shaped }) => !hand?.has(shaped.die)), ...(hand?.dieFrames ?? [])];
  }
}
