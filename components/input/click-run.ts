interface ClickRunOptions {
  /** The pause that ends a run of clicks, in milliseconds. */
  delay(): number;
  ended(): void;
  /** Escape was pressed during the run. */
  escaped(): void;
}

/** Waits for the pause that ends a run of rapid clicks. */
export class ClickRunController {
  readonly #options: ClickRunOptions;
  #timer?: number;

  constructor(options: ClickRunOptions) {
    this.#options = options;
  }

  /** Starts a run, or keeps it going. */
  extend(): void {
    this.cancel();
    this.#timer = window.setTimeout(() => {
      this.cancel();
      this.#options.ended();
    }, this.#options.delay());
    // On the window, since Safari does not focus a button that is clicked.
    window.addEventListener('keydown', this.#onKeyDown, true);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    window.removeEventListener('keydown', this.#onKeyDown, true);
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    // So that this Escape does not also close a dialog around the host.
    event.preventDefault();
    this.cancel();
    this.#options.escaped();
  };
}
