// The dice app of demo/app/, as `npm run build:demo` makes it.

import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { writeWorker } from '../../scripts/lib/demo-site.mjs';
import { readJson } from '../../scripts/lib/run.mjs';
import { openPage, openTab, until } from './every-element.js';
import { inPanel, playGame, rollBy, untilKept, useEveryPart } from './offline-player.js';
import { useStaticDemo } from './static-demo.js';

const demo = useStaticDemo();
const PRESET = 'dice-custom-grid >>> [part=button]';

async function firstVisit(path = 'app/') {
  const visit = await openPage(demo.browser, demo.url + path);
  await untilKept(visit.page);
  return { ...visit, profile: visit.page.browserContext() };
}

/** Gives every bundled file a new name and takes the old ones away, as a release does. */
async function release(folder: string) {
  const chunks = readdirSync(join(folder, 'assets'));
  const renamed = (text: string) => chunks.reduce((text, name) => text.replaceAll(name, `new-${name}`), text);
  for (const file of ['index.html', ...chunks.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8');
    rmSync(join(folder, file));
    writeFileSync(join(folder, renamed(file)), renamed(text));
  }
  await writeWorker(folder);
}

it('can be installed, from its own path', async () => {
  const { page } = await firstVisit();
  const devtools = await page.createCDPSession();
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  // Each test has a private window, in which nothing installs.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
  assert.deepEqual(errors, []);
  assert.deepEqual([manifest.startUrl, manifest.scope], [page.url(), page.url()]);

  for (const { src, sizes } of readJson('demo/app/public/manifest.webmanifest').icons) {
    const png = readFileSync(join(demo.folder, 'app', src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

for (const [name, width, height, insets] of [
  ['upright', 390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
  ['on its side', 844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
]) {
  it(`fills the safe area of a phone ${name}, and does not scroll`, async () => {
    const { page } = await firstVisit();
    await page.setViewport({ width, height });
    await (await page.createCDPSession()).send('Emulation.setSafeAreaInsetsOverride', { insets });
    const { top, right, bottom, left } = await (
      await page.$('dice-panel')
    ).evaluate((panel) => panel.getBoundingClientRect().toJSON());
    assert.deepEqual({ top, right: width - right, bottom: height - bottom, left }, insets);
    const scrolled = await page.$eval('html', (root) => [root.scrollWidth, root.scrollHeight]);
    assert.deepEqual(scrolled, [width, height]);
  });
}

it('goes on working when the signal drops during the first visit', async () => {
  const { page, complaints } = await firstVisit();
  await until(page, inPanel('dice-tray >>> canvas'));
  demo.online = false;
  await playGame(page);
  assert.deepEqual(complaints, []);
});

it('opens offline after one visit, with every lazy part', async () => {
  const { page: first, profile } = await firstVisit();
  await first.close();
  demo.online = false;
  const { page, complaints } = await openTab(profile, `${demo.url}app/?from=a-link`);
  await useEveryPart(page);
  assert.deepEqual(complaints, []);

  const chunks = readdirSync(join(demo.folder, 'app/assets'));
  const isKept = (name: string) => page.evaluate(`fetch('assets/${name}').then(({ ok }) => ok, () => false)`);
  for (const name of chunks) assert.ok(await isKept(name), name);
  assert.equal(await isKept('no-such-chunk.js'), false);
});

it("speaks the first of the player's languages that it has, offline too", async () => {
  const { page: first, profile } = await firstVisit();
  await first.close();
  demo.online = false;
  for (const [languages, lang, word] of [
    [['de-AT', 'en'], 'de-AT', 'Würfeln'],
    [['ca', 'es'], 'es', 'Tirar'],
    [['fr'], 'fr', 'Lancer'],
    [['ja-JP'], 'ja-JP', '振る'],
    [['est', 'it'], 'en', 'Roll'],
  ]) {
    const page = await profile.newPage();
    await page.evaluateOnNewDocument(
      (value) => Object.defineProperty(navigator, 'languages', { value }),
      languages,
    );
    await page.goto(`${demo.url}app/`);
    await until(page, inPanel(`[part=roll] ::-p-text(${word})`));
    assert.equal(await page.evaluate('document.documentElement.lang'), lang);
    await page.close();
  }
});

it('keeps the presets across an update, and an open page keeps its own version', async () => {
  const folder = join(demo.folder, 'updated');
  cpSync(join(demo.folder, 'app'), folder, { recursive: true });
  const { page: old, profile, complaints } = await firstVisit('updated/');
  await until(old, inPanel('dice-tray >>> canvas'));
  await old.locator(inPanel('[part=input]')).fill('5d8+3');
  await old.locator(inPanel(PRESET)).hover();
  await old.mouse.down();
  await old.waitForFunction(`localStorage.getItem('app:presets')`);
  await old.mouse.up();
  // The sheet that offers to name the preset lies over the field.
  await until(old, inPanel('dice-custom-grid >>> [part~=sheet]'));
  await old.keyboard.press('Escape');

  await release(folder);
  await old.evaluate(
    `navigator.serviceWorker.ready.then(async (it) => void (window.kept = await it.update()))`,
  );
  await old.waitForFunction('kept.waiting');
  // The server no longer has this page's code for games.
  await playGame(old);
  assert.deepEqual(complaints, []);

  // A page outside the app can watch the new worker take over, without holding it up.
  const watcher = await profile.newPage();
  await watcher.goto(`${demo.url}shared/scheme.js`);
  await watcher.evaluate(
    `navigator.serviceWorker.getRegistration('../updated/').then((it) => void (window.next = it.waiting))`,
  );
  await old.close();
  await watcher.waitForFunction(`next.state === 'activated'`);

  demo.online = false;
  const { page, complaints: later } = await openTab(profile, `${demo.url}updated/`);
  assert.match(await page.$eval('script', ({ src }) => src), /assets\/new-/);
  await until(page, inPanel('dice-tray >>> canvas'));
  assert.equal(await rollBy(page, PRESET), '5d8+3');
  await until(page, inPanel('dice-log'), (log) => log.entries.length === 2);
  assert.deepEqual(later, []);

  const kept = await page.evaluate(`caches.keys().then(async ([name]) =>
    (await (await caches.open(name)).keys()).map(({ url }) => url))`);
  assert.deepEqual(
    kept.filter((url) => /assets\/(?!new-)/.test(url)),
    [],
  );
});
