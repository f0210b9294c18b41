import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { blocks, element, firstRoll, html } from './markup.js';
import { road, wyrm } from './samples.js';

// The live parts of introduction.mdx.
export default {
  title: 'Introduction',
  tags: ['!autodocs', '!dev'],
  parameters: { wide: true },
} satisfies Meta;

export const Panel: StoryObj = {
  render: () => html`<dice-panel full spec="1d20+2d6+1d8" presets="2d6+3; 4d6kh3; 8d6"></dice-panel>`,
};

export const Prose: StoryObj = { render: () => element('dice-text', {}, wyrm) };

export const Table: StoryObj = { render: () => element('dice-table', { source: road }) };

const pieces = html`
  <dice-result id="ability" spec="4d6kh3"></dice-result>
  <dice-odds for="ability"></dice-odds>
  <dice-log for="ability" max="3"></dice-log>
`;

export const Odds: StoryObj = {
  parameters: { wide: false },
  render: () => blocks(pieces, firstRoll('dice-result')),
};
