// The face of the large button: the result on show, and what a press will roll.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { FormRollerElement } from '../core/form-roller-element.js';
import { specToRoll } from '../core/request.js';
import { pageGames } from '../core/page-games.js';
import type { WordsController } from '../i18n/words.js';
import { dieShape } from '../ui/die-shape.js';
import { headlineOf, type Figure, type GameHeadline } from '../ui/headline.js';
import { shorten } from '../../src/report/shorten.js';
import { fetchLooks } from '../ui/shown-game.js';
import { heading } from '../ui/summary.js';
import type { SymbolCount } from '../ui/symbol-counts.js';
import { renderSymbols } from '../ui/symbols.js';
import { renderVerdict } from '../ui/verdict.js';
import type { resultWords } from './words.js';

type Words = WordsController<typeof resultWords>;

/** The widths, in characters, that the styles have a size of type for. */
const WIDTHS = [5, 8, 12, 18];

/** In digits. A picture or an emoji is as wide as two, and a word beside a count is set at half the size. */
function symbolWidth({ count, name, picture }: SymbolCount): number {
  const lead = String(count ?? '').length + (picture ? 2 : 0);
  return lead + Math.max(name.length / (lead ? 2 : 1), 2) + 0.5;
}

/** Symbols beside a lone total are small and wrap, so they take no more room from it than this. */
const ROOM_BESIDE = 6;

function figureWidth({ value, symbols = [] }: Figure, isAlone: boolean): number {
  const width = symbols.reduce((sum, symbol) => sum + symbolWidth(symbol), 0);
  if (!value) return width;
  return Math.max(value.length, 2) + 1 + (isAlone ? Math.min(width / 2, ROOM_BESIDE) : width);
}

function widthClass(figures: Figure[]): string {
  const width = figures.reduce((sum, figure) => sum + figureWidth(figure, figures.length === 1), 0);
  return `width-${WIDTHS.find((most) => width <= most) ?? 'more'}`;
}

function renderValue({ value, symbols }: Figure): unknown {
  return value ? html`<bdi dir="ltr">${value}</bdi>` : renderSymbols(symbols);
}

function renderNote({ value, note, symbols }: Figure): unknown {
  if (!note && !(value && symbols?.length)) return nothing;
  return html`<small class="note">${note} ${value && renderSymbols(symbols)}</small>`;
}

/** In Latin letters. Those of East Asia are twice as wide. */
const widthOf = (text = ''): number => text.replace(/[\u2e80-\uffff]/g, '..').length;

/** A total and figures of more characters than this may take two lines on a phone. */
const LONG_TALLY = 38;

/** A picture with the space after it, in letters. */
const PICTURE_WIDTH = 3;

/** The styles fit each of its two lines to the button, by how long that line is. */
function renderGame(figure: Figure, game: GameHeadline, isHidden: boolean): TemplateResult {
  const text = [figure.value, figure.counts, ...game.figures.map(({ text }) => ` ${text} `)].join(' ');
  const tally = widthOf(text) + PICTURE_WIDTH * game.figures.filter(({ picture }) => picture).length;
  const style = `--_verdict: ${widthOf(game.verdict) + 2}; --_tally: ${tally}`;
  return html`<span
    class="figures game ${tally > LONG_TALLY ? 'long' : ''}"
    .style=${style}
    ?hidden=${isHidden}
    >${renderVerdict(figure, game)}</span
  >`;
}

function renderFigures(figures: Figure[], isHidden: boolean): TemplateResult {
  const [first] = figures;
  if (first?.game) return renderGame(first, first.game, isHidden);
  const isSeveral = figures.length > 1;
  const total = figures.map((figure) =>
    isSeveral
      ? html`<span class="figure"
          >${figure.label && html`<small><bdi>${figure.label}</bdi></small>`}
          <b dir="ltr">${figure.value || renderValue(figure)}</b>
          ${renderNote(figure)}
        </span>`
      : renderValue(figure),
  );
  return html`<span class="figures ${widthClass(figures)}" ?hidden=${isHidden}>
    <span part="total">${total}</span>${isSeveral ? nothing : figures.map(renderNote)}
  </span>`;
}

/** "Roll again" only if a press repeats the roll on show. */
function actionOf(roller: FormRollerElement, words: Words): string {
  const { result, waiting, gathered, next, title: own } = roller.rollerState;
  if (waiting) return words.get('result.rolling');
  const pool = gathered?.isPool ? gathered : undefined;
  const spec = specToRoll(roller, pool ?? { spec: roller.spec });
  if (typeof spec !== 'string' || !(result ?? pool ?? next)) return words.get('result.roll');
  const title = (!pool && own) || roller.rollTitle || '';
  const isOwn = (result?.title ?? '') === title && (result?.by ?? '') === (roller.rollBy ?? '');
  if (isOwn && !pool && spec === result?.notation) return words.get('result.again');
  // A title that stands above already would only crowd the spec out.
  return words.get('result.next', { spec: isOwn ? spec : `${title} ${spec}`.trim() });
}

/** `action` is what a press will do, if not roll. */
export function renderTotal(roller: FormRollerElement, words: Words, action?: string): TemplateResult {
  const { result, serial, waiting } = roller.rollerState;
  // Ahead of the first roll of a game, whose dice would otherwise change colour once they are on show.
  if (pageGames.size > 0) void fetchLooks();
  const shown = waiting ? null : result;
  const { figures = [], sum } = result ? headlineOf(result, words) : {};

  return html`<span class="caption"
      ><bdi>${shown ? heading(shown) : roller.rollTitle}</bdi>
      <bdi class="notation ${shown?.changes ? 'changed' : ''}" dir="ltr"
        >${shown && shorten(shown.notation)}</bdi
      ></span
    >
    ${keyed(serial, renderFigures(figures, !shown))} ${shown ? nothing : dieShape(20)}
    <span class="foot">
      ${shown && sum ? html`<span class="sum">${words.get('headline.sum', { total: sum })}</span>` : nothing}
      <span class="action">${(!waiting && action) || actionOf(roller, words)}</span>
    </span>
    <span class="serial" aria-hidden="true">${serial ? `#${serial}` : nothing}</span>`;
}
