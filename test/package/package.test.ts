import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { elementsOf } from '../../scripts/lib/manifest.mjs';
import { readJson, root } from '../../scripts/lib/run.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { installPackedPackage } from './support.js';

const tags = readdirSync(join(root, 'components')).filter((name) => name.startsWith('dice-'));
const entries = Object.keys(readJson('package.json').exports)
  .flatMap((path) => (path === './dice-*' ? tags.map((tag) => `./${tag}`) : path))
  .filter((path) => !/\*|\.json$/.test(path))
  // These need their framework, so frameworks.test.ts and test/hosts have them.
  .filter((path) => !/^\.\/(react|types)/.test(path))
  .map((path) => path.replace('.', 'dice-elements'));

let project: string;
before(() => (project = installPackedPackage()));
after(() => rmSync(project, { recursive: true, force: true }));

const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
const evaluate = (code: string) => JSON.parse(node('--input-type=module', '--eval', code));

/** The tags that are registered, in a new process, once `entry` is imported. */
function registeredBy(entry: string): string[] {
  return evaluate(`await import('${entry}');
    console.log(JSON.stringify(${JSON.stringify(tags)}.filter((tag) => globalThis.customElements?.get(tag))));`);
}

describe('the installed package', () => {
  for (const entry of entries) {
    it(`imports ${entry} in Node, registering what it should`, () => {
      const registered = registeredBy(entry);
      const name = entry.split('/')[1];
      if (!name) assert.deepEqual(registered, tags);
      else if (name === 'roller') assert.deepEqual(registered, ['dice-spec', 'dice-tray']);
      else if (name === 'dice-panel')
        assert.ok(registered.includes(name) && registered.includes('dice-result'));
      else assert.deepEqual(registered, tags.includes(name) ? [name] : []);
    });
  }

  it('rolls in Node', () => {
    const code = `import { roll } from 'dice-elements/engine';
      console.log(roll('3d6+2', { rng: { roll: () => 4 } }).total);`;
    assert.equal(evaluate(code), 14);
  });

  it('has types for every entry, tag and event', () => {
    const source = `${entries.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n')}
      const panel = document.createElement('dice-panel');
      panel.addEventListener('dice-roll', (event) => event.detail.result.total.toFixed());
      // @ts-expect-error A spec is text.
      panel.spec = 20;`;
    writeFileSync(join(project, 'host.ts'), source);
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    assert.equal(node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'host.ts'), '');
  });

  it('keeps its registrations through a bundler', async () => {
    for (const entry of ['dice-elements', ...tags.map((tag) => `dice-elements/${tag}`)]) {
      const stdin = { contents: `import '${entry}';`, resolveDir: project };
      await build({ stdin, bundle: true, format: 'esm', platform: 'node', outfile: join(project, 'app.js') });
      assert.deepEqual(registeredBy('./app.js'), registeredBy(entry), entry);
    }
  });
});

describe('the manifest', () => {
  const installed = (path: string) => join(project, 'node_modules/dice-elements', path);
  let manifest;
  before(() => (manifest = readJson(installed('custom-elements.json'))));

  /** Every object, at any depth, that names a module of this package. */
  function referencesIn(value): { name: string; module: string }[] {
    if (typeof value !== 'object' || value === null) return [];
    const nested = Object.values(value).flatMap(referencesIn);
    return 'module' in value && !value.package ? [value, ...nested] : nested;
  }

  it('describes every tag, without private members', () => {
    assert.deepEqual(
      elementsOf(manifest)
        .map((element) => element.tagName)
        .sort(),
      tags,
    );
    const classes = manifest.modules.flatMap((module) => module.declarations);
    for (const { name, privacy = 'public' } of classes.flatMap(({ members }) => members)) {
      assert.ok(privacy === 'public' && !name.startsWith('#'), name);
    }
  });

  it('lists modules that are in the package, and export what it says', async () => {
    for (const { path, exports } of manifest.modules) {
      const module = await import(pathToFileURL(installed(path)).href);
      for (const { kind, name, declaration } of exports) {
        const exported = kind === 'js' ? module[name] : customElements.get(name);
        assert.equal(exported?.name, declaration.name, `${name} in ${path}`);
      }
    }
  });

  it('declares all that it refers to', () => {
    const declared = manifest.modules.flatMap(({ path, declarations }) =>
      declarations.map(({ name }) => `${name} in ${path}`),
    );
    const referred = referencesIn(manifest).map(({ name, module }) => `${name} in ${module}`);
    assert.deepEqual(new Set(referred), new Set(declared));
  });
});

describe('a plain page with one script tag', () => {
  let browser, server, page;
  const complaints: string[] = [];
  const customButton = 'dice-panel >>> dice-custom-grid >>> [part~="button"]';

  before(async () => {
    copyFileSync(join(root, 'test/package/plain.html'), join(project, 'index.html'));
    server = await serve({ rootDir: project, injectWebSocket: false });
    browser = await launchBrowser();
    page = await browser.newPage();
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    await page.goto(server.origin);
  });

  after(async () => {
    await browser?.close();
    await server?.stop();
  });

  /** Gives a function that waits for the next event of a type to reach the document, and returns its detail. */
  async function expectEvent(type: string) {
    const heard = await page.evaluateHandle((type) => {
      const details = [];
      document.addEventListener(type, (event) => details.push(event.detail));
      return details;
    }, type);
    return async () => (await page.waitForFunction((details) => details[0], {}, heard)).jsonValue();
  }

  it('receives dice-roll after a click', async () => {
    const rolled = await expectEvent('dice-roll');
    await page.locator('::-p-aria(d20[role="button"])').click();
    const { result, origin } = await rolled();
    assert.equal(origin, 'roll');
    assert.equal(result.notation, '1d20');
    assert.equal(result.total, result.dice[0].face);
    assert.deepEqual(complaints, []);
  });

  it('keeps a long-pressed preset across a reload', async () => {
    await page.$eval('dice-panel', (panel) => (panel.spec = '5d8+3'));
    const changed = await expectEvent('dice-presets-change');
    await page.locator(customButton).hover();
    await page.mouse.down();
    await changed();
    await page.mouse.up();

    await page.reload();
    const rolled = await expectEvent('dice-roll');
    await page.locator(customButton).click();
    assert.equal((await rolled()).result.notation, '5d8+3');
    assert.deepEqual(complaints, []);
  });
});
