import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { describe, parse } from '../../src/parse/index.js';
import { DiceError } from '../../src/syntax/errors.js';
import { gameNameIn } from '../../src/syntax/game-text.js';
import { attempt } from '../core/errors.js';
import type { FormRollerElement } from '../core/form-roller-element.js';
import { expectGame, gameToFetch } from '../core/page-games.js';
import type { Failure } from '../core/roller-state.js';
import { readingOptions } from '../core/roller.js';
import type { WordsController } from '../i18n/words.js';
import type { resultWords } from './words.js';

/** How many characters to quote on either side of a mistake. */
const CONTEXT = 14;

/** The spec around a mistake, with the mistake marked. */
export function renderMistake(spec: string, { start, end }: DiceError): TemplateResult | typeof nothing {
  if (!end || !spec.trim()) return nothing;
  const before = (start > CONTEXT ? '…' : '') + spec.slice(Math.max(0, start - CONTEXT), start);
  const stop = Math.min(end, start + 3 * CONTEXT);
  const after = spec.slice(stop, stop + CONTEXT) + (spec.length > stop + CONTEXT ? '…' : '');
  return html`<code dir="ltr">${before}<mark>${spec.slice(start, stop) || ' '}</mark>${after}</code> `;
}

/** The field for the spec, and what reading it gives: a hint or an error. */
export class SpecField {
  /** What is wrong with the spec, or else what went wrong with the last roll. */
  failure?: Failure;
  /** What the spec will do, in words. */
  hint = '';
  /** From an edit until the player turns to a roll. */
  isTyping = false;

  readonly #words: WordsController<typeof resultWords>;
  readonly #onEnter: () => void;

  constructor(words: WordsController<typeof resultWords>, onEnter: () => void) {
    this.#words = words;
    this.#onEnter = onEnter;
  }

  /** Call before each render. `isServerRender` says that a server makes this render, or has made it. */
  read(roller: FormRollerElement, isServerRender: boolean): void {
    const { spec } = roller;
    // A server and a page need not have the same games, and hydration has to find what the server wrote.
    const game = isServerRender ? roller.playsGames && gameNameIn(spec) : gameToFetch(roller, spec);
    if (game) {
      const error = !isServerRender && expectGame(game);
      this.failure = error ? { error, text: '' } : roller.rollerState.failure;
      this.hint = '';
      return;
    }
    const reading = attempt(() => parse(spec, readingOptions(roller)));
    const refused = reading instanceof DiceError;
    this.failure = refused ? { error: reading, text: spec } : roller.rollerState.failure;
    this.hint = refused ? '' : describe(reading, this.#words.dictionary);
  }

  render(roller: FormRollerElement, fixed: boolean, disabled: boolean): TemplateResult {
    const { error, text } = this.failure ?? {};
    // An error about a change or a server has no text, and is no fault of the field's.
    const isInvalid = !!error && error.code !== 'response' && (!!text || !roller.spec);
    const edit = (event: Event): void => {
      this.isTyping = true;
      roller.spec = (event.target as HTMLInputElement).value;
    };
    return html`<input
      part="input"
      type="text"
      dir="ltr"
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      placeholder="2d6+3"
      aria-label=${this.#words.get('result.spec')}
      aria-describedby="note"
      aria-invalid=${isInvalid}
      .value=${live(roller.spec)}
      ?readonly=${fixed}
      ?disabled=${disabled}
      @input=${edit}
      @keydown=${this.#rollOnEnter}
    />`;
  }

  readonly #rollOnEnter = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.isComposing && !event.repeat) this.#onEnter();
  };
}
