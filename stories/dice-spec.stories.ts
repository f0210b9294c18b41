import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { controls } from './controls.js';
import { element } from './support.js';

function showFields(event: Event): void {
  const story = (event.target as Element).closest('.stack')!;
  const { spec, count, sides, modifier, keep, subset } = story.querySelector('dice-spec')!;
  const fields = {
    spec,
    count,
    sides,
    modifier,
    keep,
    subset,
    total: (event as CustomEvent).detail.result?.total,
  };
  story.querySelector('pre')!.textContent = JSON.stringify(fields, null, 2);
}

function rollSpec(event: Event): void {
  // A bad spec is reported by `dice-error`.
  (event.target as Element)
    .closest('.stack')!
    .querySelector('dice-spec')!
    .roll()
    .catch(() => {});
}

export default {
  title: 'Elements/dice-spec',
  component: 'dice-spec',
  argTypes: controls('dice-spec'),
  render: (args) => html`
    <div class="stack" @dice-roll=${showFields} @dice-error=${showFields}>
      ${element('dice-spec', args)}
      <p><button @click=${rollSpec}>Roll, and show the fields</button></p>
      <pre></pre>
    </div>
  `,
  play: ({ canvasElement }) => canvasElement.querySelector('button')!.click(),
} satisfies Meta;

/** The element draws nothing: the button and the text are the story's own. */
export const Classic: StoryObj = { args: { spec: '4d6+2u3' } };

/** Any notation rolls, but only a classic spec has fields. */
export const NotClassic: StoryObj = { args: { spec: '2d6+1d4' } };

/** The same seed gives the same rolls. */
export const Seeded: StoryObj = { args: { spec: '3d6', seed: 'dragon' } };
