import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { element, withResult } from './markup.js';
import { pressRoll } from './play.js';

export default {
  title: 'Elements/dice-odds',
  component: 'dice-odds',
  argTypes: controls('dice-odds'),
  render: (args) => element('dice-odds', args),
} satisfies Meta;

export const Default: StoryObj = { args: { spec: '4d6kh3' } };

/** For a game's text, it draws the verdicts. */
export const Verdicts: StoryObj = { args: { spec: 'blades 3' } };

/** Type in the field, and roll. The check in the spec is the target. */
export const Following: StoryObj = {
  render: withResult('dice-odds', { spec: '1d20+5 adv vs 15' }),
  play: pressRoll,
};

export const Target: StoryObj = { args: { spec: '8d6', target: 30 } };

export const AtLeast: StoryObj = {
  args: { spec: '1d20', compare: '2d20kh1; 2d20kl1', mode: 'at-least', target: 11 },
};

export const Compare: StoryObj = { args: { spec: '3d6', compare: '4d6kh3; 1d20' } };

/** The total has no upper end, so the thin tail is left out of the picture. */
export const Exploding: StoryObj = { args: { spec: '2d6!' } };

/** Each bar holds a range of totals. */
export const Binned: StoryObj = { args: { spec: '100d100' } };

export const Estimate: StoryObj = { args: { spec: '200d100!kh77*1d100' } };

/** The bars count one symbol, which the buttons choose. */
export const Symbols: StoryObj = { args: { spec: '4d{hit,hit+hit,shield,blank,blank,blank}', target: 3 } };

export const BadSpec: StoryObj = { args: { spec: '2d6+' } };
