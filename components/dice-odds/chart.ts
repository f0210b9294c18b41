import { chanceOf, counted, type Goal } from './chances.js';
import type { Mode } from './host.js';
import { gcd, type Span } from './extent.js';
import type { Series } from './series.js';

interface ChartInput {
  /** The first is drawn as bars, and the others as lines. */
  series: [Series, ...Series[]];
  mode: Mode;
  goal?: Goal;
  /** What counts as a success for each series. */
  goals: (Goal | undefined)[];
  rolled?: number;
}

/** The totals of one bar. */
export interface Bin extends Span {
  /** Its place from the left. */
  index: number;
  /** One for each series, in the chart's mode. */
  chances: number[];
}

export interface Chart extends ChartInput {
  bins: [Bin, ...Bin[]];
  /** The bins that hold a total that can be rolled. */
  possible: Bin[];
  /** The distance between neighbouring totals. */
  step: number;
  /** How far across a total stands, from 0 to 1. */
  xOf: (total: number) => number;
}

/** A d100 still gets a bar for each face. */
const MOST_BARS = 101;
/** With more totals than `MOST_BARS`, they are grouped into at most this many bars. */
const MOST_BINS = 64;

/** The least of 1, 2, 5, 10, 20 and so on, fractions too, that is no less than `least`. */
export function roundUp(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least * (1 - 1e-9)) ?? 10);
}

export function contains({ low, high }: Span, total: number | undefined): boolean {
  return total !== undefined && total >= low && total <= high;
}

/** Shares the totals out among bars. */
export function chartOf(input: ChartInput): Chart {
  const { series, mode, goal, rolled } = input;
  const ends = series.flatMap(({ extent }) => [extent.low, extent.high]).concat(rolled ?? []);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const step = [...series.map(({ extent }) => extent.step), ...ends.map((end) => end - low)].reduce(gcd) || 1;
  const totals = (high - low) / step + 1;
  const width = totals > MOST_BARS ? step * roundUp(totals / MOST_BINS) : step;

  // A bar starts where success does, so that none is partly success and partly failure.
  const edge = goal?.mode === 'at-most' ? goal.total + 1 : (goal?.total ?? 1);
  const origin = low + Math.ceil((edge - low) / step) * step;
  const start = origin + Math.floor((low - origin) / width) * width;
  const length = Math.floor((high - start) / width) + 1;
  const least = Math.min(...series.map(({ odds }) => odds.min), low);
  const most = Math.max(...series.map(({ odds }) => odds.max), high);

  const bins = Array.from({ length }, (_, index): Bin => {
    const from = start + index * width;
    const span = { low: Math.max(from, least), high: Math.min(from + width - step, most) };
    return { ...span, index, chances: series.map((one) => chanceOf(one, counted(span, mode))) };
  }) as Chart['bins'];
  const possible = bins.filter((bin) => series.some((one) => chanceOf(one, bin) > 0));
  return { ...input, bins, possible, step, xOf: (total) => (total - start + step / 2) / (length * width) };
}
