export { Deck, type DeckJson, type DeckOptions } from './deck.js';
export { combineLuck, withLuck, type Luck } from './luck.js';
export { Prd, type PrdJson, type PrdMode } from './prd.js';
export type { Rng } from './rng.js';
export { randomSeed, seed, Seed, type SeedJson } from './seed.js';
export { Series, type SeriesJson, type SeriesOptions } from './series.js';
export { WeightedTable, type DrawOptions, type WeightedTableJson } from './weighted-table.js';
