import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Chart } from './chart.js';
import type { Cursor } from './cursor.js';
import { renderDrawing } from './drawing.js';
import { renderFigures, renderLegend, renderTable, spokenValue } from './figures.js';
import type { Phrases } from './phrases.js';

export interface View {
  chart?: Chart;
  cursor: Cursor;
  /** The buttons that choose a symbol, if there are any. */
  choice: unknown;
  phrases: Phrases;
  working: boolean;
  stale: boolean;
  error?: string;
}

const renderError = (error: string): TemplateResult => html`<p part="error">${error}</p>`;

function renderPlot(chart: Chart, { cursor, phrases }: View): TemplateResult {
  const bin = cursor.bin(chart);
  const point = (event: PointerEvent): void => cursor.onPointerMove(event, chart);
  return html`<div part="chart" dir="ltr">
    <div
      class="plot"
      role="slider"
      tabindex="0"
      aria-label=${phrases.title(chart.series[0])}
      aria-valuemin=${chart.bins[0].low}
      aria-valuemax=${chart.bins.at(-1)!.high}
      aria-valuenow=${bin.low}
      aria-valuetext=${spokenValue(chart, bin, phrases)}
      @pointerdown=${point}
      @pointermove=${point}
      @pointerup=${(event: PointerEvent) => cursor.onPointerUp(event)}
      @pointerleave=${(event: PointerEvent) => cursor.onPointerLeave(event)}
      @keydown=${(event: KeyboardEvent) => cursor.onKeyDown(event, chart)}
      @focus=${() => cursor.pick(cursor.bin(chart))}
      @blur=${() => cursor.pick()}
    >
      ${renderDrawing(chart, cursor.active ? bin : undefined, phrases)}
    </div>
  </div>`;
}

/** The roller announces each roll, so these are not live. */
function renderNotes({ series: [main], goal, rolled }: Chart, { phrases, error }: View): TemplateResult {
  const hint = error ? nothing : html`<p class="hint">${phrases.words.get('odds.hint')}</p>`;
  return html`<div class="notes">
    ${goal ? html`<p part="chance">${phrases.success(main, goal)}</p>` : nothing}
    ${rolled === undefined ? hint : html`<p part="rank">${phrases.rank(main, rolled, goal)}</p>`}
    ${error ? renderError(error) : nothing}
  </div>`;
}

export function renderCard(view: View): TemplateResult {
  const { chart, cursor, phrases, working, stale, error } = view;
  const { words } = phrases;
  if (!chart) {
    return html`<div part="card" class="empty">
      <svg viewBox="0 0 34 20" aria-hidden="true"><path d="M3 18v-2m7 2v-8m7 8V2m7 16v-8m7 8v-2" /></svg>
      ${error ? renderError(error) : html`<p class="hint">${words.get(working ? 'odds.working' : 'odds.none')}</p>`}
    </div>`;
  }
  const [main, other] = chart.series;
  const picked = cursor.active ? cursor.bin(chart) : undefined;
  return html`<div part="card" class="${stale ? 'stale' : ''} ${other ? 'compared' : ''}">
    <div class="heading">
      <bdi part="spec" dir="ltr">${main.name}</bdi>
      ${main.odds.exact ? nothing : html`<span part="estimate">${words.get('odds.estimate')}</span>`}
      <span class="mode">${phrases.mode(chart)}</span>
    </div>
    ${view.choice} ${renderFigures(chart, picked, phrases)} ${renderPlot(chart, view)}
    ${other ? renderLegend(chart, picked, phrases) : nothing} ${renderNotes(chart, view)}
    ${guard([chart, words.dictionary], () => renderTable(chart, phrases))}
  </div>`;
}
