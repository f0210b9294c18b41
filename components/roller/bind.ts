import { scan, validate } from '../../src/engine.js';

const ACTS_BY_ITSELF = 'button, a[href], input, select, textarea, summary';

/** An element's `data-roll`, or its text if that is notation, or else the first roll in its text. */
function specOf(element: Element): string {
  const text = element.textContent.trim();
  const [found] = scan(text);
  // In "Hit: 2d6 fire damage" the damage type is the label, and the first word only a heading.
  const whole = found?.notation.includes(':') ? text.replace(/^\p{L}+: /u, '') : text;
  return element.getAttribute('data-roll') ?? (found && !validate(whole) ? found.notation : whole);
}

/** Calls back with the roll of each matching element that is activated, now or later. Gives a function that stops it. */
export function bindRolls(selector: string, roll: (element: Element, spec: string) => void): () => void {
  /** The attributes that were added to make elements reachable. */
  const added = new Map<Element, string[]>();
  const restore = (element: Element): void => {
    added.get(element)?.forEach((name) => element.removeAttribute(name));
    added.delete(element);
  };
  const refresh = (): void => {
    const matching = new Set(document.querySelectorAll(selector));
    for (const element of added.keys()) if (!matching.has(element)) restore(element);
    for (const element of matching) {
      if (added.has(element) || element.matches(ACTS_BY_ITSELF)) continue;
      // A role would take a cell, a row or an item out of its table or list.
      const wanted = { tabindex: '0', ...(!element.matches('td, th, tr, li, dt, dd') && { role: 'button' }) };
      const missing = Object.entries(wanted).filter(([name]) => !element.hasAttribute(name));
      for (const [name, value] of missing) element.setAttribute(name, value);
      added.set(
        element,
        missing.map(([name]) => name),
      );
    }
  };

  const onClick = (event: Event): void => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (!element) return;
    // A bound link or form button rolls instead of leaving the page.
    if (element.matches('a, button')) event.preventDefault();
    roll(element, specOf(element));
  };
  const onKey = (event: KeyboardEvent): void => {
    const element = event.target as Element;
    if (!added.has(element) || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (!event.repeat) roll(element, specOf(element));
  };

  refresh();
  const listening = new AbortController();
  const observer = new MutationObserver(refresh);
  observer.observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['class', 'id', 'data-roll'],
  });
  document.addEventListener('click', onClick, { signal: listening.signal });
  document.addEventListener('keydown', onKey, { signal: listening.signal });
  return () => {
    listening.abort();
    observer.disconnect();
    [...added.keys()].forEach(restore);
  };
}
