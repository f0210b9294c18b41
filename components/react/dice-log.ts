import { DiceLog as DiceLogElement } from '../dice-log/define.js';
import { wrap } from './wrap.js';

/** `<dice-log>` as a React component. */
export const DiceLog = wrap('dice-log', DiceLogElement, ['dice-request', 'dice-error']);
