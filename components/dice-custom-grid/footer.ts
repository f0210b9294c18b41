import { html, nothing, type TemplateResult } from 'lit';
import type { DiceError } from '../../src/engine.js';
import type { WordsController } from '../i18n/words.js';
import type { GridHost, OpenView, ViewName } from './host.js';
import type { PresetStore } from './preset-store.js';
import type { customGridWords } from './words.js';

interface FooterOptions {
  view?: OpenView;
  error?: DiceError;
  toggle: (view: ViewName) => void;
  undo: () => void;
}

const CHEVRON = 'm5 7 4 4 4-4';
const BACK_ARROW = 'M6 2 2 6l4 4M2 6h9a5 5 0 0 1 0 10H7';

function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 18 18" aria-hidden="true"><path d=${path} /></svg>`;
}

/** The bar under the buttons: the set on show, a hint or what just happened, Undo, and Edit. */
export function renderFooter(
  { sets, disabled }: GridHost,
  store: PresetStore,
  words: WordsController<typeof customGridWords>,
  { view, error, toggle, undo }: FooterOptions,
): TemplateResult {
  const status = error ? words.error(error) : store.status?.text();
  const undoLabel = words.get('customGrid.undo');
  const switcher = html`<button
    part="sets"
    class="quiet"
    aria-expanded=${view?.name === 'sets'}
    ?disabled=${disabled}
    @click=${() => toggle('sets')}
  >
    <span dir="auto">${store.chosen || store.sets.firstSetName || words.get('customGrid.label')}</span>
    ${icon(CHEVRON)}
  </button>`;

  // Beside the name of a set, the word Undo would leave the status no room, so it is an icon.
  return html`<div part="footer">
    ${sets ? switcher : nothing}
    <p title=${status ?? nothing}>
      <span role="status" class=${error ? 'error' : ''}>${status}</span>
      ${status ? '' : (view?.hint ?? words.get('customGrid.hint'))}
    </p>
    <button
      part="undo"
      class="quiet"
      aria-label=${undoLabel}
      ?hidden=${!store.undoable}
      ?disabled=${disabled}
      @click=${undo}
    >
      ${sets ? icon(BACK_ARROW) : undoLabel}
    </button>
    <button
      part="edit"
      class="quiet"
      aria-expanded=${view?.name === 'editor'}
      ?disabled=${disabled}
      @click=${() => toggle('editor')}
    >
      ${words.get('customGrid.edit')}
    </button>
  </div>`;
}
