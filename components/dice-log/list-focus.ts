const steps: Record<string, number> = {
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
  const step = steps[event.key];
  if (!step || !buttons.length || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const index = buttons.indexOf(event.target as HTMLButtonElement) + step;
  buttons[Math.max(0, Math.min(buttons.length - 1, index))]?.focus();
}
