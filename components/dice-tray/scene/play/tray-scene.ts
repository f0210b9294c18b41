import { runSliced } from '../../../../src/odds/slices.js';
import type { Scene, SceneOptions, SceneStyle, SceneThrow, TrayDie } from '../../scene-types.js';
import { Painter, type Figure } from '../draw/painter.js';
import { shapeOf, topFace } from '../shapes/index.js';
import { colorReader } from '../textures/colors.js';
import { skinOf, type Skin } from '../textures/index.js';
import { Framing, GLIDE_MS } from './framing.js';
import { figureAt, placed, storyOf, type Part } from './story.js';
import { Turn } from './turn.js';
import { standIn, warm } from './warm.js';

/** Beyond this, the oldest players' dice leave. */
const MOST_DICE = 100;

const ignore = (): void => {};

export class TrayScene implements Scene {
  readonly #painter: Painter;
  readonly #framing: Framing;
  readonly #life = new AbortController();
  readonly #readColor = colorReader();
  /** Oldest first. */
  readonly #turns = new Map<string, Turn>();
  #style: SceneStyle = { lookOf: () => ({ texture: 'standard' }), seed: '' };
  /** Throws are worked out one at a time, since each must know where the earlier ones end. */
  #queue: Promise<unknown> = Promise.resolve();
  #drawn: readonly Figure[] = [];
  #frame = 0;
  #hasThrown = false;

  constructor(canvas: HTMLCanvasElement, { overlay, onLost }: SceneOptions) {
    this.#painter = new Painter(canvas);
    this.#framing = new Framing(overlay);
    canvas.addEventListener('webglcontextlost', () => onLost(), { signal: this.#life.signal });
    // This starts after the element has set the style, and gives way to the first throw.
    const isWanted = (): boolean => !this.#hasThrown && !this.#life.signal.aborted;
    const rehearse = (): Promise<void> => this.#rehearse([standIn()], this.#skinsOf([standIn()]));
    warm(this.#painter, rehearse, isWanted).catch(ignore);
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
    this.#style = style;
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

  #skinsOf(parts: readonly Part[]): Skin[] {
    return parts.map(({ die, rest }, index) => {
      const wearer = { die, restRotation: rest.rotation, seed: `${this.#style.seed}/${index}` };
      return skinOf(this.#style.lookOf(die), wearer, this.#readColor);
    });
  }

  /** Drivers finish a shader only when it first draws, which would swallow the start of a throw. */
  async #rehearse(parts: readonly Part[], skins: Skin[]): Promise<void> {
    if (!(await this.#painter.compile(skins))) return;
    const unseen = parts.map((part, index) => ({ ...figureAt(part, 0), skin: skins[index]!, opacity: 0 }));
    this.#draw(
      unseen.filter(({ skin }, index) => skins.findIndex(({ glsl }) => glsl === skin.glsl) === index),
    );
    await this.#painter.idle();
  }

  async #start(turn: Turn, { dice, seed, signal }: SceneThrow): Promise<void> {
    turn.signal.throwIfAborted();
    const pieces = dice.map((die) => ({ die, shape: shapeOf(die.shape) }));
    for (const { die, shape } of pieces) {
      if (die.marks.length === shape.readings.length) continue;
      throw new RangeError(
        `The die has ${die.marks.length} sides, but its shape has ${shape.readings.length}.`,
      );
    }
    for (const [player, { parts }] of this.#turns) {
      if (parts.length > 0 && this.#parts.length + dice.length > MOST_DICE) this.clear(player);
    }
    const staying = this.#parts;
    const tray = this.#framing.trayFor(dice.length, staying);
    const story = await runSliced(storyOf(pieces, tray, seed, staying.map(placed)), turn.signal);
    await this.#painter.carve([...staying, ...pieces], turn.signal);
    const skins = this.#skinsOf(story.parts);
    await this.#rehearse(story.parts, skins);
    turn.signal.throwIfAborted();

    this.#framing.open(tray, performance.now());
    if (this.#parts.length === 0) this.#framing.cut();
    const rest = (): void => {
      if (turn.state !== 'moving') return;
      turn.rest();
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
      const skins = this.#skinsOf(turn.parts);
      if (turn.parts.length === 0 || JSON.stringify(skins) === JSON.stringify(turn.skins)) continue;
      await this.#painter.compile(skins);
      turn.skins = skins;
      this.#draw();
    }
  }

  /** Draws the tray as it is now, and asks for another frame only while dice move. */
  #draw(unseen: readonly Figure[] = []): void {
    cancelAnimationFrame(this.#frame);
    const now = performance.now();
    const turns = [...this.#turns.values()];
    const moving = turns.filter(({ state }) => state === 'moving');
    this.#drawn = turns.flatMap((turn) => turn.figuresAt(now));
    if (this.#life.signal.aborted) return;
    if (moving.every(({ endsAt }) => endsAt - now <= GLIDE_MS)) this.#framing.closeIn(this.#parts, now);
    if (moving.length === 0) this.#framing.cut();
    else this.#frame = requestAnimationFrame(() => this.#draw());
    this.#painter.draw([...this.#drawn, ...unseen], this.#framing.frameAt(now));
  }
}
