import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { RollResult } from '../../src/roll/result.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { Luck } from '../../src/random/luck.js';
import type { ChangeOrder } from '../../src/roll/change.js';
import type { Draw } from '../../src/tables/roll.js';
import type { Table } from '../../src/tables/table.js';
import { LazyPart } from '../core/lazy-part.js';
import { RollerElement } from '../core/roller-element.js';
import type { ChangeOptions, RollOptions } from '../core/roller.js';
import { theme } from '../ui/theme.js';
import { WordsController } from '../i18n/words.js';
import { tableStartWords } from './start-words.js';
import type { TableController } from './table-controller.js';

/**
 * Makes a random table rollable: a table or a list inside it, or CSV, Markdown, JSON or plain text.
 *
 * @tag dice-table
 *
 * @slot - A `<table>`, `<ul>` or `<ol>`. Its drawn row gets `data-drawn`, and a deck's spent rows `data-spent`.
 *
 * @fires {DiceRequestEvent} dice-request - The Roll button, or a button in the drawn row, asks for a roll. Cancelable.
 * @fires {DiceThrowEvent} dice-throw - A result is decided, but not yet shown.
 * @fires {DiceRollEvent} dice-roll - A result is shown: the table's, with its row marked, or that of a button in the row. Exactly one for each roll.
 * @fires {DiceDrawEvent} dice-draw - The table was rolled on, and so was every table that the row links to.
 * @fires {DiceErrorEvent} dice-error - The table could not be loaded, read or rolled on.
 *
 * @csspart card - The frame around everything.
 * @csspart roll - The Roll button.
 * @csspart result - The dice and the text that came up.
 * @csspart text - The row's text, with its dice rolled.
 * @csspart dice - A button for each roll that is still written in that text.
 * @csspart note - Says which rows the die cannot reach.
 * @csspart count - How many rows are left in a deck.
 * @csspart reset - The button that puts a deck's rows back.
 * @csspart row - Each row from `src` or `source`. Where they apply, it is also `drawn` or `spent`.
 * @csspart error - What went wrong.
 *
 * @cssstate pending - A result is on its way from elsewhere.
 * @cssstate rolling - A display is holding the reveal back.
 * @cssstate error - An error is on show.
 * @cssstate exhausted - The deck has no rows left.
 *
 * @cssprop --dice-accent - The Roll button, the drawn row and focus rings.
 * @cssprop --dice-on-accent - Text on the accent colour.
 * @cssprop --dice-surface - The card.
 * @cssprop --dice-text - Text.
 * @cssprop --dice-muted - Headers, ranges and spent rows.
 * @cssprop --dice-border - Borders.
 * @cssprop --dice-danger - Errors.
 * @cssprop [--dice-radius=14px] - The rounding of corners.
 */
export class DiceTable extends RollerElement {
  static override styles: CSSResultGroup = theme;

  /** The address of a file to read the table from. It outranks the content. */
  @property() src?: string;

  /** The table as text, or as the bytes of a file. It outranks `src`. */
  @property() source?: string | Uint8Array;

  /** The heading of the column that says how likely each row is. Empty, `none` or `null` says that there is none. */
  @property({ attribute: 'weight-column', converter: (text) => text ?? undefined })
  weightColumn?: string | null;

  /** Whether the first row is a header, in a table without ranges. `header="false"` says that it is not. */
  @property({ converter: (text) => (text === null ? undefined : text !== 'false') }) header?: boolean;

  /** Added to the total. A total past either end takes the first or the last row. */
  @property({ type: Number, useDefault: true }) modifier = 0;

  /** `normal`, `lucky`, `very-lucky`, `unlucky`, `very-unlucky`, `mediocre` or `uncommon`. Lucky is higher. */
  @property({ useDefault: true }) luck: Luck = 'normal';

  /** Draws without repeats, and shows a count and a Reset button. */
  @property({ type: Boolean }) deck = false;

  /** Leaves all the dice in the row's text unrolled, as buttons. */
  @property({ type: Boolean, attribute: 'plain-text' }) plainText = false;

  readonly #words = new WordsController(this, tableStartWords);
  /** Pages without a table never download the code that reads one. */
  readonly #lazyController = new LazyPart(
    this,
    async () => new (await import('./table-controller.js')).TableController(this),
    (cause) => new DiceError('table.code', tableStartWords['table.code'], {}, { cause }),
  );

  /** The die and the rows, once `updateComplete` has settled. It is null if there is no good table. */
  get table(): Table | null {
    return this.#controller?.state.reader.loaded?.table ?? null;
  }

  /** How many rows can still come up. */
  get remaining(): number {
    return this.#controller?.state.deck.remaining ?? 0;
  }

  /** Whether a result is on its way from elsewhere. */
  get pending(): boolean {
    return !!this.#controller?.state.roller.pending;
  }

  /** Rolls on the table, and gives what `dice-draw` does. */
  draw(options?: RollOptions): Promise<Draw> {
    return this.#start().then((controller) => controller.draw({ options }));
  }

  /** Rolls on the table, with its own die or with `spec`, and gives that roll. Settles at the reveal. */
  roll(spec?: string, options?: RollOptions): Promise<RollResult> {
    // A button in the drawn row rolls its own dice, and not the table's.
    return (
      this.#controller?.rowDice.roll(spec, options) ??
      this.#start()
        .then((controller) => controller.draw({ spec, options }))
        .then(({ result }) => result)
    );
  }

  /** Shows the row for a result that was rolled elsewhere, without following its links. Settles at the reveal. */
  show(result: RollResult): Promise<RollResult> {
    return this.#start().then((controller) => controller.show(result));
  }

  /** Clears the result, and puts a deck's rows back. */
  reset(): void {
    this.#controller?.state.reset();
  }

  /** Changes the roll behind the drawn row, and draws the row that it then comes to. */
  protected change(change: ChangeOrder, options?: ChangeOptions): Promise<RollResult> {
    return this.#start()
      .then((controller) => controller.draw({ change, options }))
      .then(({ result }) => result);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#start().then(
      ({ state }) => state.reader.ready(),
      () => {},
    );
    return super.getUpdateComplete();
  }

  protected override firstUpdated(): void {
    // Asking for it starts the load.
    void this.updateComplete;
  }

  protected override render(): TemplateResult {
    const failure = this.#lazyController.error;
    return (
      this.#controller?.render() ??
      html`${failure && html`<p part="error" role="status">${this.#words.error(failure)}</p>`}<slot></slot>`
    );
  }

  get #controller(): TableController | undefined {
    return this.#lazyController.value;
  }

  async #start(): Promise<TableController> {
    this.restoreProperties();
    const controller = await this.#lazyController.load();
    if (controller) return controller;
    throw this.#lazyController.error as DiceError;
  }
}
