import { adoptStyles, html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { DiceGameChangeEvent } from '../../core/events.js';
import type { DiceGame } from '../../dice-game/define.js';
import '../../dice-game/define.js';
import { WordsController } from '../../i18n/words.js';
import { RovingFocusController } from '../../input/roving-focus.js';
import { renderList, renderOpener } from './chooser.js';
import { FieldLink } from './field-link.js';
import { GameStore } from './game-store.js';
import type { PanelSettings } from '../settings.js';
import { gamesOnOffer, namesIn } from './offer.js';
import { styles } from './styles.js';
import { panelGameWords } from './words.js';

/** Whether a panel is turned to its games or to its standard dice. */
export interface GameMode {
  isGames: boolean;
  /** Whether the games are on show. */
  readonly isOn: boolean;
  /** Turns to the games if the panel's `game` is new, and away from them if it is gone. */
  sync(): void;
}

/** All of a panel's games that is loaded lazily: the choice among them, and the form of the chosen one. */
export class PanelGames implements ReactiveController {
  /** Whether a form has had its game, or has failed to get it. */
  isReady = false;

  readonly #host: PanelSettings;
  readonly #mode: GameMode;
  readonly #words: WordsController<typeof panelGameWords>;
  readonly #store: GameStore;
  readonly #link: FieldLink;
  readonly #focus: RovingFocusController;
  /** The page's own `game`, which stays on offer when the player picks another. */
  #given?: string;
  /** The panel's `game` as last seen or set here. */
  #known?: string;
  #storageKey?: string;
  /** The stored choice waits for its game to be on offer, until the player or the page makes another. */
  #mayRestore = true;
  #isChoosing = false;
  #wasOn = false;
  #form: DiceGame | null = null;

  constructor(host: PanelSettings, mode: GameMode) {
    this.#host = host;
    this.#mode = mode;
    this.#given = this.#known = host.game;
    this.#storageKey = host.storageKey;
    this.#words = new WordsController(host, panelGameWords);
    this.#store = new GameStore(host);
    this.#link = new FieldLink(host, this.#store);
    this.#focus = new RovingFocusController(host);
    const root = host.renderRoot as ShadowRoot;
    adoptStyles(root, [...root.adoptedStyleSheets, styles]);
    host.addController(this);
  }

  get #offer(): string[] {
    return gamesOnOffer(this.#host, this.#given);
  }

  get #chosen(): string | undefined {
    const offer = this.#offer;
    return namesIn(this.#host.game)[0] ?? (offer.length === 1 ? offer[0] : undefined);
  }

  /** The player turns to the games, or to the standard dice. */
  switchTo(toGames: boolean): void {
    const game = this.#chosen;
    const { gathered } = this.#host.rollerState;
    // Clicks that still wait for their pause came first.
    if (gathered && !gathered.isPool) gathered.roll();
    this.#show(game, toGames);
    if (toGames) this.#link.claim();
    if (game) this.#store.choose({ game, shown: toGames });
    // Opening moves the focus to the list, which may be many tab stops from the toggle.
    else if (toGames) this.#open();
  }

  hostUpdate(): void {
    const host = this.#host;
    if (host.game !== this.#known) {
      this.#given = this.#known = host.game;
      this.#mayRestore = this.#isChoosing = false;
      this.#link.claim();
    }
    if (host.storageKey !== this.#storageKey) this.#mayRestore = true;
    this.#storageKey = host.storageKey;

    const offer = this.#offer;
    const stored = this.#mayRestore ? this.#store.choice : undefined;
    // Another tab's later choice must not change the form under this player's finger.
    if (!stored) this.#mayRestore = false;
    const chosen = this.#chosen;
    if (stored && offer.includes(stored.game)) this.#show(stored.game, stored.shown);
    else if (chosen && !offer.includes(chosen)) this.#show(this.#given, !!this.#given && this.#mode.isGames);

    // The one-shot controls go out of sight, and what they were set to must not change the game's roll.
    if (this.#mode.isOn && !this.#wasOn && host.rollerState.next) host.rollerState.set({ next: undefined });
    this.#wasOn = this.#mode.isOn;
  }

  hostUpdated(): void {
    const form = this.#host.renderRoot.querySelector('dice-game');
    if (form !== this.#form) {
      this.#link.release();
      form?.addController({ hostUpdated: () => this.#followForm(form) });
    }
    this.#form = form;
    this.#link.followField();
  }

  render(disabled: boolean): TemplateResult {
    const names = this.#offer;
    const chosen = this.#chosen;
    if (!chosen || this.#isChoosing) {
      const choose = (name: string): void => void this.#choose(name);
      return html`<div class="choosing" @keydown=${this.#closeOnEscape}>
        ${renderList({ names, chosen, disabled, focus: this.#focus, choose }, this.#words)}
      </div>`;
    }
    const values = this.#store.valuesOf(chosen);
    return html`<dice-game
      part="game"
      class="compact"
      exportparts="roll: game-roll, stepper, flag, verdict-chance"
      .game=${chosen}
      .values=${guard([chosen, values], () => ({ ...values }))}
      ?disabled=${disabled}
      @dice-game-change=${this.#storeValues}
    >
      ${names.length > 1 ? renderOpener(chosen, disabled, () => this.#open(), this.#words) : nothing}
    </dice-game>`;
  }

  #show(game: string | undefined, isGames: boolean): void {
    this.#host.game = this.#known = game;
    this.#mode.sync();
    this.#mode.isGames = isGames;
    this.#mayRestore = this.#isChoosing = false;
    this.#host.requestUpdate();
  }

  #followForm(form: DiceGame): void {
    const game = this.#chosen;
    if (!this.isReady && (form.spec || form.renderRoot.querySelector('[part=error]'))) {
      this.isReady = true;
      this.#host.requestUpdate();
    }
    if (form === this.#form && game && form.game === game && form.spec)
      this.#link.followForm(game, form.spec);
  }

  #open(): void {
    this.#isChoosing = true;
    const index = Math.max(this.#offer.indexOf(this.#chosen ?? ''), 0);
    this.#focus.select(index);
    this.#host.renderNow();
    this.#host.renderRoot.querySelectorAll<HTMLElement>('[part=game-option]')[index]?.focus();
  }

  async #choose(game: string): Promise<void> {
    const host = this.#host;
    const isNew = game !== this.#chosen;
    this.#show(game, true);
    this.#link.claim();
    this.#store.choose({ game, shown: true });
    host.renderNow();
    const form = this.#form;
    await form?.updateComplete;
    if (!form || form !== this.#form) return;
    // The list took the focus with it. The player may have put it elsewhere since.
    if (document.activeElement === document.body)
      form.querySelector('button')?.focus({ preventScroll: true });
    if (isNew && form.spec)
      host.dispatchEvent(new DiceGameChangeEvent({ game, values: form.values, spec: form.spec }));
  }

  readonly #storeValues = ({ detail: { game, values, spec } }: DiceGameChangeEvent): void => {
    this.#mayRestore = false;
    this.#store.setValues(game, values);
    // At once, so that the page's listeners find it in the field.
    this.#link.claim();
    this.#link.followForm(game, spec);
  };

  readonly #closeOnEscape = (event: KeyboardEvent): void => {
    const chosen = this.#chosen;
    if (event.key !== 'Escape' || !chosen) return;
    // So that this Escape does not also close a dialog around the panel.
    event.preventDefault();
    void this.#choose(chosen);
  };
}
