import type { descriptionWords } from '../../src/words/descriptions.js';
import type { Translation } from '../../src/words/fill.js';
import type { refusalWords } from '../../src/words/refusals.js';

/** Every string of the kit. Only the types are joined here, so each element carries just its own English. */
export type Dictionary = Translation<typeof descriptionWords & typeof refusalWords>;
