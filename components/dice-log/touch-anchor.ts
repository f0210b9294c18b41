import type { ReactiveControllerHost } from 'lit';

/** How long a row stays after the finger has lifted. It covers a throw in the tray, and a second tap. */
const LINGER = 3000;

interface Hold {
  row: Element;
  list: HTMLElement;
  /** How far the list has been scrolled to keep the row in its place. */
  shift: number;
}

/** Keeps the row under a finger in its place. New rows arrive above it out of sight, and show when the finger has gone. */
export class TouchAnchor {
  readonly #host: ReactiveControllerHost;
  #hold?: Hold;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get row(): Element | undefined {
    return this.#hold?.row;
  }

  /** Listens to the list. It is passive, so scrolling never waits for it. */
  readonly listener = {
    passive: true,
    handleEvent: (event: TouchEvent): void => {
      clearTimeout(this.#timer);
      const list = event.currentTarget as HTMLElement;
      const row = (event.target as Element).closest('li');
      if (event.type !== 'touchstart') this.#timer = setTimeout(() => this.release(), LINGER);
      else if (row) this.#hold = { row, list, shift: this.#hold?.shift ?? 0 };
    },
  };

  /** Makes a change to the rows, and scrolls by as much as that moved the held one. */
  keepInPlace(change: () => void): void {
    const hold = this.#hold;
    if (!hold) return change();
    const { row, list } = hold;
    const { top } = row.getBoundingClientRect();
    const { scrollTop, style } = list;
    // A short list would grow instead of scrolling, so it keeps its height and gets room at its end.
    style.maxBlockSize = `${list.offsetHeight}px`;
    list.classList.add('anchored');
    change();
    if (!row.isConnected) return this.release();
    const moved = row.getBoundingClientRect().top - top + list.scrollTop - scrollTop;
    hold.shift += moved;
    style.setProperty('--_spare', `${hold.shift && list.offsetHeight}px`);
    if (moved) list.scrollTop = scrollTop + moved;
  }

  release(): void {
    clearTimeout(this.#timer);
    if (!this.#hold) return;
    const { list, shift } = this.#hold;
    this.#hold = undefined;
    // A player who has not scrolled down is shown the newest again.
    if (shift && list.scrollTop < shift + 1) list.scrollTop = 0;
    list.classList.remove('anchored');
    list.style.cssText = '';
    this.#host.requestUpdate();
  }
}
