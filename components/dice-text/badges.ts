/** What stands beside a roll. It is drawn from attributes, so it is never part of the text, or copied with it. */
export interface Badge {
  text: string;
  state: string;
  /** The tooltip. */
  title: string;
}

/** Puts a badge on a button, or takes it off. */
export function setBadge(button: HTMLButtonElement, badge?: Badge): void {
  const { dataset } = button;
  button.title = badge?.title ?? button.value;
  button.ariaBusy = badge?.state === 'waiting' ? 'true' : null;
  if (!badge) {
    delete dataset.result;
    delete dataset.state;
    return;
  }
  dataset.result = badge.text;
  dataset.state = badge.state;
  // An equal total must still look like a new roll.
  if (!matchMedia('(prefers-reduced-motion)').matches) {
    button.animate({ scale: [0.5, 1.15, 1] }, { duration: 250, pseudoElement: '::after' });
  }
}
