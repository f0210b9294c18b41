import type { Row, Table } from '../../src/tables/table.js';

/** The rows of a table as the cards of a deck. A line such as "1, 6" makes several rows, but one card. */
export class RowDeck {
  /** The rows that are out, those that still wait for their reveal included. */
  readonly taken = new Set<Row>();

  /** The rows of one line share their array of cells. */
  readonly #cards = new Map<string[], Row[]>();
  readonly #spent = new Set<string[]>();

  constructor(table?: Table) {
    for (const row of table?.rows ?? []) this.#cards.set(row.cells, [...this.#rowsOf(row), row]);
  }

  get size(): number {
    return this.#cards.size;
  }

  get remaining(): number {
    return this.size - this.#spent.size;
  }

  take(row: Row): void {
    for (const twin of this.#rowsOf(row)) this.taken.add(twin);
  }

  /** Counts a taken row as gone, at its reveal. */
  spend(row: Row): void {
    if (this.taken.has(row)) this.#spent.add(row.cells);
  }

  isSpent(row: Row): boolean {
    return this.#spent.has(row.cells);
  }

  refill(): void {
    this.taken.clear();
    this.#spent.clear();
  }

  #rowsOf(row: Row): Row[] {
    return this.#cards.get(row.cells) ?? [];
  }
}
