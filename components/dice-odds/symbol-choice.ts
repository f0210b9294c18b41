import { html, nothing, type TemplateResult } from 'lit';
import { RovingFocusController } from '../input/roving-focus.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';
import type { OddsHost } from './host.js';
import type { Words } from './phrases.js';
import type { Counting } from './counting.js';

/** A roll with more symbols than this offers the first of them. The `symbol` attribute reaches the rest. */
const MOST_OFFERED = 24;

/** The buttons with which a player chooses what the bars count. */
export class SymbolChoice {
  readonly #host: OddsHost;
  readonly #focus: RovingFocusController;

  constructor(host: OddsHost) {
    this.#host = host;
    this.#focus = new RovingFocusController(host);
  }

  render({ symbol, symbols, hasTotal }: Counting, words: Words): TemplateResult | typeof nothing {
    if (!symbols.length) return nothing;
    const offered = symbols.filter((one, index) => index < MOST_OFFERED || one === symbol);
    const choices = hasTotal ? [undefined, ...offered] : offered;
    return html`<div
      part="symbols"
      role="toolbar"
      aria-label=${words.get('odds.symbols')}
      @keydown=${this.#focus}
      @focusin=${this.#focus}
    >
      ${choices.map(
        (choice, index) =>
          html`<button
            part="symbol"
            aria-pressed=${choice === symbol}
            tabindex=${this.#focus.tabIndex(index, choices.length)}
            @click=${() => (this.#host.symbol = choice)}
          >
            <bdi>${choice === undefined ? words.get('odds.total') : shorten(choice, LABEL_LENGTH)}</bdi>
          </button>`,
      )}
    </div>`;
  }
}
