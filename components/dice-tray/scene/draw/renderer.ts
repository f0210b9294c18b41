import type { Critical } from '../../../../src/engine.js';
import { runSliced, type Signal, type Work } from '../../../../src/roll/slices.js';
import type { TrayDie } from '../../scene-types.js';
import type { Shape } from '../shapes/index.js';
import type { Pose } from '../simulate/index.js';
import type { Skin } from '../textures/index.js';
import type { Context } from './context.js';
import { MOST_MARKS } from './die-shader.js';
import { Floor } from './floor.js';
import { Glyphs } from './glyphs.js';
import { inscriptionsOf, type Inscription } from './inscriptions.js';
import { modelOf } from './model.js';
import { outputTo, type Output } from './output.js';
import { gpuIdle, type Gl } from './shader.js';
import { viewOf, type FloorArea } from './view.js';

export interface ShapedDie {
  die: TrayDie;
  shape: Shape;
}

/** A die at one moment. The numbers run from 0 to 1. */
export interface DieFrame {
  shaped: ShapedDie;
  skin: Skin;
  pose: Pose;
  rested: number;
  faded: number;
  glow: number;
  /** Which glow it is. */
  aura?: Critical;
  opacity: number;
}

/** The uniforms that put a die's marks on it. */
interface Engraving {
  marks: number[];
  cutDepth: number;
}

/** How wide the shadow in a cut is, in tiles. That of a number would fill the thin strokes of a word. */
const CUT_DEPTH = { bold: 0.009, fine: 0.003 };
const AURAS = { success: [1, 0.55, 0.06], failure: [1, 0.02, 0.04] };
const MOST_PIXEL_RATIO = 2;
/** An overlay on a large screen would otherwise ask for hundreds of megabytes. */
const MOST_PIXELS = 4e6;

