import type { LitElement, ReactiveController } from 'lit';
import { LazyPart } from '../core/lazy-part.js';
import { rollerWatchers, stateOf } from '../core/roller-state.js';
import { loadError } from '../core/errors.js';
import { findRoller, withRoller, type Roller } from '../core/roller.js';
import type { Throws } from './throws.js';
import type { TouchLayer } from './touch/touch-layer.js';
import type { WaitingDice } from './waiting/waiting-dice.js';

export interface LinkHost extends LitElement {
  for?: string;
  overlay: boolean;
  throwable: boolean;
  shake: boolean;
}

/** Keeps a tray in step with its roller, and fetches the code for waiting dice and for touch when there is a use for it. */
export class RollerLink implements ReactiveController {
  readonly #host: LinkHost;
  readonly #throws: Throws;
  readonly #waiting: LazyPart<WaitingDice>;
  readonly #touch: LazyPart<TouchLayer>;

  /** `label` gives the name of the button that throws. */
  constructor(host: LinkHost, throws: Throws, label: () => string) {
    this.#host = host;
    this.#throws = throws;
    const owner = {
      throws,
      label,
      roller: () => (host.throwable ? this.#roller : null),
      waitingDice: () => this.waiting?.shownDice ?? [],
    };
    this.#waiting = new LazyPart(
      host,
      async () => new (await import('./waiting/waiting-dice.js')).WaitingDice(host),
      loadError,
    );
    this.#touch = new LazyPart(
      host,
      async () => new (await import('./touch/touch-layer.js')).TouchLayer(host, owner),
      loadError,
    );
    host.addController(this);
  }

  get waiting(): WaitingDice | undefined {
    return this.#waiting.value;
  }

  /** What lies over the dice. */
  get layer(): HTMLElement | undefined {
    return this.#touch.value?.element;
  }

  /** The roller whose dice wait here. A tray over the page has none. */
  get #roller(): Roller | null {
    const host = this.#host;
    const roller = host.overlay || !host.isConnected ? null : findRoller(host, host.for);
    return roller?.spec === undefined ? null : roller;
  }

  get #needsLayer(): boolean {
    const { all, named } = this.#throws;
    const { throwable, shake, overlay } = this.#host;
    return (
      shake ||
      named.length > 0 ||
      (!overlay && (throwable || all.some(({ roller }) => stateOf(roller)?.picks)))
    );
  }

  /** Asks for the roll that the roller's large button would. */
  request(): void {
    const host = this.#host;
    withRoller(host, host.for, (roller) => {
      if (roller) void this.#touch.load().then((layer) => layer?.press(roller));
    });
  }

  hostConnected(): void {
    rollerWatchers.add(this.#onRollerUpdate);
  }

  hostDisconnected(): void {
    rollerWatchers.delete(this.#onRollerUpdate);
  }

  hostUpdate(): void {
    const throws = this.#throws;
    this.#touch.value?.cancelUnusedFlick();
    this.waiting?.follow(throws.state === 'idle' ? this.#roller : null, throws.scenes.scene);
  }

  hostUpdated(): void {
    const isIdle = this.#throws.state === 'idle';
    if (isIdle && !this.#waiting.error && this.#roller) void this.#waiting.load();
    if (this.#needsLayer && !this.#touch.error) void this.#touch.load();
    this.#touch.value?.update();
  }

  /** A download that failed is tried again with each roll. */
  retry(): void {
    for (const part of [this.#waiting, this.#touch]) if (part.error) void part.load();
  }

  /** A panel's state is drawn by the result inside it. */
  readonly #onRollerUpdate = (updated: Element & { owner?: Element }): void => {
    const roller = updated.owner ?? updated;
    const isShown = this.#throws.all.some((thrown) => thrown.roller === roller);
    if (isShown || roller === this.#roller) this.#host.requestUpdate();
  };
}
