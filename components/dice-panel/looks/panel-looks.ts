import type { ReactiveController, TemplateResult } from 'lit';
import { LazyPart } from '../../core/lazy-part.js';
import { loadError } from '../../core/errors.js';
import type { WordsController } from '../../i18n/words.js';
import type { PanelSettings } from '../settings.js';
import type { SheetController } from '../sheet.js';
import { renderIconButton } from '../controls.js';
import type { panelWords } from '../words.js';
import type { LookChooser } from './chooser.js';
import { LookStore } from './look-store.js';

const SPEAKER = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4z';

const icons = {
  look: 'M12 3a9 9 0 0 0 0 18c3 0 .5-5 4-5h1a4 4 0 0 0 4-4 9 9 0 0 0-9-9M7.5 12h.1M10 7.5h.1M15.5 8.5h.1',
  close: 'M6 6l12 12M18 6L6 18',
  audible: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
};

/** A panel's look and sound. The chooser is fetched when it is opened, and the rattle only where there is no tray. */
export class PanelLooks implements ReactiveController {
  readonly store: LookStore;

  readonly #host: PanelSettings;
  readonly #sheet: SheetController;
  readonly #chooser: LazyPart<LookChooser>;
  readonly #rattle: LazyPart<void>;

  constructor(host: PanelSettings, sheet: SheetController) {
    this.#host = host;
    this.#sheet = sheet;
    const store = (this.store = new LookStore(host));
    this.#chooser = new LazyPart(
      host,
      async () => new (await import('./chooser.js')).LookChooser(host, store),
      loadError,
    );
    this.#rattle = new LazyPart(
      host,
      async () => (await import('./rattle.js')).rattleOnThrow(host, () => this.#rattles),
      loadError,
    );
    host.addController(this);
  }

  /** Settles when the chooser, if it is wanted, has come or has failed. */
  get loading(): Promise<unknown> | undefined {
    return this.#chooser.loading;
  }

  get #rattles(): boolean {
    return this.store.isAudible && !this.#host.has('tray');
  }

  hostUpdated(): void {
    if (this.#rattles && !this.#rattle.error) void this.#rattle.load();
  }

  /** The button in the corner. It opens the chooser, or without a tray only mutes. */
  renderToggle(isOpen: boolean, words: WordsController<typeof panelWords>): TemplateResult | undefined {
    const slot = 'corner';
    if (this.#host.has('tray')) {
      const label = words.get(this.#host.has('sound') ? 'panel.look-and-sound' : 'panel.look');
      const icon = icons[isOpen ? 'close' : 'look'];
      const press = (): unknown => (isOpen ? this.#sheet.close() : this.#open());
      return renderIconButton({ slot, part: 'look-toggle', label, icon, press, isOpen });
    }
    if (!this.#host.has('sound')) return undefined;
    const isPressed = this.store.isAudible;
    const icon = icons[isPressed ? 'audible' : 'muted'];
    const press = (): void => this.store.toggleSound();
    return renderIconButton({
      slot,
      part: 'sound-toggle',
      label: words.get('panel.sound'),
      icon,
      press,
      isPressed,
    });
  }

  renderChooser(disabled: boolean): TemplateResult | undefined {
    return this.#chooser.value?.render(disabled);
  }

  async #open(): Promise<void> {
    if (await this.#chooser.load()) this.#sheet.show('look');
  }
}
