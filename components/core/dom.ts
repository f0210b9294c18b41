// What every element needs of the page around it.

import type { ReactiveElement } from 'lit';

/** The node and all that stand around it, through slots and shadow roots, nearest first. */
export function ancestors(start: Node): Node[] {
  const path: Node[] = [];
  let node: Node | null = start;
  while (node) {
    path.push(node);
    // A link has a `host` too, which is text.
    const host: Element | null = node instanceof ShadowRoot ? node.host : null;
    node = (node as Partial<Element>).assignedSlot ?? node.parentNode ?? host;
  }
  return path;
}

/** Whether the next render takes over a server's nodes. It must then give what the server gave. */
export function isHydrating(host: ReactiveElement): boolean {
  return !host.hasUpdated && !!host.shadowRoot?.firstElementChild;
}

/**
 * Gives an element the states whose values are truthy, and no others, for `:state()` to match.
 * They only serve styles, so an older browser rolls on without them.
 */
export function setStates(internals: ElementInternals, states: Record<string, unknown>): void {
  // Firefox before 126 has no set of states, and Chrome before 125 throws on a name without dashes.
  if (!CSS.supports('selector(:state(x))')) return;
  internals.states.clear();
  for (const [name, isOn] of Object.entries(states)) {
    if (isOn) internals.states.add(name);
  }
}

/** Milliseconds, for a script that awaits the elements or their first update before it goes on. */
const GRACE_PERIOD = 100;

/**
 * Calls back once the page's own scripts have had their turn, so that a die which one of them registers just after
 * importing the elements is not reported as unknown. An abort cancels it.
 */
export function afterPageScripts(callback: () => void, signal: AbortSignal): void {
  const wait = (): void => void setTimeout(() => signal.aborted || callback(), GRACE_PERIOD);
  // Module scripts run while the document is still `interactive`.
  if (document.readyState === 'complete') wait();
  else addEventListener('load', wait, { once: true, signal });
}
