import { localeOf } from '../i18n/locale.js';
import type { WordsController } from '../i18n/words.js';
import { chanceOf, type Goal } from './chances.js';
import type { Mode } from './host.js';
import type { Chart } from './chart.js';
import type { Span } from './extent.js';
import type { Series } from './series.js';
import type { oddsWords } from './words.js';

export type Words = WordsController<typeof oddsWords>;

const SMALLEST = 0.001;

/** Rounds a half away from zero, even where the sums behind it have left it a hair short. */
function rounded(value: number, scale: number): number {
  // Adding 0 turns −0 into 0.
  return (Math.sign(value) * Math.round(Math.abs(value) * scale + 1e-7)) / scale + 0;
}

/** In whole per cent, unless that would hide how rare or how sure it is. */
function roughly(chance: number): number {
  return chance > 0.01 && chance < 0.99 ? rounded(chance, 100) : chance;
}

/** Puts the chart's numbers into words, in one language. */
export class Phrases {
  readonly lang: string;
  readonly words: Words;
  readonly #number: Intl.NumberFormat;
  readonly #compact: Intl.NumberFormat;
  readonly #percent: Intl.NumberFormat;

  constructor(words: Words) {
    this.words = words;
    this.lang = words.lang;
    const locale = localeOf(words.lang);
    this.#number = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
    this.#compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 3 });
    this.#percent = new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 1 });
  }

  number(value: number): string {
    return this.#number.format(rounded(value, 10));
  }

  /** A large round number as `200K`, and any other in full. */
  short(value: number): string {
    const isRound = Math.abs(value) >= 100_000 && Number(value.toPrecision(3)) === value;
    return isRound ? this.#compact.format(value) : this.number(value);
  }

  span({ low, high }: Span, write = (value: number): string => this.number(value)): string {
    return low === high ? write(low) : this.words.get('odds.span', { low: write(low), high: write(high) });
  }

  /** Only the impossible is 0%, and only the certain 100%. */
  percent(chance: number): string {
    const shown = chance % 1 ? Math.min(Math.max(chance, SMALLEST), 1 - SMALLEST) : chance;
    const text = this.#percent.format(rounded(shown, 1000));
    if (Math.abs(shown - chance) < 1e-12) return text;
    return this.words.get(shown > chance ? 'odds.under' : 'odds.over', { chance: text });
  }

  roughPercent(chance: number): string {
    return this.percent(roughly(chance));
  }

  /** "At least 14", for a bar. */
  bar(span: Span, mode: Mode): string {
    if (mode === 'exactly' && span.low !== span.high) return this.span(span);
    return this.words.get(`odds.${mode}`, { total: this.number(mode === 'at-most' ? span.high : span.low) });
  }

  /** What the height of a bar means. */
  mode({ mode, bins, series }: Chart): string {
    const binned = mode === 'exactly' && bins.some(({ low, high }) => low !== high);
    if (mode === 'exactly' && !binned && series[0].symbol) return this.words.get('odds.mode.count');
    return this.words.get(binned ? 'odds.mode.binned' : `odds.mode.${mode}`);
  }

  name({ name, odds }: Series): string {
    return odds.exact ? name : this.words.get('odds.estimated', { spec: name });
  }

  /** The name of the chart. */
  title(series: Series): string {
    const { symbol } = series;
    const spec = this.name(series);
    return symbol
      ? this.words.get('odds.symbol-name', { symbol, spec })
      : this.words.get('odds.name', { spec });
  }

  success(series: Series, goal: Goal): string {
    const chance = this.#percentFor(series, chanceOf(series, goal));
    return this.words.get(`odds.success.${goal.mode}`, { chance, total: this.number(goal.total) });
  }

  /** Where the goal is to roll under, a lower total is the better one. */
  rank(series: Series, rolled: number, goal?: Goal): string {
    if (series.symbol) return this.#frequency(series, rolled);
    const worse =
      goal?.mode === 'at-most' ? { low: rolled + 1, high: Infinity } : { low: -Infinity, high: rolled - 1 };
    const share = chanceOf(series, worse);
    const chance = this.#percentFor(series, roughly(share));
    const lowest = series.extent.step ? 'odds.worst' : 'odds.only';
    return this.words.get(share ? 'odds.rank' : lowest, { total: this.number(rolled), chance });
  }

  /** More of a symbol may be good or bad, so its count is not ranked. */
  #frequency(series: Series, rolled: number): string {
    const chance = this.#percentFor(series, chanceOf(series, { low: rolled, high: rolled }));
    return this.words.get('odds.symbol-rolled', {
      count: this.number(rolled),
      symbol: series.symbol ?? '',
      chance,
    });
  }

  /** Says "about" where the odds are estimated. */
  #percentFor({ odds }: Series, chance: number): string {
    const text = this.percent(chance);
    const rough = !odds.exact && chance >= SMALLEST && chance <= 1 - SMALLEST;
    return rough ? this.words.get('odds.about', { chance: text }) : text;
  }
}
