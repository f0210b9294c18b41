import type { ReactiveController } from 'lit';
import type { ShakeHost, ShakeSensor } from './sensor.js';

/** Fetches the code that rolls when the player shakes the phone, once `shake` is on. */
export class ShakeController implements ReactiveController {
  #sensor?: ShakeSensor;

  /** `roll` asks for the roll that a tap on the floor would. */
  constructor(
    readonly host: ShakeHost,
    readonly roll: () => void,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.host.shake || this.#sensor || !('DeviceMotionEvent' in window)) return;
    import('./sensor.js').then(
      ({ ShakeSensor }) => (this.#sensor ??= new ShakeSensor(this.host, this.roll)),
      // The player has other ways to roll, and the next update tries again.
      () => undefined,
    );
  }
}
