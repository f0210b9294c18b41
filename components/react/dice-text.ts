import { DiceText as DiceTextElement } from '../dice-text/define.js';
import { wrap } from './wrap.js';

/** `<dice-text>` as a React component. */
export const DiceText = wrap(
  'dice-text',
  DiceTextElement,
  ['dice-request', 'dice-throw', 'dice-roll', 'dice-error'],
  'defer',
);
