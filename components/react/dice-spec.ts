import { DiceSpec as DiceSpecElement } from '../dice-spec/define.js';
import { wrap } from './wrap.js';

/** `<dice-spec>` as a React component. */
export const DiceSpec = wrap('dice-spec', DiceSpecElement, ['dice-throw', 'dice-roll', 'dice-error']);
