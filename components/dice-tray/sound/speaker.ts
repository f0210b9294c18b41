// The entry of the lazy chunk for sound.

import type { ReactiveController, ReactiveElement } from 'lit';
import type { Impact, SceneStyle } from '../scene-types.js';
import { mix, rattleOf } from './mix.js';
import { playSegments } from './output.js';
import { hasHadGesture, wakeAudio } from './page-audio.js';

/** Safari starts audio only within a gesture, and its versions differ in which events count. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'];
/** Seconds by which sound is sent early at most, to make up for a slow output such as Bluetooth. */
const MOST_LEAD = 0.1;
/** A rattle that is later than this would no longer be taken for the roll's. */
const LATEST_RATTLE_MS = 1000;
const VIBRATES_FROM = 0.6;
/** Pulses that are closer are felt as one buzz. */
const PULSES_APART_MS = 120;

/** Makes one tray's throws heard and felt, while it has `sound`. */
export class Speaker implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isOn: () => boolean;
  readonly #style: () => SceneStyle;
  /** Set while sound is on, and aborted when it goes off. */
  #on?: AbortController;
  #rattling?: AbortController;
  #pulsedAt = -Infinity;

  constructor(host: ReactiveElement, isOn: () => boolean, style: () => SceneStyle) {
    this.#host = host;
    this.#isOn = isOn;
    this.#style = style;
    host.addController(this);
    this.#refresh();
  }

  hostConnected(): void {
    this.#refresh();
  }

  hostUpdate(): void {
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#refresh();
  }

  /** `startedAt` is when the dice started to move, by `performance.now()`. */
  async play(impacts: readonly Impact[], startedAt: number, cut: AbortSignal): Promise<void> {
    const on = this.#on?.signal;
    const output = on && (await wakeAudio());
    if (!output) return;
    const { currentTime, outputLatency = 0, sampleRate } = output.context as AudioContext;
    const origin = currentTime - (performance.now() - startedAt) / 1000 - Math.min(outputLatency, MOST_LEAD);
    await playSegments(output, mix(impacts, this.#style(), sampleRate), origin, AbortSignal.any([cut, on]));
  }

  /** It ends any rattle before it, so that many rolls at once make no din. */
  async rattle(dice: number, drawnAt: number): Promise<void> {
    const on = this.#on?.signal;
    if (!on || document.hidden) return;
    this.#rattling?.abort();
    const { signal } = (this.#rattling = new AbortController());
    const output = await wakeAudio();
    if (!output || performance.now() - drawnAt > LATEST_RATTLE_MS) return;
    // Mixed before the clock is read, so that its first impact is not lost.
    const segments = [...mix(rattleOf(dice), this.#style(), output.context.sampleRate)];
    await playSegments(output, segments, output.context.currentTime + 0.02, AbortSignal.any([signal, on]));
  }

  /** To be called at the moment of each impact. */
  vibrate(strength: number): void {
    const now = performance.now();
    if (!this.#isOn() || strength < VIBRATES_FROM || now - this.#pulsedAt < PULSES_APART_MS) return;
    this.#pulsedAt = now;
    if (hasHadGesture()) navigator.vibrate?.(Math.round(20 * strength));
  }

  #refresh(): void {
    if (!this.#isOn() || !this.#host.isConnected) {
      this.#on?.abort();
      this.#on = undefined;
    } else if (!this.#on) {
      const { signal } = (this.#on = new AbortController());
      const wake = (): void => void wakeAudio();
      for (const type of GESTURES)
        window.addEventListener(type, wake, { capture: true, passive: true, signal });
      // The gesture that turned the sound on may still count.
      if (navigator.userActivation?.isActive) wake();
    }
  }
}
