// What `pick` or a game adds to a result: its dice as toggles, and the buttons for a reroll and a new roll.

import { adoptStyles, html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { RollResult } from '../../../src/engine.js';
import type { FormRollerElement } from '../../core/form-roller-element.js';
import { ignoreRefusal } from '../../core/errors.js';
import { ask } from '../../core/request.js';
import type { Picks } from '../../core/roller-state.js';
import { WordsController } from '../../i18n/words.js';
import { keyTarget } from '../../input/roving-focus.js';
import type { Picker } from '../../ui/breakdown.js';
import { PADLOCK, TURNING_ARROW } from '../../ui/pick-icons.js';
import type { SpecField } from '../field.js';
import { AfterwardsButton } from './afterwards-button.js';
import { afterwardsStyles } from './afterwards-styles.js';
import { Marks } from './marks.js';
import { styles } from './styles.js';
import { pickWords } from './words.js';

/** A screen reader is told the faces of a roll with no more dice than this. */
const MOST_SPOKEN = 12;

export class DicePicker implements Picker, Picks {
  readonly #host: LitElement;
  readonly #roller: FormRollerElement;
  readonly #field: SpecField;
  readonly #marks: Marks;
  readonly #words: WordsController<typeof pickWords>;
  readonly #afterwards: AfterwardsButton;
  /** A new mark has replaced the oldest, which a screen reader would not notice. */
  #hasReplacedMark = false;
  /** The die that has the tab stop, if it is still there. Otherwise the first has. */
  #focused?: number;
  #tabStop?: number;

  constructor(host: LitElement, roller: FormRollerElement, field: SpecField) {
    this.#host = host;
    this.#field = field;
    this.#roller = roller;
    this.#marks = new Marks(roller);
    this.#words = new WordsController(host, pickWords);
    this.#afterwards = new AfterwardsButton(host, roller, this.#marks, this.#words, () => this.#request());
    const root = host.renderRoot as ShadowRoot;
    adoptStyles(root, [...root.adoptedStyleSheets, styles, afterwardsStyles]);
    roller.rollerState.picks = this;
  }

  get result(): RollResult | null {
    return this.#marks.result;
  }

  get holds(): boolean {
    return this.#marks.holds;
  }

  get chosen(): number[] {
    return this.#marks.chosen;
  }

  /** Whether the large button is for a reroll, and not for a new roll, such as that of a typed spec or a pool. */
  get #rerolls(): boolean {
    const marks = this.#marks;
    // A second tap while the dice fly must not start a new roll, and lose the held dice.
    if (marks.holds && this.#roller.rollerState.waiting) return true;
    if (this.#field.isTyping || this.#roller.rollerState.gathered?.isPool) return false;
    // The marks that a game suggests are not yet the player's wish to reroll.
    if (marks.offer && !(marks.isTouched && this.#roller.pickMode)) return false;
    return marks.canReroll && (marks.holds || marks.chosen.length > 0);
  }

  /** The large button's text, if that rerolls. */
  get action(): string | undefined {
    if (!this.#rerolls) return undefined;
    const words = this.#words;
    const { length: count } = this.#marks.chosen;
    const { rerollsLeft } = this.#roller;
    const action = count > 0 ? words.get('pick.reroll', { count }) : words.get('pick.all-held');
    return rerollsLeft < Infinity ? words.get('pick.left', { action, count: rerollsLeft }) : action;
  }

  /** What the player can do with the dice, if anything. */
  get hint(): string | undefined {
    const { canReroll, holds, offer } = this.#marks;
    if (!canReroll || this.#field.isTyping) return undefined;
    if (!offer) return this.#words.get(holds ? 'pick.hold-hint' : 'pick.reroll-hint');
    const count = offer.choice?.most;
    return count ? this.#words.get(count > 1 ? 'pick.choose' : 'pick.choose-one', { count }) : undefined;
  }

  /** Call before each render. */
  sync(): void {
    const { result, waiting } = this.#roller.rollerState;
    const isNew = result !== this.#marks.result;
    this.#marks.sync();
    if (isNew) this.#hasReplacedMark = false;
    // What is about to be hidden or drawn anew would drop the focus.
    const active = this.#host.shadowRoot?.activeElement;
    const isGoing = active?.matches('button.die')
      ? waiting || isNew
      : active?.matches('[part=afterwards]') && !this.#afterwards.isShown;
    if (isGoing) this.#roller.focus({ preventScroll: true });
    const focused = this.#focused;
    this.#tabStop = focused !== undefined && this.#marks.canMark(focused) ? focused : undefined;
  }

  /** The faces in play, for a player who must choose among them without seeing them. */
  facesOf({ dice }: RollResult): string {
    const kept = dice.filter((die) => die.kept && !die.symbols);
    return kept.length > 1 && kept.length <= MOST_SPOKEN
      ? `. ${kept.map(({ face }) => face).join(', ')}`
      : '';
  }

  /** Deals with a click on the large button, unless that is for a new roll. Says whether it did. */
  handleClick(click: MouseEvent): boolean {
    if (this.#afterwards.isSecondTap(click)) return true;
    if (!this.#rerolls) return false;
    if (this.#marks.offer) this.#afterwards.press(click);
    else void this.#request();
    return true;
  }

  reroll(source: Element, isInHand = false): boolean {
    if (!this.#rerolls && !isInHand) return false;
    void this.#request(source);
    return true;
  }

  canMark(index: number): boolean {
    return this.#marks.canMark(index);
  }

  has(index: number): boolean {
    return this.#marks.has(index);
  }

  toggle(index: number): void {
    if (this.#roller.rollerState.waiting) return;
    this.#field.isTyping = false;
    this.#hasReplacedMark = this.#marks.toggle(index);
    this.#moveTabStop(index);
  }

  wrap(index: number, face: TemplateResult, name: string, classes: string): TemplateResult | undefined {
    const marks = this.#marks;
    if (!marks.canMark(index)) return undefined;
    const isMarked = marks.has(index);
    const parts = isMarked ? `${classes} marked` : classes;
    this.#tabStop ??= index;
    return html`<button
      class="${parts} ${marks.holds ? 'hold' : ''} ${index < marks.earlierDice ? 'stays' : ''}"
      part=${parts}
      aria-label=${this.#words.get(marks.holds ? 'pick.hold-die' : 'pick.reroll-die', { die: name })}
      aria-pressed=${isMarked}
      title=${name}
      tabindex=${index === this.#tabStop ? 0 : -1}
      ?disabled=${this.#roller.matches(':disabled')}
      @click=${() => this.toggle(index)}
      @focus=${() => this.#moveTabStop(index)}
      @keydown=${this.#onKeyDown}
    >
      ${face}${isMarked ? this.#renderBadge() : nothing}
    </button>`;
  }

  /** The buttons that lie on the large one. `roll` starts a new roll. */
  renderButtons(roll: () => void): TemplateResult {
    const offersNewRoll = this.#rerolls && !this.#roller.rollerState.waiting;
    return html`${this.#afterwards.render(this.#hasReplacedMark)}${offersNewRoll ? this.#renderNewRoll(roll) : nothing}`;
  }

  /** Asks for the reroll of the chosen dice. Gives a promise of its reveal, or nothing if none begins. */
  #request(source: Element = this.#host): Promise<unknown> | undefined {
    const roller = this.#roller;
    const { result, waiting, pending } = roller.rollerState;
    const { chosen, offer } = this.#marks;
    // A game's reroll can have no dice to throw again, and only add some.
    const isEmpty = chosen.length === 0 && (!offer || !!offer.choice);
    // A second press while the dice fly would spend another reroll on dice that the player has not seen.
    if (!result || waiting || pending || isEmpty) return undefined;
    const change = { result, reroll: [...chosen] };
    const { response, isCancelled } = ask(source, roller, result.notation, result.title, change);
    return isCancelled ? undefined : roller.reroll(chosen, { result, response }).catch(ignoreRefusal);
  }

  #renderNewRoll(roll: () => void): TemplateResult {
    const press = (): void => {
      // This button is about to disappear, and would take the focus with it.
      this.#roller.focus({ preventScroll: true });
      roll();
    };
    return html`<button part="new-roll" ?disabled=${this.#roller.matches(':disabled')} @click=${press}>
      ${this.#words.get('pick.new')}
    </button>`;
  }

  /** A padlock or a turning arrow, so that a mark is not told by colour alone. */
  #renderBadge(): TemplateResult {
    const path = this.#marks.holds ? PADLOCK : TURNING_ARROW;
    return html`<svg class="badge" viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;
  }

  #moveTabStop(index: number): void {
    this.#focused = index;
    this.#host.requestUpdate();
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const dice = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('button.die')];
    const target = keyTarget(event.key, dice, dice.indexOf(event.currentTarget as HTMLElement));
    if (target === undefined) return;
    event.preventDefault();
    dice[target]?.focus();
  };
}
