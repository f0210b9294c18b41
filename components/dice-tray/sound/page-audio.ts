// The one AudioContext of the page, which runs only while it may be needed.

import { pageWide } from '../../core/page-wide.js';
import { createOutput } from './output.js';

interface PageAudio {
  output?: AudioNode;
  timer?: ReturnType<typeof setTimeout>;
}

/** Longer than any throw. A context that runs keeps the device awake, even in silence. */
const IDLE_MS = 8000;

const audio = pageWide<PageAudio>('audio', {});

const ignore = (): void => {};

/** Browsers refuse sound and vibration until the first gesture, and warn of each attempt. */
export const hasHadGesture = (): boolean => navigator.userActivation?.hasBeenActive === true;

/**
 * Starts the audio, or keeps it running for a while longer. Gives where to play once it runs,
 * or nothing if it may not or cannot. Without a device, some browsers never answer.
 */
export async function wakeAudio(): Promise<AudioNode | undefined> {
  if (!hasHadGesture()) return undefined;
  try {
    const output = (audio.output ??= createOutput(new AudioContext()));
    const context = output.context as AudioContext;
    clearTimeout(audio.timer);
    audio.timer = setTimeout(() => context.suspend().catch(ignore), IDLE_MS);
    await context.resume();
    return output;
  } catch {
    return undefined;
  }
}
