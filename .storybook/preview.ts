import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import '../components/index.js';
import manifest from '../custom-elements.json' with { type: 'json' };
import { logEvents } from './actions.js';
import './preview.css';

setCustomElementsManifest(manifest);

export default {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true },
    options: { storySort: { order: ['Elements', ['dice-panel', 'dice-result']] } },
  },
  globalTypes: {
    scheme: {
      toolbar: { title: 'Colour scheme', icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true },
    },
    direction: {
      toolbar: { title: 'Direction', icon: 'transfer', items: ['ltr', 'rtl'], dynamicTitle: true },
    },
  },
  initialGlobals: { scheme: 'light', direction: 'ltr' },
  decorators: [
    logEvents,
    (story, { canvasElement, globals, viewMode }) => {
      // A docs page holds many stories, and keeps its own look around them.
      const frame =
        viewMode === 'docs' ? (canvasElement.closest('.docs-story') ?? canvasElement) : document.body;
      frame.setAttribute('data-scheme', globals.scheme);
      frame.setAttribute('dir', globals.direction);
      return story();
    },
  ],
} satisfies Preview;
