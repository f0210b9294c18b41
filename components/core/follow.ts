import type { ReactiveController, ReactiveElement } from 'lit';
import { findTarget } from './roller.js';

type Listeners = {
  [Type in keyof GlobalEventHandlersEventMap]?: (event: GlobalEventHandlersEventMap[Type]) => void;
};

/**
 * Makes an element a display: it hears the events of the element named by `for` and of anything inside that,
 * or else those of the panel around it, or else those of its whole document or shadow root.
 */
export class FollowController implements ReactiveController, EventListenerObject {
  readonly #host: ReactiveElement & { for?: string };
  readonly #listeners: Listeners;
  #root?: Node;

  constructor(host: ReactiveElement & { for?: string }, listeners: Listeners) {
    this.#host = host;
    this.#listeners = listeners;
    host.addController(this);
  }

  hostConnected(): void {
    this.#root = (findTarget(this.#host) ?? this.#host).getRootNode();
    // Capturing, so that a listener that stops an event hides it from no display.
    for (const type in this.#listeners) this.#root.addEventListener(type, this, true);
  }

  hostDisconnected(): void {
    for (const type in this.#listeners) this.#root?.removeEventListener(type, this, true);
  }

  handleEvent(event: Event): void {
    const { for: id } = this.#host;
    const target = findTarget(this.#host, id);
    const isFollowed = target ? event.composedPath().includes(target) : !id;
    if (!isFollowed) return;
    (this.#listeners[event.type as keyof Listeners] as (event: Event) => void)(event);
  }
}
