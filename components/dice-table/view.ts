import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { RollResult } from '../../src/engine.js';
import type { Draw } from '../../src/tables/roll.js';
import { signed } from '../shared/breakdown-die.js';
import { dieShape } from '../shared/die-shape.js';
import type { TableController } from './table-controller.js';

/** How many of the row's own rolls are spelled out. */
const MOST_NOTES = 8;

/** One die that says it all is drawn as itself. */
function renderTotal({ dice, total }: RollResult): TemplateResult {
  const [die] = dice;
  return die && dice.length === 1 && die.face === total && total < 1000
    ? html`<span class="total" role="img" aria-label=${total}>${dieShape(die.sides, total)}</span>`
    : html`<b class="total sum" dir="ltr">${signed(total)}</b>`;
}

function renderDraw({ result, text, inner }: Draw): TemplateResult {
  const notes = inner
    .slice(0, MOST_NOTES)
    .map(({ notation, total }) => html`<bdi dir="ltr">${notation} = ${signed(total)}</bdi> `);
  return html`${renderTotal(result)}
    <p class="outcome">
      <bdi part="text">${text}</bdi>
      ${notes.length ? html`<small>${notes}${inner.length > MOST_NOTES ? '…' : ''}</small>` : nothing}
    </p>`;
}

function renderResult({ current, reader, roller, words }: TableController): unknown {
  if (current && !roller.waiting) return keyed(current, renderDraw(current));
  if (reader.error) return nothing;
  const idle = reader.reading ? 'table.hint' : reader.loading ? 'table.loading' : 'table.none';
  return html`<p class="hint">${words.get(roller.waiting ? 'table.rolling' : idle)}</p>`;
}

function renderDeck(table: TableController): TemplateResult {
  const { pile, words } = table;
  return html`<div class="strip">
    <span part="count" dir="auto"
      >${words.get('table.left', { count: pile.remaining, total: pile.size })}</span
    >
    <button part="reset" class="quiet" @click=${() => table.reset()}>${words.get('table.reset')}</button>
  </div>`;
}

function renderError({ error, reader, words }: TableController): unknown {
  if (!error) return nothing;
  const retry = html`<button @click=${() => reader.retry()}>${words.get('table.retry')}</button>`;
  return html`<div class="problem">
    <p part="error">${words.error(error)}</p>
    ${error.reason === 'table.load' ? retry : nothing}
  </div>`;
}

export function renderCard(table: TableController): TemplateResult {
  const { host, reader, roller, words, spec, news } = table;
  const { reading, loading, isText } = reader;
  const canRoll = loading || (typeof spec === 'string' && !table.exhausted);
  // The button is never `disabled`, which would drop the focus when a deck runs out.
  return html`<div part="card">
    <div class="bar">
      <button
        part="roll"
        class="primary"
        aria-disabled=${!canRoll}
        aria-busy=${roller.waiting}
        @click=${() => table.request()}
      >
        ${words.get(host.deck ? 'table.draw' : 'table.roll')}
        ${typeof spec === 'string' ? html`<bdi dir="ltr">${spec}</bdi>` : nothing}
        <span class="visually-hidden">${host.rollTitle || reading?.title}</span>
      </button>
      <div part="result">${renderResult(table)}</div>
      ${renderError(table)}
    </div>
    ${host.deck && reading ? renderDeck(table) : nothing} ${table.scroller.render(isText)}
    ${reading && !reading.places ? table.pages.render(reading.table) : nothing}
    <div class="visually-hidden" role="status" aria-live="polite">
      ${keyed(news, html`<span>${news?.text}</span>`)}
    </div>
  </div>`;
}
