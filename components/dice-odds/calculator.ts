import { DiceError } from '../../src/syntax/errors.js';
import { DiceErrorEvent } from '../core/events.js';
import { afterPageScripts } from '../core/dom.js';
import { countingOf, type Counting } from './counting.js';
import type { OddsHost } from './host.js';
import { parseQuery, calculate, type Series } from './series.js';
import type { Query } from './query-source.js';

/** How long a bad text must stand before it is a mistake, and no longer half typed. */
const ERROR_DELAY = 1000;

/** Keeps the odds in step with the texts. One that cannot be read keeps the odds that it had. */
export class Calculator {
  series: Series[] = [];
  /** What the series count, and what else they could. */
  counting: Counting = countingOf([], undefined);
  /** Whether some of the series are of earlier texts. */
  stale = false;
  refusal?: { text: string; error: DiceError };
  /** The work under way. */
  work?: Promise<void>;

  readonly #host: OddsHost;
  /** The series of each text, with a gap where that has never been good. */
  #seriesByQuery: (Series[] | undefined)[] = [];
  /** The last request as JSON, so that an equal one starts no work. */
  #requested?: string;
  /** The first request is still waiting for a game. */
  #isFirstAwaited = false;
  #abort?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: OddsHost) {
    this.#host = host;
  }

  request(queries: Query[]): void {
    const parsed = queries.map(parseQuery);
    // A text that cannot be read keeps its odds, and with them its symbols.
    const rolls = parsed.flatMap((one, index) =>
      one instanceof DiceError ? (this.#seriesByQuery[index] ?? []) : one,
    );
    const counting = countingOf(rolls, this.#host.symbol);
    const requested = JSON.stringify([
      queries.map((one) => one.text ?? !!one.own),
      queries.map((one) => one.awaits),
      parsed,
      counting.symbol,
    ]);
    if (requested === this.#requested) return;
    // A game that arrives has its text read anew, which is no edit.
    const isFirst = this.#requested === undefined || this.#isFirstAwaited;
    this.#isFirstAwaited = isFirst && queries.some(({ awaits }) => awaits);
    this.stop();
    this.#requested = requested;
    this.stale = this.series.length > 0;
    const { signal } = (this.#abort = new AbortController());
    this.work = this.#run(queries, counting, isFirst, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.work = undefined;
      throw error;
    });
  }

  stop(): void {
    this.#abort?.abort();
    clearTimeout(this.#timer);
    this.#requested = this.work = undefined;
  }

  async #run(queries: Query[], counting: Counting, isFirst: boolean, signal: AbortSignal): Promise<void> {
    const job = { symbol: counting.symbol, previous: this.series, signal };
    const seriesByQuery: (Series[] | undefined)[] = [];
    let stale = false;
    let refused: [Query, DiceError] | undefined;
    for (const [index, one] of queries.entries()) {
      const outcome = await (one.text === undefined ? undefined : calculate(one, job));
      signal.throwIfAborted();
      const failed = outcome instanceof DiceError;
      // An emptied field is on its way to another text, but with no roller there is nothing to chart.
      const kept = failed || (!outcome && one.own) ? this.#seriesByQuery[index] : undefined;
      seriesByQuery.push(failed ? kept : (outcome ?? kept));
      stale ||= !!kept;
      if (failed && one.own) refused ??= [one, outcome];
    }
    this.#seriesByQuery = seriesByQuery;
    this.series = seriesByQuery.flatMap((series) => series ?? []);
    // The buttons say what the bars count, also while those are of an earlier text.
    this.counting = { ...counting, symbol: this.series[0]?.symbol };
    this.stale = stale;
    this.work = this.refusal = undefined;
    this.#host.requestUpdate();
    if (!refused) return;
    const refuse = (): void => this.#refuse(...refused);
    // The page's scripts may yet register the die. That makes a new request, which aborts this wait.
    if (isFirst && refused[1].reason === 'syntax.die') afterPageScripts(refuse, signal);
    else if (isFirst) refuse();
    else this.#timer = setTimeout(refuse, ERROR_DELAY);
  }

  #refuse({ text = '' }: Query, error: DiceError): void {
    this.refusal = { text, error };
    this.#host.requestUpdate();
    this.#host.dispatchEvent(new DiceErrorEvent({ error }));
  }
}
