export type { Rng } from './rng.js';
export { seed, Seed } from './seed.js';
