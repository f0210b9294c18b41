// The built bundles, as a page gets them.

import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { installPackedPackage } from './support.js';

const BUNDLE = 'node_modules/dice-elements/dist/bundle';

let project, browser, server;
before(async () => {
  project = installPackedPackage();
  server = await serve({ rootDir: project, injectWebSocket: false });
  browser = await launchBrowser();
});
after(async () => {
  await browser?.close();
  await server?.stop();
  rmSync(project, { recursive: true, force: true });
});

function writePage(name: string, body: string) {
  writeFileSync(join(project, name), `<!doctype html><link rel="icon" href="data:,"><body>${body}`);
}

const hasScene = (url: string) =>
  url.endsWith('.js') &&
  readFileSync(join(project, new URL(url).pathname), 'utf8').includes('WEBGL_lose_context');

/** Opens a panel, with the 3D chunk let through or cut off, and rolls it. */
async function rollPanel(attributes: string, cutOff = false) {
  writePage(
    'panel.html',
    `<script type="module" src="${BUNDLE}/dice-elements.js"></script><dice-panel ${attributes}>`,
  );
  const page = await browser.newPage();
  let sceneRequests = 0;
  await page.setCacheEnabled(false);
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    if (hasScene(request.url())) sceneRequests++;
    return cutOff && hasScene(request.url()) ? request.abort() : request.continue();
  });
  await page.setViewport({ width: 320, height: 600 });
  await page.goto(`${server.origin}/panel.html`, { waitUntil: 'networkidle0' });
  const seen = await page.$eval('dice-panel', async (panel) => {
    const totals = [];
    panel.addEventListener('dice-roll', (event) => totals.push(event.detail.result.total));
    await panel.roll('1d20');
    return { totals, tray: panel.shadowRoot.querySelector('dice-tray')?.state };
  });
  await page.close();
  return { rolls: seen.totals.length, tray: seen.tray, fetched: sceneRequests > 0 };
}

it('fetches no 3D code for a page without a tray', async () => {
  assert.deepEqual(await rollPanel(''), { rolls: 1, tray: undefined, fetched: false });
});

it('throws in 3D from the bundle', async () => {
  assert.deepEqual(await rollPanel('tray'), { rolls: 1, tray: 'rested', fetched: true });
});

it('rolls flat when the 3D code cannot be downloaded', async () => {
  assert.deepEqual(await rollPanel('tray', true), { rolls: 1, tray: 'flat', fetched: true });
});

it('runs the classic script from file://', async () => {
  writePage(
    'classic.html',
    `<script src="${BUNDLE}/dice-roller.js"></script><b>Hit: 2d6 + 1 fire damage</b><dice-panel>`,
  );
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.setViewport({ width: 320, height: 400 });
  await page.goto(pathToFileURL(join(project, 'classic.html')).href);
  await page.evaluate(`
    window.tray = DiceRoller.tray('body');
    DiceRoller.bind('b');
    DiceRoller.onRoll((result) => (window.seen = { result, state: tray.state, shown: tray.shown }))`);
  await page.click('b');
  const { result, state, shown } = await (await page.waitForFunction('window.seen')).jsonValue();
  assert.deepEqual([result.notation, state], ['fire:2d6+1', 'rested']);
  assert.deepEqual(
    shown.map(({ face }) => face),
    result.expressions[0].steps[0]['2d6'],
  );
  assert.equal(await page.$eval('dice-panel', (panel) => panel.matches(':defined')), true);
  assert.deepEqual(complaints, []);
});
