// What docs/offline.md tells a host to do, and what `npm start` serves.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { openPage, openTab } from './every-element.js';
import { playGame, untilKept, useEveryPart } from './offline-player.js';
import { installPackedPackage } from './support.js';

const manual = readFileSync(join(root, 'docs/offline.md'), 'utf8');
const example = (name: string) =>
  manual
    .split('```')
    .find((block) => block.split('\n')[1]?.includes(name))
    .replace(/^\w+/, '');

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser?.close());

/** Visits a page once, ends its server, and opens it again. */
async function revisit(url: string, stopServer: () => Promise<unknown>) {
  const { page } = await openPage(browser, url);
  const profile = page.browserContext();
  await untilKept(page);
  await page.close();
  await stopServer();
  await (await (await profile.newPage()).createCDPSession()).send('Network.clearBrowserCache');
  return openTab(profile, url);
}

it("takes a host's page offline, by the manual's steps", async (test) => {
  const project = installPackedPackage();
  test.after(() => rmSync(project, { recursive: true, force: true }));
  symlinkSync(
    join(root, 'node_modules/workbox-build'),
    join(project, 'node_modules/workbox-build'),
    'junction',
  );
  cpSync(join(project, 'node_modules/dice-elements/dist/bundle'), join(project, 'site/dice'), {
    recursive: true,
  });
  const icon = '<link rel="icon" href="data:,">';
  writeFileSync(
    join(project, 'site/index.html'),
    example('site/index.html').replace('<title>', `${icon}<title>`),
  );
  writeFileSync(join(project, 'write-worker.mjs'), example('write-worker.mjs'));
  execFileSync(process.execPath, ['write-worker.mjs'], { cwd: project });

  const server = await serve({ rootDir: project, injectWebSocket: false });
  test.after(() => server.stop());
  const { page, complaints } = await revisit(`${server.origin}/site/`, server.stop);
  await useEveryPart(page);
  assert.deepEqual(complaints, []);
  await page.browserContext().close();
});

it('serves an app from `npm start` that outlives the server', async (test) => {
  const server = spawn(process.execPath, ['scripts/start.mjs'], {
    cwd: root,
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const stop = () => (server.kill('SIGKILL'), exited);
  test.after(stop);
  const demoUrl = /http\S+/.exec(await once(server.stdout, 'data'))[0];
  assert.equal((await fetch(`${demoUrl}app/no-such-file.js`)).status, 404);

  const { page, complaints } = await revisit(`${demoUrl}app/`, stop);
  await playGame(page);
  assert.deepEqual(complaints, []);
});
