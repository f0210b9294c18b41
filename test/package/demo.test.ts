import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import axe from 'axe-core';
import { pages } from '../../demo/shared/pages.js';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { serve } from '../../scripts/lib/server.mjs';

let browser, server;
before(async () => {
  server = await serve();
  browser = await launchBrowser();
});
after(async () => {
  await browser?.close();
  await server?.stop();
});

async function open(path: string, scheme = 'light') {
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.setViewport({ width: 280, height: 700 });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
  await page.goto(`${server.origin}/demo/${path}`, { timeout: 120_000 });
  return { page, complaints };
}

for (const { path, title } of pages) {
  for (const scheme of ['light', 'dark']) {
    it(`the demo page "${title}" is accessible, quiet and fits 280 px in ${scheme}`, async () => {
      const { page, complaints } = await open(path, scheme);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate('axe.run()');
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
        [],
      );
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 280);
      assert.deepEqual(complaints, []);
    });
  }
}

it('the demo lists the events of a roll, newest first', async () => {
  const { page } = await open('');
  await page.locator('dice-panel >>> [part~="roll"]').click();
  await page.waitForSelector('[data-type="dice-roll"]');
  const types = await page.$$eval('demo-events details', (rows) => rows.map((row) => row.dataset.type));
  assert.deepEqual(types, ['dice-roll', 'dice-throw', 'dice-request']);
});
