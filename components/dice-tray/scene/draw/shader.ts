import { Program, type Geometry, type OGLRenderingContext } from 'ogl';

export type Gl = OGLRenderingContext;

const HEADER = '#version 300 es\nprecision highp float;\n';

/** The start of each vertex shader that places a die. */
export const placeDie = /* glsl */ `
uniform mat4 camera;
uniform vec3 diePosition;
uniform vec4 dieRotation;
in vec3 position;

vec3 rotate(vec4 q, vec3 p) {
  return p + 2. * cross(q.xyz, cross(q.xyz, p) + q.w * p);
}
`;

/** A hidden tab's timers are slow, and nobody is there to feel a pause. */
async function until(gl: Gl, isDone: () => boolean): Promise<void> {
  while (!document.hidden && !gl.isContextLost() && !isDone())
    await new Promise((resolve) => setTimeout(resolve, 4));
}

/** Waits, without blocking, for the GPU to do all that it has been given. */
export async function gpuIdle(gl: Gl): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  await until(gl, () => gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED);
  gl.deleteSync(fence);
}

/** A program that compiles while the page runs on, and rejects with the compiler's words. ogl's does neither. */
export class Shader extends Program {
  static async compile(gl: Gl, vertex: string, fragment: string, solid = false): Promise<Shader> {
    const shader = new Shader(gl, {
      vertex,
      fragment,
      transparent: true,
      depthTest: solid,
      depthWrite: solid,
    });
    await shader.#link(gl, vertex, fragment);
    return shader;
  }

  /** ogl's constructor calls this to compile. */
  override setShaders(): void {}

  draw(geometry: Geometry, uniforms: object): void {
    for (const [name, value] of Object.entries(uniforms)) (this.uniforms[name] ??= {}).value = value;
    this.use();
    geometry.draw({ program: this });
  }

  async #link(gl: Gl, vertex: string, fragment: string): Promise<void> {
    const parallel = gl.getExtension('KHR_parallel_shader_compile');
    gl.shaderSource(this.vertexShader, HEADER + vertex);
    gl.shaderSource(this.fragmentShader, `${HEADER}out vec4 result;\n${fragment}`);
    gl.compileShader(this.vertexShader);
    gl.compileShader(this.fragmentShader);
    gl.linkProgram(this.program);
    await gpuIdle(gl);
    if (parallel)
      await until(gl, () => gl.getProgramParameter(this.program, parallel.COMPLETION_STATUS_KHR) === true);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS)) {
      const log = gl.getShaderInfoLog(this.fragmentShader) || gl.getProgramInfoLog(this.program);
      throw new Error(log?.replaceAll('\0', '').trim() || 'The WebGL context was lost.');
    }
    // Given no source, ogl links again, which the browser has cached, and looks up the uniforms.
    super.setShaders({ vertex: '', fragment: '' });
  }
}
