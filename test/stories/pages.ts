// The browser and the pages that the tests of the stories share.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElementHandle, Page } from 'puppeteer-core';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { serve } from '../../scripts/lib/server.mjs';

export interface Entry {
  id: string;
  type: 'story' | 'docs';
  title: string;
  name: string;
}

const timeout = 120_000;
export const readJson = (path: string) => JSON.parse(readFileSync(join(root, path), 'utf8'));
export const entries: Entry[] = Object.values(readJson('storybook-static/index.json').entries);

const inPage = readFileSync(new URL('in-page.js', import.meta.url), 'utf8');

let browser, storybook, site;
let pasted = '';

/** A user's site has the pasted page, and `dist/bundle` as `dice`. */
function userSite(context, next) {
  if (context.path === '/') return Object.assign(context, { type: 'html', body: pasted });
  if (context.path === '/favicon.ico') return Object.assign(context, { status: 204 });
  if (!context.path.startsWith('/dice/')) return Object.assign(context, { status: 404 });
  context.url = context.url.slice('/dice'.length);
  return next();
}

export async function start(): Promise<void> {
  storybook = await serve({ rootDir: join(root, 'storybook-static'), injectWebSocket: false });
  site = await serve({ rootDir: join(root, 'dist/bundle'), injectWebSocket: false, middleware: [userSite] });
  browser = await launchBrowser();
}

export async function stop(): Promise<void> {
  await browser?.close();
  await storybook?.stop();
  await site?.stop();
}

/** A page, and the errors that it has reported. in-page.js is its `tools`. */
export interface Tab {
  page: Page;
  complaints: string[];
}

async function open(url: string, motion: 'reduce' | 'no-preference'): Promise<Tab> {
  const page: Page = await browser.newPage();
  const complaints: string[] = [];
  page.setDefaultTimeout(timeout);
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error' || /too many active webgl/i.test(message.text()))
      complaints.push(message.text());
  });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: motion }]);
  await page.evaluateOnNewDocument(`(() => { ${inPage} })()`);
  await page.goto(url);
  return { page, complaints };
}

/** Without a GPU each 3D throw takes seconds, so only the pasted pages have motion. */
export const openStorybook = (path: string): Promise<Tab> => open(`${storybook.origin}/${path}`, 'reduce');

export function openPasted(source: string): Promise<Tab> {
  pasted = `<!doctype html>\n<meta charset="utf-8" />\n${source}`;
  return open(`${site.origin}/`, 'no-preference');
}

/** Without `visible`, Puppeteer would not look again when only a shadow root has changed. */
export async function find(page: Page, selector: string): Promise<ElementHandle> {
  return (await page.waitForSelector(selector, { visible: true }))!;
}

/** Waits for lazy chunks, for every render and for the dice to land. */
export async function settle(page: Page): Promise<void> {
  await page.waitForNetworkIdle({ idleTime: 100 });
  await page.waitForFunction('tools.isStill()', { polling: 50 });
}
