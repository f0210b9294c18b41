import { DiceError, type Rng } from '../../src/engine.js';
import type { Draw } from '../../src/tables/roll.js';
import type { Link } from './links.js';
import type { TableController } from './table-controller.js';
import { tableError } from './words.js';

/** Rows that each link several times multiply, even without a loop. */
const MOST_LINKS = 100;

/** How one table reaches the workings of another. */
export const controllers = new WeakMap<Element, TableController>();

/** The way that one roll has taken through linked tables. */
export class Trail {
  /** For a linked table that has no generator of its own, so that one seed repeats the whole roll. */
  readonly rng?: Rng;
  readonly #tables: Element[];
  readonly #followed: { count: number };

  constructor(tables: Element[], rng?: Rng, followed = { count: 0 }) {
    this.rng = rng;
    this.#tables = tables;
    this.#followed = followed;
  }

  /** Rolls on each linked table in turn. */
  async follow(links: Link[], rng?: Rng): Promise<Draw[]> {
    const draws: Draw[] = [];
    for (const { table } of links) {
      const tables = [...this.#tables, table];
      if (this.#tables.includes(table)) {
        const path = tables.slice(tables.indexOf(table)).map(({ id }) => `#${id}`);
        throw tableError('table.loop', { path: path.join(' → ') });
      }
      if (++this.#followed.count > MOST_LINKS) throw tableError('table.links', { limit: MOST_LINKS });
      await table.updateComplete;
      const controller = controllers.get(table) as TableController;
      const trail = new Trail(tables, rng, this.#followed);
      const draw = await controller.draw({ trail }).catch((error: unknown) => {
        if (!(error instanceof DiceError) || /^table\.(loop|link)/.test(error.reason)) throw error;
        throw tableError('table.linked', { id: table.id, cause: controller.words.error(error) }, error);
      });
      draws.push(draw);
    }
    return draws;
  }
}
