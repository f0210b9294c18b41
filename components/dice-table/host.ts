import type { Luck } from '../../src/random/luck.js';
import type { Layout, Table } from '../../src/tables/table.js';
import type { RollerElement } from '../core/roller-element.js';

/** A `<dice-table>`, as the code that it loads sees it. */
export interface TableHost extends RollerElement {
  src?: string;
  source?: string | Uint8Array;
  weightColumn?: string | null;
  header?: boolean;
  modifier: number;
  luck: Luck;
  deck: boolean;
  plainText: boolean;
}

/** A table as the element holds it, whether it came from text or from the page. */
export interface LoadedTable {
  table: Table;
  /** Its headings, and an entry for each row. */
  layout: Layout;
  /** The caption of a `<table>`. */
  title?: string;
  /** For each row of a table in the page, the elements that show it. */
  rowElements?: Element[][];
}
