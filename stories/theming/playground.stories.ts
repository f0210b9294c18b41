import type { ArgTypes, Meta, StoryObj } from '@storybook/web-components-vite';
import { cssControl, elements } from '../controls.js';
import { blocks, element, firstRoll, html } from '../markup.js';
import { road, wyrm } from '../samples.js';
import { candy, ember, parchment, terminal, type Theme } from './themes.js';

const properties = elements.flatMap(({ cssProperties = [] }) => cssProperties);

const argTypes: ArgTypes = {
  ...Object.fromEntries(properties.map((property) => [property.name, cssControl(property)])),
  'color-scheme': { control: 'inline-radio', options: ['light', 'dark', 'light dark'] },
  'font-family': { control: 'text' },
};

function themeStyle(theme: Theme): string {
  const declarations = Object.entries(theme).flatMap(([name, value]) => (value ? `${name}: ${value};` : []));
  const lines = declarations.join('\n    ') || '/* Change a control. */';
  return `<style>\n  :root {\n    ${lines}\n  }\n</style>`;
}

const samplePage = html`
  <style>
    :root {
      background: var(--dice-surface, Canvas);
      color: var(--dice-text, CanvasText);
    }
    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
      gap: 16px;
      align-items: start;
    }
    .column {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }
  </style>

  <div class="columns">
    <dice-panel id="out" tray spec="4d6kh3 vs 12" presets="2d6+3; 8d6"></dice-panel>
    <div class="column">
      ${element('dice-text', {}, wyrm)}
      <dice-odds for="out"></dice-odds>
      <dice-log for="out" max="4"></dice-log>
    </div>
    <div class="column">
      <dice-game for="out" game="blades"></dice-game>
      ${element('dice-table', { source: road })}
    </div>
  </div>
`;

// The theme is the first rule in the Code tab.
export default {
  title: 'Theming playground',
  tags: ['!autodocs'],
  argTypes,
  parameters: { wide: true, controls: { expanded: false, sort: 'alpha' } },
  render: (theme) => blocks(themeStyle(theme), samplePage, firstRoll('dice-panel')),
} satisfies Meta;

export const Default: StoryObj = {};

export const Parchment: StoryObj = { args: parchment };

export const Ember: StoryObj = { args: ember };

export const Terminal: StoryObj = { args: terminal };

export const Candy: StoryObj = { args: candy };
