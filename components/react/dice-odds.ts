import { DiceOdds as DiceOddsElement } from '../dice-odds/define.js';
import { wrap } from './wrap.js';

/** `<dice-odds>` as a React component. */
export const DiceOdds = wrap('dice-odds', DiceOddsElement, ['dice-error']);
