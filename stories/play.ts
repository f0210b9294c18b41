// A play function only presses what a player would. All that a story needs in order to work is in its markup.

import type { StoryObj } from '@storybook/web-components-vite';
import { waitFor } from 'storybook/test';

function inside(canvas: HTMLElement, tag: string, selector: string): Promise<HTMLElement> {
  return waitFor(
    () => {
      const found = canvas.querySelector(tag)?.shadowRoot?.querySelector<HTMLElement>(selector);
      if (!found) throw new Error(`<${tag}> has no ${selector}.`);
      return found;
    },
    { timeout: 30_000 },
  );
}

/** Presses buttons in an element's shadow root, each as soon as it is there. */
export function press(tag: string, ...selectors: string[]): StoryObj['play'] {
  return async ({ canvasElement }) => {
    for (const selector of selectors) (await inside(canvasElement, tag, selector)).click();
  };
}

export const pressRoll = press('dice-result', '[part~=roll]');
