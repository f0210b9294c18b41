import type { ReactiveController, ReactiveElement } from 'lit';
import type { DiceError } from '../../src/syntax/errors.js';
import { fill, type Params } from '../../src/words/fill.js';
import { ancestors, isHydrating } from '../core/dom.js';
import type { Dictionary } from './dictionary.js';
import { pageWide } from '../core/page-wide.js';

type Strings = Readonly<Record<string, string | undefined>>;

const dictionaries = pageWide('dictionaries', new Map<string, Strings>());
const readers = pageWide('readers', new Set<() => void>());

/** The built-in languages that nothing has asked for yet. */
const unloaded = new Map<string, () => Promise<{ default: Dictionary }>>([
  ['de', () => import('./languages/de/index.js')],
  ['es', () => import('./languages/es/index.js')],
  ['fr', () => import('./languages/fr/index.js')],
  ['ja', () => import('./languages/ja/index.js')],
]);

/** Renders every element on the page again, after something that they all share has changed. */
export function refreshElements(): void {
  readers.forEach((refresh) => refresh());
}

/** Adds or changes strings for a language such as `de` or `pt-BR`. What is left out stays as it was. */
export function registerDictionary(lang: string, words: Partial<Dictionary>): void {
  const key = lang.toLowerCase();
  dictionaries.set(key, { ...dictionaries.get(key), ...words });
  refreshElements();
}

/** Fetches a built-in language, and puts it beneath the host's own words. If it does not come, English stays. */
function load(lang: string): void {
  unloaded
    .get(lang)?.()
    .then(
      (module) => registerDictionary(lang, { ...module.default, ...dictionaries.get(lang) }),
      () => {},
    );
  unloaded.delete(lang);
}

/** The strings for `de-AT` are those of `de`, overlaid with its own. */
function stringsFor(lang: string): Strings {
  const subtags = lang.toLowerCase().split('-');
  load(subtags[0] as string);
  return subtags.reduce<Strings>(
    (strings, _, index) => ({ ...strings, ...dictionaries.get(subtags.slice(0, index + 1).join('-')) }),
    {},
  );
}

/** Gives an element its strings in the nearest `lang`, and renders it again when they change. */
export class WordsController<English extends Record<string, string>> implements ReactiveController {
  /** What is registered for the element's language, to hand to `describe()`. */
  dictionary: Partial<Dictionary> = {};

  /** The nearest `lang`, as it was written. */
  lang = 'en';

  readonly #host: ReactiveElement;
  readonly #english: English;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement, english: English) {
    this.#host = host;
    this.#english = english;
    host.addController(this);
  }

  /** One string, with its placeholders filled. */
  get(key: keyof English & string, params?: Params): string {
    return fill((this.dictionary as Strings)[key] ?? this.#english[key] ?? key, params);
  }

  /** The message of an error, translated if its reason is in the dictionary, as is that of an error it quotes. */
  error(error: DiceError): string {
    const template = (this.dictionary as Strings)[error.reason];
    const cause = error.cause as DiceError | undefined;
    const params = cause?.reason ? { ...error.params, cause: this.error(cause) } : error.params;
    return template ? fill(template, params) : error.message;
  }

  hostConnected(): void {
    readers.add(this.#refresh);
    this.#observer ??= new MutationObserver(this.#refresh);
    for (const node of ancestors(this.#host)) {
      this.#observer.observe(node, { attributeFilter: ['lang'] });
    }
    this.#refresh();
  }

  hostUpdate(): void {
    if (isHydrating(this.#host)) queueMicrotask(this.#refresh);
  }

  hostDisconnected(): void {
    readers.delete(this.#refresh);
    this.#observer?.disconnect();
  }

  readonly #refresh = (): void => {
    // The server wrote English.
    if (isHydrating(this.#host)) return;
    const nearest = ancestors(this.#host).find((node) => (node as Partial<HTMLElement>).lang);
    this.lang = (nearest as HTMLElement | undefined)?.lang ?? 'en';
    this.dictionary = stringsFor(this.lang);
    this.#host.requestUpdate();
  };
}
