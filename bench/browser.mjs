import { launchBrowser } from '../scripts/lib/browser.mjs';
import { root } from '../scripts/lib/run.mjs';
import { serve } from '../scripts/lib/server.mjs';

/** Gives `use` a function that opens some markup, with the built bundle, in a fresh phone-sized page. */
export async function withPages(use) {
  let markup = '';
  const middleware = (context, next) => {
    if (context.path !== '/') return next();
    context.body = `<!doctype html><script type="module" src="/dist/bundle/dice-elements.js"></script>${markup}`;
    return undefined;
  };
  const server = await serve({ rootDir: root, injectWebSocket: false, middleware: [middleware] });
  const browser = await launchBrowser();
  try {
    await use(async (body) => {
      markup = body;
      const page = await (await browser.createBrowserContext()).newPage();
      await page.setViewport({ width: 390, height: 800 });
      await page.goto(server.origin);
      return page;
    });
  } finally {
    await browser.close();
    await server.stop();
  }
}
