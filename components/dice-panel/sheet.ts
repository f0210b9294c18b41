import type { LitElement, TemplateResult } from 'lit';
import type { WordsController } from '../i18n/words.js';
import { renderIconButton } from './controls.js';
import type { panelWords } from './words.js';

type Name = 'log' | 'odds' | 'look';

const icons = {
  log: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.8',
  odds: 'M4.5 20v-5M9.5 20V8M14.5 20V4M19.5 20v-9',
  close: 'M6 6l12 12M18 6L6 18',
};

/** The choice of look opens over the inputs, as on a narrow panel do the history and the odds. Escape closes them. */
export class SheetController implements EventListenerObject {
  readonly #host: LitElement;
  #open?: Name;

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** The sheet that is open, unless the panel no longer has it. */
  openAmong(names: Name[]): Name | undefined {
    if (this.#open && !names.includes(this.#open)) this.#open = undefined;
    return this.#open;
  }

  renderToggle(name: 'log' | 'odds', words: WordsController<typeof panelWords>): TemplateResult {
    const isOpen = this.#open === name;
    return renderIconButton({
      part: 'toggle',
      label: words.get(`panel.${name}`),
      icon: icons[isOpen ? 'close' : name],
      press: () => this.show(isOpen ? undefined : name),
      isOpen,
    });
  }

  handleEvent(event: KeyboardEvent): void {
    const toggle = this.#host.renderRoot.querySelector<HTMLElement>('[part$=toggle][aria-expanded=true]');
    if (event.key !== 'Escape' || event.defaultPrevented || !toggle?.checkVisibility()) return;
    // So that this Escape does not also close a dialog around the panel.
    event.preventDefault();
    toggle.focus();
    this.close();
  }

  close(): void {
    this.show(undefined);
  }

  show(name: Name | undefined): void {
    this.#open = name;
    this.#host.requestUpdate();
  }
}
