import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import type { Page } from 'puppeteer-core';

/** The tests that every app passes, in the order of one visit. */
export function behavesAsAHost(newPage: () => Promise<Page>, address: () => string): void {
  let page: Page;
  const complaints: string[] = [];
  const click = (selector: string) => page.locator(selector).click();
  const panel = (name: string) => page.$eval('dice-panel', (panel, name) => panel[name], name);
  const fireball = 'dice-panel >>> dice-custom-grid >>> [part~="button"]:nth-child(2)';

  /** Clicks, and expects the app to have heard exactly one more roll, of that notation. */
  async function rolls(selector: string, notation: string) {
    const heard = () => page.$eval('output', ({ textContent }) => textContent.split(', ').filter(Boolean));
    const earlier = await heard();
    await click(selector);
    await page.waitForFunction(
      (text) => document.querySelector('output').textContent !== text,
      {},
      earlier.join(', '),
    );
    assert.deepEqual(
      (await heard()).slice(earlier.length).map((roll) => roll.replace(/ = \d+$/, '')),
      [notation],
    );
  }

  before(async () => {
    page = await newPage();
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    await page.goto(address());
    await page.waitForSelector('dice-panel >>> dice-log:defined');
  });
  after(() => page?.close());

  it('sets a string, a boolean and an array', async () => {
    assert.equal(await panel('spec'), '2d6+1');
    assert.equal(await panel('pool'), true);
    assert.deepEqual(
      (await panel('presets')).map(({ title }) => title),
      ['Longsword', 'Fireball'],
    );
  });

  it('hears dice-roll once for each roll', async () => {
    await rolls('dice-panel >>> dice-result >>> [part~="roll"]', '2d6+1');
    await rolls(fireball, '8d6');
    await rolls('.dice-text-roll', '2d4');
  });

  it("changes the boolean, and keeps the player's spec through a render", async () => {
    await click('#pool');
    await page.waitForSelector('dice-panel:not([pool])');
    assert.equal(await panel('pool'), false);
    assert.equal(await panel('spec'), '8d6');
  });

  it('changes the prose inside <dice-text>', async () => {
    await rolls('.dice-text-roll[value="3d10"]', '3d10');
    assert.equal(
      await page.$eval('dice-text', (text) => text.textContent.trim()),
      'The trap deals 3d10 damage.',
    );
  });

  it('calls a method', () => rolls('#initiative', '1d20+2'));

  it('unmounts, leaving no sheet or listener on the page, and mounts again', async () => {
    await click('#shown');
    await page.waitForFunction(() => !document.querySelector('dice-panel, dice-text'));
    assert.equal(await page.evaluate(() => document.adoptedStyleSheets.length), 0);
    const session = await page.createCDPSession();
    for (const expression of ['window', 'document']) {
      const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
      const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId });
      assert.deepEqual(
        listeners.map(({ type }) => type).filter((type) => /^(dice-|storage)/.test(type)),
        [],
      );
    }
    await click('#shown');
    await rolls(fireball, '8d6');
  });

  it('keeps the console clean', () => assert.deepEqual(complaints, []));
}
