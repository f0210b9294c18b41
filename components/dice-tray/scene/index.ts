// The lazy 3D chunk.

import type { Scene, SceneOptions } from '../scene-types.js';
import { TrayScene } from './play/tray-scene.js';

/** Throws if there is no WebGL2. */
export function createScene(canvas: HTMLCanvasElement, options: SceneOptions): Scene {
  return new TrayScene(canvas, options);
}
