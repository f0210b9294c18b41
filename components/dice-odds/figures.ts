import { html, type TemplateResult } from 'lit';
import { chanceOf, counted, modes } from './chances.js';
import type { Bin, Chart } from './chart.js';
import { renderKey } from './drawing.js';
import type { Phrases } from './phrases.js';

type Figure = [name: string, value: string];

function summary({ series: [{ odds, extent }] }: Chart, phrases: Phrases): Figure[] {
  const { words } = phrases;
  const write = (value: number): string => phrases.short(value);
  return [
    [words.get('odds.mean'), phrases.number(odds.mean)],
    [words.get('odds.usual'), phrases.span(extent.usual, write)],
    [words.get('odds.range'), phrases.span({ low: odds.min, high: odds.max }, write)],
  ];
}

function chancesAt({ series: [main] }: Chart, bin: Bin, phrases: Phrases): Figure[] {
  return modes.map((mode) => [phrases.bar(bin, mode), phrases.percent(chanceOf(main, counted(bin, mode)))]);
}

/** The roll in three figures, or those of the bar that is picked. */
export function renderFigures(chart: Chart, picked: Bin | undefined, phrases: Phrases): TemplateResult {
  const figures = picked ? chancesAt(chart, picked, phrases) : summary(chart, phrases);
  const long = figures.flat().some((text) => text.length > 13);
  return html`<dl part="figures" class="${picked ? 'picked' : ''} ${long ? 'long' : ''}">
    ${figures.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** What a screen reader says of a bar. */
export function spokenValue(chart: Chart, bin: Bin, phrases: Phrases): string {
  const others = chart.series.map((one, index): Figure => [
    phrases.name(one),
    phrases.percent(bin.chances[index]!),
  ]);
  return [...chancesAt(chart, bin, phrases), ...others.slice(1)]
    .map(([name, value]) => phrases.words.get('odds.value', { name, value }))
    .join('; ');
}

/** Each roll with its chance at the bar that is picked, or else of success, or else with its average. */
export function renderLegend(
  { series, goals }: Chart,
  picked: Bin | undefined,
  phrases: Phrases,
): TemplateResult {
  return html`<ul part="legend">
    ${series.map((one, index) => {
      const goal = goals[index];
      const chance = picked?.chances[index] ?? (goal && chanceOf(one, goal));
      const value =
        chance === undefined
          ? phrases.words.get('odds.legend-mean', { mean: phrases.number(one.odds.mean) })
          : phrases.percent(chance);
      return html`<li>
        ${renderKey(index, !!goal)}<bdi dir="ltr">${phrases.name(one)}</bdi> <span>${value}</span>
      </li>`;
    })}
  </ul>`;
}

/** The bars as a table, for screen readers. */
export function renderTable(chart: Chart, phrases: Phrases): TemplateResult {
  const { series, possible, mode } = chart;
  const { words } = phrases;
  return html`<div class="visually-hidden">
    <table>
      <caption>
        ${phrases.mode(chart)}
      </caption>
      <thead>
        <tr>
          <th scope="col">${series[0].symbol ?? words.get('odds.total')}</th>
          ${series.map((one) => html`<th scope="col">${phrases.name(one)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${possible.map(
          (bin) =>
            html`<tr>
              <th scope="row">${mode === 'exactly' ? phrases.span(bin) : phrases.bar(bin, mode)}</th>
              ${bin.chances.map((chance) => html`<td>${phrases.percent(chance)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
