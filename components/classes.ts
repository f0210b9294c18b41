// The classes and events. Importing this registers no tag.
export { DiceButtonGrid } from './dice-button-grid/dice-button-grid.js';
export { DiceCustomGrid } from './dice-custom-grid/dice-custom-grid.js';
export { DiceLog } from './dice-log/dice-log.js';
export type { LogEntry, NewLogEntry } from './dice-log/entry.js';
export { DicePanel } from './dice-panel/dice-panel.js';
export { DiceResult } from './dice-result/dice-result.js';
export { DiceSpec } from './dice-spec/dice-spec.js';
export { DiceTable } from './dice-table/dice-table.js';
export { DiceTray } from './dice-tray/dice-tray.js';
export { registerDie, type DieDefinition } from './dice-tray/dice.js';
export { registerTexture, type TextureDefinition } from './dice-tray/textures.js';
export type { Dictionary } from './shared/dictionary.js';
export * from './shared/events.js';
export type { Roller, RollOptions } from './shared/roller.js';
export { registerDictionary } from './shared/words.js';
export { DiceError } from '../src/engine.js';
export type { RollResult } from '../src/engine.js';
export type { ClassicFields } from '../src/notation/classic.js';
