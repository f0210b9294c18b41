import { css, html, LitElement, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameValues } from '../core/events.js';
import { LazyPart } from '../core/lazy-part.js';
import { loadError } from '../core/errors.js';
import { WordsController } from '../i18n/words.js';
import { buttonStyles, theme } from '../ui/theme.js';
import { gameStartWords } from './start-words.js';

/**
 * A game's form: a control for each of its inputs, the chance of each verdict as they change, and a Roll button.
 *
 * @tag dice-game
 *
 * @slot title - Stands beside the Roll button, in place of the game's title.
 *
 * @fires {DiceRequestEvent} dice-request - The Roll button was pressed, or Enter in a number. Cancelable.
 * @fires {DiceGameChangeEvent} dice-game-change - The player changed an input.
 * @fires {DiceErrorEvent} dice-error - `game` names no game, its code did not load, its rule threw, or its roll was refused.
 *
 * @csspart card - The frame around everything.
 * @csspart stepper - The control of a number.
 * @csspart input - The field in a stepper.
 * @csspart step - The buttons on either side of that field.
 * @csspart choice - The choice of a die.
 * @csspart flag - The button of an input that is on or off.
 * @csspart swatch - The colour of the dice that an input counts.
 * @csspart verdict-chances - The list of verdicts.
 * @csspart verdict-chance - Each verdict with its chance.
 * @csspart title - The game's title.
 * @csspart roll - The Roll button.
 * @csspart error - Why there is no form, no roll or no chances.
 * @csspart retry - The button that fetches the game again.
 *
 * @cssstate loading - The game is being fetched.
 * @cssstate error - Nothing can be rolled: the game is unknown or did not load, or its inputs are impossible.
 * @cssstate stale - The chances on show are of earlier inputs, and the new ones are being worked out.
 *
 * @cssprop --dice-accent - The Roll button, the steppers' buttons and what is switched on.
 * @cssprop --dice-surface - The card.
 * @cssprop --dice-success - The bars of good verdicts.
 * @cssprop --dice-mixed - The bars of mixed verdicts.
 * @cssprop --dice-danger - The bars of bad verdicts, and errors.
 * @cssprop [--dice-radius=14px] - The rounding of corners.
 * @cssprop [--dice-gap=8px] - The space between controls.
 */
export class DiceGame extends LitElement {
  static override styles: CSSResultGroup = [
    theme,
    buttonStyles,
    // The form's room is kept while its code loads.
    css`
      :host {
        min-block-size: 12em;
      }
    `,
  ];

  /** The name of a built-in game, such as `vampire`, or of one that `registerGame` is given, now or later. */
  @property() game?: string;

  /** The id of the roller. Without it, the panel around the form rolls. */
  @property() for?: string;

  /** Turns the controls off. */
  @property({ type: Boolean, reflect: true }) disabled = false;

  readonly #words = new WordsController(this, gameStartWords);
  readonly #form = new LazyPart(
    this,
    async () => new (await import('./form.js')).GameForm(this, () => this.#given),
    loadError,
  );
  #given: GameValues = {};

  /**
   * The inputs by name, such as `{ pool: 7, hunger: 2 }`. The attribute takes JSON. One that is left out is at its
   * start, and one out of range is at its limit. Another `game` starts afresh, unless `values` is set with it.
   */
  @property({ type: Object })
  get values(): GameValues {
    return this.#form.value?.values ?? this.#given;
  }
  set values(values: GameValues | null | undefined) {
    this.#given = { ...values };
  }

  /** The canonical text that the Roll button asks for. It is empty until the game is there: see `updateComplete`. */
  get spec(): string {
    return this.#form.value?.spec ?? '';
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#form.loading;
    await super.getUpdateComplete();
    await this.#form.value?.ready();
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.get('game') && !changed.has('values')) this.#given = {};
  }

  protected override firstUpdated(): void {
    void this.#form.load();
  }

  protected override render(): TemplateResult | undefined {
    const { value, error } = this.#form;
    if (!error) return value?.render();
    return html`<p part="error" role="alert">${this.#words.error(error)}</p>
      <button part="retry" @click=${() => this.#form.load()}>${this.#words.get('gameForm.retry')}</button>`;
  }
}
