import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { npm, pack } from '../package/support.js';
import { behavesAsAHost } from './drive.js';
import { typedApps } from './mistakes.js';

// Outside the checkout, so that an app can find nothing but what it installs.
const folder = mkdtempSync(join(tmpdir(), 'dice-hosts-'));
let tarball: string, browser, server;
const newPage = () => browser.newPage();

before(async () => {
  tarball = process.env.DICE_TARBALL ?? pack(folder);
  browser = await launchBrowser();
  server = await serve({ rootDir: folder, injectWebSocket: false });
});
after(async () => {
  await browser?.close();
  await server?.stop();
  rmSync(folder, { recursive: true, force: true });
});

/** Copies an app of demo/hosts, and installs its locked dependencies and the tarball. */
function install(name: string): void {
  const filter = (path: string) => !['node_modules', 'dist'].includes(basename(path));
  cpSync(join(root, 'demo/hosts', name), join(folder, name), { recursive: true, filter });
  const flags = [
    '--no-save',
    '--include=dev',
    '--prefer-offline',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ];
  npm(join(folder, name), 'install', ...flags, tarball);
}

/** What an app's type check complains of, or nothing. */
function typeErrors(app: string): string {
  const options = { cwd: app, encoding: 'utf8', shell: process.platform === 'win32' } as const;
  const { status, stdout, stderr } = spawnSync('npm', ['run', '--silent', 'check'], options);
  if (status === 0) return '';
  return stripVTControlCharacters(stdout + stderr) || `The check ended with status ${status}.`;
}

describe('plain HTML', () => {
  before(() => install('html'));
  describe('with the module', () => behavesAsAHost(newPage, () => `${server.origin}/html/`));
  describe('with the classic script, from file://', () =>
    behavesAsAHost(newPage, () => pathToFileURL(join(folder, 'html/classic.html')).href));
});

for (const [name, { file, mistakes }] of Object.entries(typedApps)) {
  describe(name, () => {
    const app = join(folder, name);
    before(() => {
      install(name);
      npm(app, 'run', 'build');
    });

    describe('in the browser', () => behavesAsAHost(newPage, () => `${server.origin}/${name}/dist/`));

    it('passes its type check', () => assert.equal(typeErrors(app), ''));

    it('fails its type check on each mistake', () => {
      const source = readFileSync(join(app, file), 'utf8');
      const markup = mistakes.map(([markup]) => markup).join('\n');
      writeFileSync(join(app, file), source.replace('</h1>', `</h1>\n${markup}\n`));
      const errors = typeErrors(app).split(/^(?=\S)/m);
      const firstLine = source.split('</h1>')[0].split('\n').length + 1;
      mistakes.forEach(([markup, words], index) => {
        const place = new RegExp(`${file}(\\(|" |:)${firstLine + index}[,:]`);
        assert.ok(
          errors.some((error) => place.test(error) && error.includes(words)),
          `${markup}\n${errors.join('')}`,
        );
      });
    });
  });
}

describe("the manual's Angular example", () => {
  const app = join(folder, 'angular');
  const manual = readFileSync(join(root, 'docs/frameworks.md'), 'utf8');
  const [, example] = manual.match(/^## Angular$[^]*?^```ts\n([^]*?)^```$/m);
  before(() => install('angular'));

  /** The type errors of the example, with one piece of it replaced. */
  function errorsWith(piece: string, replacement: string): string {
    assert.ok(example.includes(piece), piece);
    writeFileSync(join(app, 'dice.ts'), example.replace(piece, replacement));
    return typeErrors(app);
  }

  it('builds, sets its properties and shows the total of a roll', async () => {
    writeFileSync(join(app, 'dice.ts'), example);
    npm(app, 'run', 'build');
    const page = await newPage();
    await page.goto(`${server.origin}/angular/dist/`);
    await page.locator('dice-panel >>> dice-result >>> [part~="roll"]').click();
    await page.waitForFunction(() => document.querySelector('output').textContent);
    const { value, ...shown } = await page.$eval('dice-panel', ({ value, spec, pool, presets }) => ({
      value,
      spec,
      pool,
      title: presets[0].title,
    }));
    assert.deepEqual(shown, { spec: '2d6', pool: true, title: 'Fireball' });
    assert.equal(await page.$eval('output', ({ textContent }) => textContent), value);
  });

  it('needs the schema', () => {
    assert.match(errorsWith('schemas: [CUSTOM_ELEMENTS_SCHEMA],', ''), /'dice-panel' is not a known element/);
  });

  it('passes its type check with an unknown property, or one of a wrong type', () => {
    assert.equal(errorsWith('[pool]="true"', '[pol]="true" [modifier]="presets"'), '');
  });
});
