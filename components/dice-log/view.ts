import { adoptStyles, html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ancestors } from '../core/dom.js';
import { requestRoll } from '../core/request.js';
import { stateOf } from '../core/roller-state.js';
import { findRoller, withRoller, type Roller } from '../core/roller.js';
import { WordsController } from '../i18n/words.js';
import { signed } from '../ui/die-marks.js';
import { headlineOf } from '../ui/headline.js';
import { figureText } from '../ui/summary.js';
import { specToRepeat, type StoredEntry } from './entry.js';
import type { LogHost, LogStore } from './log-store.js';
import { moveFocus, placeTabStop, RowList } from './row-list.js';
import { renderRow, timeFormat, type Words } from './row.js';
import { TouchAnchor } from './touch-anchor.js';
import { viewStyles } from './view-styles.js';
import { logViewWords } from './view-words.js';

/** Saves the history as a file. Gives the URL, for the caller to revoke. */
function download(log: LogHost, format: 'csv' | 'json'): string {
  // Without the byte order mark, Excel takes the text for a legacy encoding.
  const text = format === 'csv' ? `\uFEFF${log.toCSV()}` : JSON.stringify(log, null, 2);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([text], { type: format === 'csv' ? 'text/csv' : 'application/json' }),
  );
  link.download = `dice-log.${format}`;
  link.click();
  return link.href;
}

/** Everything that a log draws. It is fetched when the first log is on a page, and recording does not wait for it. */
export class LogView implements ReactiveController {
  readonly #log: LogHost;
  readonly #root: ShadowRoot;
  readonly #store: LogStore;
  readonly #rollers: Map<string, WeakRef<Element>>;
  readonly #words: Words;
  readonly #rows = new RowList();
  readonly #anchor: TouchAnchor;
  /** The entries that have a row, in their order. */
  #drawn: StoredEntry[] = [];
  #newestSeen?: string;
  #clock?: { lang?: string; format: (date: Date) => string };
  #downloadUrl = '';
  #hadFocus = false;

