import { adoptStyles, type ReactiveController, type TemplateResult } from 'lit';
import type { RollResult } from '../../src/roll/result.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { Draw } from '../../src/tables/roll.js';
import { setStates } from '../core/dom.js';
import { attempt } from '../core/errors.js';
import { DiceDrawEvent } from '../core/events.js';
import { readsGames } from '../core/page-games.js';
import { requestRoll } from '../core/request.js';
import { withoutEmphasis } from './emphasis.js';
import type { TableHost } from './host.js';
import { fillLinks } from './links.js';
import { Marks } from './row-marks.js';
import { reveal, type Order } from './reveal.js';
import { RowDice } from './row-dice.js';
import { RowPages } from './row-pages.js';
import { Scroller } from './scroller.js';
import { TableState } from './state.js';
import { styles } from './styles.js';
import { controllers, Trail } from './link-chain.js';
import { renderCard } from './view.js';

/** All that a `<dice-table>` does, in the chunk that is loaded when a page has one. */
export class TableController implements ReactiveController {
  readonly state: TableState;
  readonly pages: RowPages;
  readonly rowDice: RowDice;
  readonly scroller: Scroller;

  readonly #marks: Marks;
  readonly #internals: ElementInternals;

  constructor(host: TableHost) {
    this.state = new TableState(host);
    this.pages = new RowPages(this.state);
    this.rowDice = new RowDice(this.state);
    this.scroller = new Scroller(host);
    this.#marks = new Marks(host);
    this.#internals = host.attachInternals();
    const root = host.renderRoot as ShadowRoot;
    adoptStyles(root, [...root.adoptedStyleSheets, ...styles]);
    controllers.set(host, this);
    host.addController(this);
    host.requestUpdate();
  }

  async request(): Promise<void> {
    await this.state.reader.ready();
    const { spec, host, exhausted, title } = this.state;
    if (typeof spec === 'string' && !exhausted) requestRoll(host, host, { spec, title });
  }

  async show(result: RollResult): Promise<RollResult> {
    await (this.rowDice.show(result) ?? this.draw({ shown: { result } }));
    return result;
  }

  async draw(order: Order): Promise<Draw> {
    const { state } = this;
    const { host, roller } = state;
    const { options: { response, ...given } = {}, shown, trail } = order;
    // It may fail while the table is still loading. That is reported below.
    Promise.resolve(response).catch(() => {});
    await state.reader.ready();
    const unfetched = readsGames(host) && (await roller.line.run(order.spec ?? '', (error) => error));
    const rng = given.rng ?? roller.rng ?? trail?.rng;
    const options = {
      ...given,
      rng,
      title: given.title ?? state.title,
      by: given.by ?? (host.rollBy || undefined),
    };
    const fail = (error: DiceError): never => {
      throw trail ? error : roller.fail(error);
    };

    if (unfetched) fail(unfetched);

    const revealing = attempt(() => reveal(state, order, options));
    const [{ links, failure, ...decided }, onShow] = await (revealing instanceof DiceError
      ? fail(revealing)
      : revealing);
    if (failure) fail(failure);
    const onward = trail ?? Trail.from(state, rng);
    // The table that made a shown result has followed its links, and their rolls arrive as results of their own.
    const linked = links.length && !shown ? await onward.follow(links, rng).catch(fail) : [];
    const texts = linked.map(({ text }) => text);
    const inner = [...decided.inner, ...linked.flatMap(({ result, inner }) => [result, ...inner])];
    const draw = { ...decided, text: fillLinks(decided.text, links, texts), inner };

    if (state.current === onShow) Object.assign(onShow, draw);
    const text = withoutEmphasis(draw.text);
    if (!trail) state.say(state.words.get('table.announcement', { total: draw.result.total, text }));
    host.renderNow();
    host.dispatchEvent(new DiceDrawEvent(draw));
    return draw;
  }

  hostUpdate(): void {
    if (!this.state.host.deck) this.state.pile.refill();
  }

  hostUpdated(): void {
    const { reader, current, pile, roller, error, exhausted } = this.state;
    const { table, places = [] } = reader.reading ?? {};
    const rows = places.length ? (table?.rows ?? []) : [];
    const drawn = places[rows.findIndex((row) => row === current?.row)];
    this.#marks.set('data-drawn', drawn ?? []);
    this.#marks.set(
      'data-spent',
      rows.flatMap((row, index) => (pile.isSpent(row) && places[index]) || []),
    );
    const { pending, rolling } = roller;
    setStates(this.#internals, { pending, rolling, error, exhausted });
  }

  render(): TemplateResult {
    return renderCard(this);
  }
}
