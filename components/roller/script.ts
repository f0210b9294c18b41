// The entry of the classic script: every tag, and DiceRoller as a global.
import '../index.js';
import { DiceRoller } from './index.js';

// A second copy would roll through a second hidden element, so the first one stays.
if (!('DiceRoller' in globalThis)) Object.assign(globalThis, { DiceRoller });
