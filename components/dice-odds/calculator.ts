import { DiceError } from '../../src/syntax/errors.js';
import { DiceErrorEvent } from '../core/events.js';
import { afterPageScripts } from '../core/dom.js';
import { countingOf, type Counting } from './counting.js';
import type { OddsHost } from './host.js';
import { read, workOut, type Series } from './series.js';
import type { Wanted } from './query-source.js';

/** How long a bad text must stand before it is a mistake, and no longer half typed. */
const PATIENCE = 1000;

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
  #slots: (Series[] | undefined)[] = [];
  #asked?: string;
  #isFirstAwaited = false;
  #abort?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: OddsHost) {
    this.#host = host;
  }

  ask(wanted: Wanted[]): void {
    const readings = wanted.map(read);
    // A text that cannot be read keeps its odds, and with them its symbols.
    const rolls = readings.flatMap((one, index) =>
      one instanceof DiceError ? (this.#slots[index] ?? []) : one,
    );
    const counting = countingOf(rolls, this.#host.symbol);
    const asked = JSON.stringify([
      wanted.map((one) => one.text ?? !!one.own),
      wanted.map((one) => one.awaits),
      readings,
      counting.symbol,
    ]);
    if (asked === this.#asked) return;
    // A game that arrives has its text read anew, which is no edit.
    const isFirst = this.#asked === undefined || this.#isFirstAwaited;
    this.#isFirstAwaited = isFirst && wanted.some(({ awaits }) => awaits);
    this.stop();
    this.#asked = asked;
    this.stale = this.series.length > 0;
    const { signal } = (this.#abort = new AbortController());
    this.work = this.#run(wanted, counting, isFirst, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.work = undefined;
      throw error;
    });
  }

  stop(): void {
    this.#abort?.abort();
    clearTimeout(this.#timer);
    this.#asked = this.work = undefined;
  }

  async #run(wanted: Wanted[], counting: Counting, isFirst: boolean, signal: AbortSignal): Promise<void> {
    const job = { symbol: counting.symbol, known: this.series, signal };
    const slots: (Series[] | undefined)[] = [];
    let stale = false;
    let refused: [Wanted, DiceError] | undefined;
    for (const [index, one] of wanted.entries()) {
      const outcome = await (one.text === undefined ? undefined : workOut(one, job));
      signal.throwIfAborted();
      const failed = outcome instanceof DiceError;
      // An emptied field is on its way to another text, but with no roller there is nothing to chart.
      const kept = failed || (!outcome && one.own) ? this.#slots[index] : undefined;
      slots.push(failed ? kept : (outcome ?? kept));
      stale ||= !!kept;
      if (failed && one.own) refused ??= [one, outcome];
    }
    this.#slots = slots;
    this.series = slots.flatMap((series) => series ?? []);
    // The buttons say what the bars count, also while those are of an earlier text.
    this.counting = { ...counting, symbol: this.series[0]?.symbol };
    this.stale = stale;
    this.work = this.refusal = undefined;
    this.#host.requestUpdate();
    if (!refused) return;
    const refuse = (): void => this.#refuse(...refused);
    // Registering the die asks anew, which aborts this wait.
    if (isFirst && refused[1].reason === 'syntax.die') afterPageScripts(refuse, signal);
    else if (isFirst) refuse();
    else this.#timer = setTimeout(refuse, PATIENCE);
  }

  #refuse({ text = '' }: Wanted, error: DiceError): void {
    this.refusal = { text, error };
    this.#host.requestUpdate();
    this.#host.dispatchEvent(new DiceErrorEvent({ error }));
  }
}
