import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import axe from 'axe-core';
import { elementsOf } from '../../scripts/lib/manifest.mjs';
import { run } from '../../scripts/lib/run.mjs';
import { element } from '../../stories/markup.js';
import { checkControls, textFor } from './controls.js';
import {
  entries,
  find,
  openPasted,
  openStorybook,
  readJson,
  settle,
  start,
  stop,
  type Tab,
} from './pages.js';
import { checkPasted } from './pasted.js';
import { openDocs, showCode, shownSource } from './shown-source.js';

const TEXT_CONTROL = '.docblock-argstable textarea';

const stories = entries.filter(({ type }) => type === 'story');
const docsPages = entries.filter(({ type }) => type === 'docs');

before(start);
after(stop);

describe('a story plays, passes axe and follows its controls', () => {
  // Stories share a page, since loading Storybook takes longer than any of them.
  let preview: Tab | undefined;
  after(() => preview?.page.close());

  async function openPreview(): Promise<Tab> {
    const tab = await openStorybook('iframe.html');
    await tab.page.waitForFunction('window.__STORYBOOK_PREVIEW__?.storyStoreValue');
    // The addon's own axe run would not wait for lazy chunks or for dice to land.
    await tab.page.evaluate('__STORYBOOK_PREVIEW__.onUpdateGlobals({ globals: { a11y: { manual: true } } })');
    await tab.page.evaluate(axe.source);
    return tab;
  }

  for (const { id } of stories) {
    it(`canvas of ${id}`, async () => {
      const { page, complaints } = (preview ??= await openPreview());
      try {
        assert.deepEqual(await page.evaluate((id) => tools.show(id), id), []);
        await settle(page);
        assert.deepEqual(await page.evaluate('tools.violations()'), []);
        await checkControls(page, id);
        assert.deepEqual(complaints, []);
      } catch (error) {
        // A failure may have spoilt the page.
        preview = undefined;
        await page.close();
        throw error;
      }
    });
  }
});

describe('the code that a story shows works in a blank page', () => {
  // Storybook runs the source, and a pasted page the bundle.
  before(() => run(process.execPath, ['scripts/build.mjs']));

  for (const story of stories) {
    it(`code of ${story.id}`, async () => checkPasted(story.id, await shownSource(story)));
  }

  it("keeps the signs of HTML in a control's text as text", async (test) => {
    const texts = ['a "b" <i>', `it's "both"`, '&lt; &#38; & $&', '</dice-result><style>b</style>'];
    const { page } = await openPasted(texts.map((title) => element('dice-result', { title })).join(''));
    test.after(() => page.close());
    assert.deepEqual(await page.$$eval('body *', (all) => all.map(({ title }) => title)), texts);
  });
});

describe('a docs page', () => {
  for (const { id } of docsPages) {
    it(`${id} shows its examples, and the first and its code follow a control`, async (test) => {
      const { page, complaints } = await openDocs(id);
      test.after(() => page.close());
      for (const story of await page.$$('.docs-story')) await story.scrollIntoView();
      await settle(page);
      assert.equal(
        await page.$('#storybook-docs >>> dice-tray[overlay]'),
        null,
        'An overlay covers the page.',
      );

      if (id.startsWith('elements-')) {
        // A control without a value is a button until it is pressed.
        if (!(await page.$(TEXT_CONTROL))) await page.click('.docblock-argstable ::-p-text(Set string)');
        const field = await find(page, TEXT_CONTROL);
        const name = await field.evaluate((field) => field.name);
        const text = textFor(name);
        await field.evaluate((field) => field.select());
        await page.keyboard.sendCharacter(text);

        const example = (await page.$('.sbdocs-preview'))!;
        await page.waitForFunction(
          (example, name, text) => tools.subject(example).getAttribute(name) === text,
          { polling: 50 },
          example,
          name,
          text,
        );
        await showCode(example, `${name}="${text}"`);
      }
      assert.deepEqual(complaints, []);
    });
  }

  it('keeps its examples apart, though they use the same ids', async (test) => {
    const { page } = await openDocs('elements-dice-custom-grid--docs');
    test.after(() => page.close());
    await settle(page);
    await page.click('#story--elements-dice-custom-grid--sets >>> [part~=button]');
    await page.waitForFunction(`tools.heard['dice-roll'].length > 0`);

    const rolledIn = await page.$$eval('.sb-story', (stories) =>
      stories.filter((story) => tools.subject(story).nextElementSibling.result).map(({ id }) => id),
    );
    assert.deepEqual(rolledIn, ['story--elements-dice-custom-grid--sets']);
  });

  it("passes the toolbar's choices to its elements", async (test) => {
    const globals = '&globals=scheme:dark;language:de;direction:rtl';
    const { page } = await openDocs('elements-dice-panel--docs', globals);
    test.after(() => page.close());
    const button = await find(page, '.sb-story >>> ::-p-text(W20)');
    const look = await button.evaluate((button) => {
      const { colorScheme, direction } = getComputedStyle(tools.subject());
      return { colorScheme, direction, shown: button.checkVisibility() };
    });
    assert.deepEqual(look, { colorScheme: 'dark', direction: 'rtl', shown: true });
  });

  it('has nothing of the theme that was on show before it', async (test) => {
    const { page } = await openStorybook('iframe.html?id=theming-playground--terminal');
    test.after(() => page.close());
    const accent = () =>
      page.$eval('html', (root) => getComputedStyle(root).getPropertyValue('--dice-accent'));
    await find(page, 'dice-panel');
    assert.notEqual(await accent(), '');
    await page.evaluate(
      `__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId: 'elements-dice-text--docs', viewMode: 'docs' })`,
    );
    await find(page, '.docs-story >>> dice-text');
    assert.equal(await accent(), '');
  });

  it('stays where it is when a link between tables is followed', async (test) => {
    const { page } = await openDocs('elements-dice-table--docs');
    test.after(() => page.close());
    await settle(page);
    const address = page.url();
    await (await find(page, '.docs-story >>> a[href="#curios"]')).click();
    await settle(page);
    assert.equal(page.url(), address);
  });

  it('is there for every element', () => {
    const tags = elementsOf(readJson('custom-elements.json')).map(({ tagName }) => `Elements/${tagName}`);
    const titles = docsPages.map(({ title }) => title).filter((title) => title.startsWith('Elements/'));
    assert.deepEqual(titles.sort(), tags.sort());
  });
});
