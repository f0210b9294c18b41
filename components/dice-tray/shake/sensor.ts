// The entry of the lazy chunk for `shake`.

import type { ReactiveController, ReactiveElement } from 'lit';
import { withRoller } from '../../core/roller.js';
import { ShakeDetector } from './detector.js';

export interface ShakeHost extends ReactiveElement {
  for?: string;
  shake: boolean;
  overlay: boolean;
}

/** Safari has this, and sends no motion until the player allows it. */
interface MotionPermission {
  requestPermission?(): Promise<string>;
}

/** Safari sends no click for a tap on what is not a control. */
const GESTURES = ['click', 'touchend'];
/** Trays that notice a shake within this time of each other have noticed the same one. */
const SAME_SHAKE_MS = 600;

/** When each roller was last shaken, so that it rolls once however many trays it has. */
const shakenAt = new WeakMap<Element, number>();

/** Listens for shakes while a tray has `shake` and can be seen. */
export class ShakeSensor implements ReactiveController {
  readonly #host: ShakeHost;
  readonly #roll: () => void;
  readonly #viewObserver = new IntersectionObserver((entries) => {
    this.#isInView = entries.at(-1)!.isIntersecting;
    this.#refresh();
  });
  #isInView = false;
  #hasAsked = false;
  /** Set while it listens, and aborted to stop. */
  #listening?: AbortController;

  constructor(host: ShakeHost, roll: () => void) {
    this.#host = host;
    this.#roll = roll;
    host.addController(this);
  }

  hostConnected(): void {
    this.#viewObserver.observe(this.#host);
    document.addEventListener('visibilitychange', this.#refresh);
  }

  hostUpdated(): void {
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#viewObserver.disconnect();
    document.removeEventListener('visibilitychange', this.#refresh);
    this.#isInView = false;
    this.#refresh();
  }

  /** The sensor draws power for as long as it has a listener. */
  readonly #refresh = (): void => {
    const { shake, overlay, isConnected } = this.#host;
    if (!shake || !isConnected || document.hidden || !(overlay || this.#isInView)) this.#stop();
    else if (!this.#listening) this.#listen();
  };

  #stop(): void {
    this.#listening?.abort();
    this.#listening = undefined;
  }

  #listen(): void {
    const { signal } = (this.#listening = new AbortController());
    const detector = new ShakeDetector();
    const onMotion = ({ accelerationIncludingGravity, acceleration, timeStamp }: DeviceMotionEvent): void => {
      // A device without a sensor sends one reading of nulls.
      const { x, y, z } = accelerationIncludingGravity ?? acceleration ?? {};
      if (detector.read([x ?? 0, y ?? 0, z ?? 0], timeStamp)) this.#onShake(timeStamp);
    };
    window.addEventListener('devicemotion', onMotion, { signal });
    for (const type of GESTURES) {
      window.addEventListener(type, () => void this.#askPermission(), {
        capture: true,
        passive: true,
        signal,
      });
    }
  }

  async #askPermission(): Promise<void> {
    const motion = DeviceMotionEvent as MotionPermission;
    if (this.#hasAsked || !motion.requestPermission) return;
    this.#hasAsked = true;
    try {
      if ((await motion.requestPermission()) !== 'granted') return;
      // A listener that was added before the permission may never get an event.
      this.#stop();
      this.#refresh();
    } catch {
      // The browser did not count the event as a gesture, as at the end of a scroll. It may count the next.
      this.#hasAsked = false;
    }
  }

  #onShake(at: number): void {
    withRoller(this.#host, this.#host.for, (roller) => {
      const shaken = roller ?? this.#host;
      if (at - (shakenAt.get(shaken) ?? -Infinity) < SAME_SHAKE_MS) return;
      shakenAt.set(shaken, at);
      this.#roll();
    });
  }
}
