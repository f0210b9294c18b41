import { Geometry, RenderTarget } from 'ogl';
import { placeDie, Shader, type Gl } from './shader.js';
import { keyLight } from './lighting.js';
import type { View } from './view.js';

/** Shadows are soft, so they are drawn small, blurred, and stretched over the canvas. */
const CSS_PIXELS_PER_TEXEL = 3.5;
const MOST_TEXELS = 320;

const shadowVertex = /* glsl */ `${placeDie}${keyLight}
in float contact;
out vec2 lift;
void main() {
  vec3 point = diePosition + rotate(dieRotation, position);
  lift = vec2(point.y, contact);
  point.xz -= (1. - contact) * keyLight.xz / keyLight.y * point.y;
  gl_Position = camera * vec4(point.x, 0, point.z, 1);
}`;

const shadowFragment = /* glsl */ `
uniform float opacity;
in vec2 lift;
void main() {
  result = opacity * vec4((1. - lift.y) * exp(-.55 * lift.x), lift.y * exp(-2.2 * lift.x), 0, 0);
}`;

const screenVertex = /* glsl */ `
in vec2 position;
out vec2 at;
void main() {
  at = position * .5 + .5;
  gl_Position = vec4(position, 0, 1);
}`;

const blurFragment = /* glsl */ `
uniform sampler2D shadows;
uniform vec2 reach;
in vec2 at;
void main() {
  result = vec4(0);
  for (float i = -4.; i <= 4.; i++) {
    result.rg += exp(-i * i / vec2(8, 2.6)) / vec2(4.898, 2.858) * texture(shadows, at + reach * i / 4.).rg;
  }
}`;

const floorFragment = /* glsl */ `
uniform sampler2D shadows;
in vec2 at;
void main() {
  vec2 dark = texture(shadows, at).rg;
  result = vec4(.04, .02, .1, 1) * (1. - (1. - .42 * dark.r) * (1. - .64 * dark.g));
}`;

const haloVertex = /* glsl */ `${placeDie}
out vec2 at;
void main() {
  at = position.xy;
  gl_Position = camera * vec4(diePosition + vec3(at.x, 0, -at.y) * 1.6, 1);
}`;

const haloFragment = /* glsl */ `
uniform vec3 aura;
in vec2 at;
void main() {
  // The very middle has no angle.
  float far = length(at), angle = far > 1e-4 ? atan(at.y, at.x) : 0., strength = max(aura.r, 1e-4);
  float rays = 1. + .28 * smoothstep(.35, .9, far) * (sin(angle * 17.) + sin(angle * 28. + 1.));
  float glow = pow(max(1. - smoothstep(.25, 1., far), 0.), 1.7);
  result = vec4(pow(max(aura / strength, 0.), vec3(.6 - .25 * glow)), 1) * min(.92 * glow * rays * strength, 1.);
}`;

/** Something that darkens the floor, and may light it, with the uniforms that place it. */
export interface Caster {
  shadow: Geometry;
  glow: number;
  uniforms: object;
}

/** What all the floors of a context are drawn with. */
export interface FloorShaders extends Record<'shadow' | 'blur' | 'floor' | 'halo', Shader> {
  square: Geometry;
}

export async function compileFloor(gl: Gl): Promise<FloorShaders> {
  const [shadow, blur, floor, halo] = await Promise.all([
    Shader.compile(gl, shadowVertex, shadowFragment),
    Shader.compile(gl, screenVertex, blurFragment),
    Shader.compile(gl, screenVertex, floorFragment),
    Shader.compile(gl, haloVertex, haloFragment),
  ]);
  shadow.cullFace = false;
  shadow.setBlendEquation(gl.MAX, gl.MAX);
  blur.setBlendFunc(gl.ONE, gl.ZERO);
  const data = new Float32Array([-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1]);
  return { shadow, blur, floor, halo, square: new Geometry(gl, { position: { size: 2, data } }) };
}

/** The floor itself is the page. Only shadows and the glow of criticals are drawn on it. */
export class Floor {
  readonly #gl: Gl;
  readonly #targets: [RenderTarget, RenderTarget];

  constructor(gl: Gl) {
    this.#gl = gl;
    const size = { width: 1, height: 1, depth: false };
    this.#targets = [new RenderTarget(gl, size), new RenderTarget(gl, size)];
  }

  /** Leaves another framebuffer bound. */
  castShadows(
    shaders: FloorShaders,
    casters: readonly Caster[],
    view: View,
    cssSize: readonly number[],
  ): void {
    const gl = this.#gl;
    const [sharp, half] = this.#targets;
    const [width = 1, height = 1] = cssSize.map((side) =>
      Math.min(Math.ceil(side / CSS_PIXELS_PER_TEXEL), MOST_TEXELS),
    );
    for (const target of this.#targets) target.setSize(width, height);
    gl.renderer.setViewport(width, height);
    gl.renderer.bindFramebuffer(sharp);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const { shadow, uniforms } of casters) shaders.shadow.draw(shadow, uniforms);
    gl.renderer.bindFramebuffer(half);
    shaders.blur.draw(shaders.square, { shadows: sharp.texture, reach: [0.24 / view.width, 0] });
    gl.renderer.bindFramebuffer(sharp);
    shaders.blur.draw(shaders.square, { shadows: half.texture, reach: [0, 0.24 / view.depth] });
  }

  /** Draws the shadows that were cast last, and each glow. */
  draw({ floor, halo, square }: FloorShaders, casters: readonly Caster[]): void {
    floor.draw(square, { shadows: this.#targets[0].texture });
    for (const { glow, uniforms } of casters) if (glow > 0) halo.draw(square, uniforms);
  }

  dispose(): void {
    for (const { buffer, texture } of this.#targets) {
      this.#gl.deleteFramebuffer(buffer);
      this.#gl.deleteTexture(texture.texture);
    }
  }
}
