// The button for what a game allows after a roll. It lies on the large button, so that it moves nothing.

import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { RollResult } from '../../../src/engine.js';
import { faceText } from '../../../src/report/symbols.js';
import type { FormRollerElement } from '../../core/form-roller-element.js';
import { gameWord } from '../../i18n/game-words.js';
import type { WordsController } from '../../i18n/words.js';
import { breakdownWords } from '../../ui/breakdown-words.js';
import { TURNING_ARROW } from '../../ui/pick-icons.js';
import type { Marks } from './marks.js';
import type { pickWords } from './words.js';

/** Two presses within this many milliseconds, and this many pixels, are one double tap. */
const DOUBLE_TAP = { time: 400, distance: 44 };

/** More chosen dice than this are counted, and not listed. */
const MOST_LISTED = 4;

export class AfterwardsButton {
  readonly #host: LitElement;
  readonly #roller: FormRollerElement;
  readonly #marks: Marks;
  readonly #words: WordsController<typeof pickWords>;
  readonly #request: () => Promise<unknown> | undefined;
  /** Tells the caption how much of its line is left. */
  readonly #observer = new ResizeObserver(([entry]) => {
    const button = entry?.target as HTMLElement;
    button.parentElement?.style.setProperty('--_afterwards', `${button.offsetWidth}px`);
  });
  #lastPress?: MouseEvent;
  #isUnderWay = false;

  constructor(
    host: LitElement,
    roller: FormRollerElement,
    marks: Marks,
    words: WordsController<typeof pickWords>,
    request: () => Promise<unknown> | undefined,
  ) {
    this.#host = host;
    this.#roller = roller;
    this.#marks = marks;
    this.#words = words;
    this.#request = request;
  }

  /** It stays during its own reroll, and so keeps the focus if the game allows another. */
  get isShown(): boolean {
    const { offer, canReroll } = this.#marks;
    return !!offer && canReroll && (this.#isUnderWay || !this.#roller.rollerState.waiting);
  }

  /** Whether a click is the second half of a double tap on this button. It may land on the large one beneath. */
  isSecondTap(click: MouseEvent): boolean {
    const last = this.#lastPress;
    if (!last) return false;
    // A key's click has no count, and no place that browsers agree on.
    const isSameWay =
      click.detail && last.detail
        ? Math.hypot(click.x - last.x, click.y - last.y) < DOUBLE_TAP.distance
        : click.detail === last.detail;
    return isSameWay && (this.#isUnderWay || click.timeStamp - last.timeStamp < DOUBLE_TAP.time);
  }

  readonly press = (click: MouseEvent): void => {
    if (this.isSecondTap(click)) return;
    const rerolling = this.#request();
    if (!rerolling) return;
    this.#lastPress = click;
    this.#isUnderWay = true;
    void rerolling.finally(() => {
      this.#isUnderWay = false;
      this.#host.requestUpdate();
    });
  };

  /** With `isSpoken`, a screen reader is told which dice are chosen. */
  render(isSpoken: boolean): TemplateResult | undefined {
    const { offer, result, chosen } = this.#marks;
    if (!this.isShown || !offer || !result?.game) return undefined;
    const words = this.#words;
    const text = gameWord(words.dictionary, result.game.name, 'afterwards', offer.text);
    const faces = offer.choice && this.#facesOf(result, chosen);
    const dice = faces?.join(', ') || words.get('pick.none');
    const name = faces ? `${text}: ${dice}` : text;
    return html`<button
        part="afterwards"
        title=${name}
        aria-disabled=${this.#isUnderWay || faces?.length === 0}
        ?disabled=${this.#roller.matches(':disabled')}
        @click=${this.press}
        ${ref(this.#watch)}
      >
        <span class="pill">
          <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${TURNING_ARROW} /></svg>
          <bdi>${text}</bdi>${faces ? this.#renderFaces(faces, dice) : nothing}
        </span></button
      ><span class="visually-hidden" aria-live="polite">${isSpoken ? name : nothing}</span>`;
  }

  #facesOf({ dice, namedDice }: RollResult, chosen: number[]): string[] {
    const words = {
      get: (key: keyof typeof breakdownWords) => this.#words.dictionary[key] ?? breakdownWords[key],
    };
    return dice
      .filter((_, index) => chosen.includes(index))
      .map((die) => (die.symbols ? faceText(die, namedDice, words) : String(die.face)));
  }

  /** A low tray or a large pool may hide the marked dice, so the button names them too. */
  #renderFaces(faces: string[], spoken: string): TemplateResult {
    const fits = faces.length <= MOST_LISTED && faces.every(({ length }) => length <= 3);
    const texts = fits && faces.length > 0 ? faces : [`×${faces.length}`];
    return html`<span class="faces" dir="ltr" aria-hidden="true"
        >${texts.map((text) => html`<b>${text}</b>`)}</span
      >
      <span class="visually-hidden">${spoken}</span>`;
  }

  readonly #watch = (button?: Element): void => {
    this.#observer.disconnect();
    if (button) this.#observer.observe(button);
  };
}
