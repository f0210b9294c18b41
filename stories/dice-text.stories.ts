import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { element, html } from './markup.js';

export default {
  title: 'Elements/dice-text',
  component: 'dice-text',
  argTypes: controls('dice-text'),
  parameters: { wide: true },
  render: (args) => html`<p>${element('dice-text', args)}</p>`,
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

/** With `spec`, all the content is one button. `vars` gives `@dex` its value. */
export const Skills: StoryObj = {
  args: { spec: '1d20+@dex', 'roll-title': 'Stealth' },
  render: (args) => html`
    <p>${element('dice-text', args, 'Stealth')}</p>

    <script type="module">
      document.querySelector('dice-text').vars = { dex: 7 };
    </script>
  `,
};

/** A check shows whether it passed. */
export const Check: StoryObj = {
  args: { spec: '1d20+2 vs 15' },
  render: (args) => html`<p>${element('dice-text', args, 'Climb the tower')}</p>`,
};

/** Without content, the button shows its spec. */
export const SpecOnly: StoryObj = { args: { spec: '4d6kh3' } };
