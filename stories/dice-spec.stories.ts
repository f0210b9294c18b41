import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { blocks, element, html } from './markup.js';

const ownControls = html`
  <div><button id="roll">Roll, and show the fields</button></div>
  <pre id="fields"></pre>

  <script type="module">
    const dice = document.querySelector('dice-spec');
    const output = document.querySelector('#fields');

    document.querySelector('#roll').addEventListener('click', async () => {
      try {
        const { total } = await dice.roll();
        const { spec, count, sides, modifier, keep, subset } = dice;
        output.textContent = JSON.stringify({ total, spec, count, sides, modifier, keep, subset }, null, 2);
      } catch (error) {
        output.textContent = error.message;
      }
    });
  </script>
`;

export default {
  title: 'Elements/dice-spec',
  component: 'dice-spec',
  argTypes: controls('dice-spec'),
  render: (args) => blocks(element('dice-spec', args), ownControls),
  play: ({ canvasElement }) => canvasElement.querySelector('button')!.click(),
} satisfies Meta;

/** The element draws nothing: the button and the text are the page's own. */
export const Classic: StoryObj = { args: { spec: '4d6+2u3' } };

/** Any notation rolls, but only a classic spec has fields. */
export const NotClassic: StoryObj = { args: { spec: '2d6+1d4' } };

/** The same seed gives the same rolls. */
export const Seeded: StoryObj = { args: { spec: '3d6', seed: 'dragon' } };
