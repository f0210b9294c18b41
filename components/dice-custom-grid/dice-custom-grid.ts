import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { validate } from '../../src/parse/index.js';
import type { DiceError } from '../../src/syntax/errors.js';
import { DicePresetRequestEvent, type Preset, type PresetSet } from '../core/events.js';
import { LongPressController } from '../input/long-press.js';
import { fetchGame, gameToFetch } from '../core/page-games.js';
import { requestRoll } from '../core/request.js';
import { readingOptions, withRoller } from '../core/roller.js';
import { RovingFocusController } from '../input/roving-focus.js';
import { buttonStyles, theme } from '../ui/theme.js';
import { WordsController } from '../i18n/words.js';
import { renderFooter } from './footer.js';
import { PresetStore } from './preset-store.js';
import type { GivenPresets } from './presets.js';
import { SheetLoader } from './sheet-loader.js';
import { styles } from './styles.js';
import { customGridWords } from './words.js';

const SIZE = 8;
const LONG_PRESS_DELAY = 500;

/**
 * Buttons for the player's own rolls. A click rolls one; a long press stores the roller's spec on it.
 *
 * @tag dice-custom-grid
 * @fires {DiceRequestEvent} dice-request - A button with a preset was clicked. Cancelable.
 * @fires {DicePresetRequestEvent} dice-preset-request - A button was long-pressed, or an empty one clicked. Cancelable.
 * @fires {DicePresetsChangeEvent} dice-presets-change - The player changed the presets of the first set.
 * @fires {DicePresetSetsChangeEvent} dice-preset-sets-change - The player changed a further set, or the name of the first.
 * @fires {DiceErrorEvent} dice-error - A spec, a property or a file was refused, or storage or the editor failed.
 * @csspart button - The button of a preset, or an empty one.
 * @csspart footer - The bar with the status, Undo and Edit.
 * @csspart sets - The button that names the set on show, and opens the list of sets.
 * @csspart undo - The Undo button.
 * @csspart edit - The Edit button.
 * @csspart sheet - The card that holds whatever is open: the editor, a question or the sets.
 * @csspart editor - The form that edits a preset.
 * @cssprop --dice-accent - The colour of a long press and of the controls.
 * @cssprop --dice-gap - The space between buttons.
 * @cssprop --dice-radius - The rounding of buttons.
 */
export class DiceCustomGrid extends LitElement {
  static override styles = [theme, buttonStyles, styles];

  /** The id of the roller. Without it, the panel around the grid rolls. */
  @property() for?: string;

  /** The least number of buttons. */
  @property({ type: Number }) size = SIZE;

  /** How long a button must be held to preset it, in milliseconds. */
  @property({ type: Number, attribute: 'long-press-delay' }) longPressDelay = LONG_PRESS_DELAY;

  /** Keeps the presets in `localStorage`, under `KEY:presets`, and further sets under `KEY:preset-sets`. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** Turns the buttons off, and closes the editor. */
  @property({ type: Boolean, reflect: true }) disabled = false;

  /** Lets the player keep presets in named sets, such as one for each character. */
  @property({ type: Boolean }) sets = false;

