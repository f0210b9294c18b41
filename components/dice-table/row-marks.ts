import type { ReactiveController, ReactiveElement } from 'lit';
import { contentStyles } from './content-styles.js';

type Root = Document | ShadowRoot;

/** Styles and marks the host's own rows, and leaves them as they were when the element goes. */
export class RowMarks implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #marked = { 'data-drawn': new Set<Element>(), 'data-spent': new Set<Element>() };
  #root?: Root;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Gives the attribute to just these elements. */
  set(attribute: 'data-drawn' | 'data-spent', elements: Element[]): void {
    const now = new Set(this.#root ? elements : []);
    for (const element of this.#marked[attribute]) element.toggleAttribute(attribute, now.has(element));
    for (const element of now) element.toggleAttribute(attribute, true);
    this.#marked[attribute] = now;
  }

  hostConnected(): void {
    // `::slotted` reaches the table, but not its rows.
    const { adoptedStyleSheets } = (this.#root = this.#host.getRootNode() as Root);
    const sheet = contentStyles.styleSheet as CSSStyleSheet;
    if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    const root = this.#root;
    this.#root = undefined;
    this.set('data-drawn', []);
    this.set('data-spent', []);
    if (root && !root.querySelector(this.#host.localName))
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== contentStyles.styleSheet);
  }
}
