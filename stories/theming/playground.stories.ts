import type { ArgTypes, Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { cssControl, elements } from '../controls.js';
import { road, wyrm } from '../samples.js';
import { declarations, themeCss } from './theme-css.js';
import { candy, ember, parchment, terminal } from './themes.js';
import './playground.css';

const properties = elements.flatMap(({ cssProperties = [] }) => cssProperties);

const argTypes: ArgTypes = {
  ...Object.fromEntries(properties.map((property) => [property.name, cssControl(property)])),
  'color-scheme': { control: 'inline-radio', options: ['light', 'dark', 'light dark'] },
  'font-family': { control: 'text' },
};

export default {
  title: 'Theming playground',
  tags: ['!autodocs'],
  argTypes,
  parameters: { layout: 'fullscreen', controls: { expanded: false, sort: 'alpha' } },
  render: (theme) => html`
    <div class="playground" style=${declarations(theme).join(' ')}>
      <div class="columns">
        <dice-panel id="themed" tray spec="4d6kh3 vs 12" presets="2d6+3; 8d6"></dice-panel>
        <div class="stack">
          <p class="prose"><dice-text>${wyrm}</dice-text></p>
          <dice-odds for="themed"></dice-odds>
          <dice-table source=${road}></dice-table>
        </div>
        <div class="stack">
          ${themeCss(theme)}
          <dice-log for="themed" max="4"></dice-log>
        </div>
      </div>
    </div>
  `,
  play: async ({ canvasElement }) => void (await canvasElement.querySelector('dice-panel')!.roll()),
} satisfies Meta;

export const Default: StoryObj = {};

export const Parchment: StoryObj = { args: parchment };

export const Ember: StoryObj = { args: ember };

export const Terminal: StoryObj = { args: terminal };

export const Candy: StoryObj = { args: candy };
