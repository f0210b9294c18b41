import type { ReactiveController, TemplateResult } from 'lit';
import { LazyPart } from '../core/lazy-part.js';
import { defaultSpec } from '../core/roller.js';
import { loadError } from '../core/errors.js';
import type { WordsController } from '../i18n/words.js';
import type { PanelSettings } from './settings.js';
import type { PanelGames, GameMode } from './games/panel-games.js';
import { renderIconButton } from './controls.js';
import type { panelWords } from './words.js';

const icons = {
  games: 'M12 7v13c-2-2-6-2-9-2V5c3 0 7 0 9 2c2-2 6-2 9-2v13c-3 0-7 0-9 2',
  dice: 'M12 2l9 5v10l-9 5-9-5V7zM12 8l4.5 7.5h-9z',
};

function hasStoredGames(key: string | undefined): boolean {
  try {
    return !!key && `${key}:games` in localStorage;
  } catch {
    // The presets report that storage is blocked.
    return false;
  }
}

/** Turns a panel from its standard dice to its games and back. Their code is fetched only for a player who uses them. */
export class GameSwitch implements ReactiveController, GameMode {
  isGames = false;

  readonly #host: PanelSettings;
  readonly #games: LazyPart<PanelGames>;
  #game?: string;

  constructor(host: PanelSettings) {
    this.#host = host;
    this.#games = new LazyPart(
      host,
      async () => new (await import('./games/panel-games.js')).PanelGames(host, this),
      loadError,
    );
    host.addController(this);
  }

  /** Whether the games have the place of the standard dice. */
  get isOn(): boolean {
    return this.isGames && this.#host.playsGames && !this.#games.error;
  }

  /** The field still holds the standard spec, which the game's text is about to replace. */
  get isPending(): boolean {
    const { game, spec } = this.#host;
    return this.isOn && !!game && spec === defaultSpec && !this.#games.value?.isReady;
  }

  /** Settles when the code that is wanted has come and been drawn, or has failed. */
  get loading(): Promise<unknown> | undefined {
    return this.#games.loading;
  }

  sync(): void {
    const { game } = this.#host;
    if (game !== this.#game) this.isGames = !!game;
    this.#game = game;
  }

  hostUpdated(): void {
    const host = this.#host;
    if (this.#games.error || this.loading || !host.playsGames) return;
    if (this.isGames || hasStoredGames(host.storageKey)) void this.#games.load();
  }

  renderToggle(words: WordsController<typeof panelWords>, onPress: () => void): TemplateResult {
    const other = this.isOn ? 'dice' : 'games';
    const label = words.get(`panel.${other}`);
    const press = async (): Promise<void> => {
      onPress();
      (await this.#games.load())?.switchTo(other === 'games');
    };
    return renderIconButton({ part: 'game-toggle', label, icon: icons[other], press });
  }

  render(disabled: boolean): TemplateResult | undefined {
    return this.isOn ? this.#games.value?.render(disabled) : undefined;
  }
}
