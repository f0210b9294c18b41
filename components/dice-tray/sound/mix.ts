import type { Impact, SceneStyle, TrayDie } from '../scene-types.js';
import { strike } from './strike.js';
import { voicesOf } from './voices.js';

/** The impacts that begin in one stretch of a throw, each to the end of its sound. */
export interface Segment {
  /** Seconds from the start of the throw. */
  start: number;
  left: Float32Array<ArrayBuffer>;
  right: Float32Array<ArrayBuffer>;
}

/** A throw is mixed in segments this long, so that its start is heard while the rest is worked out. */
const SEGMENT_MS = 100;
/** More would take long enough to hold up a frame. */
const MOST_IN_SEGMENT = 24;
/** A throw of more impacts than this is turned down, so that many dice are fuller rather than louder. */
const MOST_AT_FULL_VOLUME = 50;
/** A die at a wall is still heard a little in the other ear. */
const STEREO_WIDTH = 0.75;

const RATTLE_MS = 320;
const MOST_IN_RATTLE = 16;
const ANY_DIE: TrayDie = { shape: 6, marks: [], target: 0, wave: 0 };

function segmentOf(impacts: readonly Impact[], style: SceneStyle, gain: number, rate: number): Segment {
  const first = impacts[0]!.delay;
  const strikes = impacts.flatMap((impact) =>
    voicesOf(impact, style).map((voice) => ({
      samples: strike(voice, impact.strength, rate),
      offset: Math.round(((impact.delay - first) / 1000) * rate),
      angle: ((1 + STEREO_WIDTH * impact.pan) * Math.PI) / 4,
    })),
  );
  const length = Math.max(...strikes.map(({ samples, offset }) => offset + samples.length));
  const [left, right] = [new Float32Array(length), new Float32Array(length)];
  for (const { samples, offset, angle } of strikes) {
    const toLeft = gain * Math.cos(angle);
    const toRight = gain * Math.sin(angle);
    for (let at = 0; at < samples.length; at++) {
      left[offset + at]! += toLeft * samples[at]!;
      right[offset + at]! += toRight * samples[at]!;
    }
  }
  return { start: first / 1000, left, right };
}

/** The sound of impacts that are in their order, a segment at a time. */
export function* mix(impacts: readonly Impact[], style: SceneStyle, rate: number): Generator<Segment> {
  const gain = Math.min(1, (MOST_AT_FULL_VOLUME / impacts.length) ** 0.3);
  for (let from = 0, to = 0; from < impacts.length; from = to) {
    const last = Math.min(from + MOST_IN_SEGMENT, impacts.length);
    while (to < last && impacts[to]!.delay < impacts[from]!.delay + SEGMENT_MS) to++;
    yield segmentOf(impacts.slice(from, to), style, gain, rate);
  }
}

/** Made-up impacts for dice that were not thrown. They come closer and softer, like those of dice that come to rest. */
export function rattleOf(dice: number): Impact[] {
  const length = Math.min(3 + 2 * dice, MOST_IN_RATTLE);
  return Array.from({ length }, (_, index) => {
    const share = index === 0 ? 0 : (index + 0.9 * Math.random()) / length;
    return {
      die: ANY_DIE,
      kind: dice > 1 && index > 0 && Math.random() < 0.5 ? 'die' : 'floor',
      strength: (0.75 - 0.55 * share) * (1 - 0.25 * Math.random()),
      delay: RATTLE_MS * share * (1.5 - 0.5 * share),
      pan: 0.8 * (Math.random() - 0.5),
    };
  });
}
