// The list's rows, and the keyboard's way among them.

import { render } from 'lit';

/**
 * Keeps one `<li>` for each entry, and moves none that stays, so that it holds the focus.
 * Lit's `repeat` leaves a comment node behind for every row it removes, which adds up over a long game.
 */
export class RowList {
  #rows = new Map<string, HTMLLIElement>();

  update<Entry extends { id: string }>(
    list: Element | null,
    entries: Entry[],
    content: (entry: Entry) => unknown,
  ): void {
    const before = this.#rows;
    this.#rows = new Map(entries.map(({ id }) => [id, before.get(id) ?? newRow()]));
    for (const [id, row] of before) if (!this.#rows.has(id)) row.remove();
    let next = list?.firstElementChild ?? null;
    for (const entry of entries) {
      const row = this.#rows.get(entry.id) as HTMLLIElement;
      render(content(entry), row);
      if (row === next) next = row.nextElementSibling;
      else list?.insertBefore(row, next);
    }
  }
}

function newRow(): HTMLLIElement {
  const row = document.createElement('li');
  row.setAttribute('part', 'entry');
  return row;
}

const KEY_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 5,
  PageUp: -5,
  Home: -Infinity,
  End: Infinity,
};

const buttonsOf = (list: Element): HTMLButtonElement[] => [
  ...list.querySelectorAll<HTMLButtonElement>('button:enabled'),
];

/** Makes the list one tab stop: the focused entry, or else the newest, or else the list, so that it can scroll. */
export function placeTabStop(list: HTMLElement): void {
  const buttons = buttonsOf(list);
  const stop =
    buttons.find((button) => button === (list.getRootNode() as ShadowRoot).activeElement) ?? buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  list.tabIndex = stop ? -1 : 0;
}

export function moveFocus(event: KeyboardEvent): void {
  // A held Enter would roll many times a second.
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
  const buttons = buttonsOf(event.currentTarget as Element);
  const step = KEY_STEPS[event.key];
  if (!step || !buttons.length || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const index = buttons.indexOf(event.target as HTMLButtonElement) + step;
  buttons[Math.max(0, Math.min(buttons.length - 1, index))]?.focus();
}
