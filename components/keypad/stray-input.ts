// Players tap twice, and press Enter after a number. Neither may act on what has just appeared in that place.

/** How long after the last face such input may still come, in milliseconds. */
const WINDOW = 400;

let stop: (() => void) | undefined;

export const isSecondTap = (event: Event): boolean => event instanceof MouseEvent && event.detail > 1;

/** Keeps such input from the page for a moment, where it would start another roll. `typed` says that a digit came last. */
export function guardPage(typed: boolean): void {
  const ignore = (event: Event): void => {
    if (!isSecondTap(event) && !(typed && (event as KeyboardEvent).key === 'Enter')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const guard = new AbortController();
  for (const type of ['mousedown', 'click', 'keydown']) {
    addEventListener(type, ignore, { capture: true, signal: guard.signal });
  }
  stop = () => guard.abort();
  setTimeout(stop, WINDOW);
}

export const stopGuarding = (): void => stop?.();
