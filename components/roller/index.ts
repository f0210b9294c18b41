import '../dice-spec/define.js';
import '../dice-tray/define.js';

export { DiceRoller } from './dice-roller.js';
export type { DiceRollerResult, DiceRollerStep } from './summary.js';
