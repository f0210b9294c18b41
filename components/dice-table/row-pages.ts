import { html, nothing, type TemplateResult } from 'lit';
import { signed } from '../shared/breakdown-die.js';
import type { Row, Table } from '../../src/tables/table.js';
import { fillLinks, findLinks } from './links.js';
import type { TableController } from './table-controller.js';

const PAGE_ROWS = 20;

/** Shows the rows of a table that came as text, a page at a time. */
export class RowPages {
  readonly #owner: TableController;
  #first = 0;

  constructor(owner: TableController) {
    this.#owner = owner;
  }

  /** Opens the page with this row. */
  turnTo(index: number): void {
    this.#first = index - (index % PAGE_ROWS);
    this.#owner.host.requestUpdate();
  }

  render({ notation, rows }: Table): TemplateResult {
    const { words } = this.#owner;
    const first = this.#first;
    const page = rows.slice(first, first + PAGE_ROWS);
    const span = { first: first + 1, last: first + page.length, total: rows.length };
    const turn = (to: number, label: string, arrow: string): TemplateResult => {
      const exists = to >= 0 && to < rows.length;
      return html`<button
        class="quiet"
        aria-label=${label}
        aria-disabled=${!exists}
        @click=${() => exists && this.turnTo(to)}
      >
        ${arrow}
      </button>`;
    };
    return html`<div class="own-rows">
        <table>
          <thead>
            <tr>
              <th scope="col"><bdi dir="ltr">${notation}</bdi></th>
              <th scope="col">${words.get('table.outcome')}</th>
            </tr>
          </thead>
          <tbody>
            ${page.map((row) => this.#renderRow(row))}
          </tbody>
        </table>
      </div>
      ${
        rows.length > PAGE_ROWS
          ? html`<div class="strip pages">
              <span>${words.get('table.shown-rows', span)}</span>
              ${turn(first - PAGE_ROWS, words.get('table.earlier'), '‹')}
              ${turn(first + PAGE_ROWS, words.get('table.later'), '›')}
            </div>`
          : nothing
      }`;
  }

  #renderRow(row: Row): TemplateResult {
    const { host, current, pile } = this.#owner;
    const [isDrawn, isSpent] = [row === current?.row, pile.isSpent(row)];
    const range = row.max > row.min ? `${signed(row.min)}–${signed(row.max)}` : signed(row.min);
    return html`<tr
      part="row${isDrawn ? ' drawn' : ''}${isSpent ? ' spent' : ''}"
      ?data-drawn=${isDrawn}
      ?data-spent=${isSpent}
    >
      <td><bdi dir="ltr">${range}</bdi></td>
      <td><bdi>${fillLinks(...findLinks(host, row.text))}</bdi></td>
    </tr>`;
  }
}
