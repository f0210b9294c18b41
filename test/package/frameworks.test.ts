import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { elementsOf } from '../../scripts/lib/manifest.mjs';
import { readJson, root } from '../../scripts/lib/run.mjs';
import { installPackedPackage } from './support.js';

let project: string, installed: string, elements;
before(() => {
  project = installPackedPackage();
  installed = join(project, 'node_modules/dice-elements');
  elements = elementsOf(readJson(join(installed, 'custom-elements.json')));
});
after(() => rmSync(project, { recursive: true, force: true }));

/** Runs Node in the project, which must succeed. Gives what it printed. */
function node(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

describe('the tarball', () => {
  const tarball = () =>
    process.env.DICE_TARBALL ?? readdirSync(project).find((name) => name.endsWith('.tgz'));

  it('is clean under publint', () => {
    assert.match(node(join(root, 'node_modules/publint/src/cli.js'), tarball(), '--strict'), /All good/);
  });

  it('is clean under Are the Types Wrong', () => {
    const cli = join(root, 'node_modules/@arethetypeswrong/cli/dist/index.js');
    // It skips the entries behind a wildcard unless they are named.
    const tags = ['--include-entrypoints', ...elements.map(({ tagName }) => tagName)];
    assert.match(node(cli, tarball(), '--profile', 'esm-only', ...tags), /dice-elements\/dice-tray/);
  });

  it('has editor hints for every tag and attribute', () => {
    const vsCode = readJson(join(installed, 'dist/editors/vscode.html-data.json')).tags;
    const webTypes = readJson(join(installed, readJson(join(installed, 'package.json'))['web-types']));
    const outline = (tags) =>
      tags.map(({ tagName, name, attributes }) => [tagName ?? name, attributes.map(({ name }) => name)]);
    assert.deepEqual(outline(vsCode), outline(elements));
    assert.deepEqual(outline(webTypes.contributions.html.elements), outline(elements));
    const { attributes } = vsCode.find(({ name }) => name === 'dice-panel');
    const offered = (attribute) =>
      attributes.find(({ name }) => name === attribute).values.map(({ name }) => name);
    assert.ok(offered('dialect').includes('roll20'));
    assert.deepEqual(offered('presets'), []);
    const { properties } = readJson(join(installed, 'dist/editors/vscode.css-data.json'));
    assert.ok(properties.some(({ name }) => name === '--dice-accent'));
  });
});

describe('dice-elements/react', () => {
  before(() => {
    assert.ok(!existsSync(join(project, 'node_modules/react')), 'React is an optional peer.');
    for (const name of ['react', 'react-dom', '@lit/react']) {
      symlinkSync(join(root, 'node_modules', name), join(project, 'node_modules', name), 'junction');
    }
  });

  it('renders every tag in Node', () => {
    const code = `import * as wrappers from 'dice-elements/react';
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      const render = (name) => [name, renderToString(createElement(wrappers[name], { id: 'a' }))];
      console.log(JSON.stringify(Object.fromEntries(Object.keys(wrappers).map(render))));`;
    const expected = elements.map(({ name, tagName }) => [
      name,
      `<${tagName} id="a"${tagName === 'dice-text' ? ' DEFER=""' : ''}></${tagName}>`,
    ]);
    assert.deepEqual(JSON.parse(node('--input-type=module', '--eval', code)), Object.fromEntries(expected));
  });

  it('hydrates the prose of a DiceText, and then gives it buttons', async (t) => {
    const app = `import { DiceText } from 'dice-elements/react';
      import { createElement } from 'react';
      const app = createElement(DiceText, { rollTitle: 'Trap' }, 'It deals ', '2d4', ' damage.');`;
    const server = `${app} import { renderToString } from 'react-dom/server'; console.log(renderToString(app));`;
    // Late, so that the element has had time to upgrade.
    const contents = `${app} import { hydrateRoot } from 'react-dom/client';
      setTimeout(() => hydrateRoot(document.querySelector('main'), app));`;
    const stdin = { contents, resolveDir: project };
    const { outputFiles } = await build({ stdin, bundle: true, write: false });

    const browser = await launchBrowser();
    t.after(() => browser.close());
    const page = await browser.newPage();
    const complaints: string[] = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    await page.setContent(`<main>${node('--input-type=module', '--eval', server).trim()}</main>`);
    const sent = await page.$('dice-text');
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.waitForFunction(() => document.querySelector('dice-text').rollTitle === 'Trap');
    await page.waitForSelector('.dice-text-roll');
    assert.ok(await sent.evaluate((element) => element.isConnected));
    assert.deepEqual(complaints, []);
  });

  it('has a listener for exactly the events that each tag fires', () => {
    for (const { tagName, events } of elements) {
      const types = readFileSync(join(installed, `dist/components/react/${tagName}.d.ts`), 'utf8');
      const wrapped = types.match(/(?<=")dice-[a-z-]+(?=")/g);
      assert.deepEqual(wrapped.sort(), events.map(({ name }) => name).sort(), tagName);
    }
  });

  it('gives a bundle only the tags that it imports', async () => {
    const stdin = { contents: "export { DiceResult } from 'dice-elements/react';", resolveDir: project };
    const options = { bundle: true, format: 'esm', platform: 'node', external: ['react'] } as const;
    await build({ ...options, stdin, outfile: join(project, 'app.js') });
    const code = `await import('./app.js');
      console.log(${JSON.stringify(elements.map(({ tagName }) => tagName))}.filter((tag) => customElements.get(tag)).join());`;
    assert.equal(node('--input-type=module', '--eval', code), 'dice-result\n');
  });
});
