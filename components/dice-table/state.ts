import { DiceError } from '../../src/syntax/errors.js';
import type { Draw } from '../../src/tables/roll.js';
import { RollerController } from '../core/roller-controller.js';
import { WordsController } from '../i18n/words.js';
import { specOf } from './decide.js';
import type { TableHost } from './host.js';
import { Pile } from './deck.js';
import { TableReader } from './reader.js';
import { diceTableWords } from './words.js';

/** What a `<dice-table>` knows: its rows, what has come up, and what has gone wrong. */
export class TableState {
  readonly host: TableHost;
  readonly words: WordsController<typeof diceTableWords>;
  readonly roller: RollerController;
  readonly reader: TableReader;
  pile = new Pile();
  /** The draw on show. */
  current?: Draw;
  /** Why the last roll failed. */
  failure?: DiceError;
  /** For screen readers. Each is a new object, so an equal one is said again. */
  news?: { text: string };
  /** The tables that show an error because this one failed them. */
  readonly blamedBy = new Set<TableState>();

  constructor(host: TableHost) {
    this.host = host;
    this.words = new WordsController(host, diceTableWords);
    this.roller = new RollerController(host, {
      shown: () => this.current?.result ?? null,
      fail: (error) => this.showFailure(error),
    });
    this.reader = new TableReader(host, {
      change: (table) => {
        this.pile = new Pile(table);
        this.reset();
      },
      fail: (error) => this.roller.fail(error),
    });
  }

  /** What the Roll button rolls, or why it cannot. */
  get spec(): string | DiceError | undefined {
    const { reading, error } = this.reader;
    return reading ? specOf(this.host, reading.table) : error;
  }

  get error(): DiceError | undefined {
    const { spec } = this;
    return spec instanceof DiceError ? spec : this.failure;
  }

  get exhausted(): boolean {
    return this.pile.size > 0 && this.pile.remaining === 0;
  }

  get title(): string | undefined {
    return this.host.rollTitle || this.reader.reading?.title || undefined;
  }

  reset(): void {
    this.pile.refill();
    this.current = this.failure = this.news = undefined;
    this.host.requestUpdate();
    for (const table of this.blamedBy) {
      if (table.failure?.reason !== 'table.linked' || table.failure.params.id !== this.host.id) continue;
      table.failure = table.news = undefined;
      table.host.requestUpdate();
    }
    this.blamedBy.clear();
  }

  showFailure(error: DiceError): void {
    // What is wrong with the table or its settings is on show for as long as it lasts.
    if (!(this.spec instanceof DiceError)) this.failure = error;
    this.say(this.words.error(error));
  }

  say(text: string): void {
    this.news = { text };
    this.host.requestUpdate();
  }
}
