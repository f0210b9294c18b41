import { DiceError } from '../../src/syntax/errors.js';
import type { Draw } from '../../src/tables/roll.js';
import { RollerController } from '../core/roller-controller.js';
import { WordsController } from '../i18n/words.js';
import { specOf } from './decide.js';
import type { TableHost } from './host.js';
import { RowDeck } from './deck.js';
import { TableReader } from './reader.js';
import { diceTableWords } from './words.js';

/** What a `<dice-table>` knows: its rows, what has come up, and what has gone wrong. */
export class TableState {
  readonly host: TableHost;
  readonly words: WordsController<typeof diceTableWords>;
  readonly roller: RollerController;
  readonly reader: TableReader;
  deck = new RowDeck();
  /** The draw on show. */
  current?: Draw;
  /** Why the last roll failed. */
  failure?: DiceError;
  /** For screen readers. Each is a new object, so an equal one is said again. */
  announcement?: { text: string };
  /** The tables that show an error because their link to this one failed. */
  readonly failedCallers = new Set<TableState>();

  constructor(host: TableHost) {
    this.host = host;
    this.words = new WordsController(host, diceTableWords);
    this.roller = new RollerController(host, {
      shown: () => this.current?.result ?? null,
      fail: (error) => this.showFailure(error),
    });
    this.reader = new TableReader(host, {
      change: (table) => {
        this.deck = new RowDeck(table);
        this.reset();
      },
      fail: (error) => this.roller.fail(error),
    });
  }

  /** What the Roll button rolls, or why it cannot. */
  get spec(): string | DiceError | undefined {
    const { loaded, error } = this.reader;
    return loaded ? specOf(this.host, loaded.table) : error;
  }

  get error(): DiceError | undefined {
    const { spec } = this;
    return spec instanceof DiceError ? spec : this.failure;
  }

  get exhausted(): boolean {
    return this.deck.size > 0 && this.deck.remaining === 0;
  }

  get title(): string | undefined {
    return this.host.rollTitle || this.reader.loaded?.title || undefined;
  }

  reset(): void {
    this.deck.refill();
    this.current = this.failure = this.announcement = undefined;
    this.host.requestUpdate();
    for (const table of this.failedCallers) {
      if (table.failure?.reason !== 'table.linked' || table.failure.params.id !== this.host.id) continue;
      table.failure = table.announcement = undefined;
      table.host.requestUpdate();
    }
    this.failedCallers.clear();
  }

  showFailure(error: DiceError): void {
    // What is wrong with the table or its settings is on show for as long as it lasts.
    if (!(this.spec instanceof DiceError)) this.failure = error;
    this.announce(this.words.error(error));
  }

  announce(text: string): void {
    this.announcement = { text };
    this.host.requestUpdate();
  }
}
