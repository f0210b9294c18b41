import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { RollResult } from '../../src/engine.js';
import { prepare } from '../../src/roll/plan.js';
import { kindOf } from '../../src/syntax/die-kind.js';
import { formatRange } from '../../src/tables/coverage.js';
import { indexAt, type Draw } from '../../src/tables/roll.js';
import type { Row, Table } from '../../src/tables/table.js';
import { signed } from '../ui/die-marks.js';
import { dieShape } from '../ui/die-shape.js';
import type { RowDice } from './row-dice.js';
import type { RowPages } from './row-pages.js';
import type { Scroller } from './scroller.js';
import type { TableState } from './state.js';

/** The parts of a table that its card is drawn from. */
interface Card {
  state: TableState;
  pages: RowPages;
  rowDice: RowDice;
  scroller: Scroller;
  request(): unknown;
}

/** How many of the row's own rolls are spelled out. */
const MOST_NOTES = 8;

/** One die that says it all is drawn as itself. It bears its number whatever its marks, since that finds the row. */
function renderTotal({ dice, total, namedDice }: RollResult): TemplateResult {
  const [die] = dice;
  return die && dice.length === 1 && die.face === total && total < 1000
    ? html`<span class="total" role="img" aria-label=${total}
        >${dieShape(kindOf(die, namedDice), signed(total))}</span
      >`
    : html`<b class="total sum" dir="ltr">${signed(total)}</b>`;
}

function renderDraw(draw: Draw, { state, rowDice }: Card): TemplateResult {
  const { result, row, inner } = draw;
  const { table, layout } = state.reader.reading ?? {};
  const emphases = layout?.entries[table?.rows.indexOf(row) ?? -1]?.line.emphases;
  const notes = inner
    .slice(0, MOST_NOTES)
    .map(({ notation, total }) => html`<bdi dir="ltr">${notation} = ${signed(total)}</bdi> `);
  return html`${renderTotal(result)}
    <p class="outcome">
      <bdi part="text">${rowDice.render(draw, emphases)}</bdi>
      ${notes.length ? html`<small>${notes}${inner.length > MOST_NOTES ? '…' : ''}</small>` : nothing}
    </p>`;
}

function renderResult(card: Card): unknown {
  const { current, reader, roller, words } = card.state;
  if (current && (!roller.waiting || card.rowDice.waiting)) return keyed(current, renderDraw(current, card));
  if (reader.error) return nothing;
  const idle = reader.reading ? 'table.hint' : reader.loading ? 'table.loading' : 'table.none';
  return html`<p class="hint">${words.get(roller.waiting ? 'table.rolling' : idle)}</p>`;
}

function renderDeck(state: TableState): TemplateResult {
  const { pile, words } = state;
  return html`<div class="strip">
    <span part="count" dir="auto"
      >${words.get('table.left', { count: pile.remaining, total: pile.size })}</span
    >
    <button part="reset" class="quiet" @click=${() => state.reset()}>${words.get('table.reset')}</button>
  </div>`;
}

function renderError({ error, reader, words }: TableState): unknown {
  if (!error) return nothing;
  const retry = html`<button @click=${() => reader.retry()}>${words.get('table.retry')}</button>`;
  return html`<div class="problem">
    <p part="error">${words.error(error)}</p>
    ${error.reason === 'table.load' ? retry : nothing}
  </div>`;
}

/** The totals of the rows that cannot come up, such as "0, 7–9". Empty if they all can. */
function outOfReach(table: Table, modifier: number): string {
  const { min, max } = prepare(table.notation);
  const [first, last] = [indexAt(table, min + modifier), indexAt(table, max + modifier)];
  const ends = [table.rows.slice(0, first), table.rows.slice(last + 1)];
  return ends
    .filter((rows) => rows.length > 0)
    .map((rows) => formatRange((rows[0] as Row).min, (rows.at(-1) as Row).max))
    .join(', ');
}

function renderReach({ host, reader: { reading }, spec, words }: TableState): unknown {
  if (!reading || typeof spec !== 'string') return nothing;
  const totals = outOfReach(reading.table, Number(host.modifier ?? 0));
  return totals
    ? html`<p part="note">${words.get('table.out-of-reach', { notation: spec, totals })}</p>`
    : nothing;
}

export function renderCard(card: Card): TemplateResult {
  const { state, pages, scroller } = card;
  const { host, reader, roller, words, spec, news } = state;
  const { reading, loading, isText } = reader;
  const canRoll = loading || (typeof spec === 'string' && !state.exhausted);
  const ownRows = reading && !reading.places ? pages.renderTable(reading) : undefined;
  // The button is never `disabled`, which would drop the focus when a deck runs out.
  return html`<div part="card">
    <div class="bar">
      <button
        part="roll"
        class="primary"
        aria-disabled=${!canRoll}
        aria-busy=${roller.waiting}
        @click=${() => card.request()}
      >
        ${words.get(host.deck ? 'table.draw' : 'table.roll')}
        ${typeof spec === 'string' ? html`<bdi dir="ltr">${spec}</bdi>` : nothing}
        <span class="visually-hidden">${host.rollTitle || reading?.title}</span>
      </button>
      <div part="result">${renderResult(card)}</div>
      ${renderError(state)}
    </div>
    ${host.deck && reading ? renderDeck(state) : nothing} ${renderReach(state)}
    ${scroller.render(ownRows, isText)} ${ownRows ? pages.renderTurning() : nothing}
    <div class="visually-hidden" role="status" aria-live="polite">
      ${keyed(news, html`<span>${news?.text}</span>`)}
    </div>
  </div>`;
}
