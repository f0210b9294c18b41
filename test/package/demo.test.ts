// The demo, as `npm run build:demo` makes it.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { pages } from '../../demo/shared/pages.js';
import { clickOn, openPage, openTab, until } from './every-element.js';
import { useStaticDemo } from './static-demo.js';

const demo = useStaticDemo();

/** Its dice are flat, and so land at once. */
async function open(path: string, scheme = 'light') {
  const { page, complaints } = await openPage(demo.browser, 'about:blank');
  await page.setViewport({ width: 280, height: 700 });
  await page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: scheme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);
  await page.goto(demo.url + path);
  return { page, complaints };
}

for (const { path, title } of pages) {
  for (const scheme of ['light', 'dark']) {
    it(`the demo page "${title}" is accessible, quiet and fits 280 px in ${scheme}`, async () => {
      const { page, complaints } = await open(path, scheme);
      await page.evaluate(axe.source);
      // Axe would fetch the style sheets for rules about media and orientation.
      const { violations } = await page.evaluate('axe.run({ preload: false })');
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
        [],
      );
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 280);
      // The build does not keep the order of several style sheets.
      assert.equal(await page.evaluate('document.styleSheets.length'), 1);
      assert.deepEqual([complaints, demo.missing], [[], []]);
    });
  }
}

it('links its pages under its own path, and marks the one that is open', async () => {
  for (const { path, title } of [pages[0], pages.at(-1)]) {
    const { page } = await open(path);
    const links = await page.$$eval('nav a', (links) => links.map(({ href }) => href));
    assert.deepEqual(
      links,
      pages.map(({ path }) => demo.url + path),
    );
    assert.deepEqual(await page.$$eval('nav [aria-current]', (all) => all.map(({ text }) => text)), [title]);
  }
});

it('lists the events of a roll, newest first', async () => {
  const { page } = await open('');
  await clickOn(page, 'dice-panel >>> [part~="roll"]');
  await page.waitForSelector('[data-type="dice-roll"]');
  const types = await page.$$eval('demo-events details', (rows) => rows.map((row) => row.dataset.type));
  assert.deepEqual(types, ['dice-roll', 'dice-throw', 'dice-request']);
});

const returns = {
  'a reload': (page) => page.reload(),
  Back: async (page) => {
    await page.goto(`${demo.url}five-dice.html?elsewhere`);
    await page.goBack();
  },
};

const valueOf = (page, selector: string) => page.$eval(selector, ({ value }) => value);
const textOf = (page, selector: string) => page.$eval(selector, ({ textContent }) => textContent);
const schemeOf = (page) => page.$eval('html', (root) => getComputedStyle(root).colorScheme);

