import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { RollResult } from '../../src/engine.js';
import { FormRollerElement } from '../core/form-roller-element.js';
import { isHydrating, setStates } from '../core/dom.js';
import { LazyPart } from '../core/lazy-part.js';
import { requestRoll } from '../core/request.js';
import { loadError } from '../core/errors.js';
import { WordsController } from '../i18n/words.js';
import { breakdownStyles } from '../ui/breakdown-styles.js';
import { renderBreakdown } from '../ui/breakdown.js';
import { dieStyles } from '../ui/die-shape.js';
import { announcement, highlightStates, verdictStates } from '../ui/summary.js';
import { buttonStyles, fieldStyles, theme } from '../ui/theme.js';
import { CopyButton, copyStyles } from './copy.js';
import { detailsStyles } from './details-styles.js';
import { DetailsController } from './details.js';
import { renderMistake, SpecField } from './field.js';
import type { DicePicker } from './pick/picker.js';
import { styles } from './styles.js';
import { totalStyles } from './total-styles.js';
import { renderTotal } from './total.js';
import { resultWords } from './words.js';

/** A hint of this many characters fits its line on a phone. */
const SHORT_HINT = 36;

/**
 * A large button that shows the total and rolls again, with the dice beneath it and a field for the spec.
 *
 * @tag dice-result
 *
 * @fires {DiceRequestEvent} dice-request - A click or Enter asks for a roll. Cancelable.
 * @fires {DiceThrowEvent} dice-throw - A result is decided, but not yet shown.
 * @fires {DiceRollEvent} dice-roll - A result is shown. Exactly one for each roll.
 * @fires {DiceErrorEvent} dice-error - A spec was refused, or a result from elsewhere failed.
 *
 * @csspart roll - The large button.
 * @csspart total - The total, or the totals of several rolls.
 * @csspart verdict - A game's verdict.
 * @csspart figure - Each of a game's figures, such as a margin.
 * @csspart breakdown - The dice and subtotals.
 * @csspart die - Each die. Where they apply, it is also `dropped`, `rerolled`, `success`, `failure`, `critical-success`, `critical-failure` or `marked`.
 * @csspart new-roll - The button for a new roll, while the large one rerolls.
 * @csspart afterwards - The button for the reroll that a game allows, such as "Push".
 * @csspart copy - The button that copies the result.
 * @csspart keypad - The dialog of `manual`.
 * @csspart key - Each key of that dialog.
 * @csspart more - The button that opens a breakdown or an error which does not fit.
 * @csspart input - The field for the spec.
 * @csspart hint - What the spec will do, in words.
 * @csspart error - What is wrong with the spec, and where.
 *
 * @cssstate pending - A result is on its way from elsewhere.
 * @cssstate rolling - A display is holding the reveal back.
 * @cssstate error - An error is on show.
 * @cssstate critical-success - The result holds a critical success.
 * @cssstate critical-failure - The result holds a critical failure.
 * @cssstate pass - The result passed a check, or is a success in its game.
 * @cssstate mixed - The result is a partial success, a tie or a success with a price in its game.
 * @cssstate fail - The result failed a check, or is a failure in its game.
 *
 * @cssprop --dice-accent - The roll button, focus rings and highlights.
 * @cssprop --dice-on-accent - Text on the accent colour.
 * @cssprop --dice-surface - Cards, buttons and fields.
 * @cssprop --dice-text - Text.
 * @cssprop --dice-muted - Hints and captions.
 * @cssprop --dice-border - Borders.
 * @cssprop --dice-success - Passes, successes and critical successes.
 * @cssprop --dice-mixed - A game's mixed verdicts.
 * @cssprop --dice-danger - Errors, failures and critical failures.
 * @cssprop --dice-die-color - One colour for all dice, in place of one for each shape.
 * @cssprop --dice-die-text - The numbers on dice.
 * @cssprop [--dice-radius=14px] - The rounding of corners.
 * @cssprop [--dice-gap=8px] - The space between controls.
 */
export class DiceResult extends FormRollerElement {
  static override styles: CSSResultGroup = [
    theme,
    buttonStyles,
    fieldStyles,
    dieStyles,
    breakdownStyles,
    styles,
    totalStyles,
    detailsStyles,
    copyStyles,
  ];

  /** The spec cannot be edited, but still rolls. */
  @property({ type: Boolean, reflect: true }) fixed = false;

  /**
   * The panel whose state this draws, in place of its own.
   * @internal
   */
  @property({ attribute: false }) owner?: FormRollerElement;

  readonly #words = new WordsController(this, resultWords);
  readonly #details = new DetailsController(this);
  readonly #field = new SpecField(this.#words, () => this.#rollField());
  readonly #copy = new CopyButton(this, this.#words);
  readonly #pickerPart = new LazyPart(
    this,
    async () => new (await import('./pick/picker.js')).DicePicker(this, this.#roller, this.#field),
    loadError,
  );
  #subscribed?: FormRollerElement;
  #lastResult: RollResult | null = null;

