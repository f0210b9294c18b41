// Asks a player for the faces of real dice, in a modal dialog.

import { adoptStyles, html, render, type ReactiveController, type ReactiveElement } from 'lit';
import type { RollResult } from '../../src/engine.js';
import type { Thrower } from '../../src/roll/run.js';
import { verdictWords } from '../../src/words/results.js';
import { WordsController } from '../i18n/words.js';
import { keyTarget } from '../input/roving-focus.js';
import { dieStyles } from '../ui/die-shape.js';
import { arrivalOf, lookIn, numberOn } from '../ui/shown-game.js';
import { buttonStyles, theme } from '../ui/theme.js';
import { Entry } from './entry.js';
import { guardPage, isSecondTap, stopGuarding } from './stray-input.js';
import { styles } from './styles.js';
import { renderKeypad, type KeypadWords } from './view.js';
import { keypadWords } from './words.js';

class Keypad implements ReactiveController {
  readonly closed: Promise<void>;

  readonly #host: ReactiveElement;
  readonly #entry: Entry;
  readonly #heading: string;
  readonly #game?: string;
  readonly #words: KeypadWords;
  readonly #container = document.createElement('div');
  readonly #root = this.#container.attachShadow({ mode: 'open' });
  /** A page may hide the roller, and the dialog with it, which would then block that page unseen. */
  readonly #hiddenObserver = new ResizeObserver(() => this.#dialog.offsetWidth === 0 && this.#close());
  #isPressed = false;
  /** The player has moved to a button by keyboard. Enter then presses it, in place of ending a typed number. */
  #isNavigating = false;
  #resolve!: () => void;
  #reject!: (error: unknown) => void;

  constructor(host: ReactiveElement, entry: Entry, heading: string, game?: string) {
    this.#host = host;
    this.#entry = entry;
    this.#heading = heading;
    this.#game = game;
    this.#words = new WordsController(host, { ...verdictWords, ...keypadWords });
    this.closed = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    adoptStyles(this.#root, [theme, buttonStyles, dieStyles, styles]);
    this.#container.setAttribute('exportparts', 'keypad, key');
    this.#container.lang = this.#words.lang;
    // Inside a roller that is not drawn, such as a <dice-spec>, the dialog would block the page unseen.
    const isDrawn = host.getClientRects().length > 0;
    (isDrawn ? host.renderRoot : document.body).prepend(this.#container);
    host.addController(this);
    this.#render();
    stopGuarding();
    this.#dialog.showModal();
    this.#dialog.focus();
    this.#dialog.addEventListener('click', this.#ignoreOpeningTap, true);
    this.#hiddenObserver.observe(this.#dialog);
  }

  get #dialog(): HTMLDialogElement {
    return this.#root.querySelector('dialog') as HTMLDialogElement;
  }

  /** The words may have arrived in another language. */
  hostUpdated(): void {
    this.#render();
  }

  hostDisconnected(): void {
    this.#close();
  }

  #render(): void {
    const { asked } = this.#entry;
    if (!asked) return;
    const view = {
      entry: this.#entry,
      heading: this.#heading,
      game: this.#game,
      words: this.#words,
      act: this.#act,
      cancel: this.#close,
    };
    render(
      html`<dialog
        part="keypad"
        tabindex="-1"
        aria-label=${this.#words.get('keypad.name')}
        @close=${this.#close}
        @keydown=${this.#onKeyDown}
        @pointerdown=${() => (this.#isNavigating = false)}
        @click=${(event: Event) => event.stopPropagation()}
      >
        ${renderKeypad(view, asked)}
      </dialog>`,
      this.#root,
    );
  }

  /** A double tap on a roll button ends on whatever key has appeared under the finger. */
  readonly #ignoreOpeningTap = (event: Event): void => {
    if (!this.#isPressed && isSecondTap(event)) event.stopPropagation();
    else this.#isPressed = true;
  };

  readonly #act = (change: () => void, typed = false): void => {
    try {
      change();
    } catch (error) {
      this.#reject(error);
      return this.#close();
    }
    if (this.#entry.result) {
      guardPage(typed);
      return this.#close();
    }
    this.#render();
    // The key that had the focus may be gone or disabled now.
    if (!this.#root.activeElement?.matches(':enabled')) this.#dialog.focus();
  };

  readonly #close = (): void => {
    // Closing gives the focus back to where it was.
    this.#dialog.close();
    this.#hiddenObserver.disconnect();
    this.#container.remove();
    this.#words.hostDisconnected();
    this.#host.removeController(this.#words);
    this.#host.removeController(this);
    this.#resolve();
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const { key, repeat, altKey, ctrlKey, metaKey } = event;
    const entry = this.#entry;
    // The page's own shortcuts, and those of the roller around, are not meant.
    event.stopPropagation();
    if (altKey || ctrlKey || metaKey) return;
    const { typedFace } = entry;
    const keys = [...this.#root.querySelectorAll<HTMLElement>('[part=key]:enabled')];
    const place = keys.indexOf(this.#root.activeElement as HTMLElement);
    const target = keyTarget(key, keys, Math.max(place, 0));
    const isDigit = /^\d$/.test(key);
    if (target !== undefined || key === 'Tab') this.#isNavigating = true;
    else if (isDigit) this.#isNavigating = false;
    const endsNumber = key === 'Enter' && typedFace !== undefined && !this.#isNavigating;

    if (target !== undefined) keys[place < 0 ? 0 : target]?.focus();
    // A held key would enter the same face for die after die.
    else if (repeat && key !== 'Tab') return event.preventDefault();
    else if (isDigit) this.#act(() => entry.type(key), true);
    else if (key === 'Backspace') this.#act(() => entry.back());
    else if (endsNumber) this.#act(() => entry.enter(typedFace));
    else return;
    event.preventDefault();
  };
}

/**
 * Makes a roll on the faces that the player enters, die by die. Gives nothing if they cancel.
 * `roll` is called anew for each face. `game` names the game whose dice they are, if any.
 */
export async function enterFaces(
  host: ReactiveElement,
  heading: string,
  roll: (thrower: Thrower) => RollResult,
  game?: string,
): Promise<RollResult | undefined> {
  const entry = new Entry(roll, ({ kind, label }, side) => numberOn(lookIn(game, kind, label), side));
  if (entry.result) return entry.result;
  // The keys must not change under the player's finger.
  if (game) await arrivalOf(game);
  if (host.isConnected) await new Keypad(host, entry, heading, game).closed;
  const result = entry.result as RollResult | undefined;
  return result && { ...result, entered: true };
}