for (const [name, comeBack] of Object.entries(returns)) {
  describe(`after ${name}`, () => {
    it('shows the world and the streaks that its controls name', async () => {
      const { page } = await open('tables.html');
      const shown = () => Promise.all(['#map', '#strips'].map((selector) => textOf(page, selector)));
      const atFirst = await shown();
      await page.locator('#world').fill('salt & ash');
      await page.select('#chance', '350');
      const chosen = await shown();
      chosen.forEach((text, index) => assert.notEqual(text, atFirst[index]));

      await comeBack(page);
      assert.deepEqual(
        [await valueOf(page, '#world'), await valueOf(page, '#chance')],
        ['salt & ash', '350'],
      );
      assert.deepEqual(await shown(), chosen);
    });

    it('rolls on the table that was pasted', async () => {
      const { page } = await open('tables.html');
      await page.$eval('textarea', (area) => area.select());
      await page.type('textarea', 'Fog & rain\nHail');
      await page.click('[name=deck]');

      await comeBack(page);
      assert.equal(await valueOf(page, 'textarea'), 'Fog & rain\nHail');
      assert.equal(await page.$eval('[name=deck]', ({ checked }) => checked), true);
      const drawn = await page.$eval('#pasted', async (table) =>
        [await table.draw(), await table.draw()].map(({ text }) => text),
      );
      assert.deepEqual(drawn.sort(), ['Fog & rain', 'Hail']);
    });

    it('rolls on the file that was opened, and keeps it when another is refused', async () => {
      const { page } = await open('tables.html');
      const upload = async (name: string, bytes: Uint8Array) => {
        writeFileSync(join(demo.folder, name), bytes);
        await (await page.$('#file')).uploadFile(join(demo.folder, name));
      };
      await upload('excel.csv', Buffer.from('d2;Café\r\n1-2;Thé\r\n', 'latin1'));
      await until(page, 'textarea', ({ value }) => value.includes('Thé'));
      await upload('book.xlsx', Buffer.from('PK\x03\x04'));
      await until(page, '#pasted >>> [part=error]');

      await comeBack(page);
      assert.equal(await page.$eval('#pasted', async (table) => (await table.draw()).text), 'Thé');
    });

    it('keeps the name that a seat was given', async () => {
      const { page } = await open('table.html');
      const name = await valueOf(page, '#name');
      await comeBack(page);
      assert.deepEqual(
        [await valueOf(page, '#name'), await page.$eval('dice-panel', ({ rollBy }) => rollBy)],
        [name, name],
      );
    });

    it('gives the tray the look that its controls name', async () => {
      const { page } = await open('tray.html?texture=standard&surface=');
      await page.setViewport({ width: 1000, height: 800 });
      for (const selector of ['[value=jade]', '[value=gold]', '[name=pips]', '[name=throwable]']) {
        await page.click(`#look ${selector}`);
      }

      await comeBack(page);
      const look = await page.$eval('#tray', (tray) => [tray.texture, tray.color, tray.pips, tray.throwable]);
      assert.deepEqual(look, ['jade', 'gold', true, false]);
      const checked = await page.$$eval('#look input:checked', (all) =>
        all.map(({ name, value }) => `${name}=${value}`),
      );
      assert.deepEqual(checked, ['texture=jade', 'color=gold', 'surface=', 'pips=on']);
    });

    it('rolls the dice that the form of <dice-spec> names', async () => {
      const { page } = await open('');
      await page.locator('[name=sides]').fill('10');

      await comeBack(page);
      assert.equal(await valueOf(page, '[name=sides]'), '10');
      await clickOn(page, '.builder button');
      await until(page, '.builder output', ({ value }) => /^3d10\+2 = \d+$/.test(value));
    });

    it('starts a game of five dice with an empty hand', async () => {
      const { page } = await open('five-dice.html');
      await clickOn(page, '#hand >>> [part=roll]');
      await page.waitForFunction('rolls.length');

      await comeBack(page);
      assert.equal(await textOf(page, '#news'), 'Roll for turn 1.');
      assert.equal(await page.$eval('#hand', ({ result }) => result), null);
    });

    it('is as dark as the reader chose', async () => {
      const { page } = await open('five-dice.html');
      await page.click('.scheme');
      await comeBack(page);
      assert.equal(await schemeOf(page), 'dark');
    });
  });
}

it('opens every page where storage is blocked', async () => {
  const { page } = await open('five-dice.html');
  const uncaught = [];
  page.on('pageerror', ({ message }) => uncaught.push(message));
  await page.evaluateOnNewDocument(`for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('Blocked', 'SecurityError'); } });
  }`);
  for (const { path } of pages) await page.goto(demo.url + path);
  await page.locator('#name').fill('Bob');
  assert.deepEqual([await page.$eval('dice-panel', ({ rollBy }) => rollBy), uncaught], ['Bob', []]);
});

it('has one scheme in every tab, and follows the system again when that is chosen', async () => {
  const { page } = await open('five-dice.html');
  await page.click('.scheme');
  const { page: other } = await openTab(page.browserContext(), `${demo.url}tables.html`);
  assert.equal(await schemeOf(other), 'dark');
  await page.bringToFront();
  await page.click('.scheme');
  assert.equal(await schemeOf(page), 'light dark');
  await until(other, 'html', (root) => getComputedStyle(root).colorScheme === 'light dark');
});
