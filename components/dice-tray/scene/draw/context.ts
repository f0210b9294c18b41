import { Renderer as OglRenderer } from 'ogl';
import { CONTEXT_OPTIONS } from '../../webgl.js';
import type { Shape } from '../shapes/index.js';
import { dieFragment, dieVertex } from './die-shader.js';
import { compileFloor, type FloorShaders } from './floor.js';
import type { Model } from './model.js';
import { Shader, type Gl } from './shader.js';

/** A WebGL context, and what serves every tray that draws with it. */
export class Context {
  readonly gl: Gl;
  readonly models = new Map<Shape, Model>();
  /** By the GLSL of their material. */
  readonly shaders = new Map<string, Shader>();
  floorShaders?: FloorShaders;
  readonly #compiling = new Map<string, Promise<unknown>>();
  #floorReady?: Promise<unknown>;

  constructor(canvas: HTMLCanvasElement) {
    // ogl would fall back to WebGL1, and write to the console.
    if (!canvas.getContext('webgl2', CONTEXT_OPTIONS)) throw new Error('This browser has no WebGL2.');
    this.gl = new OglRenderer({ canvas, ...CONTEXT_OPTIONS }).gl;
    canvas.style.width = canvas.style.height = '';
    if (canvas.getAttribute('style') === '') canvas.removeAttribute('style');
  }

  compileFloor(): Promise<unknown> {
    return (this.#floorReady ??= compileFloor(this.gl).then((shaders) => (this.floorShaders = shaders)));
  }

  compileMaterial(glsl: string): Promise<unknown> {
    const compiling =
      this.#compiling.get(glsl) ??
      Shader.compile(this.gl, dieVertex, dieFragment(glsl), true).then((shader) =>
        this.shaders.set(glsl, shader),
      );
    this.#compiling.set(glsl, compiling);
    return compiling;
  }

  /** Losing the context frees all that is in it, and the page's count of contexts with it. */
  dispose(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}
