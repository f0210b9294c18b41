import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A pointer that moves this many pixels is dragging. */
const DRAG_DISTANCE = 10;
/** For this many milliseconds after a release, a click or a context menu still belongs to the press. */
const AFTER_RELEASE = 500;

interface LongPressOptions<Key> {
  /** How long to hold, in milliseconds. */
  delay(): number;
  done(key: Key): void;
}

/** Tells a held pointer from a click and from a drag. The host passes it `pointerdown`, and asks `owns()`. */
export class LongPressController<Key> implements ReactiveController {
  /** What is being held, while the press may still become a long one. */
  held?: Key;

  readonly #host: ReactiveControllerHost;
  readonly #options: LongPressOptions<Key>;
  #timer?: number;
  #listeners?: AbortController;
  /** The latest press. It is spent once it has fired or been called off. */
  #press?: { byMouse: boolean; spent?: boolean; releasedAt: number };

  constructor(host: ReactiveControllerHost, options: LongPressOptions<Key>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  start(down: PointerEvent, key: Key): void {
    this.forget();
    // Control-click is the Mac's right click.
    if (down.button || down.ctrlKey) return;

    const press = (this.#press = { byMouse: down.pointerType === 'mouse', releasedAt: Infinity });
    const options = { signal: (this.#listeners = new AbortController()).signal, capture: true };
    const follow = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (distance >= DRAG_DISTANCE || event.type === 'pointercancel') this.cancel();
      if (event.type === 'pointermove') return;
      press.releasedAt = event.timeStamp;
      this.#release();
    };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, follow, options);
    }
    // Only what is around the target counts: a chat that scrolls elsewhere on the page does not.
    for (const ancestor of down.composedPath()) {
      ancestor.addEventListener('scroll', this.cancel, { signal: options.signal });
    }

    this.held = key;
    this.#timer = window.setTimeout(() => {
      this.cancel();
      this.#options.done(key);
    }, this.#options.delay());
  }

  /** Calls the press off. Its release will not count as a click. */
  readonly cancel = (): void => {
    if (this.#press) this.#press.spent = true;
    this.#stopTimer();
  };

  /** Whether a `click`, `mousedown` or `contextmenu` is only a by-product of a press, and should be ignored. */
  owns(event: MouseEvent): boolean {
    const press = this.#press;
    if (!press || event.timeStamp - press.releasedAt > AFTER_RELEASE) return false;
    // Android opens a menu during a touch, and Windows after one.
    if (event.type === 'contextmenu') return !press.byMouse;
    // A click from the keyboard has no detail.
    return !!press.spent && event.detail > 0;
  }

  /** Drops the latest press, so that it owns no later event. */
  forget(): void {
    this.#release();
    this.#press = undefined;
  }

  hostDisconnected(): void {
    this.forget();
  }

  #release(): void {
    this.#listeners?.abort();
    this.#stopTimer();
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.held = undefined;
    this.#host.requestUpdate();
  }
}
