// Retakes the pictures in docs/images/.
import { join } from 'node:path';
import { root } from './lib/run.mjs';
import { trayPictures } from './lib/tray-pictures.mjs';
import { screenshot } from './screenshot.mjs';

const presets = [
  { title: 'Longsword', spec: '1d8+3' },
  { title: 'Fireball', spec: '8d6' },
  { title: 'Stealth', spec: '1d20+7' },
  { title: 'Healing', spec: '2d4+2' },
];

/** A picture of one of the demo's panels, just after it rolled the given faces. */
function picture(name, selector, scheme, roll) {
  function stage(panel, presets, { spec, title, faces }) {
    // Leaves the picture's corners clear: a dark page would have a dark canvas.
    document.body.style.background = 'none';
    document.documentElement.style.colorScheme = 'light';
    panel.style.colorScheme = 'light dark';
    panel.presets = presets;
    return panel.roll(spec, { title, rng: { roll: () => faces.shift() } });
  }
  const output = join(root, `docs/images/${name}.png`);
  const prepare = (page) => page.$eval(selector, stage, presets, roll);
  return {
    page: 'demo/',
    output,
    selector,
    scheme,
    prepare,
    transparent: true,
    width: 1100,
    height: 900,
    scale: 1.5,
    wait: 2000,
  };
}

await screenshot(
  picture('panel-light', 'dice-panel', 'light', { title: 'Strength', spec: '4d6kh3', faces: [6, 2, 5, 4] }),
  picture('panel-dark', 'dice-panel', 'dark', { title: 'Stealth', spec: '1d20+7', faces: [20] }),
  picture('themed', '.parchment', 'light', { title: 'Sneak attack', spec: '1d8+2d6+3', faces: [7, 4, 5] }),
  ...trayPictures,
);