  protected get rollButton(): HTMLElement | undefined {
    return this.shadowRoot?.querySelector('button') ?? undefined;
  }

  get #roller(): FormRollerElement {
    return this.owner ?? this;
  }

  /** Whether the result on show may be changed here, by `pick` or by the rule of its game. */
  get #allowsPicking(): boolean {
    const { pickMode, playsGames, result } = this.#roller;
    return !!pickMode || (playsGames && !!result?.game);
  }

  get #picker(): DicePicker | undefined {
    return this.#allowsPicking ? this.#pickerPart.value : undefined;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#pickerPart.loading;
    return super.getUpdateComplete();
  }

  protected override willUpdate(): void {
    const roller = this.#roller;
    const { rollerState } = roller;
    if (roller !== this.#subscribed) {
      rollerState.subscribe(() => this.requestUpdate());
      this.#subscribed = roller;
    }
    this.#field.read(roller, !this.ownerDocument || isHydrating(this));
    this.#details.closeOnChange(rollerState.news);
    if (roller.result !== this.#lastResult) this.#field.isTyping = false;
    this.#pickerPart.value?.sync();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    // After a failure, each new result is a reason to try again.
    const mayLoad = !this.#pickerPart.error || this.#roller.result !== this.#lastResult;
    if (this.#allowsPicking && mayLoad) void this.#pickerPart.load();
    this.#lastResult = this.#roller.result;
    const { pending, rolling, result } = this.#roller.rollerState;
    const verdicts = Object.fromEntries(verdictStates(result).map((name) => [name, true]));
    setStates(this.internals, { pending, rolling, error: this.#field.failure, ...verdicts });
  }

  protected override render(): TemplateResult {
    const words = this.#words;
    const { result, serial, waiting, news } = this.#roller.rollerState;
    const phase = waiting ? 'waiting' : serial ? ['fresh', ...highlightStates(result)].join(' ') : '';
    const conditions = [result ? '' : 'unrolled', this.#field.failure ? 'has-error' : ''].join(' ');
    const isWhole =
      this.#field.isTyping && (this.#field.hint.length > SHORT_HINT || this.matches('.over-tray'));
    // A server leaves no node for an empty text, and Lit could not fill it after hydration.
    const hint = this.#picker?.hint ?? (this.#field.hint || nothing);

    return html`<div class="card ${phase} ${conditions}">
      <slot name="tray"></slot>
      <button
        part="roll"
        class="primary"
        ?disabled=${this.inactive}
        aria-busy=${waiting}
        @click=${this.#press}
      >
        ${renderTotal(this.#roller, words, this.#picker?.action)}
      </button>
      ${this.#details.render(this.#renderDetails(), words)}
      ${this.#picker?.renderButtons(() => this.#rollField())}
      <div class="field">
        ${this.#field.render(this.#roller, this.fixed, this.inactive)}<slot name="tools"></slot>
      </div>
      ${this.#field.failure ? nothing : html`<p id="note" part="hint" class=${isWhole ? 'whole' : ''} title=${this.#field.hint}>${hint}</p>`}
      ${this.#copy.render(waiting ? null : result, this.inactive)}
      <slot name="corner"></slot>
      <div class="visually-hidden" role="status" aria-live="polite">
        ${guard([news], () => this.#renderNews())}
      </div>
    </div>`;
  }

  #renderNews(): unknown {
    const words = this.#words;
    const { news } = this.#roller.rollerState;
    const said =
      news &&
      ('error' in news
        ? words.error(news.error)
        : announcement(news.result, words) + (this.#picker?.facesOf(news.result) ?? ''));
    return keyed(news, html`<span>${said}</span>`);
  }

  #renderDetails(): TemplateResult {
    const words = this.#words;
    const { result, serial } = this.#roller.rollerState;
    const failure = this.#field.failure;
    return html`${
        failure &&
        html`<p id="note" part="error">
          ${renderMistake(failure.text, failure.error)}${words.error(failure.error)}
        </p>`
      }
      <div part="breakdown">
        ${result ? keyed(serial, renderBreakdown(result, words, this.#picker)) : html`<p>${words.get('result.empty')}</p>`}
      </div>`;
  }

  #press(click: MouseEvent): void {
    const { gathered } = this.#roller.rollerState;
    if (gathered?.isPool) gathered.roll();
    else if (!this.#picker?.handleClick(click)) this.#rollField();
  }

  #rollField(): void {
    this.#field.isTyping = false;
    const roller = this.#roller;
    requestRoll(this, roller, { spec: roller.spec, title: roller.rollerState.title });
  }
}
