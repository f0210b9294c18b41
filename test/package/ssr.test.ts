// What docs/embedding.md says of server rendering.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { build } from 'esbuild';
import { readJson, root } from '../../scripts/lib/run.mjs';
import { clickOn, everyElement, tags, until, useEveryElement } from './every-element.js';
import { useSite } from './site.js';

const STRICT = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
const WITH_STYLES = `${STRICT}; style-src 'self' 'unsafe-inline'`;

const site = useSite(`@lit-labs/ssr@${readJson('package.json').devDependencies['@lit-labs/ssr']}`);

const docs = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
const example = (file: string) => new RegExp(`// ${file}\\n([^]*?)\`\`\`\\n`).exec(docs)[1];

/** Runs the server of the docs on the markup of a template. */
function renderOnServer(markup: string): string {
  site.write({
    'server.js': `${example('server.js').replace(/html`.*`/s, `html\`${markup}\``)}console.log(body);`,
  });
  const { stdout, stderr } = spawnSync(process.execPath, ['server.js'], {
    cwd: site.folder,
    encoding: 'utf8',
  });
  assert.equal(stderr, '');
  return stdout;
}

/** The client of the docs; or with `code`, one file in which that runs before any element has updated. */
async function buildClient(code?: string) {
  const client = example('client.js');
  site.write({ 'client.js': code ? client.replace(/await import\((.*)\)/, 'import $1') + code : client });
  const options = { entryPoints: ['client.js'], outdir: 'built', bundle: true, splitting: !code };
  await build({ ...options, absWorkingDir: site.folder, format: 'esm' });
}

/** Opens the server's HTML with no script. `hydrate()` then loads the client. */
async function openRendered(markup: string, { code = undefined, ...options } = {}) {
  await buildClient(code);
  const { page, complaints } = await site.open({
    body: renderOnServer(markup),
    csp: WITH_STYLES,
    ...options,
  });
  const countFields = async () => (await page.$$('>>> [part=input]')).length;
  async function hydrate() {
    const fields = await countFields();
    await page.evaluate(`import('./built/client.js').then(() => {})`);
    assert.equal(await countFields(), fields, 'It rendered anew beside what the server sent.');
  }
  return { page, complaints, hydrate };
}

const textOf = (page, selector: string) => page.$eval(selector, ({ textContent }) => textContent.trim());

it('renders every element, hydrates the same nodes, and rolls', async () => {
  const { page, complaints, hydrate } = await openRendered(everyElement);
  const rendered = await page.$$eval(tags.join(), (all) => all.map((e) => e.shadowRoot && e.localName));
  assert.deepEqual([...new Set(rendered)].sort(), tags);
  assert.equal(await page.$eval('#out >>> input', ({ value }) => value), '2d6+3');
  assert.equal(await page.$eval('dice-panel >>> dice-result >>> input', ({ value }) => value), '3d4');
  assert.equal(await textOf(page, 'dice-panel >>> dice-custom-grid >>> button'), '2d4-1');
  const buttons = await page.$$('>>> button');
  assert.ok(buttons.length > 30);

  await hydrate();
  await useEveryElement(page);
  assert.ok(await page.evaluate((...all) => all.every(({ isConnected }) => isConnected), ...buttons));
  assert.deepEqual(complaints, []);
});

it('hydrates other states than the first', async () => {
  const { page, complaints, hydrate } = await openRendered(`
    <dice-panel tray pool modifier="2" advantage="advantage" dice="20 F" roll-title="Hit" required></dice-panel>
    <dice-panel disabled></dice-panel>
    <fieldset disabled><dice-result id="off"></dice-result><dice-panel id="idle"></dice-panel></fieldset>
    <dice-result spec="1d20blep" fixed></dice-result><dice-tray overlay for="off"></dice-tray>`);
  await hydrate();
  await until(page, '#off >>> [part=roll]', ({ disabled }) => disabled);
  await until(page, '#idle >>> dice-button-grid >>> button', ({ disabled }) => disabled);
  await clickOn(page, 'dice-panel >>> dice-button-grid >>> [part=button]');
  await clickOn(page, 'dice-panel >>> dice-button-grid >>> [part=roll]');
  await page.waitForFunction('rolls.length');
  assert.deepEqual(await page.evaluate('rolls'), ['2d20kh1+2']);
  assert.deepEqual(complaints, []);
});

it('rolls as soon as it is loaded', async () => {
  const { page, complaints, hydrate } = await openRendered(
    '<dice-result></dice-result><dice-panel></dice-panel><dice-text>1d4</dice-text>',
    { code: `for (const roller of document.body.children) roller.roll('1d1+6');` },
  );
  await hydrate();
  await page.waitForFunction('rolls.length === 3');
  for (const result of ['body > dice-result', 'dice-panel >>> dice-result']) {
    await until(page, `${result} >>> [part=total]`, ({ textContent }) => textContent.trim() === '7');
    assert.equal(await page.$eval(`${result} >>> input`, ({ value }) => value), '1d1+6');
    assert.match(await textOf(page, `${result} >>> [part=hint]`), /6/);
  }
  assert.deepEqual(complaints, []);
});

it("brings in the player's presets and language, which the server did not have", async () => {
  const { page, complaints, hydrate } = await openRendered('<dice-panel storage-key="mine"></dice-panel>', {
    lang: 'eo',
    storage: { 'mine:presets': JSON.stringify({ version: 1, data: [{ spec: '8d6', title: 'Fajro' }] }) },
    code: `import { registerDictionary } from 'dice-elements';
      registerDictionary('eo', { 'result.empty': 'Nenio' });`,
  });
  await hydrate();
  await until(page, 'dice-panel >>> dice-custom-grid >>> button', (b) => b.textContent.includes('Fajro'));
  await until(page, 'dice-panel >>> [part=breakdown]', (part) => part.textContent.includes('Nenio'));
  assert.deepEqual(complaints, []);
});

it('needs inline styles, since that is how Lit sends them', async () => {
  const { complaints } = await openRendered('<dice-result></dice-result>', { csp: STRICT });
  assert.match(complaints.join('\n'), /inline style/);
});
