import type { TemplateResult } from 'lit';
import { DiceError } from '../../src/syntax/errors.js';
import { LazyPart } from '../core/lazy-part.js';
import type { GridHost, OpenView, ViewName } from './host.js';
import type { PresetStore } from './preset-store.js';
import type { Sheet } from './sheet/sheet.js';
import { customGridWords } from './words.js';

/** Stands in for the sheet, which is fetched when the player first opens something. */
export class SheetLoader {
  readonly #host: GridHost;
  readonly #sheet: LazyPart<Sheet>;
  /** Counts what the player asks for, so that a slow sheet does not open after they have moved on. */
  #requests = 0;

  constructor(host: GridHost, store: PresetStore) {
    this.#host = host;
    this.#sheet = new LazyPart(
      host,
      async () => new (await import('./sheet/sheet.js')).Sheet(host, store),
      (cause) => {
        // The error leaves the footer as soon as the player does something else.
        for (const type of ['pointerdown', 'keydown']) {
          window.addEventListener(type, this.#forgetError, { capture: true, once: true });
        }
        return new DiceError('response.editor', customGridWords['response.editor'], {}, { cause });
      },
    );
  }

  get view(): OpenView | undefined {
    return this.#sheet.value?.view;
  }

  /** Why the sheet did not load, until it does or the player does something else. */
  get error(): DiceError | undefined {
    return this.#sheet.error;
  }

  /** `spec` is offered in place of the button's own. */
  open(name: ViewName, index: number, spec?: string): void {
    const request = ++this.#requests;
    void this.#sheet.load().then((sheet) => {
      if (request === this.#requests) sheet?.open(name, index, spec);
    });
  }

  /** Closes the sheet, and keeps what was typed in it. */
  leave(): void {
    this.#sheet.value?.leave();
    this.close();
  }

  close(): void {
    this.#requests++;
    this.#forgetError();
    this.#sheet.value?.close();
  }

  async importPresets(source: string | Blob): Promise<void> {
    const sheet = await this.#sheet.load();
    if (!sheet) throw this.error as DiceError;
    await sheet.importPresets(source);
  }

  render(): TemplateResult | undefined {
    return this.#sheet.value?.render();
  }

  readonly #forgetError = (): void => {
    this.#sheet.error = undefined;
    this.#host.requestUpdate();
  };
}
