import { svg, type TemplateResult } from 'lit';
import { roundUp, type Chart } from './chart.js';
import type { Phrases } from './phrases.js';

/** How many characters fit along the axis of each size of card. The styles show one of them. */
const AXIS_CHARACTERS = { narrow: 34, medium: 60, wide: 96 };

/** An SVG length, so that the drawing fits any size without being measured. */
export function percent(share: number): string {
  return `${+(share * 100).toFixed(3)}%`;
}

/** The chance at the top of the plot, and those of the lines across it. */
export function scaleOf({ bins }: Chart): { top: number; gridlines: number[] } {
  const top = Math.min(Math.max(...bins.flatMap(({ chances }) => chances), 0.001) * 1.1, 1);
  const gap = top > 0.8 ? 0.25 : roundUp(top / 4);
  return {
    top,
    gridlines: Array.from({ length: Math.floor(top / gap) }, (_, index) => gap * (index + 1)),
  };
}

export function renderGridlines(chart: Chart, phrases: Phrases): TemplateResult[] {
  const { top, gridlines } = scaleOf(chart);
  return [0, ...gridlines].map((level) => {
    const y = percent(1 - level / top);
    return svg`<line class="gridline" x2="100%" y1=${y} y2=${y} />
      <text class="chance" x="-6" y=${y} dy="0.35em">${level ? phrases.percent(level) : ''}</text>`;
  });
}

export function renderTotalAxis({ bins, step, xOf }: Chart, phrases: Phrases): TemplateResult[] {
  const [{ low }, { high }] = [bins[0], bins.at(-1)!];
  const offset = ((low % step) + step) % step;
  return Object.entries(AXIS_CHARACTERS).map(([size, room]) => {
    const ticksAt = (gap: number): number[] => {
      const first = Math.ceil((low - offset) / gap) * gap + offset;
      return Array.from({ length: Math.floor((high - first) / gap) + 1 }, (_, index) => first + index * gap);
    };
    const fit = (ticks: number[]): boolean =>
      ticks.length < 2 ||
      ticks.length * (Math.max(...ticks.map((tick) => phrases.short(tick).length)) + 1.5) <= room;
    let every = roundUp(Math.max(1, (high - low) / step / room));
    while (!fit(ticksAt(every * step))) every = roundUp(every * 1.5);
    return svg`<g class="totals ${size}">${ticksAt(every * step).map(
      (total) => svg`<text x=${percent(xOf(total))} y="100%" dy="1.35em">${phrases.short(total)}</text>`,
    )}</g>`;
  });
}
