import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { rangeOf } from '../../src/games/inputs.js';
import { HoldRepeatController } from '../input/hold-repeat.js';
import { renderLabel, type Field, type Words } from './fields.js';
import { firstNumber, isOptional, clamped } from './values.js';

const KEY_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/** What is being typed, and the value that it has come to. */
interface Draft {
  name: string;
  text: string;
  value: Field['value'];
}

function written({ input, value }: Field): string {
  if (typeof value !== 'number') return '';
  if (value < 0) return `−${-value}`;
  return input.type === 'bonus' ? `+${value}` : String(value);
}

/** An optional number is empty one step below its least. */
function stepped({ input, value }: Field, by: number): number | undefined {
  if (typeof value !== 'number') return firstNumber(input);
  const next = clamped(input, value + by);
  return next === value && by < 0 && isOptional(input) ? undefined : next;
}

/** Draws a form's numbers. Each can be stepped, held, or typed. */
export class Steppers {
  readonly #host: ReactiveControllerHost;
  readonly #words: Words;
  readonly #onEnter: () => void;
  readonly #hold: HoldRepeatController;
  #draft?: Draft;
  #announcement = '';

  constructor(host: ReactiveControllerHost, words: Words, onEnter: () => void) {
    this.#host = host;
    this.#words = words;
    this.#onEnter = onEnter;
    this.#hold = new HoldRepeatController(host);
  }

  /** Ends any hold and any typing. */
  stop(): void {
    this.#hold.stop();
    this.#draft = undefined;
  }

  render(field: Field): TemplateResult {
    const { name, input, value } = field;
    const { min, max } = rangeOf(input);
    const draft = this.#draft?.name === name && this.#draft.value === value ? this.#draft : undefined;
    return html`<div part="stepper" class=${input.type}>
      <label class="label" for="input-${name}">${renderLabel(field)}</label>
      ${this.#renderButton(field, -1)}
      <input
        part="input"
        id="input-${name}"
        role="spinbutton"
        dir="ltr"
        inputmode="numeric"
        enterkeyhint="go"
        autocomplete="off"
        placeholder=${isOptional(input) ? '?' : nothing}
        aria-valuemin=${min}
        aria-valuemax=${max}
        aria-valuenow=${value ?? nothing}
        aria-valuetext=${value === undefined ? this.#words.get('gameForm.unset') : nothing}
        .value=${live(draft?.text ?? written(field))}
        ?disabled=${field.disabled}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        @input=${(event: Event) => this.#onInput(field, (event.target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => this.#onKeyDown(field, event)}
        @blur=${() => this.#endTyping()}
      />
      ${this.#renderButton(field, 1)}
    </div>`;
  }

  /** Tells a screen reader what a button has done, since the focus is not in the number then. */
  renderAnnouncement(): TemplateResult {
    return html`<span class="visually-hidden" aria-live="polite">${this.#announcement}</span>`;
  }

  /** The keyboard has the arrow keys, so the buttons are no stops for Tab. */
  #renderButton(field: Field, by: 1 | -1): TemplateResult {
    const words = this.#words;
    const step = (): boolean => {
      this.#step(field, by);
      this.#announcement = `${field.label} ${written(field) || words.get('gameForm.unset')}`;
      return field.value !== undefined && stepped(field, by) !== field.value;
    };
    return html`<button
      part="step"
      tabindex="-1"
      aria-label=${words.get(by > 0 ? 'gameForm.increase' : 'gameForm.decrease', { input: field.label })}
      aria-disabled=${stepped(field, by) === field.value}
      ?disabled=${field.disabled}
      @pointerdown=${(event: PointerEvent) => this.#hold.press(event, step)}
      @click=${(event: MouseEvent) => this.#hold.click(event, step)}
    >
      ${by > 0 ? '+' : '−'}
    </button>`;
  }

  #step(field: Field, by: number): void {
    this.#endTyping();
    field.set(stepped(field, by));
  }

  /** Each key counts at once, since a tap on Roll does not take the focus from a field on every phone. */
  #onInput(field: Field, text: string): void {
    const plain = text.normalize('NFKC').replace('−', '-').replaceAll(' ', '');
    if (/^[+-]?\d+$/.test(plain)) field.set(clamped(field.input, Number(plain)));
    else if (!plain && isOptional(field.input)) field.set(undefined);
    this.#draft = { name: field.name, text, value: field.value };
  }

  #endTyping(): void {
    if (this.#draft) this.#host.requestUpdate();
    this.#draft = undefined;
  }

  #onKeyDown(field: Field, event: KeyboardEvent): void {
    const by = KEY_STEPS[event.key];
    if (event.isComposing) return;
    if (by) {
      event.preventDefault();
      // A held key stops at empty, as a held button does.
      if (!event.repeat || field.value !== undefined) this.#step(field, by);
    } else if (event.key === 'Enter' && !event.repeat) {
      this.#endTyping();
      this.#onEnter();
    }
  }
}
