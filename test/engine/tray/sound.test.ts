// Every strike is random, so these tests judge the median of many.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { impactsOf } from '../../../components/dice-tray/scene/play/timeline.js';
import { mix, rattleOf } from '../../../components/dice-tray/sound/mix.js';
import { voicesOf } from '../../../components/dice-tray/sound/voices.js';
import { registerTexture } from '../../../components/dice-tray/textures.js';
import { mixedThrow, recordingOf } from './mixed-throw.js';

const RATE = 48_000;
const MATERIALS = ['standard', 'kintsugi', 'marble', 'wood', 'metal', 'gem', 'galaxy', 'bone'];

const styleOf = ({ texture = 'standard', surface = undefined } = {}) => ({
  surface,
  lookOf: () => ({ texture }),
});
const impactOf = ({ shape = 6, kind = 'die', strength = 0.7, delay = 0, pan = 0 } = {}) => {
  return { die: { shape }, kind, strength, delay, pan };
};

function rendered(impacts, style = styleOf(), channel = 'left') {
  const passages = [...mix(impacts, style, RATE)];
  const offsetOf = ({ start }) => Math.round(start * RATE);
  const samples = new Float32Array(Math.max(...passages.map((each) => offsetOf(each) + each.left.length)));
  for (const passage of passages) {
    passage[channel].forEach((value, at) => (samples[offsetOf(passage) + at] += value));
  }
  return samples;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const energyOf = (samples) => sum(samples.map((value) => value * value));
const peakOf = (samples) => samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);

/** The power in each band of 50 Hz up to 12 kHz, by Goertzel's algorithm. */
function spectrumOf(samples) {
  return Array.from({ length: 240 }, (_, band) => {
    const pull = 2 * Math.cos((2 * Math.PI * band * 50) / RATE);
    let last = 0;
    let before = 0;
    for (let at = 0; at < samples.length; at++) {
      const value = samples[at] + pull * last - before;
      before = last;
      last = value;
    }
    return last * last + before * before - pull * last * before;
  });
}

function measure(samples) {
  const spectrum = spectrumOf(samples);
  const centroid = sum(spectrum.map((power, band) => power * band * 50)) / sum(spectrum);
  const energy = energyOf(samples);
  let heard = 0;
  return {
    centroid,
    /** How wide its spectrum is, against its middle. That of a beep is nearly 0. */
    spread: Math.sqrt(
      sum(spectrum.map((power, band) => power * ((band * 50) / centroid - 1) ** 2)) / sum(spectrum),
    ),
    /** Milliseconds until nine tenths of its energy are spent. */
    decay: (samples.findIndex((value) => (heard += value * value) > 0.9 * energy) / RATE) * 1000,
    peak: peakOf(samples),
  };
}

function typical(settings) {
  const takes = Array.from({ length: 41 }, () => measure(rendered([impactOf(settings)], styleOf(settings))));
  const median = (key) => takes.map((take) => take[key]).sort((a, b) => a - b)[20];
  return Object.fromEntries(Object.keys(takes[0]).map((key) => [key, median(key)]));
}

function assertWithin(value, least, most, name) {
  assert.ok(value >= least && value <= most, `${name} is ${value}, not from ${least} to ${most}`);
}

test('die on die is a click of a few milliseconds at 2 to 6 kHz, in which only metal rings on', () => {
  for (const texture of MATERIALS) {
    const { centroid, decay, spread } = typical({ texture });
    assertWithin(centroid, 2000, 6000, `The centroid of ${texture}`);
    assertWithin(decay, ...(texture === 'metal' ? [14, 35] : [1, 13]), `The decay of ${texture}`);
    assertWithin(spread, 0.12, 1, `The spread of ${texture}`);
  }
});

test('die on floor is a low, dead thud, which is duller on felt than on wood', () => {
  const [felt, plain, none, wood] = ['felt', undefined, 'none', 'wood'].map((surface) =>
    typical({ kind: 'floor', surface }),
  );
  for (const { centroid, decay, spread } of [felt, plain, none, wood]) {
    assertWithin(centroid, 200, 1500, 'The centroid');
    assertWithin(decay, 2, 15, 'The decay');
    assertWithin(spread, 0.4, 4, 'The spread');
  }
  assert.ok(felt.centroid * 1.5 < wood.centroid);
  assert.ok(typical({ kind: 'wall' }).centroid > plain.centroid);
});

