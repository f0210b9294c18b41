import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { blocks, element, firstRoll } from './markup.js';

export default {
  title: 'Elements/dice-panel',
  component: 'dice-panel',
  argTypes: controls('dice-panel'),
  args: { spec: '1d20+5', presets: '2d6+3; 4d6kh3; 8d6' },
  parameters: { wide: true },
  render: (args) => element('dice-panel', args),
} satisfies Meta;

/** The 3D code is fetched only for a panel that asks for it. */
export const WithTray: StoryObj = { args: { tray: true } };

export const Plain: StoryObj = {};

/** All that a player wants, on one screen. */
export const Full: StoryObj = { args: { full: true } };

/** One game's form, with the standard dice a tap away. */
export const OneGame: StoryObj = { args: { game: 'blades', spec: 'blades 2' } };

/** The player chooses among these. */
export const SomeGames: StoryObj = { args: { games: 'vampire genesys yearzero' } };

/** The controls change the next roll, whatever starts it, and then spring back. */
export const OneShot: StoryObj = { args: { 'one-shot': true, mixed: true } };

export const Rolled: StoryObj = {
  args: { spec: '4d6kh3' },
  render: (args) => blocks(element('dice-panel', args), firstRoll('dice-panel')),
};

/** The modifier applies to the standard dice, and advantage to a single d20. */
export const ModifierAndAdvantage: StoryObj = { args: { modifier: 3, advantage: 'advantage' } };

export const Pool: StoryObj = { args: { pool: true } };

/** Presets outlast a reload. */
export const Stored: StoryObj = { args: { 'storage-key': 'my-dice' } };

export const Disabled: StoryObj = { args: { disabled: true } };

/** The layout follows the room that the panel has, here 280 px. */
export const Sidebar: StoryObj = { args: { style: 'inline-size: 280px' } };

/** The elements follow `color-scheme`, whether it is set on them or on the page. */
export const Dark: StoryObj = { args: { style: 'color-scheme: dark' } };

/** They follow the nearest `lang` too, and fetch its words. */
export const German: StoryObj = { args: { lang: 'de' } };

export const RightToLeft: StoryObj = { args: { dir: 'rtl' } };

export const Themed: StoryObj = {
  args: { '--dice-accent': '#0b6b5d', '--dice-on-accent': '#fff', '--dice-radius': '4px' },
};

/** The player's dice until they choose others, with the button in the tray's corner. */
export const OwnLook: StoryObj = {
  args: { tray: true, spec: '3d6', texture: 'kintsugi', color: 'teal', pips: true, surface: 'felt' },
};

/** Without a tray, a roll rattles, and the button in the corner mutes it. */
export const WithSound: StoryObj = { args: { sound: true } };

export const WithOddsAndLog: StoryObj = { args: { odds: true, log: true, spec: '4d6kh3' } };
