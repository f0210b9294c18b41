import { aTimeout, expect } from '@open-wc/testing';
import { pageWith } from './support/frames.js';
import { until } from './support/grid-harness.js';

const TRAY = `<script>errors = []; addEventListener('dice-error', ({ detail }) => errors.push(detail.error.reason));</script>
  <script type="module" src="/components/dice-tray/define.ts"></script>
  <dice-tray texture="lava"></dice-tray>`;

const REGISTER = `import { registerTexture } from '/components/dice-tray/define.ts';
  registerTexture('lava', { color: 'orangered' });`;

const errorIn = ({ document }) =>
  document.querySelector('dice-tray').shadowRoot.querySelector('[part=error]');

describe('a texture that is named before it is registered', () => {
  it('is no error if a later script of the page registers it', async () => {
    const page = await pageWith('dice-tray', `${TRAY}<script type="module">${REGISTER}</script>`);
    await aTimeout(300);
    expect([[...page.errors], errorIn(page)]).to.eql([[], null]);
  });

  it('is reported once the page has loaded, until it is registered', async () => {
    const page = await pageWith('dice-tray', TRAY);
    await until(() => errorIn(page));
    const script = Object.assign(page.document.createElement('script'), { type: 'module', text: REGISTER });
    page.document.body.append(script);
    await until(() => !errorIn(page));
    expect([...page.errors]).to.eql(['option.texture']);
  });
});
