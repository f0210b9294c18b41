import { html, type TemplateResult } from 'lit';
import { PresetEditor } from './editor.js';
import { renderActions, renderField } from './controls.js';
import type { SheetContext, View } from './view.js';

/** Offers a name for the spec that a long press has just stored. */
export class NamePrompt implements View {
  readonly name = 'naming';
  readonly focus = 'input';
  readonly index: number;
  title: string;

  readonly #sheet: SheetContext;

  constructor(sheet: SheetContext, index: number, title = '') {
    this.#sheet = sheet;
    this.index = index;
    this.title = title;
  }

  render(): TemplateResult {
    const { store, words } = this.#sheet;
    return html`${renderField({
      name: 'title',
      label: words.get('customGrid.naming', { spec: store.shown[this.index]?.spec ?? '' }),
      value: this.title,
      input: (value) => (this.title = value),
    })}
    ${renderActions(
      [words.get('customGrid.skip'), () => this.#sheet.finish()],
      [words.get('customGrid.save'), () => this.submit()],
    )}`;
  }

  submit(): void {
    this.saveDraft();
    this.#sheet.finish();
  }

  saveDraft(): boolean {
    const { store, words } = this.#sheet;
    const preset = store.shown[this.index];
    const title = this.title.trim();
    if (preset && title)
      store.set(this.index, { ...preset, title }, () => words.get('customGrid.saved', { spec: title }));
    return true;
  }
}

/** Asks before a long press replaces a named preset. */
export class ReplacePrompt implements View {
  readonly name = 'question';
  /** The answer that changes nothing. */
  readonly focus = '.leave';
  readonly index: number;

  readonly #sheet: SheetContext;
  readonly #spec: string;

  constructor(sheet: SheetContext, index: number, spec: string) {
    this.#sheet = sheet;
    this.index = index;
    this.#spec = spec;
  }

  render(): TemplateResult {
    const sheet = this.#sheet;
    const { words } = sheet;
    const { title = '', spec: old = '' } = sheet.store.shown[this.index] ?? {};
    return html`<div role="group" aria-labelledby="question">
      <p id="question">${words.get('customGrid.question', { title, old, spec: this.#spec })}</p>
      ${renderActions(
        [words.get('customGrid.cancel'), () => sheet.finish()],
        [words.get('customGrid.replace'), () => this.#replace(title)],
        html`<button class="quiet" @click=${() => sheet.show(new PresetEditor(sheet, this.index))}>
          ${words.get('customGrid.edit')}
        </button>`,
      )}
    </div>`;
  }

  #replace(oldTitle: string): void {
    const sheet = this.#sheet;
    const spec = this.#spec;
    sheet.store.set(this.index, { spec }, () => sheet.words.get('customGrid.saved', { spec }));
    // The old name often still fits, as when a weapon gets a better bonus.
    sheet.show(new NamePrompt(sheet, this.index, oldTitle));
  }
}
