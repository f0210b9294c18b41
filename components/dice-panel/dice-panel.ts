import { html, noChange, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { adjust } from '../../src/roll/adjust.js';
import type { RollLook } from '../../src/roll/result.js';
import type { Adjustment } from '../../src/syntax/options.js';
import type { Preset, PresetSet } from '../core/events.js';
import { namedDice } from '../core/page-dice.js';
import { gamesOf } from '../core/page-games.js';
import { checkedLook } from '../core/roll-look.js';
import type { DiceCustomGrid } from '../dice-custom-grid/dice-custom-grid.js';
import type { GivenPresets } from '../dice-custom-grid/presets.js';
import type { DiceResult } from '../dice-result/dice-result.js';
import { WordsController } from '../i18n/words.js';
import { buttonStyles, theme } from '../ui/theme.js';
import { controlStyles } from './control-styles.js';
import { renderDisplays, renderTray } from './display-tags.js';
import { loadDisplays } from './displays.js';
import { GameSwitch } from './game-switch.js';
import { PanelLooks } from './looks/panel-looks.js';
import { PanelSettings } from './settings.js';
import { SheetController } from './sheet.js';
import { renderStandardDice } from './controls.js';
import { styles } from './styles.js';
import { panelWords } from './words.js';

/**
 * A whole dice roller in one tag: the result, a button for each die, a modifier, advantage and the player's own rolls.
 *
 * @tag dice-panel
 *
 * @slot - Further inputs and displays. They find the panel by themselves.
 *
 * @fires {DiceRequestEvent} dice-request - A gesture asks for a roll. Cancelable.
 * @fires {DiceThrowEvent} dice-throw - A result is decided, but not yet shown.
 * @fires {DiceRollEvent} dice-roll - A result is shown. Exactly one for each roll.
 * @fires {DiceErrorEvent} dice-error - A spec was refused, or storage or a result from elsewhere failed.
 * @fires {DiceImpactEvent} dice-impact - A die in the tray strikes another, the floor or a wall.
 * @fires {DicePresetRequestEvent} dice-preset-request - A custom button was long-pressed. Cancelable.
 * @fires {DicePresetsChangeEvent} dice-presets-change - The player changed the presets of the first set.
 * @fires {DicePresetSetsChangeEvent} dice-preset-sets-change - The player changed a further set, or the name of the first.
 * @fires {DiceGameChangeEvent} dice-game-change - The player chose another game, or changed one of its inputs.
 *
 * @csspart panel - The frame around everything.
 * @csspart result - The `<dice-result>`, with its states: `::part(result):state(pending)`.
 * @csspart roll - The large button.
 * @csspart total - The total, or the totals of several rolls.
 * @csspart verdict - A game's verdict.
 * @csspart figure - Each of a game's figures, such as a margin.
 * @csspart breakdown - The dice and subtotals.
 * @csspart die - Each die of the breakdown, with the same further names as in `<dice-result>`.
 * @csspart more - The button that opens a breakdown or an error which does not fit.
 * @csspart new-roll - The button for a new roll, while the large one rerolls.
 * @csspart afterwards - The button for what a game allows after a roll, such as Push.
 * @csspart copy - The button that copies the result.
 * @csspart keypad - The dialog of `manual`.
 * @csspart key - Each key of that dialog.
 * @csspart input - The field for the spec.
 * @csspart hint - What the spec will do, in words.
 * @csspart error - What is wrong with the spec, and where.
 * @csspart modifier - The modifier stepper.
 * @csspart advantage - The advantage switch.
 * @csspart critical - The critical switch, with `one-shot`.
 * @csspart toggle - The buttons that open the history and the odds on a narrow panel.
 * @csspart look-toggle - The button in the tray's corner that opens the choice of look and sound.
 * @csspart look - The card with that choice.
 * @csspart swatch - Each material, colour and surface on that card.
 * @csspart sound-toggle - The button that mutes a panel without a tray.
 * @csspart game-toggle - The button that turns from the standard dice to the games, and back.
 * @csspart game-chooser - The button with the game's title, which opens the list of games.
 * @csspart game-option - Each game in that list.
 * @csspart game - The `<dice-game>`.
 * @csspart stepper - Each of its numbers.
 * @csspart flag - Each of its inputs that is on or off.
 * @csspart verdict-chance - Each of its verdicts, with its chance.
 * @csspart game-roll - Its Roll button.
 * @csspart button-grid - The `<dice-button-grid>`.
 * @csspart custom-grid - The `<dice-custom-grid>`.
 * @csspart button - Each button of either grid.
 * @csspart sheet - The card that edits presets and sets. It opens over the result.
 * @csspart tray - The `<dice-tray>`.
 * @csspart odds - The `<dice-odds>`.
 * @csspart log - The `<dice-log>`.
 * @csspart entry - Each entry of the log.
 *
 * @cssprop --dice-accent - The roll button, focus rings and highlights.
 * @cssprop --dice-background - The frame around everything.
 * @cssprop --dice-surface - Cards, buttons and fields.
 * @cssprop [--dice-radius=14px] - The rounding of corners.
 * @cssprop [--dice-gap=8px] - The space between controls.
 */
export class DicePanel extends PanelSettings {
  static override styles: CSSResultGroup = [theme, buttonStyles, styles, controlStyles];

  readonly #words = new WordsController(this, panelWords);
  readonly #sheet = new SheetController(this);
  readonly #games = new GameSwitch(this);
  readonly #looks = new PanelLooks(this, this.#sheet);
  /** The grid holds the presets. Until there is one, they wait here. */
  readonly #given: { presets?: GivenPresets; presetSets?: PresetSet[] | null; firstSetName?: string | null } =
    {};

  constructor() {
    super();
    const state = this.rollerState;
    let shownNext = state.next;
    state.set({ isPanel: true });
    state.subscribe(() => {
      if (state.next !== shownNext) this.requestUpdate();
      shownNext = state.next;
    });
  }

  /** What `adjust()` changes in the next roll that a click or a key asks for. It then springs back to 0, `normal` and false. */
  @property({ attribute: false })
  get next(): Adjustment {
    return { add: 0, advantage: 'normal', critical: false, ...this.rollerState.next?.adjustment };
  }
  set next(next: Adjustment | null | undefined) {
    const adjustment = { ...next };
    this.rollerState.set({
      next: { adjustment, apply: (spec) => adjust(spec, adjustment, { namedDice, games: gamesOf(this) }) },
    });
  }

  /** The custom buttons, as on `<dice-custom-grid>`. */
  @property()
  get presets(): (Preset | null)[] {
    const { presets } = this.#customGrid ?? this.#given;
    return Array.isArray(presets) ? (presets as (Preset | null)[]) : [];
  }
  set presets(presets: GivenPresets) {
    (this.#customGrid ?? this.#given).presets = presets;
  }

  /** A `{ name, presets }` for each set after the first. */
  @property({ attribute: false })
  get presetSets(): PresetSet[] {
    return (this.#customGrid ?? this.#given).presetSets ?? [];
  }
  set presetSets(presetSets: PresetSet[] | null | undefined) {
    (this.#customGrid ?? this.#given).presetSets = presetSets;
  }

  /** The name of the first set, whose buttons are in `presets`. */
  @property({ attribute: 'first-set-name' })
  get firstSetName(): string {
    return (this.#customGrid ?? this.#given).firstSetName ?? '';
  }
  set firstSetName(name: string | null | undefined) {
    (this.#customGrid ?? this.#given).firstSetName = name;
  }

  /** @internal */
  override get currentLook(): RollLook | undefined {
    return checkedLook(this.#looks.store.look);
  }

  protected get rollButton(): HTMLElement | undefined {
    return this.#result?.shadowRoot?.querySelector('button') ?? undefined;
  }

  get #result(): DiceResult | null | undefined {
    return this.shadowRoot?.querySelector('dice-result');
  }

  get #customGrid(): DiceCustomGrid | null | undefined {
    return this.shadowRoot?.querySelector('dice-custom-grid');
  }

  /** Gives every set of presets as the text of a JSON file. */
  exportPresets(): string {
    return this.#readyGrid().exportPresets();
  }

  /** Adds the presets of an exported file, and removes none. A bad file changes nothing, and rejects with a `DiceError`. */
  importPresets(source: string | Blob): Promise<void> {
    return this.#readyGrid().importPresets(source);
  }

  /** @internal */
  override renderNow(): void {
    super.renderNow();
    this.#result?.renderNow();
  }

  /** @internal */
  override formResetCallback(): void {
    super.formResetCallback();
    this.modifier = Number(this.getAttribute('modifier'));
    this.advantage = (this.getAttribute('advantage') ?? 'normal') as DicePanel['advantage'];
    this.requestUpdate();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#games.loading;
    await this.#looks.loading;
    const done = await super.getUpdateComplete();
    const parts = [...this.renderRoot.querySelectorAll<DiceResult>('[exportparts]')];
    await Promise.all(parts.map((part) => part.updateComplete));
    return done;
  }

  protected override willUpdate(): void {
    this.#games.sync();
  }

  protected override firstUpdated(): void {
    // A result from a server has to hydrate before the state that it draws can change.
    this.#result?.renderNow();
  }

  protected override updated(changed: PropertyValues<this>): void {
    super.updated(changed);
    this.rollerState.set();
    loadDisplays(this);
  }

  protected override render(): TemplateResult {
    const tray = this.has('tray');
    const sheet = this.#sheet;
    const sheets = (['log', 'odds'] as const).filter((name) => this.has(name));
    const hasDisplays = sheets.length > 0;
    const open = sheet.openAmong(tray ? [...sheets, 'look'] : sheets);
    const corner = this.#looks.renderToggle(open === 'look', this.#words);
    const layout = [
      tray && 'with-tray',
      hasDisplays && 'with-displays',
      this.pool && 'with-pool',
      this.#games.isOn && 'with-game',
      (tray || hasDisplays || this.playsGames) && 'sized',
    ];
    return html`<div part="panel">
      <div class="screen ${layout.filter(Boolean).join(' ')}" @keydown=${sheet}>
        <div class="layout" data-sheet=${open ?? nothing}>
          <dice-result
            part="result"
            class="${tray ? 'over-tray' : ''} ${corner ? 'with-corner' : ''}"
            exportparts="roll, total, verdict, figure, breakdown, die, dropped, rerolled, success, failure, critical-success, critical-failure, marked, more, new-roll, afterwards, copy, input, hint, error"
            .owner=${this}
            ?disabled=${this.inactive || this.#games.isPending}
          >
            ${tray ? renderTray(this, this.#looks.store) : nothing} ${corner}
            ${this.playsGames ? this.#games.renderToggle(this.#words, () => sheet.close()) : nothing}
            ${sheets.map((name) => sheet.renderToggle(name, this.#words))}
          </dice-result>
          ${open === 'look' ? this.#looks.renderChooser(this.inactive) : nothing}
          ${hasDisplays ? renderDisplays(this, this.inactive) : nothing} ${this.#renderInputs()}
        </div>
      </div>
      <slot></slot>
    </div>`;
  }

  #readyGrid(): DiceCustomGrid {
    this.renderNow();
    return this.#customGrid as DiceCustomGrid;
  }

  #renderInputs(): TemplateResult {
    const { inactive } = this;
    return html`<div class="inputs">
      ${renderStandardDice(this, { disabled: inactive, hidden: this.#games.isOn }, this.#words)}
      ${this.#games.render(inactive)}
      <dice-custom-grid
        part="custom-grid"
        exportparts="button, sheet"
        .presets=${this.hasUpdated ? noChange : this.#given.presets}
        .presetSets=${this.hasUpdated ? noChange : this.#given.presetSets}
        .firstSetName=${this.hasUpdated ? noChange : this.#given.firstSetName}
        .storageKey=${this.storageKey}
        .longPressDelay=${this.longPressDelay}
        ?sets=${this.has('sets')}
        ?disabled=${inactive}
      ></dice-custom-grid>
    </div>`;
  }
}
