import { runSliced } from '../../../../src/roll/slices.js';
import type { Scene, SceneOptions, SceneStyle, SceneThrow, Spot, TrayDie } from '../../scene-types.js';
import { Renderer, type ShapedDie } from '../draw/renderer.js';
import { warmUp } from '../simulate/index.js';
import type { Skin } from '../textures/index.js';
import { Camera } from './camera.js';
import { impactsOf, LEAVING, withShape } from './timeline.js';
import { lineUp } from './line-up.js';
import { restingOf, planThrow } from './plan-throw.js';
import { Playback } from './playback.js';
import { Skins } from './skins.js';
import { Animator, WAITING, type Owner } from './animator.js';
import { warmUpScene } from './warm-up.js';

/** Beyond this, the oldest players' dice leave. */
const MOST_DICE = 100;

const ignore = (): void => {};

/** Gets dice ready to be shown: their models, their skins and their motion. */
export class TrayScene implements Scene {
  onDraw?: () => void;

  readonly #renderer: Renderer;
  readonly #camera: Camera;
  readonly #lifetime = new AbortController();
  readonly #skins: Skins;
  readonly #onLost: () => void;
  readonly #animator: Animator;
  /** Throws are worked out one at a time, since each must know where the earlier ones end. */
  #queue: Promise<unknown> = Promise.resolve();
  /** The latest waiting dice. Those before them stay in view until these are ready. */
  #waiting?: Playback;
  #hasThrown = false;
  #isPhysicsWarm = false;

