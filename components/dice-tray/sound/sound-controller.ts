import type { ReactiveController, ReactiveElement } from 'lit';
import { DiceImpactEvent } from '../../core/events.js';
import type { Impact, SceneStyle } from '../scene-types.js';
import type { Speaker } from './speaker.js';

/** Tells the page of each impact, and fetches the code that makes it heard and felt once `sound` is on. */
export class SoundController implements ReactiveController {
  #speaker?: Speaker;

  constructor(
    readonly host: ReactiveElement,
    readonly isOn: () => boolean,
    readonly style: () => SceneStyle,
  ) {
    host.addController(this);
  }

  /** The code comes ahead of the first roll, whose gesture it needs to start the audio. */
  hostUpdated(): void {
    void this.#load();
  }

  /** A throw starts to move now. `cut` aborts if it is cut short. */
  play(impacts: readonly Impact[], cut: AbortSignal): void {
    const startedAt = performance.now();
    void this.#load().then((speaker) => speaker?.play(impacts, startedAt, cut));

    let next = 0;
    const dispatchDue = (): void => {
      for (; next < impacts.length && !cut.aborted; next++) {
        const { kind, strength, delay } = impacts[next]!;
        const wait = startedAt + delay - performance.now();
        if (wait > 0) return void setTimeout(dispatchDue, wait);
        this.#speaker?.vibrate(strength);
        this.host.dispatchEvent(new DiceImpactEvent({ kind, strength }));
      }
    };
    // Never at once, since a listener may clear the tray, which is still starting the throw.
    setTimeout(dispatchDue);
  }

  /** So many dice were drawn flat, without a throw. */
  rattle(count: number): void {
    const drawnAt = performance.now();
    void this.#load().then((speaker) => speaker?.rattle(count, drawnAt));
  }

  /** If the code does not arrive, the dice are silent and the next call tries again. */
  async #load(): Promise<Speaker | undefined> {
    if (this.isOn() && !this.#speaker) {
      const loaded = await import('./speaker.js').catch(() => undefined);
      this.#speaker ??= loaded && new loaded.Speaker(this.host, this.isOn, this.style);
    }
    return this.#speaker;
  }
}
