import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, it } from 'node:test';
import axe from 'axe-core';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { serve } from '../../scripts/lib/server.mjs';

const timeout = 120_000;
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const entries = Object.values(JSON.parse(read('storybook-static/index.json')).entries);

let browser, server, page, tools, complaints: string[];

before(async () => {
  server = await serve({ rootDir: root, injectWebSocket: false });
  browser = await launchBrowser();
});
after(async () => {
  await browser?.close();
  await server?.stop();
});

// Stories share a page, since loading Storybook takes longer than any of them. A failure may have spoilt it.
let spoilt = false;
afterEach(async () => {
  if (!spoilt) return;
  await page?.close();
  page = undefined;
});

async function openPreview() {
  page = await browser.newPage();
  page.setDefaultTimeout(timeout);
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' || /too many active webgl/i.test(message.text()))
      complaints.push(message.text());
  });
  await page.goto(`${server.origin}/storybook-static/iframe.html`);
  await page.waitForFunction('window.__STORYBOOK_PREVIEW__?.storyStoreValue');
  // The addon's own axe run would not wait for lazy chunks or for dice to land.
  await page.evaluate('__STORYBOOK_PREVIEW__.onUpdateGlobals({ globals: { a11y: { manual: true } } })');
  await page.evaluate(axe.source);
  tools = await page.evaluateHandle(`import('/test/stories/in-page.js')`);
}

async function settle() {
  await page.waitForNetworkIdle({ idleTime: 100 });
  await page.waitForFunction((tools) => tools.isStill(), { polling: 100 }, tools);
}

async function checkStory() {
  assert.ok(await page.$('#storybook-root *'), 'The story is empty.');
  assert.deepEqual(await tools.evaluate((tools) => tools.violations()), []);
}

async function checkDocs() {
  await page.waitForSelector('.docs-story[data-scheme]');
  for (const story of await page.$$('.docs-story')) {
    await story.scrollIntoView();
    await settle();
  }
  assert.ok(!(await page.$('#storybook-docs dice-tray[overlay]')), 'An overlay covers the page.');
}

for (const { id, type, title, name } of entries) {
  it(`${title}: ${name}`, { timeout: 2 * timeout }, async () => {
    complaints = [];
    spoilt = true;
    if (!page) await openPreview();
    // Without a GPU each 3D throw takes seconds, and it is the flat dice that a theme colours.
    const motion = title === 'Theming playground' ? 'reduce' : 'no-preference';
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: motion }]);
    assert.deepEqual(await tools.evaluate((tools, id, type) => tools.show(id, type), id, type), []);
    await settle();
    await (type === 'docs' ? checkDocs() : checkStory());
    assert.deepEqual(complaints, []);
    spoilt = false;
  });
}

it("the toolbar's choices reach the elements of a docs page", async () => {
  const docs = await browser.newPage();
  docs.setDefaultTimeout(timeout);
  const query = 'id=elements-dice-panel--docs&viewMode=docs&globals=scheme:dark;language:de;direction:rtl';
  await docs.goto(`${server.origin}/storybook-static/iframe.html?${query}`);
  const button = await docs.waitForSelector('dice-panel >>> ::-p-text(W20)');
  const look = await button.evaluate((button) => {
    const { colorScheme, direction } = getComputedStyle(document.querySelector('dice-panel'));
    return { colorScheme, direction, shown: button.checkVisibility() };
  });
  assert.deepEqual(look, { colorScheme: 'dark', direction: 'rtl', shown: true });
});

it('every element has a docs page', () => {
  const { modules } = JSON.parse(read('custom-elements.json'));
  const tags = modules.flatMap(({ declarations }) =>
    declarations.filter(({ tagName }) => tagName).map(({ tagName }) => `Elements/${tagName}`),
  );
  const pages = entries.filter(({ type, title }) => type === 'docs' && title.startsWith('Elements/'));
  assert.deepEqual(pages.map(({ title }) => title).sort(), tags.sort());
});
