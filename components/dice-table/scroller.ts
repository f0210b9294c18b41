import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';

/** Lets a table that is too wide scroll, and makes it a tab stop only then, so that the keyboard can scroll it. */
export class Scroller implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver(() => this.hostUpdated());

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdated(): void {
    const box = this.#host.renderRoot.querySelector('.scroller');
    if (box && box.scrollWidth > box.clientWidth) box.setAttribute('tabindex', '0');
    else box?.removeAttribute('tabindex');
  }

  /** Shows the page's rows in the slot, or the element's own where `src` or `source` takes their place. */
  render(ownRows: unknown, isSlotHidden: boolean): TemplateResult {
    return html`<div class="scroller"><slot ?hidden=${isSlotHidden}></slot>${ownRows}</div>`;
  }
}
