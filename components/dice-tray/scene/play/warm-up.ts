import { runSliced } from '../../../../src/roll/slices.js';
import type { Renderer, ShapedDie } from '../draw/renderer.js';
import { warmUp } from '../simulate/index.js';
import { withShape } from './timeline.js';
import type { Skins } from './skins.js';

/** The physics is the same code for every tray, so the first warms it for all. */
let physics: Promise<unknown> | undefined;

function ordinary(sides: 4 | 6 | 8 | 10 | 12 | 20): ShapedDie {
  const marks = Array.from({ length: sides }, (_, index) => String(index + 1));
  return withShape({ shape: sides, marks, target: 0, wave: 0 });
}

/** Does ahead of time what the first throw would otherwise wait for, and stops when `isWanted()` turns false. */
export async function warmUpScene(renderer: Renderer, skins: Skins, isWanted: () => boolean): Promise<void> {
  const signal = {
    throwIfAborted(): void {
      if (!isWanted()) throw new Error('The warm-up is no longer wanted.');
    },
  };
  // By then the style is set, and a page that rolls at once has done so.
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
  await renderer.prepare([ordinary(6)], signal);
  physics ??= runSliced(warmUp(), signal).catch(() => (physics = undefined));
  await Promise.all([skins.warmUp([ordinary(6)]), physics]);
  await renderer.prepare(([20, 12, 10, 8, 4] as const).map(ordinary), signal);
}
