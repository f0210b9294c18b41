import type { ReactiveController } from 'lit';
import { DiceError } from '../../src/syntax/errors.js';
import type { Table } from '../../src/tables/table.js';
import type { LoadedTable, TableHost } from './host.js';
import { readHtml } from './read-html.js';
import { readText } from './read-text.js';

interface Listeners {
  /** The rows are no longer the same. */
  change(table: Table | undefined): void;
  fail(error: DiceError): void;
}

const OBSERVED = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['colspan', 'rowspan', 'start', 'value', 'reversed'],
};

/** Reads an element's table from its content, its `src` or its `source`, and again when they change. */
export class TableReader implements ReactiveController {
  loaded?: LoadedTable;
  error?: DiceError;
  loading = false;

  readonly #host: TableHost;
  readonly #listeners: Listeners;
  readonly #observer = new MutationObserver(() => this.#contentChanged());
  /** What the table was last read from. */
  #inputs: unknown[] = [];
  #work?: Promise<void>;
  #download?: AbortController;

  constructor(host: TableHost, listeners: Listeners) {
    this.#host = host;
    this.#listeners = listeners;
    host.addController(this);
  }

  /** Whether the rows come from text, so that the element has to show them. */
  get isText(): boolean {
    return !!(this.#host.source || this.#host.src);
  }

  /** Settles when `loaded` or `error` is up to date. */
  async ready(): Promise<void> {
    if (this.#observer.takeRecords().length || !this.#host.isConnected) this.#contentChanged();
    this.hostUpdate();
    while (this.loading) await this.#work;
  }

  retry(): void {
    this.error = undefined;
    this.#inputs = [];
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, OBSERVED);
    this.#contentChanged();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdate(): void {
    const { source, src, weightColumn, header } = this.#host;
    const inputs = [source || '', source ? '' : src || '', weightColumn, header];
    if (this.#inputs.length && inputs.every((input, index) => input === this.#inputs[index])) return;
    this.#inputs = inputs;
    this.loading = true;
    this.#download?.abort();
    this.#work = this.#read((this.#download = new AbortController()));
  }

  #contentChanged(): void {
    if (this.isText) return;
    this.#inputs = [];
    this.#host.requestUpdate();
  }

  async #read(download: AbortController): Promise<void> {
    const host = this.#host;
    const named = host.weightColumn;
    const options = {
      weightColumn: named === '' || named === 'none' ? null : named,
      header: headerOf(host.header),
    };
    let loaded: LoadedTable | undefined;
    let error: DiceError | undefined;
    try {
      loaded = await (this.isText
        ? readText(host, options, download.signal)
        : whenParsed(host.ownerDocument).then(() => readHtml(host, options)));
    } catch (thrown) {
      if (thrown instanceof DiceError) error = thrown;
      else reportError(thrown);
    }
    if (download.signal.aborted) return;
    download.abort();
    this.#accept(loaded, error);
  }

  #accept(loaded: LoadedTable | undefined, error: DiceError | undefined): void {
    const before = this.loaded?.table;
    // A framework that renders the same rows again must not refill a deck.
    if (loaded && before && JSON.stringify(before) === JSON.stringify(loaded.table)) loaded.table = before;
    const isNewError = error?.message !== this.error?.message;
    this.loaded = loaded;
    this.error = error;
    this.loading = false;
    this.#host.requestUpdate();
    if (loaded?.table !== before || isNewError) this.#listeners.change(loaded?.table);
    if (error && isNewError) this.#listeners.fail(error);
  }
}

/** Vue and Svelte hand `header="false"` over as text. */
function headerOf(header: unknown): boolean | undefined {
  return header == null ? undefined : header !== false && header !== 'false';
}

/** A table that the parser is still in the middle of would seem to have gaps. */
function whenParsed(page: Document): Promise<unknown> {
  return page.readyState === 'loading'
    ? new Promise((resolve) => page.addEventListener('readystatechange', resolve, { once: true }))
    : Promise.resolve();
}
