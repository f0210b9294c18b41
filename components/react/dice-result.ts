import { DiceResult as DiceResultElement } from '../dice-result/define.js';
import { wrap } from './wrap.js';

/** `<dice-result>` as a React component. */
export const DiceResult = wrap('dice-result', DiceResultElement, [
  'dice-request',
  'dice-throw',
  'dice-roll',
  'dice-error',
]);
