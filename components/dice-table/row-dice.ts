import { html, nothing, type TemplateResult } from 'lit';
import type { RollResult } from '../../src/roll/result.js';
import { scan, type FoundRoll } from '../../src/scan/scan.js';
import type { Draw } from '../../src/tables/roll.js';
import type { Emphasis } from '../../src/tables/table.js';
import { signed } from '../ui/die-marks.js';
import type { RollView } from '../core/roller-controller.js';
import { namedDice } from '../core/page-dice.js';
import { requestRoll } from '../core/request.js';
import type { RollOptions } from '../core/roller.js';
import { renderStyled, runsOf } from './emphasis.js';
import type { TableState } from './state.js';

/** Past these, the rest of a row is only text. */
const LONGEST_SCANNED = 5000;
const MOST_BUTTONS = 50;

/** Marks a roll of a row's own dice, so that a table which is shown it does not look up a row. */
const META = { rowDice: true };

interface Button {
  notation: string;
  /** The last total, or `…` while one is awaited. */
  badge?: string;
}

/** Makes a button of each roll that is still written in the drawn row, such as its damage. */
export class RowDice {
  readonly #state: TableState;
  /** By their place in the text. */
  #buttons: Button[] = [];
  #draw?: Draw;
  #text?: string;
  /** The button whose request is being dispatched. */
  #requesting?: Button;
  #awaited = 0;

  constructor(state: TableState) {
    this.#state = state;
  }

  /** Whether one of these rolls has yet to be revealed. The row stays on show meanwhile. */
  get waiting(): boolean {
    return this.#awaited > 0;
  }

  /** Rolls for the button that is asking, if one is. */
  roll(spec?: string, options?: RollOptions): Promise<RollResult> | undefined {
    const button = this.#requesting;
    if (!button) return undefined;
    const own = { ...options, meta: options?.meta ?? META };
    return this.#state.roller.roll(spec ?? button.notation, own, this.#viewOn(button));
  }

  /** Shows a result from elsewhere, if it is that of such a button. */
  show(result: RollResult): Promise<RollResult> | undefined {
    if ((result?.meta as Partial<typeof META> | undefined)?.rowDice !== true) return undefined;
    const button = this.#buttons.find(({ notation }) => notation === result.notation);
    return this.#state.roller.show(result, this.#viewOn(button ?? { notation: result.notation }));
  }

  render(draw: Draw, emphases?: Emphasis[]): unknown[] {
    if (draw !== this.#draw || draw.text !== this.#text) this.#buttons = [];
    [this.#draw, this.#text] = [draw, draw.text];
    const runs = runsOf(draw.text, emphases);
    // The whole text is scanned, since "**1d6** fire damage" takes its label from the next run.
    const plain = runs.map(({ text }) => text).join('');
    const rolls = plain.length > LONGEST_SCANNED ? [] : scan(plain, { namedDice }).slice(0, MOST_BUTTONS);
    let end = 0;
    return runs.map((run) => {
      const parts: unknown[] = [];
      let reached = end;
      end += run.text.length;
      for (const [index, roll] of rolls.entries()) {
        if (roll.start < reached || roll.end > end) continue;
        parts.push(plain.slice(reached, roll.start), this.#renderButton(roll, index));
        reached = roll.end;
      }
      return renderStyled(run, [...parts, plain.slice(reached, end)]);
    });
  }

  #renderButton({ text, notation }: FoundRoll, index: number): TemplateResult {
    const button = (this.#buttons[index] ??= { notation });
    const label = this.#state.words.get('table.roll-dice', { dice: text });
    // White space here would show in the row's text. The total is drawn by CSS, so it is not copied with it.
    // prettier-ignore
    return html`<button part="dice" dir="ltr" aria-label=${button.badge ? `${label}: ${button.badge}` : label} data-total=${button.badge ?? nothing} @click=${() => this.#request(button)}>${text}</button>`;
  }

  #request(button: Button): void {
    const { host, title } = this.#state;
    this.#requesting = button;
    // The notation is canonical, whatever the element's dialect.
    requestRoll(host, host, { spec: button.notation, title, dialect: 'plain' });
    this.#requesting = undefined;
  }

  #viewOn(button: Button): RollView {
    const state = this.#state;
    const finish = (badge?: string): void => {
      this.#awaited--;
      button.badge = badge;
    };
    this.#requesting = undefined;
    this.#awaited++;
    button.badge = '…';
    state.host.requestUpdate();
    return {
      reveal: ({ notation, total }) => {
        finish(signed(total));
        state.failure = undefined;
        state.announce(`${notation} = ${signed(total)}`);
        state.host.renderNow();
      },
      cancel: () => finish(),
      fail: (error) => {
        finish();
        state.showFailure(error);
      },
    };
  }
}
