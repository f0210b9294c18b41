import { adoptStyles, type ReactiveController, type TemplateResult } from 'lit';
import { DiceError } from '../../src/syntax/errors.js';
import { setStates } from '../core/dom.js';
import { DiceErrorEvent } from '../core/events.js';
import { WordsController } from '../i18n/words.js';
import { shorten } from '../../src/report/shorten.js';
import { buttonStyles } from '../ui/theme.js';
import { verdictChanceStyles } from '../ui/verdict-chances-styles.js';
import { Calculator } from './calculator.js';
import { goalOf, isBadTarget, modes } from './chances.js';
import { chartStyles } from './chart-styles.js';
import { chartOf, type Chart } from './chart.js';
import { Cursor } from './cursor.js';
import type { OddsHost } from './host.js';
import { Phrases, type Words } from './phrases.js';
import { rolledOn } from './rolled.js';
import type { Series } from './series.js';
import { styles } from './styles.js';
import { QuerySource, type HeardRoll } from './query-source.js';
import { SymbolChoice } from './symbol-choice.js';
import { hasVerdicts, renderVerdictCard, verdictCardStyles } from './verdicts.js';
import { renderCard } from './view.js';
import { oddsWords } from './words.js';

/** All of `<dice-odds>` that is loaded lazily. */
export class OddsController implements ReactiveController {
  readonly #host: OddsHost;
  readonly #internals: ElementInternals;
  readonly #words: Words;
  readonly #source: QuerySource;
  readonly #calculator: Calculator;
  readonly #cursor: Cursor;
  readonly #choice: SymbolChoice;
  #phrases?: Phrases;
  #chart?: Chart;
  #targetError?: DiceError;
  /** What `#chart` was laid out from. */
  #chartInputs: unknown[] = [];

  constructor(host: OddsHost, lastRoll: () => HeardRoll | undefined) {
    this.#host = host;
    this.#internals = host.attachInternals();
    this.#words = new WordsController(host, oddsWords);
    this.#source = new QuerySource(host, lastRoll);
    this.#calculator = new Calculator(host);
    this.#cursor = new Cursor(host);
    this.#choice = new SymbolChoice(host);
    const root = host.renderRoot as ShadowRoot;
    adoptStyles(root, [
      ...root.adoptedStyleSheets,
      buttonStyles,
      styles,
      chartStyles,
      verdictChanceStyles,
      verdictCardStyles,
    ]);
    host.addController(this);
  }

  /** Settles when the odds of the present texts are known. */
  async ready(): Promise<void> {
    this.#calculate();
    while (this.#calculator.work) {
      await this.#calculator.work;
      // The texts may have changed meanwhile.
      this.#calculate();
    }
  }

  hostUpdate(): void {
    this.#calculate();
    this.#layOut();
    this.#checkTarget();
    const { series, stale } = this.#calculator;
    setStates(this.#internals, { stale, estimate: series.some(({ odds }) => !odds.exact) });
  }

  hostDisconnected(): void {
    this.#calculator.stop();
    this.#cursor.pick();
  }

  render(): TemplateResult {
    const words = this.#words;
    const { counting, refusal, series, stale, work } = this.#calculator;
    if (this.#phrases?.lang !== words.lang) this.#phrases = new Phrases(words);
    const view = {
      chart: this.#chart,
      cursor: this.#cursor,
      choice: this.#choice.render(counting, words),
      phrases: this.#phrases,
      working: !!work,
      stale,
      error: refusal
        ? words.get('odds.refused', { spec: shorten(refusal.text), cause: words.error(refusal.error) })
        : this.#targetError && words.error(this.#targetError),
    };
    return series.length > 0 && !this.#asksForTotals && series.every(hasVerdicts)
      ? renderVerdictCard(series, this.#source.result, view)
      : renderCard(view);
  }

  /** A target and a mode are about totals, so a game's roll is then charted as any other. */
  get #asksForTotals(): boolean {
    const { target, mode } = this.#host;
    return String(target ?? '') !== '' || mode === 'at-least' || mode === 'at-most';
  }

  #calculate(): void {
    if (this.#host.isConnected) this.#calculator.request(this.#source.queries());
  }

  #checkTarget(): void {
    if (!isBadTarget(this.#host.target)) this.#targetError = undefined;
    else if (!this.#targetError) {
      const error = (this.#targetError = new DiceError('option.target', oddsWords['option.target']));
      // After this update, so that a listener may mend the target.
      queueMicrotask(() => this.#host.dispatchEvent(new DiceErrorEvent({ error })));
    }
  }

  #layOut(): void {
    const { series } = this.#calculator;
    const { target } = this.#host;
    const [main, ...others] = series;
    const mode = modes.find((one) => one === this.#host.mode) ?? 'exactly';
    const { result } = this.#source;
    const rolled = main && result && rolledOn(main, result);
    const inputs = [series, mode, target, rolled];
    if (inputs.every((value, index) => Object.is(value, this.#chartInputs[index]))) return;
    this.#chartInputs = inputs;
    // An attack's check says nothing of the damage that is rolled with it.
    const goals = series.map((one) => goalOf(target, one.partOf ? one : (main as Series)));
    this.#chart = main && chartOf({ series: [main, ...others], mode, goal: goals[0], goals, rolled });
  }
}
