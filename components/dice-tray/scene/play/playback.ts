import type { DieFrame } from '../draw/renderer.js';
import type { Skin } from '../textures/index.js';
import { dieFrameAt, type AnimatedDie, type Timeline } from './timeline.js';

/** A roller waits 8 s, of which the download may take 3. A timeline that would end later is played faster. */
const LATEST_END_MS = 5000;
const SHORTEST_PLAY_MS = 1500;

/** One player's dice, from the throw until they leave the tray. */
export class Playback {
  /** Resolves when the dice rest or leave. */
  readonly over: Promise<void>;
  /** All that is drawn: the dice that are leaving too. */
  animatedDice: readonly AnimatedDie[];
  /** By the serial of each die. */
  skins: ReadonlyMap<number, Skin>;
  state: 'preparing' | 'moving' | 'resting' = 'preparing';
  endsAt = Infinity;

  readonly #thrownAt = performance.now();
  readonly #presence = new AbortController();
  #startedAt = 0;
  #seconds = 0;
  #end!: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  /** In a change, it starts with the dice that lie there from the playback before. */
  constructor(animatedDice: readonly AnimatedDie[] = [], skins: Playback['skins'] = new Map()) {
    this.animatedDice = animatedDice;
    this.skins = skins;
    this.over = new Promise((resolve) => (this.#end = resolve));
  }

  /** Aborted when the dice leave. */
  get signal(): AbortSignal {
    return this.#presence.signal;
  }

  /** The dice that are to be in the tray when it is over. */
  get staying(): AnimatedDie[] {
    return this.animatedDice.filter(({ leavesAt }) => leavesAt === undefined);
  }

  /** `onEnd` is called by a timer, since animation frames stop when a tray is out of sight. */
  play({ animatedDice, seconds }: Timeline, onEnd: () => void): void {
    const now = performance.now();
    const length = Math.min(seconds * 1000, Math.max(this.#thrownAt + LATEST_END_MS - now, SHORTEST_PLAY_MS));
    this.animatedDice = animatedDice;
    this.state = 'moving';
    this.endsAt = now + length;
    this.#startedAt = now;
    this.#seconds = seconds;
    this.#timer = setTimeout(onEnd, length);
  }

  rest(): void {
    clearTimeout(this.#timer);
    this.state = 'resting';
    this.animatedDice = this.staying;
    this.#end();
  }

  leave(): void {
    this.rest();
    this.#presence.abort();
  }

  dieFramesAt(now: number): DieFrame[] {
    const share = (now - this.#startedAt) / (this.endsAt - this.#startedAt);
    const seconds = this.state === 'moving' ? share * this.#seconds : Number.MAX_VALUE;
    return this.animatedDice
      .filter(({ track }) => seconds >= track.start)
      .map((animated) => ({ ...dieFrameAt(animated, seconds), skin: this.skins.get(animated.serial)! }))
      .filter(({ opacity }) => opacity > 0);
  }
}
