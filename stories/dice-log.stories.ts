import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { html, withResult } from './markup.js';
import { press } from './play.js';

const withRolls = (script = '') => withResult('dice-log', { spec: '2d6+3' }, script);

const someRolls = html`
  <script type="module">
    const roller = document.querySelector('dice-result');

    await roller.roll('4d6kh3', { by: 'Wizard', title: 'Intelligence' });
    document.querySelector('dice-log').add({ by: 'Game master', title: 'Behind the screen' });
    await roller.roll('1d20+7 vs 15', { by: 'Ranger', title: 'Longbow' });
    await roller.roll('1d8+4 piercing + 2d6 fire', { by: 'Ranger', title: 'Damage' });
  </script>
`;

export default {
  title: 'Elements/dice-log',
  component: 'dice-log',
  argTypes: controls('dice-log'),
  render: withRolls(someRolls),
} satisfies Meta;

/** Press an entry to roll it again. */
export const Default: StoryObj = {};

/** A change is an entry of its own, and says what it was before. */
export const SymbolsAndChanges: StoryObj = {
  render: withRolls(html`
    <script type="module">
      const roller = document.querySelector('dice-result');

      await roller.roll('4d{hit,hit+hit,shield,blank,blank,blank}', { title: 'Attack' });
      await roller.roll('5d6');
      await roller.reroll([1, 3]);
      await roller.roll('1d20+5 vs 15', { title: 'Blessed' });
      await roller.extend('1d4');
    </script>
  `),
};

export const Empty: StoryObj = { render: withRolls() };

export const LastThree: StoryObj = { args: { max: 3 } };

/** After a click on Clear. */
export const JustCleared: StoryObj = { play: press('dice-log', '[part=clear]:enabled'), tags: ['!autodocs'] };

/** The history outlasts a reload, and reaches other tabs. */
export const Stored: StoryObj = { args: { 'storage-key': 'my-log' }, render: withRolls() };

export const Disabled: StoryObj = { args: { disabled: true } };
