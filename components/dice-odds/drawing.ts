import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { scaleOf, percent, renderGridlines, renderTotalAxis } from './axes.js';
import type { Goal } from './chances.js';
import { contains, type Bin, type Chart } from './chart.js';
import type { Phrases } from './phrases.js';

/** Each compared roll has a shape and a dash of its own, as well as a colour. */
const shapes = [
  'M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0',
  'M-3-3h6v6h-6z',
  'M0-4.5 4 3h-8z',
  'M0-4.5 4.5 0 0 4.5-4.5 0z',
];
const dashes = ['none', '7 4', '1 5', '10 4 1 4', '3 4'];
const MOST_DOTS = 41;

function passes(bin: Bin, goal: Goal): boolean {
  return contains(goal, bin.low) && contains(goal, bin.high);
}

function renderDot(line: number, x: string, y: string): TemplateResult {
  return svg`<svg x=${x} y=${y}><path class="dot" d=${shapes[line % shapes.length]!} /></svg>`;
}

/** The sample of a series in the legend. */
export function renderKey(series: number, hasGoal: boolean): TemplateResult {
  const line = series - 1;
  return html`<svg class="key color-${line % 4}" aria-hidden="true">
    ${
      series
        ? svg`<line class="line" x2="100%" y1="50%" y2="50%" stroke-dasharray=${dashes[line % dashes.length]!} />
            ${renderDot(line, '50%', '50%')}`
        : svg`<rect class="bar ${hasGoal ? 'success' : ''}" x="30%" width="40%" height="100%" rx="2" />`
    }
  </svg>`;
}

function renderLine({ bins, possible }: Chart, line: number, top: number): TemplateResult {
  const points = possible
    .map(({ index, chances }) => ({ x: (index + 0.5) / bins.length, chance: chances[line + 1]! }))
    .filter(({ chance }) => chance > 0)
    .map(({ x, chance }) => [x, 1 - chance / top] as const);
  const spacing = Math.ceil(bins.length / MOST_DOTS) ** 2;
  return svg`<g part="line" class="color-${line % 4}">
    <svg viewBox="0 0 1 1" preserveAspectRatio="none">
      <polyline class="halo" points=${points.join(' ')} />
      <polyline class="line" points=${points.join(' ')} stroke-dasharray=${dashes[line % dashes.length]!} />
    </svg>
    ${points.map(([x, y], index) => (index % spacing ? nothing : renderDot(line, percent(x), percent(y))))}
  </g>`;
}

function renderBar({ bins, goal, rolled }: Chart, bin: Bin, top: number): TemplateResult | typeof nothing {
  const chance = bin.chances[0]!;
  if (!chance) return nothing;
  // The rarest total still shows.
  const height = Math.max(chance / top, 0.008);
  const width = Math.min(0.84 / bins.length, 0.2);
  const verdict = goal && (passes(bin, goal) ? 'success' : 'failure');
  const part = ['bar', verdict, contains(bin, rolled) && 'rolled'].filter(Boolean).join(' ');
  return svg`<rect part=${part} class=${part} rx=${bins.length > 30 ? 1 : 3}
    x=${percent((bin.index + 0.5) / bins.length - width / 2)} width=${percent(width)}
    y=${percent(1 - height)} height=${percent(height)} />`;
}

/** A backdrop behind a run of bars. */
function renderBand(name: string, { bins }: Chart, run: Bin[]): TemplateResult | typeof nothing {
  if (!run[0]) return nothing;
  return svg`<rect class=${name} rx="3" height="100%"
    x=${percent(run[0].index / bins.length)} width=${percent(run.length / bins.length)} />`;
}

/** Where success begins and ends, so that it does not show by colour alone. */
function renderBounds({ bins }: Chart, passing: Bin[]): TemplateResult[] {
  const edges = passing[0] ? [passing[0].index, passing[0].index + passing.length] : [];
  return edges
    .filter((edge) => edge % bins.length)
    .map((edge) => percent(edge / bins.length))
    .map((x) => svg`<line class="bound" x1=${x} x2=${x} y1="-6" y2="100%" />`);
}

function renderMarker({ bins, rolled }: Chart, top: number, phrases: Phrases): unknown {
  const bin = bins.find((one) => contains(one, rolled));
  if (!bin) return nothing;
  const text = phrases.short(rolled!);
  const width = text.length * 0.62 + 1.1;
  const across = (bin.index + 0.5) / bins.length;
  // Near the right edge, a long flag hangs inwards.
  const left = across > 0.9 ? Math.min(-width / 2, 1 - width) : -width / 2;
  const x = percent(across);
  return keyed(
    rolled,
    svg`<g part="marker">
      <line x1=${x} x2=${x} y1="-6" y2=${percent(1 - bin.chances[0]! / top)} />
      <svg x=${x} y="-4">
        <rect x="${left}em" y="-1.6em" width="${width}em" height="1.6em" rx="0.8em" />
        <text x="${left + width / 2}em" y="-0.45em">${text}</text>
      </svg>
    </g>`,
  );
}

export function renderDrawing(chart: Chart, picked: Bin | undefined, phrases: Phrases): TemplateResult {
  const { bins, goal, series } = chart;
  const { top } = scaleOf(chart);
  const passing = bins.filter((bin) => goal && passes(bin, goal));
  return html`<svg aria-hidden="true">
    ${renderBand('goal', chart, passing)}${renderBand('picked', chart, picked ? [picked] : [])}
    ${renderGridlines(chart, phrases)}${renderTotalAxis(chart, phrases)}
    <g class="data">
      ${bins.map((bin) => renderBar(chart, bin, top))}
      ${series.slice(1).map((_, line) => renderLine(chart, line, top))}
    </g>
    ${renderBounds(chart, passing)}${renderMarker(chart, top, phrases)}
  </svg>`;
}
