import type { Work } from '../../../../src/odds/slices.js';
import type { Recording, Throw } from './types.js';

export { poseAt } from './playback.js';
export { traySizeFor } from './tray-size.js';
export type { PlacedDie, Pose, Recording, Throw, ThrownDie, Track, TraySize } from './types.js';

/** Throws dice to rest, each with its target on top. Run it with `runSliced()`. */
export declare function simulate(thrown: Throw): Work<Recording>;

/** Lets the compiler see the physics at work, so that the first real throw is quick. */
export declare function warmUp(): Work<void>;