/** Draws one tray's dice on its canvas, which fires `webglcontextlost` whether or not the context is its own. */
export class Renderer {
  readonly #canvas: HTMLCanvasElement;
  readonly #output: Output;
  readonly #context: Context;
  readonly #gl: Gl;
  readonly #glyphs: Glyphs;
  readonly #floor: Floor;
  readonly #inscriptions = new WeakMap<TrayDie['marks'], Inscription[]>();
  #engravings = new WeakMap<ShapedDie, Engraving>();
  #cssSize = [300, 150];

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#output = outputTo(canvas);
    this.#context = this.#output.context;
    this.#gl = this.#context.gl;
    this.#glyphs = new Glyphs(this.#gl);
    this.#floor = new Floor(this.#gl);
  }

  get isLost(): boolean {
    return this.#gl.isContextLost();
  }

  /** Gives whether the canvas changed, which wipes it. */
  resize(cssWidth: number, cssHeight: number): boolean {
    const ratio = Math.min(
      devicePixelRatio,
      MOST_PIXEL_RATIO,
      Math.sqrt(MOST_PIXELS / (cssWidth * cssHeight)),
    );
    const [width, height] = [Math.ceil(cssWidth * ratio), Math.ceil(cssHeight * ratio)];
    const canvas = this.#canvas;
    this.#cssSize = [cssWidth, cssHeight];
    if (canvas.width === width && canvas.height === height) return false;
    Object.assign(canvas, { width, height });
    return true;
  }

  /** Makes the models and texts of all the dice that are to be in the tray together. */
  prepare(shapedDice: readonly ShapedDie[], signal: Signal): Promise<void> {
    return runSliced(this.#preparing(shapedDice), signal);
  }

  async compile(skins: readonly Skin[]): Promise<void> {
    await Promise.all([this.#context.compileFloor(), ...skins.map((skin) => this.#compileSkin(skin))]);
  }

  idle(): Promise<void> {
    return gpuIdle(this.#gl);
  }

  draw(dieFrames: readonly DieFrame[], area: FloorArea): void {
    this.#output.show(() => this.#paint(dieFrames, area));
  }

  dispose(): void {
    this.#glyphs.dispose();
    this.#floor.dispose();
    this.#output.dispose();
  }

  #paint(dieFrames: readonly DieFrame[], area: FloorArea): void {
    const { gl, models, shaders, floorShaders } = this.#context;
    const { width, height } = this.#canvas;
    const view = viewOf(area, width / height);
    // Faded dice come last, so that what lies behind them shows through.
    const dice = [...dieFrames]
      .sort((a, b) => b.opacity - a.opacity || a.pose.position[2] - b.pose.position[2])
      .map((dieFrame) => {
        const { shaped, skin, pose, glow, rested, faded, opacity } = dieFrame;
        const aura = AURAS[dieFrame.aura ?? 'success'].map((channel) => channel * glow);
        const placed = { camera: view.camera, diePosition: pose.position, dieRotation: pose.rotation };
        const uniforms = { ...placed, eye: view.eye, aura, rested, faded, opacity };
        return { ...models.get(shaped.shape)!, shaped, skin, glow, uniforms };
      });
    const hasFloor = floorShaders && dice.length > 0;
    if (hasFloor) this.#floor.castShadows(floorShaders, dice, view, this.#cssSize);
    gl.renderer.bindFramebuffer();
    gl.renderer.setViewport(width, height);
    gl.renderer.setDepthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    if (hasFloor) this.#floor.draw(floorShaders, dice);
    const tiles = { glyphs: this.#glyphs.inks, glyphColors: this.#glyphs.colors };
    for (const { body, shaped, skin, uniforms } of dice) {
      const texts = { ...tiles, ...this.#engravingOf(shaped), topMark: shaped.die.target };
      shaders.get(skin.glsl)!.draw(body, { ...skin, ...uniforms, ...texts });
    }
  }

  *#preparing(shapedDice: readonly ShapedDie[]): Work<void> {
    const { gl, models } = this.#context;
    const ranked: { inscription: Inscription; rank: number }[] = [];
    for (const shaped of shapedDice) {
      const { shape, die } = shaped;
      if (shape.readings.length > MOST_MARKS)
        throw new RangeError(`A die can have ${MOST_MARKS} faces at most.`);
      if (!models.has(shape)) models.set(shape, modelOf(gl, shape));
      // Each die's result comes first, and the dice then take turns, in case there is no room for every mark.
      this.#inscriptionsOf(shaped).forEach((inscription, index) => {
        ranked.push({ inscription, rank: index === die.target ? -1 : index });
      });
      yield;
    }
    yield* this.#glyphs.include(ranked.sort((a, b) => a.rank - b.rank).map(({ inscription }) => inscription));
    this.#engravings = new WeakMap();
  }

  #inscriptionsOf({ die: { marks }, shape }: ShapedDie): Inscription[] {
    if (!this.#inscriptions.has(marks)) this.#inscriptions.set(marks, inscriptionsOf(marks, shape));
    return this.#inscriptions.get(marks)!;
  }

  #compileSkin({ glsl, name }: Skin): Promise<unknown> {
    return this.#context.compileMaterial(glsl).catch((cause: Error) => {
      throw new Error(`The texture "${name}" does not compile. ${cause.message}`, { cause });
    });
  }

  /** A side whose mark found no room repeats another of the die's own. */
  #engravingOf(shaped: ShapedDie): Engraving {
    if (!this.#engravings.has(shaped)) {
      const glyphs = this.#inscriptionsOf(shaped).map((inscription) => this.#glyphs.get(inscription));
      const spare = glyphs.filter((glyph) => glyph !== undefined);
      const marks = this.#context.models.get(shaped.shape)!.panels.flatMap((panel, index) => {
        const glyph = glyphs[index] ?? spare[index % spare.length]!;
        const { height, rise } = panel.room(glyph.aspect, glyph.type);
        return [glyph.inkLayer, glyph.height / height, rise, glyph.colorLayer];
      });
      const isFine = spare.some(({ type }) => type === 'words' || type === 'emoji');
      this.#engravings.set(shaped, { marks, cutDepth: CUT_DEPTH[isFine ? 'fine' : 'bold'] });
    }
    return this.#engravings.get(shaped)!;
  }
}
