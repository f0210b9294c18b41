import type { PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { RollResult } from '../../src/roll/result.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { ChangeOrder } from '../../src/roll/change.js';
import { DiceErrorEvent } from './events.js';
import { isHydrating } from './dom.js';
import { checkedResult } from './result-shape.js';
import { RollerController, type RollView } from './roller-controller.js';
import { RollerElement } from './roller-element.js';
import { rollerWords } from './roller-words.js';
import { defaultSpec, GESTURE, type ChangeOptions, type GestureOptions, type RollOptions } from './roller.js';
import { restoreRoll, saveRoll } from './saved-roll.js';
import { WordsController } from '../i18n/words.js';

/** A roller with a field and a result on show. It is a form control, whose value is its last total. */
export abstract class FormRollerElement extends RollerElement {
  /** @internal */
  static formAssociated = true;

  /** The name under which a form submits the total. */
  @property({ reflect: true }) name?: string;

  /** Lets the player mark dice: `reroll` those to throw again, or `hold` those to keep. `none` turns it off. */
  @property() pick?: 'reroll' | 'hold' | 'none';

  @state() private formDisabled = false;

  protected readonly internals = this.attachInternals();

  readonly #words = new WordsController(this, rollerWords);
  readonly #roller = new RollerController(this, { shown: () => this.result });
  #revealed = 0;
  #required = false;
  #disabled = false;

  constructor() {
    super();
    this.rollerState.set({ spec: defaultSpec });
  }

  /** The text to roll. The attribute is the default, which a form reset puts back. */
  @property()
  get spec(): string {
    return this.rollerState.spec as string;
  }
  set spec(spec: string | null | undefined) {
    const text = String(spec ?? defaultSpec);
    if (text !== this.spec) this.rollerState.set({ spec: text, title: undefined, failure: undefined });
  }

  /** The result on show. Setting it puts back a saved one, with no event and no announcement. */
  @property({ attribute: false })
  get result(): RollResult | null {
    return this.rollerState.result;
  }
  set result(result: RollResult | null | undefined) {
    if (result === this.result) return;
    const checked = result == null ? null : checkedResult(result);
    if (checked instanceof DiceError) this.dispatchEvent(new DiceErrorEvent({ error: checked }));
    else this.rollerState.set({ result: checked, serial: 0 });
    this.#updateForm();
  }

  /** Makes its form invalid until there is a result. */
  @property({ type: Boolean, reflect: true })
  get required(): boolean {
    return this.#required;
  }
  set required(required: boolean) {
    this.#required = required;
    this.#updateForm();
  }

  /** Turns the controls off. `roll()` and `show()` still work. */
  @property({ type: Boolean })
  get disabled(): boolean {
    return this.#disabled;
  }
  set disabled(disabled: boolean) {
    this.#disabled = !!disabled;
    // Lit would reflect it in mid-update, and lose what `formDisabledCallback` then sets.
    this.toggleAttribute('disabled', this.#disabled);
  }

  /** Whether a result is on its way from elsewhere. */
  get pending(): boolean {
    return this.#roller.pending;
  }

  /** How many more rerolls the result on show may have: `Infinity` without `max-rerolls`, and 0 without a result. */
  get rerollsLeft(): number {
    return this.result ? this.rerollsLeftFor(this.result) : 0;
  }

  /**
   * What `pick` comes to. A bare attribute is `reroll`.
   * @internal
   */
  get pickMode(): 'reroll' | 'hold' | undefined {
    const { pick } = this;
    return pick == null || pick === 'none' ? undefined : pick === 'hold' ? pick : 'reroll';
  }

  /** What a form submits: the total, or nothing before the first roll. */
  get value(): string {
    return String(this.result?.total ?? '');
  }

  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  get validity(): ValidityState {
    return this.internals.validity;
  }

  get validationMessage(): string {
    return this.internals.validationMessage;
  }

  /** Disabled by its own attribute or by a fieldset. */
  protected get inactive(): boolean {
    return this.disabled || this.formDisabled;
  }

  /** The roll button, once it is rendered. */
  protected abstract get rollButton(): HTMLElement | undefined;

  /** Rolls the spec in the field, or puts a new one there and rolls that. Settles at the reveal. */
  roll(spec?: string, options?: RollOptions): Promise<RollResult> {
    this.restoreProperties();
    const { [GESTURE]: gesture }: GestureOptions = options ?? {};
    const text = String(spec ?? this.spec);
    this.spec = gesture?.spec ?? text;
    this.rollerState.set({ title: (gesture ?? options)?.title, failure: undefined });
    return this.#roller.roll(text, options, this.#viewOf(text));
  }

  /** Shows a result that was rolled elsewhere, and leaves the field alone. Settles at the reveal. */
  show(result: RollResult): Promise<RollResult> {
    this.restoreProperties();
    return this.#roller.show(result, this.#viewOf(''));
  }

  checkValidity(): boolean {
    return this.internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.internals.reportValidity();
  }

  /** Moves the focus to the roll button. */
  override focus(options?: FocusOptions): void {
    this.rollButton?.focus(options);
  }

  /** @internal */
  formResetCallback(): void {
    this.spec = this.getAttribute('spec');
    this.result = null;
    this.rollerState.set({ title: undefined, failure: undefined, news: undefined, next: undefined });
  }

  /** @internal */
  formStateRestoreCallback(saved: unknown): void {
    const restore = (): void => {
      const roll = this.result ? undefined : restoreRoll(saved);
      const given = this.getAttribute('spec');
      if (roll) this.result = roll.result;
      if (roll?.defaultSpec === given && this.spec === (given ?? defaultSpec)) {
        this.spec = roll.spec;
        this.rollerState.set({ title: roll.title });
      }
      // The browser has put the old total back by itself, even if there is no result to go with it.
      this.#updateForm();
    };
    if (isHydrating(this)) void this.updateComplete.then(restore);
    else restore();
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    // The server rendered the controls enabled, and hydration has to find them so.
    if (isHydrating(this))
      void this.updateComplete.then(() => (this.formDisabled = this.matches(':disabled')));
    else this.formDisabled = disabled;
  }

  protected change(order: ChangeOrder, options?: ChangeOptions): Promise<RollResult> {
    this.rollerState.set({ failure: undefined });
    return this.#roller.change(order, options, () => this.#viewOf(''));
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    // The message may be in a new language, and the button that it points at may be in a child.
    void this.updateComplete.then(() => this.#updateForm());
  }

  #viewOf(text: string): RollView {
    return {
      reveal: (result) => {
        this.result = result;
        this.rollerState.set({ serial: ++this.#revealed, failure: undefined, news: { result } });
        this.renderNow();
      },
      fail: (error) => this.rollerState.set({ failure: { error, text }, news: { error } }),
    };
  }

  #updateForm(): void {
    // Lit's stand-in for a server has no forms, and warns when asked for one.
    if (!this.ownerDocument) return;
    const valueMissing = this.required && !this.result;
    const { result, spec } = this;
    const saved =
      result &&
      saveRoll({ result, spec, title: this.rollerState.title, defaultSpec: this.getAttribute('spec') });
    this.internals.setFormValue(result && this.value, saved);
    this.internals.setValidity({ valueMissing }, this.#words.get('form.required'), this.rollButton);
  }
}
