import { define } from '../shared/define.js';
import { DiceTable } from './dice-table.js';

// Brings in the types of the global event map.
export type {} from '../shared/events.js';
export { DiceTable };

define('dice-table', DiceTable);

declare global {
  interface HTMLElementTagNameMap {
    'dice-table': DiceTable;
  }
}
