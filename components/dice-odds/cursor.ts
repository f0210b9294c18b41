import type { ReactiveControllerHost } from 'lit';
import { contains, type Bin, type Chart } from './chart.js';

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

function nearest({ possible, bins }: Chart, distance: (bin: Bin) => number): Bin {
  return possible.reduce(
    (best, bin) => (distance(bin) < distance(best) ? bin : best),
    possible[0] ?? bins[0],
  );
}

/** The bar that is picked, by pointer or by keyboard. */
export class Cursor {
  readonly #host: ReactiveControllerHost;
  /** A total and not a bar, so that it keeps its meaning when the chart changes. */
  #total?: number;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get active(): boolean {
    return this.#total !== undefined;
  }

  /** The bar that is picked, or else the one where the keyboard starts. */
  bin(chart: Chart): Bin {
    const total = this.#total ?? chart.rolled ?? chart.series[0].odds.median;
    return nearest(chart, (bin) => (contains(bin, total) ? 0 : Math.abs(bin.low - total)));
  }

  pick(bin?: Bin): void {
    if (bin?.low === this.#total) return;
    this.#total = bin?.low;
    this.#host.requestUpdate();
  }

  onPointerMove(event: PointerEvent, chart: Chart): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const place = ((event.clientX - left) / width) * chart.bins.length - 0.5;
    this.pick(nearest(chart, ({ index }) => Math.abs(index - place)));
  }

  /** A finger hides the chart while it is down, so its bar stays picked until the focus moves on. */
  onPointerUp({ currentTarget }: PointerEvent): void {
    (currentTarget as HTMLElement).focus({ preventScroll: true });
  }

  onPointerLeave({ currentTarget, pointerType }: PointerEvent): void {
    if (!(currentTarget as Element).matches(pointerType === 'mouse' ? ':focus-visible' : ':focus'))
      this.pick();
  }

  onKeyDown(event: KeyboardEvent, chart: Chart): void {
    if (event.key === 'Escape') this.pick();
    const move = KEY_STEPS[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { possible } = chart;
    this.pick(possible[Math.min(Math.max(possible.indexOf(this.bin(chart)) + move, 0), possible.length - 1)]);
  }
}
