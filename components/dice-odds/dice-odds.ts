import { css, html, LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Dialect } from '../../src/syntax/dialects.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { Vars } from '../../src/syntax/options.js';
import { FollowController } from '../core/follow.js';
import { LazyPart } from '../core/lazy-part.js';
import { theme } from '../ui/theme.js';
import { WordsController } from '../i18n/words.js';
import { oddsStartWords } from './start-words.js';
import type { HeardRoll } from './query-source.js';

/**
 * A bar chart of the odds of a roll, live as its spec is typed, with the last total marked. For a game's text,
 * it lists the chance of each verdict.
 *
 * @tag dice-odds
 *
 * @fires {DiceErrorEvent} dice-error - Its own `spec`, `compare` or `target` was refused, or its code did not load.
 *
 * @csspart card - The frame around everything.
 * @csspart spec - The spec that is charted.
 * @csspart estimate - The badge on odds that are not exact.
 * @csspart symbols - The row of buttons that choose what is counted, for dice with symbols.
 * @csspart symbol - Each of those buttons.
 * @csspart figures - The average and ranges, or the chances of the bar that is picked.
 * @csspart chart - The chart, with its axes.
 * @csspart bar - Each bar. Where they apply, it is also `success`, `failure` or `rolled`.
 * @csspart marker - The flag on the last total.
 * @csspart line - The line of each compared roll.
 * @csspart legend - The key to compared rolls.
 * @csspart verdict-chances - The list of a game's verdicts, in place of the chart.
 * @csspart verdict-chance - Each verdict in that list. The last one rolled is also `rolled`.
 * @csspart chance - The chance of success, in words.
 * @csspart rank - The rank of the last total, in words.
 * @csspart error - What is wrong with a spec.
 *
 * @cssstate estimate - Some of the odds on show are estimated.
 * @cssstate stale - The chart is of an earlier text: the present one is unfinished, or still being worked out.
 *
 * @cssprop --dice-accent - The bars.
 * @cssprop --dice-success - The bars that meet the target.
 * @cssprop --dice-surface - The card.
 */
export class DiceOdds extends LitElement {
  static override styles: CSSResultGroup = [
    theme,
    // The chart's room is kept while its code loads.
    css`
      :host {
        display: grid;
        grid-template-rows: minmax(0, 1fr);
        min-block-size: 20em;
      }
      :host([compare]) {
        min-block-size: 24em;
      }
    `,
  ];

  /** The id of the element whose rolls it follows. Without it, the panel around, or else the whole page. */
  @property() for?: string;

  /** The roll to chart. Without it, the spec of the roller that it follows. */
  @property() spec?: string;

  /** The symbol whose count is charted. Without it, the total, or the first symbol of dice that have no numbers. The player's choice sets it. */
  @property() symbol?: string;

  /** What the height of a bar is the chance of. */
  @property({ useDefault: true }) mode: 'exactly' | 'at-least' | 'at-most' = 'exactly';

  /** The least total that succeeds. Without it, a check in the spec, such as `vs 15`, is the target. */
  @property({ converter: (text) => (text ? +text : undefined) }) target?: number;

  /** Other rolls to draw over the bars, separated by semicolons. */
  @property({ reflect: true }) compare?: string;

  /** How to read `spec` and `compare`. Without it, as its roller does, or else `classic`. */
  @property() dialect?: Dialect;

  /** The values of `@name` in `spec` and `compare`. Without them, those of its roller. */
  @property({ attribute: false }) vars?: Vars;

  readonly #words = new WordsController(this, oddsStartWords);
  readonly #controller = new LazyPart(
    this,
    async () => new (await import('./odds-controller.js')).OddsController(this, () => this.#heard),
    (cause) => new DiceError('response.odds', oddsStartWords['response.odds'], {}, { cause }),
  );
  #heard?: HeardRoll;

  constructor() {
    super();
    // Here, so that a roll is not missed while the chart's code loads.
    new FollowController(this, {
      'dice-roll': (event) => {
        this.#heard = { path: event.composedPath(), result: event.detail.result };
        this.requestUpdate();
      },
    });
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#controller.loading;
    await this.#controller.value?.ready();
    return super.getUpdateComplete();
  }

  protected override firstUpdated(): void {
    void this.#controller.load();
  }

  protected override render(): TemplateResult | undefined {
    const { value, error } = this.#controller;
    return error ? html`<p part="error">${this.#words.error(error)}</p>` : value?.render();
  }
}
