import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { road, wyrm } from './samples.js';
import { inside } from './support.js';

// The live parts of introduction.mdx.
export default { title: 'Introduction', tags: ['!autodocs', '!dev'] } satisfies Meta;

export const Panel: StoryObj = {
  render: () => html`<dice-panel tray spec="1d20+2d6+1d8" presets="2d6+3; 4d6kh3; 8d6"></dice-panel>`,
  play: async ({ canvasElement }) => {
    await inside(canvasElement, 'dice-panel', 'dice-tray');
    void canvasElement.querySelector('dice-panel')!.roll();
  },
};

export const Prose: StoryObj = { render: () => html`<p class="prose"><dice-text>${wyrm}</dice-text></p>` };

export const Table: StoryObj = { render: () => html`<dice-table source=${road}></dice-table>` };

export const Odds: StoryObj = {
  render: () => html`
    <div class="columns">
      <div class="stack">
        <dice-result id="ability" spec="4d6kh3"></dice-result>
        <dice-log for="ability" max="3"></dice-log>
      </div>
      <dice-odds for="ability"></dice-odds>
    </div>
  `,
  play: async ({ canvasElement }) => void (await canvasElement.querySelector('dice-result')!.roll()),
};
