// The sound of one struck body: a burst of noise, and the resonances that it sets ringing.

import type { Voice } from './voices.js';

/** Multiples of the pitch. They are no harmonics, so that no note is heard. */
const RESONANCES = [1, 1.19, 1.43, 1.71, 2.08];
/** After so many of its decay times, a sound is over 40 dB down. */
const DECAYS = 5;
/** The peak of the bare noise, against that of the ringing. */
const NOISE_SHARE = 0.7;

/** A factor near 1. */
const varied = (spread: number): number => 1 + spread * (2 * Math.random() - 1);

/** Adds to `out` what a band-pass filter makes of `burst`. `decay` is in samples, and `pitch` in cycles per sample. */
function resonate(out: Float32Array, burst: Float32Array, pitch: number, decay: number, gain: number): void {
  // Above half the sample rate it would fold back as another pitch.
  if (pitch >= 0.5) return;
  const radius = Math.exp(-1 / decay);
  const pull = 2 * radius * Math.cos(2 * Math.PI * pitch);
  const damping = radius * radius;
  let last = 0;
  let beforeLast = 0;
  for (let at = 2; at < out.length; at++) {
    const input = at < burst.length ? burst[at]! - burst[at - 2]! : 0;
    const value = input + pull * last - damping * beforeLast;
    beforeLast = last;
    last = value;
    out[at]! += gain * value;
  }
}

function scaleTo(samples: Float32Array, peak: number): void {
  let highest = Number.EPSILON;
  for (let at = 0; at < samples.length; at++) highest = Math.max(highest, Math.abs(samples[at]!));
  const factor = peak / highest;
  for (let at = 0; at < samples.length; at++) samples[at]! *= factor;
}

function burstOf(decay: number): Float32Array {
  const burst = new Float32Array(Math.ceil(DECAYS * decay));
  const kept = Math.exp(-1 / decay);
  // It starts after two samples of silence, which the filters look back on.
  for (let at = 2, level = 1; at < burst.length; at++, level *= kept) {
    burst[at] = level * (2 * Math.random() - 1);
  }
  return burst;
}

/** The samples of a strike, which are never the same twice. A harder one is louder, and brighter too. */
export function strike({ pitch, ring, contact, level }: Voice, strength: number, rate: number): Float32Array {
  const perMillisecond = rate / 1000;
  const lowest = (pitch * varied(0.07)) / rate;
  const decay = ring * perMillisecond * varied(0.2);
  const burst = burstOf(contact * perMillisecond * varied(0.2));

  const samples = new Float32Array(Math.max(Math.ceil(DECAYS * decay), burst.length));
  for (const [index, multiple] of RESONANCES.entries()) {
    const gain = (0.7 + 0.25 * strength) ** index * varied(0.4);
    resonate(samples, burst, lowest * multiple * varied(0.04), decay / Math.sqrt(multiple), gain);
  }
  scaleTo(samples, 1);

  // Filters that hardly ring only colour the noise. One alone would leave a hiss on a thud.
  const middle = lowest * (1 + 0.3 * strength);
  const [coloured, noise] = [new Float32Array(burst.length), new Float32Array(burst.length)];
  resonate(coloured, burst, middle, 0.45 / middle, 1);
  resonate(noise, coloured, middle, 0.45 / middle, 1);
  scaleTo(noise, NOISE_SHARE);
  for (let at = 0; at < noise.length; at++) samples[at]! += noise[at]!;

  scaleTo(samples, level * strength);
  return samples;
}
