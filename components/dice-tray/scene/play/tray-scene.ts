import { runSliced } from '../../../../src/odds/slices.js';
import type { Scene, SceneOptions, SceneStyle, SceneThrow, TrayDie } from '../../scene-types.js';
import { Painter, type Figure } from '../draw/painter.js';
import { topFace } from '../shapes/index.js';

import { Framing, GLIDE_MS } from './framing.js';
import { pieceOf, placed, storyOf, type Part } from './story.js';
import { Turn } from './turn.js';
import { Wardrobe } from './wardrobe.js';
import { warm } from './warm.js';

/** Beyond this, the oldest players' dice leave. */
const MOST_DICE = 100;

const ignore = (): void => {};

export class TrayScene implements Scene {
  readonly #painter: Painter;
  readonly #framing: Framing;
  readonly #life = new AbortController();
  readonly #wardrobe: Wardrobe;
  readonly #onLost: () => void;
  /** Oldest first. */
  readonly #turns = new Map<string, Turn>();
  /** Throws are worked out one at a time, since each must know where the earlier ones end. */
  #queue: Promise<unknown> = Promise.resolve();
  #drawn: readonly Figure[] = [];
  #frame = 0;
  #hasThrown = false;

  constructor(canvas: HTMLCanvasElement, { overlay, onLost }: SceneOptions) {
    this.#painter = new Painter(canvas);
    this.#framing = new Framing(overlay);
    this.#wardrobe = new Wardrobe(this.#painter, (unseen) => this.#draw(unseen));
    this.#onLost = onLost;
    canvas.addEventListener('webglcontextlost', () => this.#lose(), { signal: this.#life.signal });

    const isWanted = (): boolean => !this.#hasThrown && !this.#life.signal.aborted;
    warm(this.#painter, this.#wardrobe, isWanted).catch(ignore);
  }

  throw(thrown: SceneThrow): Promise<void> {
    if (this.#life.signal.aborted) return Promise.resolve();
    this.#hasThrown = true;
    this.clear(thrown.player);
    const turn = new Turn();
    this.#turns.set(thrown.player, turn);
    const started = this.#queue.then(() => this.#start(turn, thrown));
    this.#queue = started.catch(ignore);
    const failure = started.catch((cause: unknown) => {
      // The failure can come before the event that tells of the loss.
      if (this.#painter.isLost) this.#lose();
      if (turn.signal.aborted) return;
      this.#turns.delete(thrown.player);
      throw cause;
    });
    return Promise.race([turn.over, failure.then(() => turn.over)]);
  }

  readFaces(): Map<TrayDie, number> {
    const resting = this.#drawn.filter(({ settled }) => settled === 1);
    return new Map(resting.map(({ piece, pose }) => [piece.die, topFace(piece.shape, pose.rotation)]));
  }

  setStyle(style: SceneStyle): void {
    this.#wardrobe.style = style;
    // Dice keep their look if the new one is unfit. The next throw rejects with the cause.
    this.#queue = this.#queue.then(() => this.#restyle()).catch(ignore);
  }

  resize(width: number, height: number): void {
    this.#framing.size = { width, height };
    if (this.#painter.resize(width, height) && this.#drawn.length > 0) this.#draw();
  }

  clear(player?: string): void {
    const drawnBefore = this.#drawn.length;
    for (const name of player === undefined ? [...this.#turns.keys()] : [player]) this.#remove(name);
    if (drawnBefore > 0) this.#draw();
  }

  dispose(): void {
    this.#life.abort();
    this.clear();
    this.#painter.dispose();
  }

  get #parts(): Part[] {
    return [...this.#turns.values()].flatMap(({ parts }) => parts);
  }

  #remove(player: string): void {
    this.#turns.get(player)?.leave();
    this.#turns.delete(player);
  }

  #lose(): void {
    if (this.#life.signal.aborted) return;
    this.#onLost();
    this.dispose();
  }

  async #start(turn: Turn, { dice, seed, signal }: SceneThrow): Promise<void> {
    turn.signal.throwIfAborted();
    const pieces = dice.map(pieceOf);
    for (const [player, { parts }] of this.#turns) {
      if (parts.length > 0 && this.#parts.length + dice.length > MOST_DICE) this.clear(player);
    }
    const staying = this.#parts;
    const tray = this.#framing.trayFor(dice.length, staying);
    await this.#painter.carve([...staying, ...pieces], turn.signal);
    const [, story] = await Promise.all([
      this.#wardrobe.rehearse(pieces),
      runSliced(storyOf(pieces, tray, seed, staying.map(placed)), turn.signal),
    ]);
    const skins = this.#wardrobe.skinsOf(story.parts);
    await this.#painter.compile(skins);
    turn.signal.throwIfAborted();

    this.#framing.open(tray, performance.now());
    if (this.#parts.length === 0) this.#framing.cut();
    const rest = (): void => {
      if (turn.state !== 'moving') return;
      turn.rest();
      this.#closeInIfEnding(performance.now());
      this.#draw();
    };
    turn.skins = skins;
    turn.play(story, rest);
    if (signal.aborted || document.hidden) return rest();
    signal.addEventListener('abort', rest, { signal: turn.signal });
    this.#draw();
  }

  async #restyle(): Promise<void> {
    for (const turn of [...this.#turns.values()]) {
      const skins = this.#wardrobe.skinsOf(turn.parts);
      if (turn.parts.length === 0 || JSON.stringify(skins) === JSON.stringify(turn.skins)) continue;
      await this.#painter.compile(skins);
      turn.skins = skins;
      this.#draw();
    }
  }

  #closeInIfEnding(now: number): void {
    const moving = [...this.#turns.values()].filter(({ state }) => state === 'moving');
    if (moving.every(({ endsAt }) => endsAt - now <= GLIDE_MS)) this.#framing.closeIn(this.#parts, now);
  }

  /** Draws the tray as it is now, and asks for another frame only while dice move. */
  #draw(unseen: readonly Figure[] = []): void {
    cancelAnimationFrame(this.#frame);
    const now = performance.now();
    const turns = [...this.#turns.values()];

    this.#drawn = turns.flatMap((turn) => turn.figuresAt(now));
    if (this.#life.signal.aborted) return;
    if (turns.some(({ state }) => state === 'moving')) {
      this.#closeInIfEnding(now);
      this.#frame = requestAnimationFrame(() => this.#draw());
    } else {
      this.#framing.cut();
    }
    this.#painter.draw([...this.#drawn, ...unseen], this.#framing.frameAt(now));
  }
}
