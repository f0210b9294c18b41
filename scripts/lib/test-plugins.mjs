// The test runner's plugins, for what the element tests cannot do from inside a page.
import { build } from 'esbuild';
import { root } from './run.mjs';

const devToolsSessions = new WeakMap();

/** Sends a command of Chromium's DevTools protocol. A page keeps one session, which holds its touch and its media. */
async function sendToDevTools(page, method, parameters) {
  if (!devToolsSessions.has(page)) devToolsSessions.set(page, await page.createCDPSession());
  await devToolsSessions.get(page).send(method, parameters);
}

// Puppeteer's own touchscreen cannot cancel a touch.
function touchByDevTools(page, { type, position }) {
  const touchPoints = position ? [{ x: position[0], y: position[1] }] : [];
  return sendToDevTools(page, 'Input.dispatchTouchEvent', { type, touchPoints });
}

const touchByWebDriver = (page, { type, position = [] }) => page.touchscreen[type](...position);

/** Gives browser tests a real finger. Its client is test/elements/support/touch.ts. */
export function touchPlugin() {
  return {
    name: 'touch-command',
    async executeCommand({ command, payload, session: { browser, id } }) {
      if (command !== 'touch') return undefined;
      const touch = browser.name === 'Chrome' ? touchByDevTools : touchByWebDriver;
      for (const step of payload) await touch(browser.getPage(id), step);
      return true;
    },
  };
}

/** Lets browser tests turn forced colours on and off, which the runner's own `emulateMedia` cannot under Puppeteer. */
export function forcedColorsPlugin() {
  return {
    name: 'forced-colors-command',
    async executeCommand({ command, payload, session: { browser, id } }) {
      if (command !== 'forced-colors') return undefined;
      const features = [{ name: 'forced-colors', value: payload }];
      await sendToDevTools(browser.getPage(id), 'Emulation.setEmulatedMedia', { features });
      return true;
    },
  };
}

/** Gives browser tests `import … from 'react'`. React ships as CommonJS, which a browser cannot import. */
export function reactPlugin() {
  const path = '/react.bundle.js';
  const contents = `
    export { createElement } from 'react';
    export { flushSync } from 'react-dom';
    export { createRoot } from 'react-dom/client';`;

  return {
    name: 'react-bundle',
    resolveImport: ({ source }) => (source === 'react' ? path : undefined),
    async serve(context) {
      if (context.path !== path) return undefined;
      const { outputFiles } = await build({
        stdin: { contents, resolveDir: root },
        bundle: true,
        format: 'esm',
        minify: true,
        write: false,
      });
      return outputFiles[0].text;
    },
  };
}