  readonly #words = new WordsController(this, customGridWords);
  readonly #store = new PresetStore(this);
  readonly #sheet = new SheetLoader(this, this.#store);
  readonly #focus = new RovingFocusController(this);
  readonly #press = new LongPressController<number>(this, {
    delay: () => this.#delay,
    done: (index) => this.#presetFromRoller(index),
  });

  /**
   * A `{ spec, title? }` for each button, or `null` for an empty one, in the first set. The attribute takes JSON, or
   * specs separated by semicolons. With `storage-key`, what is set here holds until the player has saved their own.
   */
  @property()
  get presets(): (Preset | null)[] {
    return this.#store.first;
  }
  set presets(presets: GivenPresets) {
    this.#store.setGiven(presets);
  }

  /** A `{ name, presets }` for each set after the first. With `storage-key`, it holds until the player has saved their own. */
  @property({ attribute: false })
  get presetSets(): PresetSet[] {
    return this.#store.sets.presetSets;
  }
  set presetSets(presetSets: PresetSet[] | null | undefined) {
    this.#store.setGivenSets({ presetSets: presetSets ?? [] });
  }

  /** The name of the first set, whose buttons are in `presets`. Without one it is called "Your rolls". */
  @property({ attribute: 'first-set-name' })
  get firstSetName(): string {
    return this.#store.sets.firstSetName;
  }
  set firstSetName(name: string | null | undefined) {
    this.#store.setGivenSets({ firstSetName: name ?? '' });
  }

  /** Gives every set as the text of a JSON file. */
  exportPresets(): string {
    return JSON.stringify({ type: 'dice-presets', version: 1, sets: this.#store.allSets() }, null, 2);
  }

  /** Adds the presets of an exported file, and removes none. A bad file changes nothing, and rejects with a `DiceError`. */
  importPresets(source: string | Blob): Promise<void> {
    return this.#sheet.importPresets(source);
  }

  get #delay(): number {
    return this.longPressDelay ?? LONG_PRESS_DELAY;
  }

  get #isEditing(): boolean {
    return this.#sheet.view?.name === 'editor';
  }

  get #count(): number {
    const { shown } = this.#store;
    // One empty button always follows the last preset.
    return Math.max(Math.trunc(this.size ?? SIZE) || 0, shown.length, shown.findLastIndex(Boolean) + 2);
  }

  protected override willUpdate(): void {
    if (!this.disabled) return;
    this.#press.cancel();
    this.#sheet.close();
  }

  protected override render(): TemplateResult {
    const sheet = this.#sheet;
    const count = this.#count;
    return html`<div
        class="presets"
        role="toolbar"
        aria-label=${this.#words.get('customGrid.label')}
        @keydown=${this.#focus}
        @focusin=${this.#focus}
      >
        ${Array.from({ length: count }, (_, index) => this.#renderButton(index, count))}
      </div>
      ${renderFooter(this, this.#store, this.#words, {
        view: sheet.view,
        error: sheet.error ?? this.#store.error,
        toggle: (view) =>
          view === sheet.view?.name ? sheet.close() : sheet.open(view, this.#focus.current(count)),
        undo: () => this.#undo(),
      })}
      ${sheet.render()}`;
  }

  #renderButton(index: number, count: number): TemplateResult {
    const preset = this.#store.shown[index];
    const listener = (event: MouseEvent | KeyboardEvent): void => this.#onButton(event, index);
    const states = [
      preset ? '' : 'empty',
      index === this.#press.held ? 'held' : '',
      index === this.#sheet.view?.index ? 'editing' : '',
      index === this.#store.status?.index ? 'changed' : '',
    ];
    return html`<button
      part="button"
      class=${states.join(' ')}
      aria-label=${preset ? nothing : this.#words.get('customGrid.empty', { number: index + 1 })}
      aria-keyshortcuts="F2"
      tabindex=${this.#focus.tabIndex(index, count)}
      ?disabled=${this.disabled}
      @pointerdown=${(event: PointerEvent) => this.#onPointerDown(event, index)}
      @mousedown=${listener}
      @click=${listener}
      @contextmenu=${listener}
      @keydown=${listener}
    >
      ${preset?.title ? html`<span dir="auto">${preset.title}</span>` : nothing}
      ${preset ? html`<span dir="ltr">${preset.spec}</span>` : nothing}
    </button>`;
  }

  #onPointerDown(event: PointerEvent, index: number): void {
    if (this.disabled) return;
    (event.currentTarget as HTMLElement).style.setProperty('--_delay', `${this.#delay}ms`);
    // While the editor is open, holding a button lifts it for dragging.
    if (this.#isEditing) this.#press.forget();
    else this.#press.start(event, index);
  }

  #onButton(event: MouseEvent | KeyboardEvent, index: number): void {
    if (this.disabled) return;
    const { type } = event;
    const opensEditor =
      type === 'contextmenu' ||
      (event as KeyboardEvent).key === 'F2' ||
      (type === 'click' && this.#isEditing);
    if (this.#press.owns(event as MouseEvent)) {
      // Lifting the finger would otherwise take the focus back from the sheet.
      event.preventDefault();
    } else if (opensEditor) {
      event.preventDefault();
      this.#focus.select(index);
      this.#sheet.open('editor', index);
    } else if (type === 'click') {
      this.#onClick(index);
    }
  }

  #onClick(index: number): void {
    this.#sheet.leave();
    const preset = this.#store.shown[index];
    if (!preset) return this.#presetFromRoller(index);
    this.#focus.select(index);
    this.#store.status = undefined;
    withRoller(this, this.for, (roller) => requestRoll(this, roller, preset));
  }

  #presetFromRoller(index: number): void {
    this.#focus.select(index);
    if (!this.dispatchEvent(new DicePresetRequestEvent({ index }))) return;
    withRoller(this, this.for, (roller) => {
      const spec = roller?.spec?.trim() ?? '';
      const game = gameToFetch(roller, spec);
      const store = (failure?: DiceError): void =>
        // Without its game a text cannot be checked, and is better kept than lost.
        this.#storeOrAsk(index, spec, !!failure || validate(spec, readingOptions(roller)));
      if (game) void fetchGame(game).then(store);
      else store();
    });
  }

  #storeOrAsk(index: number, spec: string, isValid: boolean): void {
    const preset = this.#store.shown[index];
    // The editor says what is wrong with a bad spec, and lets the player mend it.
    if (!spec || !isValid) return this.#sheet.open('editor', index, spec);
    if (preset?.title) return this.#sheet.open(spec === preset.spec ? 'editor' : 'question', index, spec);
    this.#store.set(index, { spec }, () => this.#words.get('customGrid.saved', { spec }));
    this.#sheet.open('naming', index);
  }

  #undo(): void {
    this.#sheet.close();
    const index = this.#store.undo(() => this.#words.get('customGrid.undone'));
    // Undo is about to be hidden, and would take the focus with it.
    if (!this.#store.undoable)
      this.renderRoot.querySelectorAll<HTMLElement>('.presets button')[index ?? 0]?.focus();
  }
}
