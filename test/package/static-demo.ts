import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { buildSite } from '../../scripts/lib/demo-site.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { closeProfiles } from './every-element.js';

const PATH = 'some one/dice';

/** For the tests of one file: the built demo, deep in a plain server with a strict CSP, and a browser. */
export function useStaticDemo() {
  let root: string, server;

  const demo = {
    folder: '',
    url: '',
    browser: undefined,
    /** While this is false, the server drops every connection. */
    online: true,
    /** The paths that the server did not find. */
    missing: [],
  };

  async function answer(context, next) {
    if (!demo.online) return context.socket.destroy();
    // Only a service worker can then keep a file.
    context.set('Cache-Control', 'no-store');
    context.set('Content-Security-Policy', "default-src 'self'");
    await next();
    if (context.status === 404) demo.missing.push(context.path);
  }

  before(async () => {
    root = mkdtempSync(join(tmpdir(), 'dice-elements-demo-'));
    demo.folder = join(root, PATH);
    await buildSite(demo.folder);
    server = await serve({ rootDir: root, injectWebSocket: false, middleware: [answer] });
    demo.url = new URL(`${PATH}/`, server.origin).href;
    demo.browser = await launchBrowser();
  });

  afterEach(async () => {
    await closeProfiles(demo.browser);
    Object.assign(demo, { online: true, missing: [] });
  });

  after(async () => {
    await demo.browser?.close();
    await server?.stop();
    if (root) rmSync(root, { recursive: true, force: true });
  });

  return demo;
}
