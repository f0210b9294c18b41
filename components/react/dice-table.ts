import { DiceTable as DiceTableElement } from '../dice-table/define.js';
import { wrap } from './wrap.js';

/** `<dice-table>` as a React component. */
export const DiceTable = wrap('dice-table', DiceTableElement, [
  'dice-request',
  'dice-throw',
  'dice-roll',
  'dice-error',
  'dice-draw',
]);
