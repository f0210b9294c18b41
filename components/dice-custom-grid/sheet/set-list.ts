import { html, type TemplateResult } from 'lit';
import { FIRST_SET } from '../presets.js';
import { renderActions, renderField, renderFileTools } from './controls.js';
import { chosenPosition, createSet, deleteChosenSet, renameChosenSet, setLabels } from './set-actions.js';
import { sameName } from './set-edits.js';
import type { SheetContext, View } from './view.js';

/** The sets to choose from, and the tools for the one on show. */
export class SetList implements View {
  readonly name = 'sets';
  readonly focus = '[aria-current=true]';

  readonly #sheet: SheetContext;

  constructor(sheet: SheetContext) {
    this.#sheet = sheet;
  }

  render(): TemplateResult {
    const sheet = this.#sheet;
    const { words } = sheet;
    const labels = setLabels(sheet);
    const chosen = chosenPosition(sheet);
    return html`<div class="choices" role="group" aria-label=${words.get('customGrid.sets')}>
        ${labels.map(
          (label, position) =>
            html`<button
              dir="auto"
              aria-current=${position === chosen}
              @click=${() => this.#choose(position ? label : FIRST_SET)}
            >
              ${label}
            </button>`,
        )}
        <button class="add" @click=${() => sheet.show(new SetNamePrompt(sheet))}>
          ${words.get('customGrid.newSet')}
        </button>
      </div>
      <div class="tools">
        <button class="quiet" @click=${() => sheet.show(new SetNamePrompt(sheet, chosen))}>
          ${words.get('customGrid.rename')}
        </button>
        <button class="quiet danger" ?hidden=${labels.length < 2} @click=${() => this.#delete()}>
          ${words.get('customGrid.delete')}
        </button>
        <div class="end">${renderFileTools(sheet)}</div>
      </div>`;
  }

  #choose(name: string): void {
    this.#sheet.store.status = undefined;
    this.#sheet.store.choose(name);
    this.#sheet.finish();
  }

  #delete(): void {
    deleteChosenSet(this.#sheet);
    this.#sheet.finish();
  }
}

/** Asks for the name of a new set, or for a new name for the set at `position`. */
class SetNamePrompt implements View {
  readonly name = 'sets';
  readonly focus = 'input';

  readonly #sheet: SheetContext;
  readonly #position?: number;
  #text: string;
  #error?: 'customGrid.nameNeeded' | 'customGrid.nameTaken';

  constructor(sheet: SheetContext, position?: number) {
    this.#sheet = sheet;
    this.#position = position;
    this.#text = position === undefined ? '' : (setLabels(sheet)[position] ?? '');
  }

  render(): TemplateResult {
    const sheet = this.#sheet;
    const { words } = sheet;
    return html`${renderField({
        name: 'set',
        label: words.get('customGrid.setName'),
        value: this.#text,
        input: (value) => this.#onInput(value),
        invalid: !!this.#error,
        describedBy: 'name-error',
      })}
      <p id="name-error" class="note error" role="alert">${this.#error && words.get(this.#error)}</p>
      ${renderActions(
        [words.get('customGrid.cancel'), () => sheet.show(new SetList(sheet))],
        [words.get('customGrid.save'), () => this.submit()],
      )}`;
  }

  submit(): void {
    const sheet = this.#sheet;
    const name = this.#text.trim();
    const taken = setLabels(sheet).some(
      (label, position) => position !== this.#position && sameName(label, name),
    );
    if (!name || taken) {
      this.#error = taken ? 'customGrid.nameTaken' : 'customGrid.nameNeeded';
      sheet.host.requestUpdate();
      return;
    }
    if (this.#position === undefined) createSet(sheet, name);
    else renameChosenSet(sheet, name);
    sheet.finish();
  }

  #onInput(text: string): void {
    this.#text = text;
    this.#error = undefined;
    this.#sheet.host.requestUpdate();
  }
}