  constructor(log: LogHost, store: LogStore, rollers: Map<string, WeakRef<Element>>) {
    this.#log = log;
    this.#root = log.renderRoot as ShadowRoot;
    this.#store = store;
    this.#rollers = rollers;
    this.#words = new WordsController(log, logViewWords);
    this.#anchor = new TouchAnchor(log);
    adoptStyles(this.#root, [...this.#root.adoptedStyleSheets, ...viewStyles]);
    log.addController(this);
    log.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#root.activeElement;
  }

  hostUpdated(): void {
    const list = this.#root.querySelector('ol');
    this.#anchor.keepInPlace(() => this.#updateRows(list));
    if (list) placeTabStop(list);
    // What had the focus may be gone: Clear, Undo, or an entry that fell off the end.
    if (this.#hadFocus && !this.#root.activeElement?.matches(':not(:disabled)')) {
      const next =
        this.#root.querySelector<HTMLElement>('[part=undo]') ??
        this.#root.querySelector<HTMLElement>('ol [tabindex="0"]');
      (next ?? list)?.focus({ preventScroll: true });
    }
  }

  hostDisconnected(): void {
    this.#anchor.release();
    URL.revokeObjectURL(this.#downloadUrl);
  }

  render(): TemplateResult {
    const words = this.#words;
    const { disabled } = this.#log;
    const { entries, undoable, error } = this.#store;
    const isOff = disabled || !entries.length;
    const renderDownload = (format: 'csv' | 'json'): TemplateResult => {
      const name = words.get(`log.${format}`);
      const label = words.get('log.download', { format: name });
      return html`<button
        part="download"
        class="quiet"
        aria-label=${label}
        title=${label}
        ?disabled=${isOff}
        @click=${() => this.#download(format)}
      >
        ${name}
      </button>`;
    };
    const undo = html`<button
      part="undo"
      class="quiet"
      ?disabled=${disabled}
      @click=${() => this.#store.undo()}
    >
      ${words.get('log.undo')}
    </button>`;
    const cleared = undoable && !entries.length ? words.get('log.cleared') : '';
    const status = error ? words.error(error) : cleared;

    // The status stands last, so that a roll which brings an error moves no row.
    return html`<div part="header">
        <b id="title">${words.get('log.title')}</b>
        ${this.#renderUnseen()} ${undoable ? undo : nothing} ${renderDownload('csv')}${renderDownload('json')}
        <button part="clear" class="quiet" ?disabled=${isOff} @click=${() => this.#store.clear()}>
          ${words.get('log.clear')}
        </button>
      </div>
      ${entries.length ? this.#renderList() : html`<p class="empty">${words.get('log.empty')}</p>`}
      <div class=${status ? 'status' : 'visually-hidden'}>
        <span role="status" class=${error ? 'error' : ''}>${status}</span>
      </div>`;
  }

  /** The newest roll, while a finger keeps its row out of sight. The roller announces it, so this is only for the eye. */
  #renderUnseen(): unknown {
    const [newest] = this.#store.entries;
    if (!this.#anchor.row) this.#newestSeen = newest?.id;
    if (!newest?.result || newest.id === this.#newestSeen) return nothing;
    const text = headlineOf(newest.result, this.#words)
      .figures.map((figure) => figureText({ ...figure, value: signed(figure.value) }))
      .join(' · ');
    return keyed(
      newest.id,
      html`<b class="unseen" aria-hidden="true" @click=${() => this.#anchor.release()}>↑ ${text}</b>`,
    );
  }

  #renderList(): TemplateResult {
    return html`<ol
      part="list"
      role="list"
      aria-labelledby="title"
      @click=${(event: Event) => this.#onClick(event)}
      @touchstart=${this.#anchor.listener}
      @touchend=${this.#anchor.listener}
      @touchcancel=${this.#anchor.listener}
      @keydown=${moveFocus}
      @focusin=${(event: Event) => placeTabStop(event.currentTarget as HTMLElement)}
    ></ol>`;
  }

  #updateRows(list: Element | null): void {
    const words = this.#words;
    const { disabled } = this.#log;
    // Not `words.lang`: without a `lang`, times are in the browser's format and not in English.
    const lang = (ancestors(this.#log) as HTMLElement[]).find((node) => node.lang)?.lang;
    if (!this.#clock || this.#clock.lang !== lang) this.#clock = { lang, format: timeFormat(lang) };
    const { format } = this.#clock;
    const today = new Date().toDateString();
    const { entries } = this.#store;
    const held = this.#entryAt(list, this.#anchor.row);
    // The row under a finger stays for now, even if a roll has pushed it off the end.
    this.#drawn = held && !entries.some(({ id }) => id === held.id) ? [...entries, held] : entries;
    this.#rows.update(list, this.#drawn, (entry) =>
      guard([entry, words.dictionary, disabled, today], () => renderRow(entry, words, format, disabled)),
    );
  }

  #entryAt(list: Element | null, node?: Node): StoredEntry | undefined {
    return node && this.#drawn[[...(list?.children ?? [])].findIndex((row) => row.contains(node))];
  }

  #onClick(event: Event): void {
    const entry = this.#entryAt(event.currentTarget as Element, event.target as Node);
    if (entry) this.#rollAgain(entry);
  }

  #rollAgain({ id, result, title, roller: rollerId }: StoredEntry): void {
    const log = this.#log;
    const spec = result && specToRepeat(result);
    if (!spec || log.disabled) return;
    withRoller(log, log.for, (roller) => {
      const own = this.#rollers.get(id)?.deref();
      if (own?.isConnected && 'roll' in own) roller ??= own as Roller;
      if (rollerId) roller ??= findRoller(log, rollerId);
      // A roller that could show a game's result can roll it too.
      if (result.game) stateOf(roller)?.sentGames.add(result.game.name);
      // A result's notation is in the classic dialect, whichever it was typed in.
      if (!roller?.matches(':disabled')) requestRoll(log, roller, { spec, title, dialect: 'classic' });
    });
  }

  #download(format: 'csv' | 'json'): void {
    // Not revoked at once: Safari reads the file only after the player has agreed to the download.
    URL.revokeObjectURL(this.#downloadUrl);
    this.#downloadUrl = download(this.#log, format);
  }
}
