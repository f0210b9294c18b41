import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { html, withResult } from './markup.js';
import { press } from './play.js';

export default {
  title: 'Elements/dice-button-grid',
  component: 'dice-button-grid',
  argTypes: controls('dice-button-grid'),
  render: withResult('dice-button-grid', { spec: '2d6+3' }),
} satisfies Meta;

export const Default: StoryObj = {};

/** Quick clicks on a die add up to one roll. Here the pause that ends them is longer. */
export const LongPause: StoryObj = { args: { 'multi-click-delay': 1500 } };

/** Quick clicks on different dice make one roll too. */
export const Mixed: StoryObj = { args: { mixed: true, modifier: 2 } };

export const OtherDice: StoryObj = { args: { dice: '2 3 6 20 30 F' } };

export const SymbolDice: StoryObj = { args: { dice: '6 20 d{heads,tails} d{🍒,🍋,⭐}', pool: true } };

/** A name from `registerDie` may stand in the list. */
export const NamedDie: StoryObj = {
  args: { dice: '6 20 weather' },
  render: withResult(
    'dice-button-grid',
    { spec: '2d6+3' },
    html`
      <script type="module">
        import { registerDie } from './dice/dice-elements.js';

        registerDie('weather', { color: 'skyblue', faces: ['sun', 'sun', 'rain', 'storm'] });
      </script>
    `,
  ),
};

/** Dice gather until Roll is pressed. */
export const Pool: StoryObj = { args: { pool: true } };

const button = (place: number) => `[part~=button]:nth-of-type(${place})`;

/** After clicks on d6, d6 and d8. */
export const GatheredPool: StoryObj = {
  ...Pool,
  play: press('dice-button-grid', button(2), button(2), button(3)),
  tags: ['!autodocs'],
};

export const Disabled: StoryObj = { args: { disabled: true } };
