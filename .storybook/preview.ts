import { setCustomElementsManifest, type Preview, type StoryContext } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json' with { type: 'json' };
import { hideIdleControls } from '../stories/idle-controls.js';
import { logEvents } from './actions.js';
import { renderToCanvas, sourceOf } from './source.js';
import { applyToolbar, globalTypes } from './toolbar.js';
import './preview.css';

setCustomElementsManifest(manifest);

export default {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true },
    docs: {
      // Each element's page takes its table from stories/controls.ts.
      extractArgTypes: () => ({}),
      codePanel: true,
      source: { transform: (_: string, context: StoryContext) => sourceOf(context) },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Theming playground',
          'Elements',
          [
            'dice-panel',
            'dice-result',
            'dice-tray',
            'dice-game',
            'dice-text',
            'dice-table',
            'dice-odds',
            'dice-log',
            'dice-button-grid',
            'dice-custom-grid',
            'dice-spec',
          ],
        ],
      },
    },
  },
  globalTypes,
  initialGlobals: { scheme: 'light', language: 'en', direction: 'ltr' },
  argTypesEnhancers: [hideIdleControls],
  renderToCanvas,
  decorators: [logEvents, applyToolbar],
} satisfies Preview;
