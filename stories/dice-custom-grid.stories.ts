import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { html, withResult } from './markup.js';
import { press } from './play.js';

const presets = [
  { spec: '1d8+3', title: 'Longsword' },
  { spec: '8d6', title: 'Fireball' },
  { spec: '4d6kh3' },
];

export default {
  title: 'Elements/dice-custom-grid',
  component: 'dice-custom-grid',
  argTypes: controls('dice-custom-grid'),
  args: { presets: JSON.stringify(presets) },
  render: withResult('dice-custom-grid', { spec: '2d6+3' }),
} satisfies Meta;

export const Default: StoryObj = {};

/** A click on an empty button saves the roller's spec there. */
export const Empty: StoryObj = { args: { presets: '', size: 4 } };

/** Hold a button to watch it fill. */
export const SlowLongPress: StoryObj = { args: { 'long-press-delay': 2000 } };

/** An empty button has just taken the roller's spec, and offers a name. */
export const JustSaved: StoryObj = {
  play: press('dice-custom-grid', '[part~=button]:last-of-type'),
  tags: ['!autodocs'],
};

export const Editing: StoryObj = { play: press('dice-custom-grid', '[part~=edit]'), tags: ['!autodocs'] };

/** One set for each character. The footer names the one on show. */
export const Sets: StoryObj = {
  args: { sets: true, 'first-set-name': 'Mira' },
  render: withResult(
    'dice-custom-grid',
    { spec: '2d6+3' },
    html`
      <script type="module">
        document.querySelector('dice-custom-grid').presetSets = [
          { name: 'Tomasz', presets: [{ spec: '1d12+4', title: 'Greataxe' }] },
        ];
      </script>
    `,
  ),
};

/** Changes outlast a reload, and reach other tabs. */
export const Stored: StoryObj = { args: { 'storage-key': 'my-rolls' } };

export const Disabled: StoryObj = { args: { disabled: true } };
