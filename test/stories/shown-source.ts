// Reads a story's code where a user would: under "Show code", or else in the Code tab.

import type { ElementHandle, Page } from 'puppeteer-core';
import { entries, openStorybook, type Entry } from './pages.js';

export async function openDocs(id: string, query = '') {
  const tab = await openStorybook(`iframe.html?id=${id}&viewMode=docs${query}`);
  await tab.page.waitForFunction(() => {
    const stories = [...document.querySelectorAll('.docs-story')];
    return stories.length > 0 && stories.every((story) => tools.subject(story));
  });
  return tab;
}

/** Opens the code of an example on a docs page, and waits until it has `text`. */
export async function showCode(example: ElementHandle, text = '<dice-'): Promise<string> {
  await example.evaluate((example) =>
    example.nextElementSibling.querySelector('.docblock-code-toggle').click(),
  );
  const code = await example.frame.waitForFunction(
    (example, text) => {
      const code = example.querySelector('pre.prismjs')?.textContent;
      return code?.includes(text) && code;
    },
    { polling: 50 },
    example,
    text,
  );
  return (await code.jsonValue()) as string;
}

/** The code of each example on a docs page, by the story's id. */
async function readDocs(page: Page): Promise<Map<string, string>> {
  const sources = new Map<string, string>();
  for (const example of await page.$$('.sbdocs-preview')) {
    const id = await example.$eval('.sb-story', ({ id }) => id.replace(/^story--|--primary$/g, ''));
    sources.set(id, await showCode(example));
  }
  return sources;
}

const docsSources = new Map<string, Map<string, string>>();

async function fromDocs({ id, title }: Entry): Promise<string | undefined> {
  const docs = entries.find((entry) => entry.type === 'docs' && entry.title === title);
  if (docs && !docsSources.has(title)) {
    const { page } = await openDocs(docs.id);
    docsSources.set(title, await readDocs(page).finally(() => page.close()));
  }
  return docsSources.get(title)?.get(id);
}

async function fromCodeTab({ id }: Entry): Promise<string> {
  const { page } = await openStorybook(`index.html?path=/story/${id}&globals=a11y.manual:!true`);
  try {
    await page.locator('::-p-aria(Code[role="tab"])').click();
    const code = await page.waitForSelector('#storybook-panel-root pre.prismjs::-p-text("<dice-")');
    return await code!.evaluate((code) => code.closest('pre')!.textContent);
  } finally {
    await page.close();
  }
}

export async function shownSource(story: Entry): Promise<string> {
  return (await fromDocs(story)) ?? fromCodeTab(story);
}
