import type { Rng } from '../../src/random/rng.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { Draw } from '../../src/tables/roll.js';
import type { Link } from './links.js';
import type { TableState } from './state.js';
import { tableError } from './words.js';

/** Rows that each link several times multiply, even without a loop. */
const MOST_LINKS = 100;

interface Linked {
  state: TableState;
  draw(request: { chain: LinkChain }): Promise<Draw>;
}

/** Lets one table reach the controller of another, which the element keeps private. */
export const controllers = new WeakMap<Element, Linked>();

/** What all the steps of one roll share. */
interface Origin {
  /** The table that was rolled on, which shows any error. */
  state: TableState;
  followed: number;
}

/** The tables that one roll has passed through by their links. */
export class LinkChain {
  /** For a linked table that has no generator of its own, so that one seed repeats the whole roll. */
  readonly rng?: Rng;
  readonly #origin: Origin;
  readonly #tables: Element[];

  static from(state: TableState, rng?: Rng): LinkChain {
    return new LinkChain({ state, followed: 0 }, [state.host], rng);
  }

  private constructor(origin: Origin, tables: Element[], rng?: Rng) {
    this.rng = rng;
    this.#origin = origin;
    this.#tables = tables;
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
      if (++this.#origin.followed > MOST_LINKS) throw tableError('table.links', { limit: MOST_LINKS });
      await table.updateComplete;
      const linked = controllers.get(table) as Linked;
      const chain = new LinkChain(this.#origin, tables, rng);
      const draw = await linked.draw({ chain }).catch((error: unknown) => {
        if (!(error instanceof DiceError) || /^table\.(loop|link)/.test(error.reason)) throw error;
        linked.state.failedCallers.add(this.#origin.state);
        throw tableError('table.linked', { id: table.id, cause: linked.state.words.error(error) }, error);
      });
      draws.push(draw);
    }
    return draws;
  }
}
