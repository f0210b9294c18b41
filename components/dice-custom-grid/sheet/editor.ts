import { html, type TemplateResult } from 'lit';
import { describe, parse } from '../../../src/parse/index.js';
import { DiceError } from '../../../src/syntax/errors.js';
import { attempt } from '../../core/errors.js';
import { DiceErrorEvent, type Preset } from '../../core/events.js';
import { expectGame, fetchGame, gameToFetch } from '../../core/page-games.js';
import { findRoller, readingOptions } from '../../core/roller.js';
import { renderActions, renderField, renderFileTools } from './controls.js';
import { orderAfterMove } from './reorder.js';
import type { SheetContext, View } from './view.js';

/** The form for one button's title and spec, with the tools to move it and to export or import. */
export class PresetEditor implements View {
  readonly name = 'editor';
  readonly focus: string;
  index: number;

  readonly #sheet: SheetContext;
  readonly #draft: Required<Preset>;
  /** A blank spec is only called wrong once the player has tried to save it. */
  #refused = false;
  #isEdited = false;

  /** Starts from the button's preset, with any spec that is `offered` in place of its own. */
  constructor(sheet: SheetContext, index: number, offered?: string) {
    const preset = sheet.store.shown[index];
    const spec = offered || (preset?.spec ?? '');
    this.#sheet = sheet;
    this.index = index;
    this.#draft = { title: preset?.title ?? '', spec };
    this.focus = spec === preset?.spec ? '[name=title]' : '[name=spec]';
  }

  get hint(): string {
    return this.#sheet.words.get('customGrid.choose');
  }

  render(): TemplateResult {
    const sheet = this.#sheet;
    const { words } = sheet;
    const { title, spec } = this.#draft;
    const reading = spec.trim() || this.#refused ? this.#describe() : words.get('customGrid.example');
    const isWrong = reading instanceof DiceError;
    const empty = !sheet.store.shown[this.index];
    return html`<div part="editor" role="group" aria-labelledby="heading">
      <div class="fields">
        ${renderField({
          name: 'title',
          label: words.get('customGrid.title'),
          value: title,
          input: (value) => this.#onInput({ title: value }),
        })}
        ${renderField({
          name: 'spec',
          label: words.get('customGrid.spec'),
          value: spec,
          input: (value) => this.#onInput({ spec: value }),
          invalid: isWrong,
          describedBy: 'reading',
        })}
      </div>
      <div class="note">
        <b id="heading">${words.get('customGrid.editor', { number: this.index + 1 })}</b>
        <p id="reading" class=${isWrong ? 'error' : ''}>${isWrong ? this.#renderError(reading) : reading}</p>
        <span class="visually-hidden" role="alert"
          >${isWrong && this.#refused ? words.error(reading) : ''}</span
        >
      </div>
      ${renderActions(
        [words.get('customGrid.cancel'), () => sheet.finish()],
        [words.get('customGrid.save'), () => this.submit()],
        html`<button class="quiet danger" ?hidden=${empty} @click=${() => this.#clear()}>
          ${words.get('customGrid.clear')}
        </button>`,
      )}
      <div class="tools">
        ${this.#renderMoveButton('customGrid.earlier', -1, 'M8 4 3 9l5 5M3 9h12')}
        ${this.#renderMoveButton('customGrid.later', 1, 'm10 4 5 5-5 5m5-5H3')}
        <div class="end">${renderFileTools(sheet)}</div>
      </div>
    </div>`;
  }

  submit(): void {
    const { host } = this.#sheet;
    const game = gameToFetch(findRoller(host, host.for), this.#draft.spec);
    const save = (): void => {
      if (this.#sheet.view === this && this.#save()) this.#sheet.finish();
    };
    if (game) void fetchGame(game).then(save);
    else save();
  }

  saveDraft(): boolean {
    return !this.#isEdited || this.#save();
  }

  #save(): boolean {
    const { host, store, words } = this.#sheet;
    const error = this.#describe();
    if (error instanceof DiceError) {
      this.#refused = true;
      host.requestUpdate();
      host.renderRoot.querySelector<HTMLElement>('[name=spec]')?.focus();
      host.dispatchEvent(new DiceErrorEvent({ error }));
      return false;
    }
    const title = this.#draft.title.trim();
    const spec = this.#draft.spec.trim();
    store.set(this.index, { spec, ...(title && { title }) }, () =>
      words.get('customGrid.saved', { spec: title || spec }),
    );
    return true;
  }

  /** Moves any preset, and says whether it could. The form stays with the one that it was opened on. */
  move(from: number, to: number): boolean {
    const { store, words } = this.#sheet;
    const { shown } = store;
    if (!this.#canMove(from, to)) return false;
    const order = orderAfterMove(shown, from, to);
    const text = (): string => words.get('customGrid.moved', { number: to + 1 });
    if (this.index < order.length) this.index = order.indexOf(this.index);
    store.setAll(
      order.map((index) => shown[index] ?? null),
      { text, index: to },
    );
    this.#sheet.host.requestUpdate();
    return true;
  }

  #canMove(from: number, to: number): boolean {
    const { host, store } = this.#sheet;
    return from !== to && !!store.shown[from] && !!host.renderRoot.querySelectorAll('.presets button')[to];
  }

  #renderMoveButton(
    label: 'customGrid.earlier' | 'customGrid.later',
    step: number,
    path: string,
  ): TemplateResult {
    const text = this.#sheet.words.get(label);
    // Not `disabled`, which would drop the focus when the preset reaches an end.
    return html`<button
      class="quiet step"
      aria-label=${text}
      title=${text}
      aria-disabled=${!this.#canMove(this.index, this.index + step)}
      @click=${() => this.move(this.index, this.index + step)}
    >
      <svg viewBox="0 0 18 18" aria-hidden="true"><path d=${path} /></svg>
    </button>`;
  }

  #renderError(error: DiceError): TemplateResult {
    const { spec } = this.#draft;
    const { start, end } = error;
    const place = html`${spec.slice(0, start)}<mark>${spec.slice(start, end)}</mark>${spec.slice(end)}`;
    return html`<code dir="ltr" ?hidden=${!spec.trim()}>${place}</code> ${this.#sheet.words.error(error)}`;
  }

  /** What the spec will do, in words, or why it cannot. */
  #describe(): string | DiceError {
    const { host, words } = this.#sheet;
    const roller = findRoller(host, host.for);
    const game = gameToFetch(roller, this.#draft.spec);
    if (game) {
      // Without its game a text cannot be checked. If the game does not come, it is better kept than lost.
      const failure = expectGame(game);
      return failure ? words.error(failure) : '';
    }
    const options = readingOptions(roller);
    return attempt(() => describe(parse(this.#draft.spec, options), words.dictionary));
  }

  #onInput(typed: Partial<Preset>): void {
    Object.assign(this.#draft, typed);
    this.#isEdited = true;
    this.#refused = false;
    this.#sheet.host.requestUpdate();
  }

  #clear(): void {
    const { store, words } = this.#sheet;
    const number = this.index + 1;
    store.set(this.index, null, () => words.get('customGrid.cleared', { number }));
    this.#sheet.finish();
  }
}
