export { readTable } from './read.js';
export { rollTable, type Draw, type RollTableOptions } from './roll.js';
export type { ReadTableOptions, Row, Table } from './table.js';
