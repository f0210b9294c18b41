import { DiceButtonGrid as DiceButtonGridElement } from '../dice-button-grid/define.js';
import { wrap } from './wrap.js';

/** `<dice-button-grid>` as a React component. */
export const DiceButtonGrid = wrap('dice-button-grid', DiceButtonGridElement, ['dice-request', 'dice-error']);
