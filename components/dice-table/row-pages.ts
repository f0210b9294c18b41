import { html, nothing, type TemplateResult } from 'lit';
import { rangesOf } from '../../src/tables/ranges.js';
import type { Draw } from '../../src/tables/roll.js';
import type { Entry, Row } from '../../src/tables/table.js';
import { signed } from '../ui/die-marks.js';
import { renderText } from './emphasis.js';
import { fillLinks, findLinks } from './links.js';
import type { LoadedTable } from './host.js';
import type { TableState } from './state.js';

const PAGE_ROWS = 20;
/** A row with more cells than this is shown as one text. */
const MOST_COLUMNS = 30;

interface Listed {
  row: Row;
  entry: Entry;
}

const isStepped = ({ layout }: LoadedTable): boolean => layout.keyHeadings.length > 1;

/** A table in two steps has a row for each face of its first die, but is listed as it was written. */
function listOf(loaded: LoadedTable): Listed[] {
  const { table, layout } = loaded;
  const all = table.rows.map((row, index) => ({ row, entry: layout.entries[index] as Entry }));
  return isStepped(loaded) ? [...new Map(all.map((listed) => [listed.row.cells, listed])).values()] : all;
}

/** An open end, such as `7+`, stays as it was written, since a modifier may take the total past the die. */
function rangeOf({ min, max, keys: [key = ''] }: Entry): string {
  const ends = rangesOf(key);
  if (ends?.length === 1 && !ends.flat().every(Number.isFinite)) return key;
  return max > min ? `${signed(min)}–${signed(max)}` : signed(min);
}

/** Shows the rows of a table that came as text, a page at a time. */
export class RowPages {
  readonly #state: TableState;
  #loaded?: LoadedTable;
  #listed: Listed[] = [];
  #drawn?: Draw;
  #first = 0;

  constructor(state: TableState) {
    this.#state = state;
  }

  renderTable(loaded: LoadedTable): TemplateResult {
    this.#follow(loaded);
    const { notation, keyHeadings, headings } = loaded.layout;
    const page = this.#listed.slice(this.#first, this.#first + PAGE_ROWS);
    const width = Math.max(headings.length, ...page.map(({ row }) => row.cells.length));
    // Without headings, columns would say no more than the row's text does.
    const hasColumns = headings.some(Boolean) && width <= MOST_COLUMNS;
    const names = hasColumns
      ? Array.from({ length: width }, (_, column) => headings[column] ?? '')
      : [this.#state.words.get('table.outcome')];
    const keys = keyHeadings.length > 0 ? keyHeadings.map((heading) => heading || notation) : [notation];
    return html`<div class="own-rows">
      <table>
        <thead>
          <tr>
            ${keys.map((key) => html`<th scope="col" class="key"><bdi>${renderText(key)}</bdi></th>`)}
            ${names.map((name) => (name ? html`<th scope="col"><bdi>${renderText(name)}</bdi></th>` : html`<td></td>`))}
          </tr>
        </thead>
        <tbody>
          ${page.map((listed) => {
            const { cells, text } = listed.row;
            const texts = hasColumns ? names.map((_, column) => cells[column] ?? '') : [text];
            return this.#renderRow(listed, isStepped(loaded), texts);
          })}
        </tbody>
      </table>
    </div>`;
  }

  /** The buttons that turn the pages of the table that was last rendered. */
  renderPager(): unknown {
    const { words } = this.#state;
    const [first, total] = [this.#first, this.#listed.length];
    if (total <= PAGE_ROWS) return nothing;
    const turn = (to: number, label: string, arrow: string): TemplateResult => {
      const exists = to >= 0 && to < total;
      return html`<button
        class="quiet"
        aria-label=${label}
        aria-disabled=${!exists}
        @click=${() => exists && this.#turnTo(to)}
      >
        ${arrow}
      </button>`;
    };
    return html`<div class="strip pages">
      <span
        >${words.get('table.shown-rows', { first: first + 1, last: Math.min(first + PAGE_ROWS, total), total })}</span
      >
      ${turn(first - PAGE_ROWS, words.get('table.earlier'), '‹')}
      ${turn(first + PAGE_ROWS, words.get('table.later'), '›')}
    </div>`;
  }

  /** Opens the first page of a new table, and the page of each new draw. */
  #follow(loaded: LoadedTable): void {
    const { current } = this.#state;
    if (loaded !== this.#loaded) this.#listed = listOf(loaded);
    if (loaded.table !== this.#loaded?.table) this.#first = 0;
    if (current && current !== this.#drawn) {
      const exact = this.#listed.findIndex(({ row }) => row === current.row);
      const index = exact >= 0 ? exact : this.#listed.findIndex(({ row }) => row.cells === current.row.cells);
      this.#first = Math.max(index - (index % PAGE_ROWS), 0);
    }
    [this.#loaded, this.#drawn] = [loaded, current];
  }

  #turnTo(first: number): void {
    this.#first = first;
    this.#state.host.requestUpdate();
  }

  #renderRow({ row, entry }: Listed, inSteps: boolean, texts: string[]): TemplateResult {
    const { host, current, deck } = this.#state;
    const isDrawn = inSteps ? row.cells === current?.row.cells : row === current?.row;
    const isSpent = deck.isSpent(row);
    const keys = inSteps ? entry.keys.map((key) => key.replace(/(?<=\d)-(?=\d)/, '–')) : [rangeOf(entry)];
    const cell = (text: string): unknown =>
      renderText(fillLinks(...findLinks(host, text)), entry.line.emphases);
    return html`<tr
      part="row${isDrawn ? ' drawn' : ''}${isSpent ? ' spent' : ''}"
      ?data-drawn=${isDrawn}
      ?data-spent=${isSpent}
    >
      ${keys.map((key) => html`<td class="key"><bdi dir="ltr">${renderText(key)}</bdi></td> `)}
      ${texts.map((text) => html`<td><bdi>${cell(text)}</bdi></td> `)}
    </tr>`;
  }
}
