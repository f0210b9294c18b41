/** The events which tell that a dialog, a popover or a fullscreen element may have entered the top layer. */
const OPENINGS = ['toggle', 'focusin', 'fullscreenchange'];

/**
 * Keeps an element uppermost in the top layer, as a manual popover: that takes no focus, and closes nothing.
 * The element is in the tray's shadow root, where the page's rules and listeners for popovers do not reach.
 */
export class OverlayLayer {
  readonly #element: HTMLElement;
  readonly #signal: AbortSignal;
  readonly #hasDice: () => boolean;

  /** While `hasDice()`, it moves above whatever opens later. It leaves the top layer when `signal` aborts. */
  constructor(element: HTMLElement, signal: AbortSignal, hasDice: () => boolean) {
    this.#element = element;
    this.#signal = signal;
    this.#hasDice = hasDice;
    signal.addEventListener('abort', () => element.removeAttribute('popover'));
    this.bringToFront();
  }

  bringToFront(): void {
    const element = this.#element;
    if (!element.showPopover) return;
    element.popover = 'manual';
    try {
      element.togglePopover(false);
      element.showPopover();
    } catch {
      // A browser may refuse while another popover opens. The `toggle` of that one brings us back.
    }
    // A dialog that opens in the same shadow root as its button fires its events only in that root.
    let root: Document | ShadowRoot | null | undefined = element.ownerDocument;
    for (; root; root = root.activeElement?.shadowRoot) {
      for (const type of OPENINGS) root.addEventListener(type, this, { capture: true, signal: this.#signal });
    }
  }

  handleEvent({ target }: Event): void {
    if (target !== this.#element && this.#hasDice()) this.bringToFront();
  }
}
