import type { RollResult } from '../../src/engine.js';
import { continues } from '../core/continues.js';
import type { Roller } from '../core/roller.js';
import { arrivalOf } from '../ui/shown-game.js';
import { solidsFor, solidsOf, faceOf, type RollSolids, type ShownDie } from './solids.js';
import type { Flick, SceneThrow } from './scene-types.js';
import { ifInTime, type SceneController } from './scene-controller.js';
import type { SoundController } from './sound/sound-controller.js';

export type TrayState = 'idle' | 'rolling' | 'rested' | 'flat';

export interface Throw extends RollSolids {
  /** The roller that showed it. */
  roller: Roller;
  /** It is a roll of that roller's own player. */
  isOwn: boolean;
  /** Runs until another player's dice leave. */
  timer?: ReturnType<typeof setTimeout>;
  /** Lets its roller reveal the result. Absent once the dice have stopped. */
  release?: () => void;
}

/** Flat dice share one small space, so only the latest players' are kept. */
const MOST_PLAYERS = 8;
/** How long another player's dice stay in the tray. */
const STAY_MS = 30_000;

/** What is in the tray: each player's latest roll, either all in 3D or all flat. */
export class Throws {
  /** How the next roll of the page's own player is thrown. */
  flick?: Flick;

  readonly #byPlayer = new Map<string, Throw>();
  #flat = false;

  constructor(
    readonly scenes: SceneController,
    readonly sound: SoundController,
    readonly onChange: () => void,
    readonly onFailure: (cause: unknown) => void,
  ) {}

  get state(): TrayState {
    const throws = this.all;
    if (throws.length === 0) return 'idle';
    if (this.#flat) return 'flat';
    return throws.some(({ release }) => release) ? 'rolling' : 'rested';
  }

  get all(): Throw[] {
    return [...this.#byPlayer.values()];
  }

  /** The rolls that need a name by their dice. The page's own player needs none while alone. */
  get named(): Throw[] {
    return this.all.filter(({ result, isOwn }) => result.by && (!isOwn || this.#byPlayer.size > 1));
  }

  get shownDice(): ShownDie[] {
    return this.all.flatMap(({ shownDice }) => shownDice);
  }

  /** The dice that are only counted. */
  get more(): number {
    return this.all.reduce((sum, { more }) => sum + more, 0);
  }

  /** Each die at rest, with the face that is seen on it. */
  get resting(): { shown: ShownDie; face: number }[] {
    const tops = this.#flat ? undefined : this.scenes.scene?.readFaces();
    return this.shownDice.flatMap((shown) => {
      const face = this.#flat ? shown.die.face : tops && faceOf(shown, tops);
      return face === undefined ? [] : [{ shown, face }];
    });
  }

  /** Puts a roll in the tray, and gives a promise of its rest if the dice are going to move. */
  add(result: RollResult, roller: Roller, signal: AbortSignal): Promise<void> | undefined {
    const player = result.by ?? '';
    const moves = this.scenes.usable;
    if (moves && this.#flat) this.clear();
    const earlier = this.#byPlayer.get(player);
    const isChange = continues(result, earlier?.result);
    // A server's reply to a flick may leave the name out.
    const isOwn =
      player === (roller.rollBy ?? '') || (!player && !!this.flick) || (isChange && !!earlier?.isOwn);
    const thrown: Throw = { ...solidsFor(result, isChange ? earlier : undefined), roller, isOwn };
    clearTimeout(earlier?.timer);
    if (isOwn) this.#removeFormerNames(roller, player);
    // A changed roll keeps its place among the players'.
    if (earlier && isChange) this.#release(earlier);
    else this.#makeRoom(player);
    if (thrown.shownDice.length === 0) return void this.onChange();
    this.#byPlayer.set(player, thrown);
    if (player && !isOwn) thrown.timer = setTimeout(() => this.#dismiss(player), STAY_MS);
    if (!moves) {
      this.sound.rattle(thrown.shownDice.length);
      return void this.showFlat();
    }
    if (this.scenes.scene?.hold(player, solidsOf(thrown.shownDice))) return void this.onChange();

    const rested = new Promise<void>((resolve) => (thrown.release = resolve));
    // Equal results tumble alike, so that players who are shown one roll see one throw.
    const seed = JSON.stringify([result.notation, player, thrown.shownDice.map(({ die }) => die.face)]);
    // Solids cannot change their marks, so they wait for their game. Those of a changed roll have waited already.
    const arrival = result.game && !isChange ? arrivalOf(result.game.name) : undefined;
    const arrived = arrival && ifInTime(arrival).then(() => Object.assign(thrown, solidsFor(result)));
    const onPlay: SceneThrow['onPlay'] = (impacts, cut) => this.sound.play(impacts, cut);
    const flick = isOwn ? this.flick : undefined;
    if (flick) this.flick = undefined;
    void this.#play(thrown, { player, seed, flick, signal, onPlay }, arrived);
    this.onChange();
    return rested;
  }

  /** Gives up on 3D for the dice that are in the tray now. */
  showFlat(): void {
    this.#byPlayer.forEach((thrown) => this.#release(thrown));
    this.#flat = true;
    this.scenes.scene?.clear();
    this.onChange();
  }

  clear(): void {
    this.showFlat();
    for (const { timer } of this.all) clearTimeout(timer);
    this.#byPlayer.clear();
    this.#flat = false;
  }

  /** A player who has changed their name is still the same player. */
  #removeFormerNames(roller: Roller, player: string): void {
    for (const [name, thrown] of this.#byPlayer) {
      if (name !== player && thrown.isOwn && thrown.roller === roller) this.#remove(name);
    }
  }

  #dismiss(player: string): void {
    this.#byPlayer.delete(player);
    this.scenes.scene?.dismiss(player);
    this.onChange();
  }

  #makeRoom(player: string): void {
    this.#remove(player);
    if (this.#byPlayer.size >= MOST_PLAYERS) this.#remove([...this.#byPlayer.keys()][0] ?? '');
  }

  #remove(player: string): void {
    const earlier = this.#byPlayer.get(player);
    if (!earlier) return;
    this.#release(earlier);
    clearTimeout(earlier.timer);
    this.#byPlayer.delete(player);
    this.scenes.scene?.clear(player);
  }

  #release(thrown: Throw): void {
    thrown.release?.();
    thrown.release = undefined;
  }

  async #play(thrown: Throw, how: Omit<SceneThrow, 'dice'>, arrived?: Promise<unknown>): Promise<void> {
    const scene = await this.scenes.open();
    if (scene && arrived) await arrived;
    const isMoving = (): boolean => thrown.release !== undefined;
    if (!isMoving()) {
      if (how.flick) scene?.putBack();
      return;
    }
    if (!scene) {
      this.sound.rattle(thrown.shownDice.length);
      return this.showFlat();
    }
    try {
      await scene.throw({ ...how, dice: solidsOf(thrown.shownDice) });
    } catch (cause) {
      if (isMoving()) this.showFlat();
      return this.onFailure(cause);
    }
    this.#release(thrown);
    this.onChange();
  }
}
