// A browser takes a page's oldest WebGL context away at about the 16th, so all trays together hold two.
// One tray draws straight to its canvas, which is fastest. The others share a context, and copy their frames.

import { Context } from './context.js';

/** How a tray's frames reach its canvas. */
export interface Output {
  readonly context: Context;
  /** `paint` draws a frame of the canvas's size at the origin of the context. */
  show(paint: () => void): void;
  dispose(): void;
}

/** For so many milliseconds after a frame, the shared canvas stays large enough for that tray. */
const KEEP_ROOM_MS = 1000;

let direct: Output | undefined;
let shared: SharedContext | undefined;

class SharedContext extends Context {
  /** The canvas of each tray, and when it was last drawn. */
  readonly users = new Map<HTMLCanvasElement, number>();

  constructor() {
    super(document.createElement('canvas'));
    this.gl.canvas.addEventListener('webglcontextlost', ({ type }) => {
      for (const canvas of this.users.keys()) canvas.dispatchEvent(new Event(type));
    });
  }

  /** A copy costs as much as the whole canvas, and so does a change of size. So it fits the trays that move. */
  makeRoom(user: HTMLCanvasElement): void {
    const now = performance.now();
    this.users.set(user, now);
    const moving = [...this.users].filter(([, drawnAt]) => now - drawnAt < KEEP_ROOM_MS);
    for (const side of ['width', 'height'] as const) {
      const length = Math.max(...moving.map(([canvas]) => canvas[side]));
      if (this.gl.canvas[side] !== length) this.gl.canvas[side] = length;
    }
  }
}

function directOutput(canvas: HTMLCanvasElement): Output {
  const output: Output = {
    context: new Context(canvas),
    show: (paint) => paint(),
    dispose() {
      if (direct === output) direct = undefined;
      output.context.dispose();
    },
  };
  direct ??= output;
  return output;
}

function copiedOutput(copy: CanvasRenderingContext2D): Output {
  if (!shared || shared.gl.isContextLost()) shared = new SharedContext();
  const context = shared;
  const { canvas } = copy;
  context.users.set(canvas, -Infinity);
  return {
    context,
    show(paint) {
      context.makeRoom(canvas);
      paint();
      copy.clearRect(0, 0, canvas.width, canvas.height);
      // The origin of WebGL is at the bottom.
      copy.drawImage(context.gl.canvas, 0, canvas.height - context.gl.canvas.height);
    },
    dispose() {
      context.users.delete(canvas);
      canvas.width = 0;
      if (context.users.size > 0) return;
      if (shared === context) shared = undefined;
      context.dispose();
    },
  };
}

/** A canvas that has a WebGL context already keeps it. Throws if there is no WebGL2. */
export function outputTo(canvas: HTMLCanvasElement): Output {
  const copy = direct && canvas.getContext('2d');
  return copy ? copiedOutput(copy) : directOutput(canvas);
}
