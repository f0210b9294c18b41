import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Dialect, RollResult } from '../../src/engine.js';
import { format, parse } from '../../src/parse/index.js';
import { DiceError } from '../../src/syntax/errors.js';
import { attempt } from '../core/errors.js';
import { announcement } from '../ui/summary.js';
import { breakdownWords } from '../ui/breakdown-words.js';
import type { ChangeOrder } from '../../src/roll/change.js';
import { RollerController, type RollView } from '../core/roller-controller.js';
import { RollerElement } from '../core/roller-element.js';
import { gameToFetch } from '../core/page-games.js';
import { requestRoll } from '../core/request.js';
import { readingOptions, type ChangeOptions, type Roller, type RollOptions } from '../core/roller.js';
import { WordsController } from '../i18n/words.js';
import { badgeOf, setBadge, type Badge } from './badges.js';
import { ProseController } from './prose.js';
import { rollStyles, styles } from './styles.js';

/** Where a roll is shown, and what that button stood for when the roll began. */
interface Target {
  button: HTMLButtonElement;
  meaning: string;
}

const waitingBadge = ({ value }: HTMLButtonElement): Badge => ({ text: '…', state: 'waiting', title: value });

/** The properties that can make a button roll something else. */
const MEANING_PROPERTIES = [
  'spec',
  'vars',
  'dialect',
  'defaultSides',
  'skipInvalid',
  'game',
  'games',
] as const;

/** Stands for the meaning of a game's text until that game has been fetched. */
const pendingMeaning = ({ value }: HTMLButtonElement): string => `${value}…`;

/** What a button would roll now, with its variables filled in, or else why it cannot. */
function meaningOf(button: HTMLButtonElement, roller: Roller): string {
  if (gameToFetch(roller, button.value)) return pendingMeaning(button);
  const read = attempt(() => format(parse(button.value, readingOptions(roller))));
  return read instanceof DiceError ? `${button.value}: ${read.message}` : read;
}

/**
 * Turns each roll in the prose inside it into a button, and shows the result beside it.
 *
 * @tag dice-text
 *
 * @slot - The prose, or with `spec` the label of the one button.
 *
 * @fires {DiceRequestEvent} dice-request - A button asks for a roll. Cancelable.
 * @fires {DiceThrowEvent} dice-throw - A result is decided, but not yet shown.
 * @fires {DiceRollEvent} dice-roll - A result is shown. Exactly one for each roll.
 * @fires {DiceErrorEvent} dice-error - A spec was refused, or a result from elsewhere failed.
 *
 * @csspart roll - The one button under `spec`. The buttons in prose have the class `dice-text-roll` instead.
 *
 * @cssprop --dice-accent - The buttons and their results.
 * @cssprop --dice-on-accent - The text of a result.
 * @cssprop --dice-surface - What the accent is mixed with, behind a button.
 * @cssprop --dice-success - Passes and critical successes.
 * @cssprop --dice-mixed - A game's mixed verdicts.
 * @cssprop --dice-danger - Errors, failures and critical failures.
 * @cssprop [--dice-radius=14px] - The rounding of corners, of which a button takes two fifths.
 */
export class DiceText extends RollerElement {
  static override styles: CSSResultGroup = [rollStyles, styles];

  /** How to read notation where tabletops disagree: `classic`, `plain`, `polyhedra`, `roll20` or `foundry`. */
  @property() override dialect: Dialect = 'plain';

  /** Makes all the content one button, which rolls this. */
  @property() spec?: string;

  /** Leaves the prose untouched for now. A server-rendered page sets it, and removes it after hydration. */
  @property({ type: Boolean }) defer = false;

  /** The last roll or error, for screen readers. Each is a new object, so an equal one is said again. */
  @state() private status?: { text: string };

  readonly #words = new WordsController(this, breakdownWords);
  readonly #roller = new RollerController(this);
  readonly #prose = new ProseController(this);
  /** The newest roll of each button. An older one that is revealed meanwhile leaves the button waiting. */
  readonly #newest = new WeakMap<HTMLButtonElement, Target>();
  readonly #targets = new WeakMap<RollResult, Target | undefined>();
  /** The button whose request is being dispatched, and the last one that was pressed. */
  #requesting?: HTMLButtonElement;
  #pressed?: HTMLButtonElement;

  /** Whether a result is on its way from elsewhere. */
  get pending(): boolean {
    return this.#roller.pending;
  }

