import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { isFate, symbolDieOf, type DieKind } from '../../src/syntax/die-kind.js';
import { markOn } from '../ui/die-marks.js';
import { dieShape, dieStyles, fitsOnFace } from '../ui/die-shape.js';
import { ClickRunController } from '../input/click-run.js';
import { requestRoll } from '../core/request.js';
import { stateOf, type Gathered, type RollerState } from '../core/roller-state.js';
import { findRoller, withRoller, type Gesture } from '../core/roller.js';
import { RovingFocusController } from '../input/roving-focus.js';
import { buttonStyles, theme } from '../ui/theme.js';
import { WordsController } from '../i18n/words.js';
import { readDice, STANDARD_DICE, writeSpec } from './dice-set.js';
import { styles } from './styles.js';
import { UnknownDice } from './unknown-dice.js';
import { buttonGridWords } from './words.js';

const MOST_OF_A_KIND = 100;
const MULTI_CLICK_DELAY = 400;

/**
 * A button for each die. Rapid clicks add up: three on d6 ask for one roll of `3d6`.
 *
 * @tag dice-button-grid
 * @fires {DiceRequestEvent} dice-request - The clicks have paused, or the pool's Roll button was pressed. Cancelable.
 * @fires {DiceErrorEvent} dice-error - `dice` names something that is not a die.
 * @csspart button - The button of a die.
 * @csspart count - The badge that counts the clicks on a die.
 * @csspart pool - The bar that shows the gathered dice.
 * @csspart roll - The pool's Roll button.
 * @csspart clear - The pool's Clear button.
 * @cssprop --dice-accent - The colour of counted dice and of the Roll button.
 * @cssprop --dice-die-color - One colour for all dice, in place of one for each shape.
 * @cssprop --dice-gap - The space between buttons.
 * @cssprop --dice-radius - The rounding of buttons.
 */
export class DiceButtonGrid extends LitElement {
  static override styles = [theme, buttonStyles, dieStyles, styles];

  /** The id of the roller. Without it, the panel around the grid rolls. */
  @property() for?: string;

  /** The dice on offer: numbers of sides, `F`, named dice, or faces in braces, separated by spaces. */
  @property() dice?: string = STANDARD_DICE;

  /** The pause that ends a run of clicks, in milliseconds. */
  @property({ type: Number, attribute: 'multi-click-delay' }) multiClickDelay = MULTI_CLICK_DELAY;

  /** Gathers dice of any kinds until the Roll button is pressed. */
  @property({ type: Boolean, reflect: true }) pool = false;

  /** Makes one roll of rapid clicks on different dice: d6, d6, d8 is `2d6+1d8`. */
  @property({ type: Boolean, reflect: true }) mixed = false;

  /** Added to every roll. */
  @property({ type: Number }) modifier = 0;

  /** Applies to a roll with a single d20. */
  @property() advantage: 'normal' | 'advantage' | 'disadvantage' = 'normal';

  /** Turns the buttons off, and drops any clicks that are waiting. */
  @property({ type: Boolean, reflect: true }) disabled = false;

  /** The dice of the pool, or of the run of clicks. */
  @state() private counts: ReadonlyMap<string, number> = new Map();

