import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import axe from 'axe-core';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { serve } from '../../scripts/lib/server.mjs';

let browser, server, page;
const complaints: string[] = [];

before(async () => {
  [server, browser] = [await serve(), await launchBrowser()];
  page = await browser.newPage();
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  // The overlay then draws flat dice, and holds nothing up.
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(`${server.origin}/demo/sheet.html`, { timeout: 120_000 });
});
after(async () => {
  await browser?.close();
  await server?.stop();
});

/** Clicks a roll whose dice land on these faces, and gives the result's notation and total. */
async function play(selector: string, ...faces: number[]) {
  await page.evaluate(`{
    const faces = ${JSON.stringify(faces)};
    window.last = undefined;
    document.querySelectorAll('dice-text, dice-result').forEach((roller) => (roller.rng = { roll: () => faces.shift() }));
    document.addEventListener('dice-roll', ({ detail }) => (window.last = detail.result), { once: true });
  }`);
  await page.locator(selector).click();
  const { notation, total } = await (await page.waitForFunction('window.last')).jsonValue();
  return `${notation} = ${total}`;
}

const textOf = (selector: string) => page.$eval(selector, (element) => element.textContent);
const knife = '[roll-title="Wick knife"]';
const stealth = '[roll-title="Stealth"] >>> button';

it('a rolled ability score goes into the form, the skills and the attacks', async () => {
  assert.equal(await play(stealth, 10), '1d20+3+2 = 15');
  await play('[name="dex"] >>> button', 6, 6, 1, 6);
  assert.equal(await page.evaluate('new FormData(document.forms.abilities).get("dex")'), '18');
  assert.equal(await play(stealth, 10), '1d20+4+2 = 16');
  assert.equal(await play(`${knife} [value^="1d20"]`, 10), '1d20+6 = 16');
});

it('advantage keeps the better d20, and disadvantage the worse', async () => {
  await page.locator('[value="advantage"]').click();
  assert.match(await play(stealth, 3, 15), /^2d20.* = 21$/);
  await page.locator('[value="disadvantage"]').click();
  assert.match(await play(stealth, 3, 15), /^2d20.* = 9$/);
  await page.locator('#edge [value=""]').click();
});

it('a critical hit doubles the dice of the next damage, once', async () => {
  await play(`${knife} [value^="1d20"]`, 20);
  assert.equal(await play(`${knife} [value^="piercing"]`, 5, 6), 'piercing:2d6+4 = 15');
  assert.equal(await play(`${knife} [value^="piercing"]`, 2), 'piercing:1d6+4 = 6');
  assert.equal(await textOf('#foe .health b'), '31');
});

it('the stat block strikes back, and the overlay shows its dice', async () => {
  assert.equal(await play('#foe [value^="thunder"]', 1, 2, 3), 'thunder:3d8 = 6');
  assert.equal(await textOf('#hero .health b'), '25');
  assert.deepEqual(await page.$eval('dice-tray', (tray) => tray.shown.map(({ face }) => face)), [1, 2, 3]);
  await page.locator('#rest').click();
  assert.equal(await textOf('#hero .health b'), '31');
});

it('the log holds every roll, and the played sheet is accessible and quiet', async () => {
  assert.equal(await page.$eval('dice-log', (log) => log.entries.length), 10);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('scrollTo(0, 0), axe.run()');
  assert.deepEqual([...violations.map(({ id }) => id), ...complaints], []);
});
