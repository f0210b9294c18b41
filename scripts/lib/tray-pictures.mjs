// The pictures of 3D dice in docs/images/, as shots for screenshot().
import { join } from 'node:path';
import { root } from './run.mjs';

const shapes = [2, 4, 6, 8, 10, 12, 20];
const damageTypes =
  'acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder'.split(
    ' ',
  );
const thrownDice = [
  { sides: 4, face: 4 },
  { sides: 6, face: 5 },
  { sides: 8, face: 8 },
  { sides: 10, face: 7 },
  { sides: 12, face: 11 },
  { sides: 20, face: 20 },
];

/** The examples in docs/textures.md. */
const examples = {
  jade: { color: '#0b6b4f', pattern: 'marble' },
  granite: { color: '#3b3b42', finish: 'matte', pattern: 'speckles' },
  lava: { color: '#1c1412', pattern: 'cracks', patternColor: 'orangered', patternFinish: 'glow' },
  tiger: { color: 'darkorange', pattern: 'stripes', patternColor: '#201008' },
  checks: {
    color: 'navy',
    patternColor: 'gold',
    patternFinish: 'metal',
    pattern: {
      glsl: 'float pattern(vec3 p) { vec3 wave = sin(p * 9.0); return smoothstep(-0.02, 0.02, wave.x * wave.y * wave.z); }',
    },
  },
};

function picture(name, scheme, show, ...subjects) {
  return {
    page: 'scripts/lib/tray-gallery.html',
    output: join(root, `docs/images/${name}.png`),
    script: `await ${show}(...${JSON.stringify(subjects)})`,
    selector: 'main',
    scheme,
    transparent: true,
    width: 1100,
    scale: 1.5,
    wait: 0,
  };
}

function throwPicture(name, scheme, texture, seed, moment) {
  const dice = thrownDice.map((die) => ({ ...die, look: { texture } }));
  const subject = { dice, seed, moment, width: 660, height: 380 };
  return { ...picture(name, scheme, 'showThrow', subject), scale: 2 };
}

const textures = ['standard', 'kintsugi', 'debug'].flatMap((texture) =>
  shapes.map((sides) => ({ sides, look: { texture } })),
);
const damage = damageTypes.map((type, index) => ({
  sides: [20, 6, 12][index % 3],
  look: { damage: type },
  caption: type,
}));
const registered = Object.entries(examples).map(([texture, definition]) => ({
  sides: 12,
  look: { texture },
  definition,
  caption: texture,
}));

const materials = Object.entries({
  marble: '#0d5c3d',
  wood: '#d9b382',
  metal: '#e8b23a',
  gem: '#c2113a',
  galaxy: '#0a84d6',
  bone: '#7a1f1a',
});
const extras = [
  ...materials.map(([texture]) => ({
    sides: texture === 'gem' ? 10 : 20,
    look: { texture },
    caption: texture,
  })),
  ...materials.map(([texture, color], index) => ({
    sides: 6,
    face: index + 1,
    look: { texture, color, pips: true },
  })),
];
const trays = [
  { surface: 'felt', texture: 'marble' },
  { surface: 'wood', texture: 'gem' },
];

export const trayPictures = [
  throwPicture('tray-kintsugi', 'light', 'kintsugi', 'g', 4000),
  throwPicture('tray-throw', 'light', 'standard', 'a', 560),
  picture('tray-textures', 'light', 'showDice', textures),
  picture('tray-materials', 'dark', 'showDice', extras, { columns: 6 }),
  { ...picture('tray-surfaces', 'light', 'showTrays', trays), scale: 1.25 },
  picture('tray-damage', 'dark', 'showDice', damage),
  picture('tray-registered', 'light', 'showDice', registered),
];
