import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { closeProfiles, everyElementFiles, openPage } from './every-element.js';
import { installPackedPackage } from './support.js';

/** For the tests of one file: a project with the tarball and `packages` installed, its server and a browser. */
export function useSite(...packages: string[]) {
  let server, browser, policy: string | undefined;

  const site = {
    folder: '',

    write(files: Record<string, string>) {
      for (const [name, text] of Object.entries(files)) writeFileSync(join(site.folder, name), text);
    },

    /** Opens a page, served with `csp` as its Content-Security-Policy. */
    open({ head = '', body = '', lang = 'en', csp = undefined, storage = {} }) {
      policy = csp;
      site.write({
        'index.html': `<!doctype html><html lang="${lang}"><meta charset="utf-8">${head}<body>${body}`,
      });
      return openPage(browser, server.origin, storage);
    },
  };

  function sendPolicy(context, next) {
    if (policy) context.set('Content-Security-Policy', policy);
    return next();
  }

  before(async () => {
    site.folder = installPackedPackage(...packages);
    site.write({ ...everyElementFiles, 'favicon.ico': '' });
    server = await serve({ rootDir: site.folder, injectWebSocket: false, middleware: [sendPolicy] });
    browser = await launchBrowser();
  });

  afterEach(() => closeProfiles(browser));

  after(async () => {
    await browser?.close();
    await server?.stop();
    if (site.folder) rmSync(site.folder, { recursive: true, force: true });
  });

  return site;
}
