import type { TraySize } from './types.js';

/** Room for a few dice to tumble, while their numbers stay large. */
const BARE_AREA = 20;
const AREA_PER_DIE = 5.5;
/** Two dice can pass each other, however narrow the tray. */
const SHORTEST_SIDE = 3.8;

/** The smallest tray of this aspect ratio (width over depth) in which so many dice land well. */
export function traySizeFor(count: number, aspect: number): TraySize {
  const area = BARE_AREA + AREA_PER_DIE * count;
  const depth = Math.max(Math.sqrt(area / aspect), SHORTEST_SIDE, SHORTEST_SIDE / aspect);
  return { width: depth * aspect, depth };
}
