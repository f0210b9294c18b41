// Checks that a story's controls reach its element.

import assert from 'node:assert/strict';
import type { Page } from 'puppeteer-core';
import { settle } from './pages.js';

interface Control {
  name: string;
  type: string;
  options?: string[];
  value: unknown;
}

/** For the text controls that would refuse just any word. */
const texts: Record<string, string> = {
  spec: '7d37',
  compare: '5d37',
  presets: '3d37',
  dice: '37',
  values: '{}',
  source: 'A griffin',
  src: 'data:text/plain,A griffin%0AA gorgon',
  game: 'gurps',
  games: 'gurps fate',
  texture: 'bone',
  style: 'margin: 37px',
  lang: 'fr',
  dir: 'ltr',
  'keep-texture': 'damage',
  'font-family': 'cursive',
  '--dice-radius': '37px',
  '--dice-gap': '7px',
};

export const textFor = (name: string): string => texts[name] ?? 'griffin';

function otherValue({ name, type, options, value }: Control): unknown {
  if (options) return options.findLast((option) => option !== value);
  if (type === 'boolean') return !value;
  if (type === 'number') return 37;
  return type === 'color' ? 'rgb(1, 2, 3)' : textFor(name);
}

type Change = [control: string, value: unknown, shows: RegExp];

/** For each element, changes that a player would see. A story gets the first that its controls can make. */
const visibleChanges: Record<string, Change[]> = {
  'dice-button-grid': [['dice', '37', /d37/]],
  'dice-custom-grid': [['presets', '7d37', /7d37/]],
  'dice-game': [['game', 'gurps', /GURPS/]],
  'dice-log': [['--dice-radius', '37px', /37px/]],
  'dice-odds': [['spec', '7d37', /7d37/]],
  'dice-panel': [
    ['spec', '7d37', /7d37/],
    ['--dice-radius', '37px', /37px/],
  ],
  'dice-result': [['spec', '7d37', /7d37/]],
  'dice-table': [
    ['source', 'Beast,Odds\nA griffin,1\nA gorgon,2', /A griffin/],
    ['deck', true, /Reset/],
  ],
  'dice-tray': [
    ['--dice-tray-background', 'rgb(7, 3, 7)', /rgb\(7, 3, 7\)/],
    ['overlay', true, /^fixed$/m],
    // The floor comes back, with its round corners.
    ['overlay', false, /19\.6px/],
  ],
};

async function setArgs(page: Page, id: string, args: object): Promise<void> {
  await page.evaluate((id, args) => tools.setArgs(id, args), id, args);
}

async function checkVisibleChange(page: Page, id: string, controls: Control[]): Promise<void> {
  const tag = await page.evaluate(() => tools.subject().localName);
  if (tag === 'dice-spec' || tag === 'dice-text') {
    // These do not draw their spec, so the change shows in what they roll.
    await setArgs(page, id, { spec: '7d37' });
    // Earlier stories of this page have rolled the same.
    await page.evaluate(() => (tools.heard['dice-roll'].length = 0));
    await page.locator('#storybook-root >>> button').click();
    await page.waitForFunction(() => tools.heard['dice-roll'].at(-1) === '7d37');
    return;
  }
  const change = visibleChanges[tag]?.find(([name, value]) =>
    controls.some((control) => control.name === name && control.value !== value),
  );
  assert.ok(change, `No visible change is listed for this story's <${tag}>.`);
  const [name, value, shows] = change;
  const appearance = () => page.evaluate(() => tools.appearance(tools.subject()));
  assert.doesNotMatch(await appearance(), shows);
  await setArgs(page, id, { [name]: value });
  await settle(page);
  assert.match(await appearance(), shows, `The control ${name} changes nothing.`);
}

export async function checkControls(page: Page, id: string): Promise<void> {
  const controls: Control[] = await page.evaluate((id) => tools.controlsOf(id), id);
  if (controls.length === 0) return;
  await checkVisibleChange(page, id, controls);

  const args = Object.fromEntries(controls.map((control) => [control.name, otherValue(control)]));
  await setArgs(page, id, args);
  const missing = await page.evaluate((args) => tools.missingArgs(args), args);
  assert.deepEqual(missing, [], 'These controls do not reach the element.');
  await settle(page);
}
