import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inkOn, luminance } from '../../../components/dice-tray/scene/textures/colors.js';
import { legible } from '../../../components/dice-tray/scene/textures/extras/shared.js';

function contrastWithInk(body) {
  const levels = [body, inkOn(body)].map((color) => luminance(color) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

test('a tint of any lightness is deepened or paled until its numbers stand out', () => {
  for (let level = 0; level <= 1; level += 0.01) {
    for (const tint of [
      [level, level, level],
      [level, level / 2, 0],
      [0, level, level],
    ]) {
      assert.ok(contrastWithInk(legible(tint)) > 5.5, `${tint}`);
    }
  }
});

test('a light midtone is paled, a dark one deepened, and other tints are kept', () => {
  const change = (level) => Math.sign(legible([level, level, level])[0] - level);
  assert.deepEqual([0.05, 0.2, 0.34, 0.6].map(change), [0, -1, 1, 0]);
});
