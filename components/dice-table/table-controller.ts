import { adoptStyles, type ReactiveController, type TemplateResult } from 'lit';
import { DiceError } from '../../src/engine.js';
import type { Draw } from '../../src/tables/roll.js';
import { attempt } from '../shared/attempt.js';
import { DiceDrawEvent } from '../shared/events.js';
import { RollerController } from '../shared/roller-controller.js';
import { requestRoll } from '../shared/roller.js';
import { WordsController } from '../shared/words.js';
import { specOf } from './decide.js';
import type { DiceTable } from './dice-table.js';
import { fillLinks } from './links.js';
import { Marks } from './marks.js';
import { Pile } from './pile.js';
import { TableReader } from './reader.js';
import { reveal, type Order } from './reveal.js';
import { RowPages } from './row-pages.js';
import { Scroller } from './scroller.js';
import { styles } from './styles.js';
import { controllers, Trail } from './trail.js';
import { renderCard } from './view.js';
import { diceTableWords } from './words.js';

/** All that a `<dice-table>` does, in the chunk that is loaded when a page has one. */
export class TableController implements ReactiveController {
  readonly host: DiceTable;
  readonly words: WordsController<typeof diceTableWords>;
  readonly roller: RollerController;
  readonly reader: TableReader;
  readonly pages: RowPages;
  readonly scroller: Scroller;
  pile = new Pile();
  /** The draw on show. */
  current?: Draw;
  /** Why the last roll failed. */
  failure?: DiceError;
  /** For screen readers. Each is a new object, so an equal one is said again. */
  news?: { text: string };

  readonly #marks: Marks;
  readonly #states: CustomStateSet;

  constructor(host: DiceTable) {
    this.host = host;
    this.words = new WordsController(host, diceTableWords);
    this.roller = new RollerController(host, { fail: (error) => this.showFailure(error) });
    this.reader = new TableReader(host, {
      change: (table) => {
        this.pile = new Pile(table);
        this.pages.turnTo(0);
        this.reset();
      },
      fail: (error) => this.roller.fail(error),
    });
    this.pages = new RowPages(this);
    this.scroller = new Scroller(host);
    this.#marks = new Marks(host);
    this.#states = host.attachInternals().states;
    const root = host.renderRoot as ShadowRoot;
    adoptStyles(root, [...root.adoptedStyleSheets, ...styles]);
    controllers.set(host, this);
    host.addController(this);
    host.requestUpdate();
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

  async request(): Promise<void> {
    await this.reader.ready();
    const { spec, host } = this;
    if (typeof spec === 'string' && !this.exhausted) requestRoll(host, host, { spec, title: this.#title });
  }

  async draw(order: Order): Promise<Draw> {
    const { options: { response, ...given } = {}, shown, trail } = order;
    // It may fail while the table is still loading. That is reported below.
    Promise.resolve(response).catch(() => {});
    await this.reader.ready();
    const rng = given.rng ?? this.roller.rng ?? trail?.rng;
    const options = {
      ...given,
      rng,
      title: given.title ?? this.#title,
      by: given.by ?? (this.host.rollBy || undefined),
    };
    const fail = (error: DiceError): never => {
      throw trail ? error : this.roller.fail(error);
    };

    const revealing = attempt(() => reveal(this, order, options));
    const [{ links, ...decided }, onShow] = await (revealing instanceof DiceError
      ? fail(revealing)
      : revealing);
    const onward = trail ?? new Trail([this.host], rng);
    // The table that made a shown result has followed its links, and their rolls arrive as results of their own.
    const linked = links.length && !shown ? await onward.follow(links, rng).catch(fail) : [];
    const texts = linked.map(({ text }) => text);
    const inner = [...decided.inner, ...linked.flatMap(({ result, inner }) => [result, ...inner])];
    const draw = { ...decided, text: fillLinks(decided.text, links, texts), inner };

    if (this.current === onShow) Object.assign(onShow, draw);
    if (!trail)
      this.#say(this.words.get('table.announcement', { total: draw.result.total, text: draw.text }));
    this.host.renderNow();
    this.host.dispatchEvent(new DiceDrawEvent(draw));
    return draw;
  }

  reset(): void {
    this.pile.refill();
    this.current = this.failure = this.news = undefined;
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.host.deck) this.pile.refill();
  }

  hostUpdated(): void {
    const { table, places = [] } = this.reader.reading ?? {};
    const rows = places.length ? (table?.rows ?? []) : [];
    const drawn = places[rows.findIndex((row) => row === this.current?.row)];
    this.#marks.set('data-drawn', drawn ?? []);
    this.#marks.set(
      'data-spent',
      rows.flatMap((row, index) => (this.pile.isSpent(row) && places[index]) || []),
    );
    const { pending, rolling } = this.roller;
    this.#states.clear();
    for (const [name, isOn] of Object.entries({
      pending,
      rolling,
      error: this.error,
      exhausted: this.exhausted,
    }))
      if (isOn) this.#states.add(name);
  }

  render(): TemplateResult {
    return renderCard(this);
  }

  get #title(): string | undefined {
    return this.host.rollTitle || this.reader.reading?.title || undefined;
  }

  showFailure(error: DiceError): void {
    // What is wrong with the table or its settings is on show for as long as it lasts.
    if (!(this.spec instanceof DiceError)) this.failure = error;
    this.#say(this.words.error(error));
  }

  #say(text: string): void {
    this.news = { text };
    this.host.requestUpdate();
  }
}
