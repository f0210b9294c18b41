import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { controls } from './controls.js';
import { element } from './support.js';

export default {
  title: 'Elements/dice-text',
  component: 'dice-text',
  argTypes: controls('dice-text'),
  render: (args) => element('dice-text', args),
} satisfies Meta;

/** Each roll in the prose becomes a button. Code and links are left alone. */
export const StatBlock: StoryObj = {
  args: { 'roll-title': 'Belfry Moth' },
  render: (args) =>
    element(
      'dice-text',
      args,
      html`
        <p><b>Proboscis.</b> <em>Melee Attack Roll:</em> +6. <em>Hit:</em> 11 (2d6 + 4) piercing damage.</p>
        <p>It glows for 1d4 × 10 minutes, which a macro would write as <code>1d4*10</code>.</p>
      `,
    ),
};

/** With `spec`, all the content is one button. */
export const Skills: StoryObj = {
  render: () => html`
    <dice-text spec="1d20+@dex" roll-title="Stealth" .vars=${{ dex: 7 }}>Stealth</dice-text>
    <dice-text spec="1d20+2 vs 15" roll-title="Climb">Climb the tower</dice-text>
  `,
};

/** Without content, the button shows its spec. */
export const SpecOnly: StoryObj = { args: { spec: '4d6kh3' } };
