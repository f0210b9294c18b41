import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { damageTypes } from '../src/words/damage-types.js';
import { controls } from './controls.js';
import { html, withResult } from './markup.js';
import { pressRoll } from './play.js';

const everyShape = '1d2+1d4+1d6+1d8+1d10+1d12+1d20+1d100';

const rolling = (spec: string, script = '') => withResult('dice-tray', { spec }, script);

export default {
  title: 'Elements/dice-tray',
  component: 'dice-tray',
  argTypes: controls('dice-tray'),
  render: rolling(everyShape),
  play: pressRoll,
} satisfies Meta;

/** Press the large button, and the waiting dice are thrown. */
export const Default: StoryObj = {};

/** The dice of the spec wait. Flick them, or tap the floor. */
export const Throwable: StoryObj = {
  args: { throwable: true },
  render: rolling('2d6+1d20'),
  play: () => {},
};

/** After a roll, tap the dice to hold, and flick the others. */
export const Pick: StoryObj = {
  args: { throwable: true },
  render: withResult('dice-tray', { spec: '5d6', pick: 'hold' }),
};

const otherPlayers = html`
  <div><button id="others">Let the others roll</button></div>

  <script type="module">
    import { DiceSpec } from './dice/dice-elements.js';

    const roller = document.querySelector('dice-result');
    const others = new DiceSpec(); // It stands in for their pages.

    document.querySelector('#others').addEventListener('click', async () => {
      await roller.show(await others.roll('1d20', { by: 'Mira' }));
      await roller.show(await others.roll('2d8', { by: 'Tomasz' }));
    });
  </script>
`;

/** Each player's dice have a name by them. Those of the others leave after half a minute. */
export const Players: StoryObj = {
  render: withResult('dice-tray', { spec: '2d6', 'roll-by': 'Ana' }, otherPlayers),
};

/** A material, its tint, dots on the d6, a floor, and the sound of each impact. */
export const LookAndSound: StoryObj = {
  args: { texture: 'marble', color: 'teal', pips: true, surface: 'wood', sound: true },
  render: rolling('3d6+1d20'),
};

const lava = html`
  <script type="module">
    import { registerTexture } from './dice/dice-elements.js';

    registerTexture('lava', { color: '#1c1412', pattern: 'cracks', patternColor: 'orangered' });
  </script>
`;

/** A tray names the texture that a script registers. */
export const OwnTexture: StoryObj = {
  args: { texture: 'lava' },
  argTypes: { texture: { control: false } },
  render: rolling('2d12+1d20', lava),
};

export const Kintsugi: StoryObj = { args: { texture: 'kintsugi' } };

/** Faces, edges and corners are marked, for checking a shape of your own. */
export const Debug: StoryObj = { args: { texture: 'debug' } };

export const DamageTypes: StoryObj = {
  render: rolling(damageTypes.map((type) => `1d8[${type}]`).join('+')),
};

/** A label that names a colour gets it, and any other takes the next free one. */
export const Labels: StoryObj = {
  args: { texture: 'kintsugi', 'keep-texture': 'other' },
  render: rolling('2d6 crimson + 2d6 navy + 1d4 bless'),
};

/** Rerolls and explosions come in later waves, and dice that do not count fade. */
export const Waves: StoryObj = { render: rolling('6d4r1!kh4') };

/** Words and emoji are fitted to the faces of each shape. */
export const Symbols: StoryObj = {
  render: rolling('d{heads,tails} + 2d{🍒,🍋,⭐} + 2d{hit,hit+hit,shield,blank,blank,blank}'),
};

const rerollLowDice = html`
  <div><button id="reroll">Reroll all below 5</button></div>

  <script type="module">
    const roller = document.querySelector('dice-result');

    document.querySelector('#reroll').addEventListener('click', async () => {
      const { dice } = roller.result ?? (await roller.roll());
      const low = dice.flatMap(({ face, kept }, index) => (kept && face < 5 ? [index] : []));
      await (low.length > 0 ? roller.reroll(low) : roller.roll());
    });
  </script>
`;

/** In a reroll the other dice stay where they lie. */
export const Reroll: StoryObj = { render: rolling('5d6', rerollLowDice) };

export const ManyDice: StoryObj = { render: rolling('120d6') };

/** The dice fall on the page itself, which stays usable beneath them. */
export const Overlay: StoryObj = {
  args: { overlay: true },
  render: rolling('2d20kh1'),
  tags: ['!autodocs'],
};