  #dice: [name: string, kind: DieKind][] = [];
  readonly #unknown = new UnknownDice(this);
  /** The counted dice as the roller knows them, so that other inputs can roll them first. */
  #published?: { state: RollerState; gathered: Gathered };
  readonly #words = new WordsController(this, buttonGridWords);
  readonly #focus = new RovingFocusController(this);
  readonly #run = new ClickRunController({
    delay: () => this.multiClickDelay ?? MULTI_CLICK_DELAY,
    ended: () => this.#roll(),
    escaped: () => this.#drop(),
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#drop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // Read on every update, since `registerDie` may have given one of the names a meaning.
    const { dice, unknown } = readDice(String(this.dice || STANDARD_DICE));
    this.#dice = [...dice];
    this.#unknown.update(unknown, changed.has('dice'));
    if (this.hasUpdated && (this.disabled || changed.has('pool') || changed.has('dice'))) this.#drop();
    else if (changed.has('modifier') || changed.has('advantage')) this.#publishDice();
  }

  protected override render(): TemplateResult {
    return html`<div @keydown=${this.#onKeyDown}>
      <div
        class="dice"
        role="toolbar"
        aria-label=${this.#words.get('buttonGrid.label')}
        @keydown=${this.#focus}
        @focusin=${this.#focus}
      >
        ${this.#dice.map(([die, kind], index) => this.#renderDie(die, kind, index))}
      </div>
      ${this.pool ? this.#renderPool() : nothing}
    </div>`;
  }

  #renderDie(die: string, kind: DieKind, index: number): TemplateResult {
    const count = this.counts.get(die);
    return html`<button
      part="button"
      class=${count ? `counted ${count % 2 ? 'odd' : 'even'}` : ''}
      tabindex=${this.#focus.tabIndex(index, this.#dice.length)}
      ?disabled=${this.disabled}
      @click=${() => this.#add(die)}
    >
      ${renderDieLabel(kind, this.#words)}
      ${count ? html`<span part="count" dir="ltr" aria-hidden="true">×${count}</span>` : nothing}
    </button>`;
  }

  #renderPool(): TemplateResult {
    const words = this.#words;
    const empty = !this.counts.size;
    const terms = this.#gesture.spec.split(/(?=[+-])/);
    return html`<div part="pool" class=${empty ? 'empty' : ''}>
      <span role="status"
        >${empty ? words.get('buttonGrid.emptyPool') : terms.map((term) => html`${term}<wbr />`)}</span
      >
      <button part="clear" class="quiet" ?hidden=${empty} @click=${this.#emptyPool}>
        ${words.get('buttonGrid.clear')}
      </button>
      <button part="roll" class="primary" ?disabled=${empty} @click=${this.#rollPool}>
        ${words.get('buttonGrid.roll')}
      </button>
    </div>`;
  }

  get #gesture(): Gesture {
    const { counts } = this;
    const applies = counts.get('d20') === 1 && /^(dis)?advantage$/.test(this.advantage);
    return {
      spec: writeSpec(counts, Math.trunc(this.modifier)),
      advantage: applies ? (this.advantage as Gesture['advantage']) : undefined,
    };
  }

  #add(die: string): void {
    const waiting = stateOf(findRoller(this, this.for))?.gathered;
    if (waiting && !waiting.isPool && waiting !== this.#published?.gathered) waiting.roll();
    if (!this.pool && !this.mixed && !this.counts.has(die)) this.#roll();
    // A listener to that roll may have removed the grid.
    if (!this.isConnected) return;
    const count = Math.min((this.counts.get(die) ?? 0) + 1, MOST_OF_A_KIND);
    this.counts = new Map(this.counts).set(die, count);
    if (!this.pool) this.#run.extend();
    this.#publishDice();
  }

  /** Tells the roller which dice are waiting here, if any. */
  #publishDice(): void {
    const earlier = this.#published;
    this.#published = undefined;
    if (earlier && earlier.state.gathered === earlier.gathered) earlier.state.set({ gathered: undefined });
    const state = this.counts.size > 0 && stateOf(findRoller(this, this.for));
    if (!state) return;
    const gathered = { ...this.#gesture, isPool: this.pool, roll: () => this.#roll() };
    this.#published = { state, gathered };
    state.set({ gathered });
  }

  #drop(): void {
    this.#run.cancel();
    this.counts = new Map();
    this.#publishDice();
  }

  #roll(): void {
    if (!this.counts.size) return;
    const gesture = this.#gesture;
    this.#drop();
    withRoller(this, this.for, (roller) => {
      if (this.isConnected && !this.disabled) requestRoll(this, roller, gesture);
    });
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.counts.size) return;
    event.preventDefault();
    this.#emptyPool();
  }

  #rollPool(): void {
    this.#focusDice();
    this.#roll();
  }

  #emptyPool(): void {
    this.#focusDice();
    this.#drop();
  }

  /** Roll and Clear are about to be turned off, and would take the focus with them. */
  #focusDice(): void {
    this.renderRoot.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }
}

/** The shape and the name on a die's button. A die with symbols bears its first picture or emoji, or else its initial. */
function renderDieLabel(kind: DieKind, words: WordsController<typeof buttonGridWords>): TemplateResult {
  const name = typeof kind === 'number' ? String(kind) : kind.name;
  if (typeof kind === 'number' || isFate(kind)) {
    return html`${dieShape(kind, name)}<b>${words.get('buttonGrid.die', { sides: name })}</b>`;
  }
  const marks = symbolDieOf(kind)?.faces.map(({ symbols }, side) => symbols.length > 0 && markOn(kind, side));
  const mark =
    marks?.find((one) => one && fitsOnFace(one)) || (/^\p{L}/u.exec(name)?.[0].toUpperCase() ?? '');
  return html`${dieShape(kind, mark)}<b dir="auto" title=${name}>${name}</b>`;
}
