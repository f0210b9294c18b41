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
import { RowMarks } from './row-marks.js';
import { reveal, type DrawRequest } from './reveal.js';
import { RowDice } from './row-dice.js';
import { RowPages } from './row-pages.js';
import { Scroller } from './scroller.js';
import { TableState } from './state.js';
import { styles } from './styles.js';
import { controllers, LinkChain } from './link-chain.js';
import { renderCard } from './view.js';

/** All that a `<dice-table>` does, in the chunk that is loaded when a page has one. */
export class TableController implements ReactiveController {
  readonly state: TableState;
  readonly pages: RowPages;
  readonly rowDice: RowDice;
  readonly scroller: Scroller;

  readonly #marks: RowMarks;
  readonly #internals: ElementInternals;

  constructor(host: TableHost) {
    this.state = new TableState(host);
    this.pages = new RowPages(this.state);
    this.rowDice = new RowDice(this.state);
    this.scroller = new Scroller(host);
    this.#marks = new RowMarks(host);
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

  async draw(request: DrawRequest): Promise<Draw> {
    const { state } = this;
    const { host, roller } = state;
    const { options: { response, ...given } = {}, shown, chain } = request;
    // The response may reject while the table is loading. The roll reports that, so it must not count as unhandled.
    Promise.resolve(response).catch(() => {});
    await state.reader.ready();
    // Waits for the game that the spec names, if that has to be fetched.
    const gameError = readsGames(host) && (await roller.line.run(request.spec ?? '', (error) => error));
    const rng = given.rng ?? roller.rng ?? chain?.rng;
    const options = {
      ...given,
      rng,
      title: given.title ?? state.title,
      by: given.by ?? (host.rollBy || undefined),
    };
    const fail = (error: DiceError): never => {
      throw chain ? error : roller.fail(error);
    };

    if (gameError) fail(gameError);

    const revealing = attempt(() => reveal(state, request, options));
    const [{ links, failure, ...decided }, onShow] = await (revealing instanceof DiceError
      ? fail(revealing)
      : revealing);
    if (failure) fail(failure);
    const onward = chain ?? LinkChain.from(state, rng);
    // The table that made a shown result has followed its links, and their rolls arrive as results of their own.
    const linked = links.length && !shown ? await onward.follow(links, rng).catch(fail) : [];
    const texts = linked.map(({ text }) => text);
    const inner = [...decided.inner, ...linked.flatMap(({ result, inner }) => [result, ...inner])];
    const draw = { ...decided, text: fillLinks(decided.text, links, texts), inner };

    if (state.current === onShow) Object.assign(onShow, draw);
    const text = withoutEmphasis(draw.text);
    if (!chain) state.announce(state.words.get('table.announcement', { total: draw.result.total, text }));
    host.renderNow();
    host.dispatchEvent(new DiceDrawEvent(draw));
    return draw;
  }

  hostUpdate(): void {
    if (!this.state.host.deck) this.state.deck.refill();
  }

  hostUpdated(): void {
    const { reader, current, deck, roller, error, exhausted } = this.state;
    const { table, rowElements = [] } = reader.loaded ?? {};
    const rows = rowElements.length ? (table?.rows ?? []) : [];
    const drawn = rowElements[rows.findIndex((row) => row === current?.row)];
    this.#marks.set('data-drawn', drawn ?? []);
    this.#marks.set(
      'data-spent',
      rows.flatMap((row, index) => (deck.isSpent(row) && rowElements[index]) || []),
    );
    const { pending, rolling } = roller;
    setStates(this.#internals, { pending, rolling, error, exhausted });
  }

  render(): TemplateResult {
    return renderCard(this);
  }
}
