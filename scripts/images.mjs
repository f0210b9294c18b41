// npm run docs:images -- [name ...]: retakes the named pictures in docs/images/ and demo/app/public/, or all of them.
import { basename, join } from 'node:path';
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
  function showRoll(panel, presets, { spec, title, faces }) {
    // Leaves the picture's corners clear: a dark page would have a dark canvas.
    document.body.style.background = 'none';
    document.documentElement.style.colorScheme = 'light';
    panel.style.colorScheme = 'light dark';
    panel.presets = presets;
    return panel.roll(spec, { title, rng: { roll: () => faces.shift() } });
  }
  const output = join(root, `docs/images/${name}.png`);
  const prepare = (page) => page.$eval(selector, showRoll, presets, roll);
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

function appIcon(name, selector, size) {
  const output = join(root, `demo/app/public/${name}-${size}.png`);
  return {
    page: 'scripts/lib/app-icons.html',
    output,
    selector,
    transparent: true,
    width: size,
    height: size,
  };
}

const pictures = [
  picture('panel-light', 'dice-panel', 'light', { title: 'Strength', spec: '4d6kh3', faces: [6, 2, 5, 4] }),
  picture('panel-dark', 'dice-panel', 'dark', { title: 'Stealth', spec: '1d20+7', faces: [20] }),
  picture('themed', '.parchment', 'light', { title: 'Sneak attack', spec: '1d8+2d6+3', faces: [7, 4, 5] }),
  ...trayPictures,
  ...[192, 512].map((size) => appIcon('icon', '#plain', size)),
  ...[180, 512].map((size) => appIcon('icon-maskable', '#maskable', size)),
];

const nameOf = ({ output }) => basename(output, '.png');
const known = pictures.map(nameOf);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no picture "${unknown}". The pictures are: ${known.join(', ')}.`);
await screenshot(...pictures.filter((shot) => chosen.includes(nameOf(shot))));
