// The Web Audio nodes between a mixed throw and the loudspeaker.

import { runSliced, type Work } from '../../../src/roll/slices.js';
import type { Segment } from './mix.js';

/** The limiter bends levels up to this many times full scale, and holds any above. */
const HEADROOM = 4;
const CEILING = 0.95;
/** Seconds in which a cut sound falls to a third. Stopping dead would pop. */
const FADE = 0.004;

/** Gives the input of a limiter, which keeps any number of throws at once from clipping. */
export function createOutput(context: BaseAudioContext): AudioNode {
  const curve = Float32Array.from(
    { length: 2049 },
    (_, index) => CEILING * Math.tanh(HEADROOM * (index / 1024 - 1)),
  );
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

/**
 * Plays a throw that starts at `origin` on the context's clock. What is past by then is left out.
 * Resolves when the sound has ended, which `cut` brings about at once.
 */
export async function playSegments(
  output: AudioNode,
  segments: Iterable<Segment>,
  origin: number,
  cut: AbortSignal,
): Promise<void> {
  const { context } = output;
  const volume = new GainNode(context);
  const sources: AudioBufferSourceNode[] = [];
  const endings: Promise<unknown>[] = [];

  function* schedule(): Work<void> {
    for (const { start, left, right } of segments) {
      const { sampleRate } = context;
      const buffer = new AudioBuffer({ numberOfChannels: 2, length: left.length, sampleRate });
      buffer.copyToChannel(left, 0);
      buffer.copyToChannel(right, 1);
      const late = Math.max(context.currentTime - origin - start, 0);
      if (late < buffer.duration) {
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(volume);
        source.start(Math.max(origin + start, 0), late);
        sources.push(source);
        endings.push(new Promise((resolve) => (source.onended = resolve)));
      }
      yield;
      if (cut.aborted) return;
    }
  }

  function silence(): void {
    volume.gain.setTargetAtTime(0, context.currentTime, FADE);
    for (const source of sources) source.stop(context.currentTime + 8 * FADE);
  }

  if (cut.aborted) return;
  volume.connect(output);
  cut.addEventListener('abort', silence);
  await runSliced(schedule());
  await Promise.all(endings);
  cut.removeEventListener('abort', silence);
  volume.disconnect();
}