  constructor(canvas: HTMLCanvasElement, { overlay, onLost }: SceneOptions) {
    this.#renderer = new Renderer(canvas);
    this.#camera = new Camera(overlay);
    this.#animator = new Animator(this.#renderer, this.#camera, this.#lifetime.signal, () => this.onDraw?.());
    this.#skins = new Skins(this.#renderer, (unseen) => this.#animator.draw(unseen));
    this.#onLost = onLost;
    canvas.addEventListener('webglcontextlost', () => this.#lose(), { signal: this.#lifetime.signal });

    // Waiting dice end the warm-up: they show better what the first throw needs, and two jobs cannot draw glyphs at once.
    const isWanted = (): boolean => !this.#hasThrown && !this.#waiting && !this.#lifetime.signal.aborted;
    warmUpScene(this.#renderer, this.#skins, isWanted).catch(ignore);
  }

  throw(thrown: SceneThrow): Promise<void> {
    if (this.#lifetime.signal.aborted) return Promise.resolve();
    this.#hasThrown = true;
    if (this.hold(thrown.player, thrown.dice)) return Promise.resolve();
    const playback = this.#playbacks.get(thrown.player) ?? new Playback();
    this.#playbacks.set(thrown.player, playback);
    const started = this.#queue.then(() => this.#start(playback, thrown));
    this.#queue = started.catch(ignore);
    const failure = started.catch((cause: unknown) => {
      if (thrown.flick) this.putBack();
      // The failure can come before the event that tells of the loss.
      if (this.#renderer.isLost) this.#lose();
      if (playback.signal.aborted) return;
      this.#playbacks.delete(thrown.player);
      throw cause;
    });
    return Promise.race([playback.over, failure.then(() => playback.over)]);
  }

  hold(player: string, dice: readonly TrayDie[]): boolean {
    void this.showWaiting([]);
    const earlier = this.#playbacks.get(player);
    const { held, leaving } = restingOf(earlier?.animatedDice ?? [], dice);
    if (!earlier || held.length === 0) {
      this.clear(player);
      return false;
    }
    const holdsAll = held.length === dice.length;
    const animatedDice = holdsAll
      ? held.map((animated) => ({ ...animated, revealsAt: 0 }))
      : [...held, ...leaving];
    const playback = new Playback(animatedDice, earlier.skins);
    if (holdsAll) playback.rest();
    this.#animator.remove(player);
    this.#playbacks.set(player, playback);
    this.#animator.draw();
    return holdsAll;
  }

  async showWaiting(dice: readonly TrayDie[]): Promise<void> {
    this.#waiting?.leave();
    if (dice.length === 0) {
      if (this.#playbacks.has(WAITING)) this.clear(WAITING);
      return;
    }
    const playback = (this.#waiting = new Playback());
    const linedUp = this.#queue.then(() => this.#lineUp(playback, dice));
    this.#queue = linedUp.catch(ignore);
    await linedUp.catch((cause: unknown) => {
      if (playback.signal.aborted) return;
      this.clear(WAITING);
      throw cause;
    });
  }

  carry(dice: readonly TrayDie[], right: number, down: number): void {
    this.#animator.carry(dice, right, down);
  }

  putBack(): void {
    if (!this.#animator.hand) return;
    this.#animator.hand = undefined;
    this.#animator.draw();
  }

  readFaces(): Map<TrayDie, number> {
    return this.#animator.readFaces();
  }

  readSpots(): Map<TrayDie, Spot> {
    return this.#animator.readSpots();
  }

  setStyle(style: SceneStyle): void {
    this.#skins.style = style;
    // Dice keep their look if the new one is unfit. The next throw rejects with the cause.
    this.#queue = this.#queue.then(() => this.#restyle()).catch(ignore);
  }

  resize(width: number, height: number): void {
    this.#camera.size = { width, height };
    const waiting = this.#playbacks.get(WAITING);
    if (waiting) this.#arrange(waiting, waiting.animatedDice);
    if (this.#renderer.resize(width, height) && !this.#animator.isEmpty) this.#animator.draw();
  }

  dismiss(player: string): void {
    const playback = this.#playbacks.get(player);
    if (!playback) return;
    const { leaving } = restingOf(playback.animatedDice, []);
    const animatedDice = leaving.map((animated) => ({ ...animated, leavesAt: 0 }));
    playback.play({ animatedDice, seconds: LEAVING, slowestWave: 0 }, () => this.clear(player));
    this.#animator.draw();
  }

  clear(player?: Owner): void {
    if (player === undefined) {
      this.#waiting?.leave();
      this.putBack();
    }
    const owners: Owner[] = player === undefined ? [...this.#playbacks.keys()] : [player];
    for (const name of owners) this.#animator.remove(name);
    if (!this.#animator.isEmpty) this.#animator.draw();
  }

  dispose(): void {
    this.#lifetime.abort();
    this.clear();
    this.#renderer.dispose();
  }

  get #playbacks(): Animator['playbacks'] {
    return this.#animator.playbacks;
  }

  #lose(): void {
    if (this.#lifetime.signal.aborted) return;
    this.#onLost();
    this.dispose();
  }

  async #start(playback: Playback, { dice, seed, flick, signal, onPlay }: SceneThrow): Promise<void> {
    playback.signal.throwIfAborted();
    const held = new Set(playback.staying.map(({ die }) => die));
    const shapedDice = dice.filter((die) => !held.has(die)).map(withShape);
    for (const [player, other] of this.#playbacks) {
      const isFull = this.#animator.staying.length + shapedDice.length > MOST_DICE;
      if (isFull && other !== playback && other.animatedDice.length > 0) this.clear(player);
    }
    await this.#renderer.prepare([...this.#animator.shapedDice, ...shapedDice], playback.signal);
    const hand = flick && this.#animator.hand;
    const leaving = playback.animatedDice.filter(({ die }) => !held.has(die) && !hand?.has(die));
    const setup = {
      shapedDice,
      resting: { held: playback.staying, leaving },
      staying: this.#animator.staying,
      seed,
      flick: flick && { ...flick, from: hand?.placedDice ?? [] },
    };
    const [, { timeline, floor }] = await Promise.all([
      this.#skins.warmUp(shapedDice),
      runSliced(planThrow(setup, this.#camera), playback.signal),
    ]);
    const skins = this.#skins.skinsOf(timeline.animatedDice);
    await this.#renderer.compile([...skins.values()]);
    playback.signal.throwIfAborted();

    if (held.size > 0) this.#camera.keepInView(floor, performance.now());
    else this.#camera.open(floor, performance.now(), !!hand);
    if (hand) this.#animator.hand = undefined;
    else if (this.#animator.staying.length === 0) this.#camera.finishMove();
    const rest = (): void => {
      if (playback.state !== 'moving') return;
      playback.rest();
      this.#animator.closeInIfEnding(performance.now());
      this.#animator.draw();
    };
    playback.skins = skins;
    playback.play(timeline, rest);
    if (signal.aborted || document.hidden) return rest();
    signal.addEventListener('abort', rest, { signal: playback.signal });
    onPlay?.(
      impactsOf(timeline, floor, playback.endsAt - performance.now()),
      AbortSignal.any([signal, playback.signal]),
    );
    this.#animator.draw();
  }

  async #lineUp(playback: Playback, dice: readonly TrayDie[]): Promise<void> {
    playback.signal.throwIfAborted();
    const shapedDice = dice.map(withShape);
    await this.#renderer.prepare([...this.#animator.shapedDice, ...shapedDice], playback.signal);
    await this.#skins.load(shapedDice);
    const skins = this.#skins.skinsOf(lineUp(shapedDice, this.#camera.floorInView).animatedDice);
    await this.#renderer.compile([...skins.values()]);
    playback.signal.throwIfAborted();
    this.#animator.remove(WAITING);
    this.#playbacks.set(WAITING, playback);
    playback.skins = skins;
    this.#arrange(playback, shapedDice);
    this.#animator.draw();
    this.#skins.warmUp(shapedDice).catch(ignore);
    if (this.#hasThrown || this.#isPhysicsWarm) return;
    runSliced(warmUp(), playback.signal).then(() => (this.#isPhysicsWarm = true), ignore);
  }

  #arrange(waiting: Playback, shapedDice: readonly ShapedDie[]): void {
    const { animatedDice, floor } = lineUp(shapedDice, this.#camera.trayFor(shapedDice.length, []));
    waiting.animatedDice = animatedDice;
    this.#camera.open(floor, performance.now());
  }

  async #restyle(): Promise<void> {
    for (const playback of [...this.#playbacks.values()]) {
      await this.#skins.load(playback.animatedDice);
      const skins = this.#skins.skinsOf(playback.animatedDice);
      const isNew = ([serial, skin]: [number, Skin]): boolean =>
        JSON.stringify(skin) !== JSON.stringify(playback.skins.get(serial));
      if (![...skins].some(isNew)) continue;
      await this.#renderer.compile([...skins.values()]);
      playback.skins = skins;
      this.#animator.draw();
    }
  }
}
