import { DiceError } from '../../src/syntax/errors.js';
import { DiceErrorEvent } from '../core/events.js';
import { afterPageScripts } from '../core/dom.js';
import { mayBeRegistered } from './dice-set.js';
import { buttonGridWords } from './words.js';

/** Reports the entries of a grid's `dice` that are not dice, once for each list. */
export class UnknownDice {
  readonly #host: Element;
  #entries: string[] = [];
  #waiting?: AbortController;

  constructor(host: Element) {
    this.#host = host;
  }

  update(entries: string[], isNewList: boolean): void {
    this.#entries = entries;
    if (!isNewList) return;
    this.#waiting?.abort();
    // A list waits only if the page could still put all of it right.
    if (!entries.length || !entries.every(mayBeRegistered)) this.#report();
    // On a server, no element is connected.
    else if (this.#host.isConnected) {
      this.#waiting = new AbortController();
      afterPageScripts(() => this.#report(), this.#waiting.signal);
    }
  }

  #report(): void {
    for (const text of this.#entries) {
      const error = new DiceError('option.dice', buttonGridWords['option.dice'], { text });
      this.#host.dispatchEvent(new DiceErrorEvent({ error }));
    }
  }
}
