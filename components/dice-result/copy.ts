import { css, html, type LitElement, type TemplateResult } from 'lit';
import type { RollResult } from '../../src/engine.js';
import { LazyPart } from '../core/lazy-part.js';
import { loadError } from '../core/errors.js';
import type { WordsController } from '../i18n/words.js';
import type { resultWords } from './words.js';

/** How long the button says how it went, in milliseconds. */
const NOTICE = 2000;

const icons = {
  copy: 'M8 8h11v12H8zM5 16V4h11',
  copied: 'm5 13 5 5 9-11',
  'not-copied': 'm6 6 12 12M18 6 6 18',
};

/** The button that puts a result on the clipboard. */
export class CopyButton {
  readonly #host: LitElement;
  readonly #words: WordsController<typeof resultWords>;
  readonly #clipboard: LazyPart<typeof import('./clipboard.js')>;
  #state: keyof typeof icons = 'copy';
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: LitElement, words: WordsController<typeof resultWords>) {
    this.#host = host;
    this.#words = words;
    this.#clipboard = new LazyPart(host, () => import('./clipboard.js'), loadError);
  }

  render(result: RollResult | null, disabled: boolean): TemplateResult {
    const state = this.#state;
    const label = this.#words.get(`result.${state}`);
    // A browser lets a page copy only just after a click, so the code is fetched ahead of it.
    const prepare = (): unknown => this.#clipboard.load();
    return html`<button
      part="copy"
      title=${label}
      ?hidden=${!result}
      ?disabled=${disabled}
      @pointerdown=${prepare}
      @focus=${prepare}
      @click=${() => result && this.#copy(result)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icons[state]} /></svg>
      <span class="visually-hidden" aria-live="polite">${label}</span>
    </button>`;
  }

  async #copy(result: RollResult): Promise<void> {
    const clipboard = this.#clipboard.value ?? (await this.#clipboard.load());
    const isCopied = await clipboard?.copyResult(result, this.#words.dictionary);
    this.#show(isCopied ? 'copied' : 'not-copied');
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show('copy'), NOTICE);
  }

  #show(state: keyof typeof icons): void {
    this.#state = state;
    this.#host.requestUpdate();
  }
}

export const copyStyles = css`
  .card {
    --_on-roll: var(--_on-accent);
  }
  .card.critical-failure {
    --_on-roll: #fff;
  }
  .card.critical-success {
    --_on-roll: #382400;
  }
  :host(.over-tray) .card {
    --_on-roll: var(--_accent);
  }
  .card button[part='copy'] {
    z-index: 1;
    grid-area: roll;
    place-self: start;
    padding: 0 14px 10px 8px;
    border: 0;
    outline-color: currentColor;
    outline-offset: -4px;
    background: none;
    box-shadow: none;
    color: var(--_on-roll);
  }
  [part='copy'] svg {
    display: block;
    inline-size: 20px;
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }
`;