test('each material and the coin has a voice of its own, on the floor too', () => {
  const all = [...MATERIALS.map((texture) => ({ texture })), { shape: 2 }];
  for (const kind of ['die', 'floor']) {
    const voices = all.map((each) => voicesOf(impactOf({ ...each, kind }), styleOf(each)).at(-1));
    const differ = (a, b) => Math.max(a / b, b / a) > 1.12;
    for (const [index, one] of voices.entries()) {
      for (const other of voices.slice(0, index)) {
        assert.ok(differ(one.pitch, other.pitch) || differ(one.ring, other.ring));
      }
    }
  }
  assert.ok(typical({ texture: 'wood' }).centroid * 1.4 < typical({ texture: 'gem' }).centroid);
  assert.ok(typical({ shape: 2 }).decay > 30);
});

test('a harder impact is louder, and is heard from its side', () => {
  const ratio = typical({ strength: 0.8 }).peak / typical({ strength: 0.2 }).peak;
  assertWithin(ratio, 3.9, 4.1, 'The ratio of peaks');
  const [left, middle, right] = [-1, 0, 1].map((pan) => {
    const [passage] = mix([impactOf({ pan })], styleOf(), RATE);
    return energyOf(passage.left) / energyOf(passage.right);
  });
  assert.ok(left > 10 && right < 0.1);
  assertWithin(middle, 0.99, 1.01, 'The balance in the middle');
});

test('each impact sounds at its moment, with silence between', () => {
  const delays = [40, 95.5, 700];
  const samples = rendered(delays.map((delay) => impactOf({ delay })));
  const between = (from, to) => peakOf(samples.subarray((from * RATE) / 1000, (to * RATE) / 1000));
  for (const delay of delays) {
    assert.equal(between(delay - 30, delay), 0);
    assert.ok(between(delay, delay + 2) > 0.1);
  }
});

test('no two impacts are alike', () => {
  const takes = Array.from({ length: 20 }, () => rendered([impactOf()]).subarray(0, 400));
  const likeness = (a, b) => sum(a.map((value, at) => value * b[at])) / Math.sqrt(energyOf(a) * energyOf(b));
  const pairs = takes.flatMap((one, index) => takes.slice(0, index).map((other) => likeness(one, other)));
  assert.ok(Math.max(...pairs) < 0.99);
  assert.ok(sum(pairs.map(Math.abs)) / pairs.length < 0.4);
});

test('100 dice stay under full scale even before the limiter, and are fuller than 5', () => {
  const [few, many] = [5, 100].map((count) => {
    const thrown = mixedThrow(count);
    const { tracks, duration } = recordingOf(thrown);
    const timeline = {
      seconds: duration,
      animatedDice: tracks.map((track) => ({ track, die: { shape: 6 } })),
    };
    return impactsOf(timeline, { x: 0, z: 0, ...thrown.tray }, duration * 1000);
  });
  for (const style of [styleOf(), styleOf({ texture: 'metal', surface: 'wood' })]) {
    const samples = rendered(many, style);
    assertWithin(peakOf(samples), 0.2, 1, 'The peak');
    assertWithin(energyOf(samples) / energyOf(rendered(few, style)), 1.2, 15, 'The ratio of energies');
  }
});

test('a rattle is short, whatever the number of dice', () => {
  for (const count of [1, 4, 100]) {
    const samples = rendered(rattleOf(count));
    assertWithin(samples.length / RATE, 0.2, 0.4, 'Its length');
    assertWithin(peakOf(samples), 0.1, 1, 'Its peak');
  }
  assert.ok(rattleOf(1).every(({ kind }) => kind === 'floor'));
});

test('a registered texture sounds by its finish, and an unknown name like the standard', () => {
  const voices = (settings) => voicesOf(impactOf({ kind: 'floor' }), styleOf(settings));
  registerTexture('brass', { finish: 'metal' });
  registerTexture('plain', {});
  assert.deepEqual(voices({ texture: 'brass' }), voices({ texture: 'metal' }));
  assert.deepEqual(voices({ texture: 'plain' }), voices());
  assert.deepEqual(voices({ texture: 'constructor', surface: 'toString' }), voices());
  // A host's own texture wins over the built-in one of its name.
  registerTexture('gem', { finish: 'metal' });
  assert.deepEqual(voices({ texture: 'gem' }), voices({ texture: 'metal' }));
});
