import { html, LitElement, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { DiceRollEvent } from '../core/events.js';
import { FollowController } from '../core/follow.js';
import { LazyPart } from '../core/lazy-part.js';
import { theme } from '../ui/theme.js';
import { WordsController } from '../i18n/words.js';
import { toCSV } from './csv.js';
import { toPublicEntry, type LogEntry, type NewLogEntry } from './entry.js';
import { LogStore, randomId } from './log-store.js';
import { styles } from './styles.js';
import { logWords } from './words.js';

/** Lets two logs of one page that share a key agree that they heard the same roll. */
const rollIds = new WeakMap<Event, string>();

/**
 * The history of rolls, newest first. A click on an entry rolls it again.
 *
 * @tag dice-log
 *
 * @fires {DiceRequestEvent} dice-request - An entry was pressed. Cancelable.
 * @fires {DiceErrorEvent} dice-error - Storage failed, or `add()` refused an entry.
 *
 * @csspart header - The bar with the title and the buttons.
 * @csspart download - The CSV and JSON buttons.
 * @csspart clear - The Clear button.
 * @csspart undo - The Undo button.
 * @csspart list - The scrolling list.
 * @csspart entry - Each entry.
 * @csspart total - An entry's total, or each die's outcome in a roll like `3d4c`. Several rolls have one each.
 * @csspart verdict - A game's verdict.
 * @csspart figure - Each of a game's figures, such as a margin.
 * @csspart entered - The mark on a result whose faces a player typed in.
 * @csspart die - Each die, with the same further names as in `<dice-result>`.
 *
 * @cssprop --dice-accent - Buttons, players' names and focus rings.
 * @cssprop --dice-surface - The card.
 * @cssprop --dice-border - The frame and the lines between entries.
 * @cssprop [--dice-radius=14px] - The rounding of corners.
 */
export class DiceLog extends LitElement {
  static override styles: CSSResultGroup = [theme, styles];

  /** The id of the element to follow and roll on. Without it: the panel around, or else the whole page. */
  @property() for?: string;

  /** How many entries to keep. The oldest go first. */
  @property({ type: Number }) max = 200;

  /** Keeps the history in `localStorage`, under `KEY:log`. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** Turns the buttons off. Rolls are still recorded. */
  @property({ type: Boolean, reflect: true }) disabled = false;

  readonly #words = new WordsController(this, logWords);
  readonly #store = new LogStore(this);
  /** The element that made each entry's roll, by the entry's id, for rolling it again. */
  readonly #rollers = new Map<string, WeakRef<Element>>();
  readonly #view = new LazyPart(
    this,
    async () => new (await import('./view.js')).LogView(this, this.#store, this.#rollers),
    (cause) => new DiceError('response.log', logWords['response.log'], {}, { cause }),
  );

  constructor() {
    super();
    new FollowController(this, {
      // Another tab may have stored the roll already.
      'dice-throw': () => this.requestUpdate(),
      'dice-roll': (event) => this.record(event),
    });
  }

  /** A copy of the history, newest first. */
  get entries(): LogEntry[] {
    return this.#current.entries.map(toPublicEntry);
  }

  /** The store, once the properties that were set before the upgrade are back and storage is read. */
  get #current(): LogStore {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    return this.#store;
  }

  /** Puts an entry on top, without rolling. `title` and `by` default to those of `result`, and `time` to now. */
  add(entry: NewLogEntry): void {
    const { title, by, result, time, abridged } = entry;
    this.#current.add({ title, by, result, time, abridged });
  }

  /** Empties the history, and offers Undo. */
  clear(): void {
    this.#current.clear();
  }

  /** The entries, for `JSON.stringify(log)`. */
  toJSON(): LogEntry[] {
    return this.entries;
  }

  /** The entries as CSV: `time`, `by`, `title`, `spec`, `total` and `dice`, and where needed `symbols`, `was`, `entered` and `verdict`. */
  toCSV(): string {
    return toCSV(this.#current.entries);
  }

  /**
   * Adds a roll that was heard.
   * @internal
   */
  record(event: DiceRollEvent, roller = event.composedPath()[0] as Element): void {
    const { result, origin } = event.detail;
    if (!rollIds.has(event)) rollIds.set(event, randomId());
    const roll = rollIds.get(event);
    const id = this.#current.add({ result, origin, roll, roller: roller.id || undefined });
    if (this.#view.error) void this.#view.load();
    this.#rollers.set(id, new WeakRef(roller));
    if (this.#rollers.size > this.#store.max) this.#rollers.delete(this.#rollers.keys().next().value!);
  }

  protected override firstUpdated(): void {
    void this.#view.load();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#view.loading;
    return super.getUpdateComplete();
  }

  protected override render(): unknown {
    const error = this.#view.error ?? this.#store.error;
    return this.#view.value?.render() ?? html`<p class="empty">${error && this.#words.error(error)}</p>`;
  }
}
