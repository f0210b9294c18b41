import type { Decorator } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import { elements } from '../stories/controls.js';

const types = new Set(elements.flatMap(({ events = [] }) => events.map(({ name }) => name)));

function log(event: Event): void {
  const { roller, ...detail } = (event as CustomEvent).detail;
  // The panel would try to copy a whole element.
  action(event.type)(roller ? { ...detail, roller: `<${roller.localName}>` } : detail);
}

/** Sends every event that the manifest names to the Actions panel. */
export const logEvents: Decorator = (story, { canvasElement }) => {
  for (const type of types) canvasElement.addEventListener(type, log);
  return story();
};
