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

/** A single die whose face is the total is drawn as that die. It bears its number whatever its marks, since that finds the row. */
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
  const { table, layout } = state.reader.loaded ?? {};
  const emphases = layout?.entries[table?.rows.indexOf(row) ?? -1]?.line.emphases;
  const notes = inner
    .slice(0, MOST_NOTES)
    .map(({ notation, total }) => html`<bdi dir="ltr">${notation} = ${signed(total)}</bdi> `);
  return html`${renderTotal(result)}
    <p>
      <bdi part="text">${rowDice.render(draw, emphases)}</bdi>
      ${notes.length ? html`<small>${notes}${inner.length > MOST_NOTES ? '…' : ''}</small>` : nothing}
    </p>`;
}

function hintOf({ reader, roller, words }: TableState): string {
  if (roller.waiting) return words.get('table.rolling');
  if (reader.loaded) return words.get('table.hint');
  return words.get(reader.loading ? 'table.loading' : 'table.none');
}

function renderResult(card: Card): unknown {
  const { current, reader, roller } = card.state;
  if (current && (!roller.waiting || card.rowDice.waiting)) return keyed(current, renderDraw(current, card));
  if (reader.error) return nothing;
  return html`<p class="hint">${hintOf(card.state)}</p>`;
}

function renderDeck(state: TableState): TemplateResult {
  const { deck, words } = state;
  return html`<div class="strip">
    <span part="count" dir="auto"
      >${words.get('table.left', { count: deck.remaining, total: deck.size })}</span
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

function renderOutOfReach({ host, reader: { loaded }, spec, words }: TableState): unknown {
  if (!loaded || typeof spec !== 'string') return nothing;
  const totals = outOfReach(loaded.table, Number(host.modifier ?? 0));
  return totals
    ? html`<p part="note">${words.get('table.out-of-reach', { notation: spec, totals })}</p>`
    : nothing;
}

export function renderCard(card: Card): TemplateResult {
  const { state, pages, scroller } = card;
  const { host, reader, roller, words, spec, announcement } = state;
  const { loaded, loading, isText } = reader;
  const canRoll = loading || (typeof spec === 'string' && !state.exhausted);
  const ownRows = loaded && !loaded.rowElements ? pages.renderTable(loaded) : undefined;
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
        <span class="visually-hidden">${state.title}</span>
      </button>
      <div part="result">${renderResult(card)}</div>
      ${renderError(state)}
    </div>
    ${host.deck && loaded ? renderDeck(state) : nothing} ${renderOutOfReach(state)}
    ${scroller.render(ownRows, isText)} ${ownRows ? pages.renderPager() : nothing}
    <div class="visually-hidden" role="status" aria-live="polite">
      ${keyed(announcement, html`<span>${announcement?.text}</span>`)}
    </div>
  </div>`;
}
