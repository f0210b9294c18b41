import type { ReactiveController, ReactiveElement } from 'lit';
import { FollowController } from '../core/follow.js';
import { OverlayLayer } from './overlay-layer.js';
import type { TrayState } from './throws.js';

const STAY_MS = 4000;
const FADE_MS = 400;
const PRESSES = ['pointerdown', 'click', 'keydown'];
const CONTROL = 'button, a, input, [role=button]';

export interface OverlayHost extends ReactiveElement {
  for?: string;
  overlay: boolean;
  readonly state: TrayState;
  clear(): void;
}

/** A strip across the screen, in CSS pixels. */
interface Band {
  top: number;
  bottom: number;
}

/** Room around a button for a total that wraps to the next line. */
const CLEARANCE = 28;
/** Dice in a lower band would be too small to read. */
const LEAST_HEIGHT = 96;

const heightOf = ({ top, bottom }: Band): number => bottom - top;

/** The highest band that is clear of the obstacles. They count in order, and one that leaves no room is ignored. */
function freeBand(whole: Band, obstacles: readonly Band[]): Band {
  let bands = [whole];
  for (const obstacle of obstacles.filter(heightOf)) {
    const left = bands
      .flatMap(({ top, bottom }) => [
        { top, bottom: Math.min(bottom, obstacle.top - CLEARANCE) },
        { top: Math.max(top, obstacle.bottom + CLEARANCE), bottom },
      ])
      .filter((band) => heightOf(band) >= LEAST_HEIGHT);
    if (left.length > 0) bands = left;
  }
  return bands.reduce((best, band) => (heightOf(band) > heightOf(best) ? band : best));
}

/** Keeps a tray that covers the page on top, and its flat dice out of the way. Clears it a few seconds after each roll. */
export class OverlayController implements ReactiveController {
  isLeaving = false;

  readonly #host: OverlayHost;
  #timer?: ReturnType<typeof setTimeout>;
  /** Lasts while the tray is an overlay on a page. */
  #covering?: AbortController;
  #layer?: OverlayLayer;
  #pressed?: Element;

  constructor(host: OverlayHost) {
    this.#host = host;
    host.addController(this);
    new FollowController(host, {
      'dice-throw': (event) => this.#keepClearOf(event.composedPath()[0] as Element),
    });
  }

  get #tray(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('[part~=tray]');
  }

  /** Call before the dice of a roll are put in the tray. */
  onThrow(): void {
    this.cancelLeaving();
    this.#layer?.bringToFront();
  }

  /** Cancels the countdown to clearing the tray, and any fade. */
  cancelLeaving(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.isLeaving = false;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const { overlay, state, isConnected } = this.#host;
    if (overlay && isConnected) this.#covering ??= this.#cover();
    else this.#uncover();
    if (overlay && (state === 'rested' || state === 'flat'))
      this.#timer ??= setTimeout(() => this.#leave(), STAY_MS);
  }

  hostDisconnected(): void {
    this.#uncover();
  }

  #cover(): AbortController {
    const covering = new AbortController();
    const { signal } = covering;
    this.#layer = new OverlayLayer(this.#tray!, signal, () => this.#host.state !== 'idle');
    const notePress = (event: Event): void => {
      const path = event.composedPath().filter((target) => target instanceof Element);
      this.#pressed = path.find((element) => element.matches(CONTROL)) ?? path[0];
    };
    for (const type of PRESSES) addEventListener(type, notePress, { capture: true, passive: true, signal });
    return covering;
  }

  #uncover(): void {
    this.#covering?.abort();
    this.#covering = this.#layer = this.#pressed = undefined;
  }

  /**
   * Moves flat dice away from where the total appears: at the button that was pressed, or in the roller.
   * It measures in the next frame, when the total has been laid out.
   */
  #keepClearOf(roller: Element): void {
    if (!this.#host.overlay) return;
    const pressed = this.#pressed ?? document.activeElement ?? roller;
    // Prose may fill the screen, so it matters which of its buttons gets the total.
    const badged = new Set<Element>();
    const badges = new MutationObserver((records) =>
      records.forEach(({ target }) => badged.add(target as Element)),
    );
    badges.observe(roller, { subtree: true, attributeFilter: ['data-result'] });
    requestAnimationFrame(() => {
      badges.disconnect();
      const tray = this.#tray;
      if (!tray) return;
      const whole = tray.getBoundingClientRect();
      const { top, bottom } = freeBand(
        whole,
        [...badged, pressed, roller].map((element) => element.getBoundingClientRect()),
      );
      tray.style.setProperty('--_band-top', `${top - whole.top}px`);
      tray.style.setProperty('--_band-height', `${bottom - top}px`);
    });
  }

  #leave(): void {
    this.isLeaving = true;
    this.#host.requestUpdate();
    this.#timer = setTimeout(() => this.#host.clear(), FADE_MS);
  }
}