  /** Rolls a text, or else `spec`, or else the first roll in the prose. Settles at the reveal. */
  roll(spec?: string, options?: RollOptions): Promise<RollResult> {
    this.renderNow();
    const button = this.#requesting ?? this.#buttonFor(spec);
    return this.#roller.roll(spec ?? button?.value ?? '', options, this.#viewOn(button));
  }

  /** Shows a result that was rolled elsewhere, beside the button for its notation. Settles at the reveal. */
  show(result: RollResult): Promise<RollResult> {
    this.renderNow();
    return this.#roller.show(
      result,
      this.#viewOn(this.#requesting ?? this.#buttonFor(result?.notation ?? '')),
    );
  }

  /** Takes the results off the buttons. A roll that is under way fires its events, but shows on none. */
  clear(): void {
    if (!this.hasUpdated) return;
    for (const button of this.#buttons) this.#forget(button);
  }

  /** A changed result shows beside the button that rolled it, unless that now rolls something else. */
  protected change(order: ChangeOrder, options?: ChangeOptions): Promise<RollResult> {
    this.renderNow();
    return this.#roller.change(order, options, (result) => {
      const target = result && this.#targets.get(result);
      if (!target) return this.#viewOn(this.#buttonFor(result?.notation ?? ''));
      return this.#viewOn(this.#isStale(target) ? undefined : target.button);
    });
  }

  protected override willUpdate(): void {
    this.dialect ||= 'plain';
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('spec') || changed.has('defer')) this.#prose.sync();
    if (!MEANING_PROPERTIES.some((name) => changed.has(name))) return;
    for (const button of this.#buttons) {
      const target = this.#newest.get(button);
      // A button without a result gets its tooltip here.
      if (!target || this.#isStale(target)) this.#forget(button);
    }
  }

  protected override render(): TemplateResult {
    // White space here would show in the prose.
    // prettier-ignore
    return html`${this.spec
      ? html`<button type="button" part="roll" class="dice-text-roll" value=${this.spec} @click=${this.#request}><span><slot>${this.spec}</slot></span></button>`
      : html`<slot @click=${this.#request}></slot>`
    }<span role="status">${keyed(this.status, html`<span>${this.status?.text}</span>`)}</span>`;
  }

  /** Not those of another `<dice-text>` inside this one. */
  get #buttons(): HTMLButtonElement[] {
    const all = (this.spec ? this.renderRoot : this).querySelectorAll<HTMLButtonElement>('.dice-text-roll');
    return [...all].filter((button) => this.spec || button.closest(this.localName) === this);
  }

  #buttonFor(notation?: string): HTMLButtonElement | undefined {
    const fitting = this.#buttons.filter(({ value }) => this.spec || value === (notation ?? value));
    return fitting.find((button) => notation && button === this.#pressed) ?? fitting[0];
  }

  #isStale({ button, meaning }: Target): boolean {
    return meaning !== meaningOf(button, this);
  }

  #forget(button: HTMLButtonElement): void {
    this.#newest.delete(button);
    setBadge(button);
  }

  #request(event: Event): void {
    const path = event.composedPath();
    const button = this.#buttons.find((button) => path.includes(button));
    if (!button) return;
    this.#requesting = this.#pressed = button;
    requestRoll(this, this, { spec: button.value });
    this.#requesting = undefined;
    if (gameToFetch(this, button.value)) this.#awaitGame(button);
  }

  /** The request is made only once the game is there, and may then be cancelled. */
  #awaitGame(button: HTMLButtonElement): void {
    this.#newest.delete(button);
    setBadge(button, waitingBadge(button));
    void this.#roller.line.run('', () => {
      if (!this.#newest.has(button)) setBadge(button);
    });
  }

  /** Marks the button as waiting, and gives the view that ends the wait. */
  #viewOn(button?: HTMLButtonElement): RollView {
    const target = button && { button, meaning: meaningOf(button, this) };
    const setIfNewest = (badge?: Badge): void => {
      if (button && this.#newest.get(button) === target) setBadge(button, badge);
    };
    const report = (text: string, badge: Badge): void => {
      this.status = { text };
      setIfNewest(badge);
    };
    const view: RollView = {
      reveal: (result) => {
        if (target && target.meaning === pendingMeaning(target.button))
          target.meaning = meaningOf(target.button, this);
        this.#targets.set(result, target);
        report(announcement(result, this.#words), badgeOf(result, this.#words));
      },
      cancel: () => setIfNewest(),
      fail: (error) => {
        const text = this.#words.error(error);
        report(text, { text, state: 'error', title: text });
      },
    };
    this.#requesting = undefined;
    if (button && target) {
      this.#newest.set(button, target);
      setBadge(button, waitingBadge(button));
    }
    return view;
  }
}
