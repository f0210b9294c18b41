import { html, nothing, type TemplateResult } from 'lit';
import type { RollResult } from '../../src/engine.js';
import { signed } from '../ui/die-marks.js';
import { renderBefore, renderBreakdown } from '../ui/breakdown.js';
import { headlineOf, type Figure } from '../ui/headline.js';
import { shorten } from '../../src/report/shorten.js';
import { symbolText } from '../ui/symbol-counts.js';
import { renderSymbols } from '../ui/symbols.js';
import { renderVerdict } from '../ui/verdict.js';
import type { WordsController } from '../i18n/words.js';
import { specToRepeat, type LogEntry } from './entry.js';
import type { logViewWords } from './view-words.js';

export type Words = WordsController<typeof logViewWords>;

/** About three lines on a phone. */
const NOTATION_LENGTH = 80;

/** Symbols of more characters than this get a line of their own. */
const SYMBOLS_BESIDE = 16;

/** Gives the time of day, with the date as well unless that is today. */
export function timeFormat(lang?: string): (date: Date) => string {
  const clock = { hour: 'numeric', minute: '2-digit' } as const;
  try {
    const today = new Intl.DateTimeFormat(lang, clock);
    const earlier = new Intl.DateTimeFormat(lang, { ...clock, month: 'short', day: 'numeric' });
    return (date) => (date.toDateString() === new Date().toDateString() ? today : earlier).format(date);
  } catch {
    // The page's `lang` is not a language tag.
    return timeFormat();
  }
}

/** Lets a long spec wrap between its terms, and between the faces of a die. */
function breakable(notation: string): TemplateResult[] {
  return shorten(notation, NOTATION_LENGTH)
    .split(/(?=[+-])|(?<=,)/)
    .map((part) => html`<wbr />${part}`);
}

function renderFigure({ label, value, symbols, note, verdict }: Figure): TemplateResult {
  return html`<span class="figure"
    >${label ? html`<small><bdi>${label}</bdi></small> ` : nothing}<b
      part="total"
      class="${verdict ?? ''} ${value.length > 6 ? 'long' : ''}"
      dir="ltr"
      >${value ? signed(value) : renderSymbols(symbols)}</b
    >${note ? html` <small>${note}</small>` : nothing} ${value && renderSymbols(symbols)}</span
  > `;
}

function renderHeadline(result: RollResult, words: Words): TemplateResult {
  const { figures, sum } = headlineOf(result, words);
  const [first] = figures;
  if (first?.game) {
    return html`<span class="headline ${first.game.verdict ? 'many game' : ''}"
      >${renderVerdict(first, first.game)}</span
    >`;
  }
  const symbols = figures.flatMap((figure) => figure.symbols ?? []).map(symbolText);
  const isMany = figures.length > 2 || symbols.join().length > SYMBOLS_BESIDE;
  return html`<span class="headline ${isMany ? 'many' : ''}"
    ><span class="figures">${figures.map(renderFigure)}</span>${
      sum ? html`<small>${words.get('headline.sum', { total: signed(sum) })}</small>` : nothing
    }</span
  >`;
}

function renderAbridged(result: RollResult, words: Words): TemplateResult {
  return html`<div class="breakdown">
    <div class="terms"><small>${words.get('log.abridged')}</small> ${renderBefore(result, words)}</div>
  </div>`;
}

/** The inside of an entry. Its button is stretched over all of it, and leaves the dice readable one by one. */
export function renderRow(
  entry: LogEntry,
  words: Words,
  formatTime: (date: Date) => string,
  disabled: boolean,
): TemplateResult {
  const { by, title, result, abridged } = entry;
  const date = new Date(entry.time);
  const heading = html`<span class="heading"
    >${by ? html`<bdi class="by">${by}</bdi> ` : nothing}${title ? html`<bdi>${title}</bdi> ` : nothing}${
      result ? html`<bdi class="notation" dir="ltr">${breakable(result.notation)}</bdi>` : nothing
    }${result?.entered ? html` <span class="chip" part="entered">${words.get('breakdown.entered')}</span>` : nothing}</span
  >`;
  const time = html`<time datetime=${date.toISOString()}>${formatTime(date)}</time>`;
  if (!result) {
    return html`<div class="line">
        ${heading}<span class="secret" role="img" aria-label=${words.get('log.hidden')}>?</span>
      </div>
      ${time}`;
  }

  const isOff = disabled || !specToRepeat(result);
  return html`<button class="line" tabindex="-1" title=${words.get('log.again')} ?disabled=${isOff}>
      ${heading} ${renderHeadline(result, words)}
    </button>
    ${abridged ? renderAbridged(result, words) : renderBreakdown(result, words)} ${time}`;
}
