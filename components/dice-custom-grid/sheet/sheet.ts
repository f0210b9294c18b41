import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { DiceError } from '../../../src/syntax/errors.js';
import { DiceErrorEvent } from '../../core/events.js';
import { WordsController } from '../../i18n/words.js';
import type { GridHost, ViewName } from '../host.js';
import type { PresetStore } from '../preset-store.js';
import { customGridWords } from '../words.js';
import { PresetEditor } from './editor.js';
import { importSets } from './import-sets.js';
import { NamePrompt, ReplacePrompt } from './prompts.js';
import { readPresetFile } from './read-file.js';
import { listenForReordering } from './reorder.js';
import { SetList } from './set-list.js';
import { sheetStyles } from './styles.js';
import type { SheetContext, View, Words } from './view.js';
import { sheetWords } from './words.js';

/** The card under the footer, which shows one view at a time. It is drawn in the grid's own root. */
export class Sheet implements SheetContext, ReactiveController {
  readonly host: GridHost;
  readonly store: PresetStore;
  readonly words: Words;
  view?: View;

  /** The set and the storage that the view was opened on. */
  #opened?: { set: string; storageKey?: string };
  #fileError?: DiceError;
  #listeners?: AbortController;

  constructor(host: GridHost, store: PresetStore) {
    this.host = host;
    this.store = store;
    this.words = new WordsController(host, { ...customGridWords, ...sheetWords });
    host.addController(this);
  }

  open(name: ViewName, index: number, spec?: string): void {
    if (!this.leave()) return;
    if (name === 'editor') {
      this.store.status = undefined;
      this.show(new PresetEditor(this, index, spec));
    } else if (name === 'naming') {
      this.show(new NamePrompt(this, index));
    } else if (name === 'question') {
      this.show(new ReplacePrompt(this, index, spec as string));
    } else {
      this.show(new SetList(this));
    }
  }

  show(view: View): void {
    const { host } = this;
    const root = host.renderRoot as ShadowRoot;
    // Not in the constructor: a grid that is in no page yet has no root, but can import.
    const styles = sheetStyles.styleSheet as CSSStyleSheet;
    if (!root.adoptedStyleSheets.includes(styles)) root.adoptedStyleSheets.push(styles);

    this.close();
    this.view = view;
    this.#opened = { set: this.store.chosen, storageKey: host.storageKey };
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    root.addEventListener('keydown', this.#onKeyDown as EventListener, { signal });
    if (view instanceof PresetEditor) listenForReordering(root, (from, to) => view.move(from, to), signal);
    window.addEventListener('click', this.#onClick, { signal, capture: true });

    void host.updateComplete.then(() => {
      if (this.view !== view) return;
      root.querySelector('[part=sheet]')?.scrollIntoView({ block: 'nearest' });
      const target = root.querySelector<HTMLElement>(`[part=sheet] ${view.focus}`);
      target?.focus();
      if (target instanceof HTMLInputElement && !(view instanceof PresetEditor)) target.select();
    });
  }

  /** Closes the sheet and keeps what was typed in it, or stays open and gives false. */
  leave(): boolean {
    if (this.view?.saveDraft?.() === false) return false;
    this.close();
    return true;
  }

  close(): void {
    this.view = undefined;
    this.#fileError = undefined;
    this.#listeners?.abort();
    this.host.requestUpdate();
  }

  finish(): void {
    const index = this.view?.index;
    const selector = index === undefined ? '[part=sets]' : `.presets button:nth-of-type(${index + 1})`;
    this.close();
    this.host.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  async importPresets(source: string | Blob): Promise<void> {
    try {
      importSets(this, await readPresetFile(source));
    } catch (error) {
      if (error instanceof DiceError) this.host.dispatchEvent(new DiceErrorEvent({ error }));
      throw error;
    }
  }

  importFile(file: Blob): void {
    this.importPresets(file).then(
      () => this.finish(),
      async (error: unknown) => {
        if (!(error instanceof DiceError)) throw error;
        this.#fileError = error;
        this.host.requestUpdate();
        await this.host.updateComplete;
        this.host.renderRoot.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
      },
    );
  }

  hostUpdate(): void {
    const { host, view } = this;
    if (!view) return;
    // What was typed for one set must not be saved into another.
    const moved = this.#opened?.set !== this.store.chosen || this.#opened.storageKey !== host.storageKey;
    if (moved || (view.name === 'sets' && !host.sets)) this.close();
  }

  hostUpdated(): void {
    const buttons = this.host.renderRoot.querySelectorAll('.presets button');
    if ((this.view?.index ?? 0) >= buttons.length) this.close();
  }

  hostDisconnected(): void {
    this.close();
  }

  render(): TemplateResult | undefined {
    if (!this.view) return undefined;
    // The footer announces a storage error, but may have no room for all of it.
    const error = this.#fileError ?? this.store.error;
    return html`<div part="sheet">
      ${this.view.render()}
      ${
        error
          ? html`<p class="problem error" role=${this.#fileError ? 'alert' : nothing}>
              ${this.words.error(error)}
            </p>`
          : nothing
      }
    </div>`;
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const submits = event.key === 'Enter' && event.target instanceof HTMLInputElement;
    if (event.isComposing || !(submits || event.key === 'Escape')) return;
    // The key would otherwise go on to press the button that gets the focus, or close a dialog around the grid.
    event.preventDefault();
    if (!submits) this.finish();
    else if (!event.repeat) this.view?.submit?.();
  };

  /** The sheet may lie over the result, so it gives way when the player turns to something else. */
  readonly #onClick = (event: Event): void => {
    const sheet = this.host.renderRoot.querySelector('[part=sheet]');
    if (!sheet || !event.isTrusted || event.composedPath().includes(this.host)) return;
    // An editor that covers nothing can stay.
    if (this.view?.name !== 'editor' || getComputedStyle(sheet).position === 'absolute') this.leave();
  };
}
