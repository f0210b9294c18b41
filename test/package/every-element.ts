// One page with every tag, and a player who uses each of them, lazy chunks included.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../../scripts/lib/run.mjs';

export const tags = readdirSync(join(root, 'components')).filter((name) => name.startsWith('dice-'));

export const everyElement = `
  <dice-result id="out" spec="2d6+3"></dice-result>
  <dice-button-grid for="out"></dice-button-grid>
  <dice-custom-grid for="out" presets="4d6kh3" storage-key="grid" long-press-delay="60000"></dice-custom-grid>
  <dice-game for="out" game="blades"></dice-game>
  <dice-log for="out" storage-key="log"></dice-log>
  <dice-odds for="out" target="10"></dice-odds>
  <dice-spec spec="1d12"></dice-spec>
  <dice-tray for="spare"></dice-tray><dice-result id="spare" spec="1d20"></dice-result>
  <dice-text id="prose">It bites for 1d10+2 damage.</dice-text>
  <dice-text id="skill" spec="1d20+7">Stealth</dice-text>
  <dice-table id="list"><ul><li>Rain</li><li>Hail</li></ul></dice-table>
  <dice-table id="file" src="weather.csv"></dice-table>
  <dice-panel spec="3d4" presets="2d4-1" storage-key="panel" log odds></dice-panel>`;

/** What that page asks its server for. */
export const everyElementFiles = { 'weather.csv': 'd6,Sky\n1-2,Sun\n3-5,Fog\n6,Snow\n' };

/** Opens a page in a new profile. */
export async function openPage(browser, url: string, storage: Record<string, string> = {}) {
  return openTab(await browser.createBrowserContext(), url, storage);
}

/** Closes every profile that `openPage` has opened. */
export async function closeProfiles(browser) {
  const opened = browser.browserContexts().filter((context) => context !== browser.defaultBrowserContext());
  await Promise.all(opened.map((context) => context.close()));
}

/** `complaints` gathers the page's console, its errors and the breaches of its policy. */
export async function openTab(profile, url: string, storage: Record<string, string> = {}) {
  const page = await profile.newPage();
  const complaints: string[] = [];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 320, height: 700 });
  await page.evaluateOnNewDocument((storage) => {
    for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, value);
    window.rolls = [];
    addEventListener('dice-roll', ({ detail }) => window.rolls.push(detail.result.notation));
    addEventListener('dice-error', ({ detail }) => console.error(detail.error.message));
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`Breach of ${event.effectiveDirective}`),
    );
  }, storage);
  await page.goto(url);
  return { page, complaints };
}

/** Waits until a selector finds an element that meets a condition. Puppeteer's own wait misses changes in shadow roots. */
export async function until(page, selector: string, condition: (element) => unknown = () => true) {
  for (const end = Date.now() + page.getDefaultTimeout(); Date.now() < end; await sleep(50)) {
    if (await (await page.$(selector))?.evaluate(condition)) return;
  }
  assert.fail(`Waited in vain for ${selector} and ${condition}`);
}

export async function clickOn(page, selector: string) {
  await until(page, selector);
  await page.locator(selector).click();
}

/** Rolls with every element of `everyElement`, and checks that each roll is heard once and shown. */
export async function useEveryElement(page) {
  const expected: string[] = [];
  async function heard(notation: string) {
    await page.waitForFunction((count) => window.rolls.length >= count, {}, expected.push(notation));
    assert.deepEqual(await page.evaluate('rolls'), expected);
  }
  async function click(selector: string, notation: string) {
    await clickOn(page, selector);
    await heard(notation);
  }

  // Each lazy chunk moves what is below it, and a click must not land meanwhile.
  await page.waitForFunction((tags) => tags.every((tag) => customElements.get(tag)), {}, tags);
  await page.$$eval(tags.join(), (all) => Promise.all(all.map((element) => element.updateComplete)));
  await until(page, 'dice-panel >>> dice-log >>> [part=header]');
  await until(page, 'dice-panel >>> dice-odds >>> [part=chart]');
  await until(page, 'body > dice-game >>> [part=roll]');

  await click('dice-panel >>> [part=roll]', '3d4');
  await click('dice-panel >>> dice-button-grid >>> [part=button]', '1d4');
  await until(page, 'dice-panel >>> dice-log >>> [part=entry]');
  await click('#file >>> [part=roll]', '1d6');
  await click('#list >>> [part=roll]', '1d2');
  await until(page, '#list [data-drawn]');
  await click('#skill >>> [part=roll]', '1d20+7');
  await click('#prose .dice-text-roll', '1d10+2');

  await click('#out >>> [part=roll]', '2d6+3');
  await until(page, '#out', (out) =>
    out.shadowRoot.querySelector('[part=total]').textContent.includes(out.value),
  );
  await until(page, 'body > dice-odds >>> [part=rank]');
  await click('body > dice-log >>> [part=entry] button', '2d6+3');
  await click('body > dice-button-grid >>> [part=button]', '1d4');
  await click('body > dice-custom-grid >>> [part=button]', '4d6kh3');
  await page.keyboard.press('F2');
  await until(page, 'body > dice-custom-grid >>> [part=editor]');
  await page.keyboard.press('Escape');
  await click('body > dice-game >>> [part=roll]', 'blades 2');
  await until(page, '#out >>> [part=verdict]');
  await page.$eval('dice-spec', (spec) => spec.roll());
  await heard('1d12');

  // A tray rolls flat when its 3D code is slow to come, as it may be on a busy machine.
  const tray = await page.$('dice-tray');
  await tray.scrollIntoView();
  await until(page, 'dice-tray >>> canvas');
  await click('#spare >>> [part=roll]', '1d20');
  await until(page, 'dice-tray', (tray) => tray.state !== 'rolling');
  const total = await page.$eval('#spare', (spare) => spare.result.total);
  assert.deepEqual(await tray.evaluate(({ state, shown }) => [state, shown]), [
    'rested',
    [{ sides: 20, face: total }],
  ]);
}
