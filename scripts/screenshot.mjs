import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { launchBrowser } from './lib/browser.mjs';
import { serve } from './lib/server.mjs';

const usage = `Usage: node scripts/screenshot.mjs PAGE OUTPUT.png [options]

PAGE is a path in the checkout, such as demo/ or scratch/try.html (git ignores scratch/).
It may load the TypeScript source: <script type="module" src="/components/index.ts">.

  --width 900        viewport width in CSS pixels
  --height 700       viewport height; the picture covers the whole page
  --scale 1          device pixel ratio
  --scheme light     light or dark
  --selector CSS     crop to this element; >>> pierces shadow roots
  --script JS        run in the page first; it may use await
  --wait 600         milliseconds to let motion end`;

async function capture(page, origin, shot) {
  const { width = 900, height = 700, scale = 1, scheme = 'light', wait = 600 } = shot;
  page.on('console', (message) => console.log(`[${message.type()}] ${message.text()}`));
  page.on('pageerror', (error) => console.error(`[uncaught] ${error.message}`));
  await page.setViewport({ width: Number(width), height: Number(height), deviceScaleFactor: Number(scale) });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
  const response = await page.goto(new URL(shot.page, origin).href, { waitUntil: 'load', timeout: 120_000 });
  if (response.status() >= 400) throw new Error(`${shot.page} answered ${response.status()}.`);
  if (shot.script) await page.evaluate(`(async () => { ${shot.script}\n})()`);
  await shot.prepare?.(page);
  await new Promise((resolve) => setTimeout(resolve, Number(wait)));
  await mkdir(dirname(shot.output), { recursive: true });
  if (!shot.selector) return page.screenshot({ path: shot.output, fullPage: true });
  const element = await page.$(shot.selector);
  if (!element) throw new Error(`Nothing on ${shot.page} matches ${shot.selector}.`);
  return element.screenshot({ path: shot.output, omitBackground: shot.transparent });
}

/**
 * Takes pictures with one server and one browser. Each shot is `{ page, output }` with the options of
 * the command line, and may have `transparent`, and `prepare(page)` to drive the Puppeteer page first.
 */
export async function screenshot(...shots) {
  const browser = await launchBrowser();
  const server = await serve();
  try {
    for (const shot of shots) {
      const context = await browser.createBrowserContext();
      await capture(await context.newPage(), server.origin, shot);
      await context.close();
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const names = ['width', 'height', 'scale', 'scheme', 'selector', 'script', 'wait'];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length === 2) {
    await screenshot({ page: positionals[0], output: positionals[1], ...values });
  } else {
    console.error(usage);
    process.exitCode = 2;
  }
}
