// Two real tabs of demo/table.html.

import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { serve } from '../../scripts/lib/server.mjs';

const LOG = `document.querySelector('dice-panel').shadowRoot.querySelector('dice-log')`;

let browser, server;
const tabs = [];
const until = (tab, condition: string) => tab.waitForFunction(condition, { polling: 100, timeout: 60_000 });
const inBoth = (code: string) => Promise.all(tabs.map((tab) => tab.evaluate(code)));

before(async () => {
  server = await serve();
  browser = await launchBrowser();
  for (const name of ['Mira', 'Oren']) {
    const tab = await browser.newPage();
    // Two trays in motion would take a minute under software WebGL.
    await tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await tab.goto(`${server.origin}/demo/table.html`, { timeout: 120_000 });
    await tab.locator('#name').fill(name);
    tabs.push(tab);
  }
});
after(async () => {
  await browser?.close();
  await server?.stop();
});

it("both tabs see the same dice under the player's name, and log them once", async () => {
  for (const [index, name] of ['Mira', 'Oren'].entries()) {
    await tabs[index].bringToFront();
    await tabs[index].locator('dice-panel >>> [part~="roll"]').click();
    for (const tab of tabs) await until(tab, `document.querySelector('dice-panel').result?.by === '${name}'`);
    const [first, second] = await inBoth(`document.querySelector('dice-panel').result`);
    assert.deepEqual(first, second);
    const trays = await inBoth(
      `document.querySelector('dice-panel').shadowRoot.querySelector('dice-tray').shown.at(-1).face`,
    );
    assert.deepEqual(trays, [first.dice[0].face, first.dice[0].face]);
  }
  for (const tab of tabs) await until(tab, `${LOG}.entries.map(({ by }) => by).join() === 'Oren,Mira'`);
});

it('tabs that write at the same moment lose nothing', async () => {
  await tabs[0].evaluate(`${LOG}.clear()`);
  await until(tabs[1], `${LOG}.entries.length === 0`);
  await inBoth(
    `while (Date.now() < ${Date.now() + 500}); for (let n = 0; n < 90; n++) ${LOG}.add({ title: 'n' + n })`,
  );
  for (const tab of tabs) {
    await until(tab, `${LOG}.entries.length === 180`);
    await until(tab, `JSON.parse(localStorage.getItem('shared-table:log')).data.entries.length === 180`);
  }
  assert.deepEqual(...(await inBoth(`${LOG}.entries`)));
});
