// Uses a story's code in a blank page, with a real mouse and keyboard.

import assert from 'node:assert/strict';
import type { Page } from 'puppeteer-core';
import { find, openPasted, settle } from './pages.js';

const ROLL = 'dice-result >>> [part~=roll]';

/** What a player presses to roll, by the element that the story is about. */
const rollButtons: Record<string, string> = {
  'dice-button-grid': 'dice-button-grid >>> [part~=button]',
  'dice-custom-grid': 'dice-custom-grid >>> [part~=button]',
  'dice-game': 'dice-game >>> [part~=roll]',
  'dice-log': ROLL,
  'dice-odds': ROLL,
  'dice-panel': 'dice-panel >>> [part~=roll]',
  'dice-result': ROLL,
  'dice-spec': 'button',
  'dice-table': 'dice-table >>> [part~=roll]',
  'dice-text': 'dice-text >>> [part~=roll]',
  'dice-tray': ROLL,
};

/** What a display has, once it has followed a roll. */
const followed: Record<string, string> = {
  'dice-log': `tools.subject().entries[0].result.notation === tools.heard['dice-roll'].at(-1)`,
  'dice-odds': `tools.subject().shadowRoot.querySelector('[part~=marker]')`,
  'dice-tray': `tools.subject().shown.length > 0`,
};

/** The stories that are about an error. Any other must have none. */
const intendedErrors: Record<string, RegExp> = {
  'elements-dice-game--unknown-game': /chess/,
  'elements-dice-odds--bad-spec': /“\+”/,
  'elements-dice-result--bad-spec': /\?/,
  'elements-dice-table--refused': /^No row covers 6 /,
};

const heard = (page: Page, type: string): Promise<string[]> =>
  page.evaluate((type) => tools.heard[type], type);
const has = (page: Page, attribute: string): Promise<boolean> =>
  page.evaluate((name) => tools.subject().hasAttribute(name), attribute);

async function click(page: Page, selector: string): Promise<void> {
  await (await find(page, selector)).click();
}

/** Waits for one more event of a type after `act`, and fails at once if an error comes in its place. */
async function expectEvent(page: Page, type: string, act: () => Promise<void>): Promise<void> {
  const { length } = await heard(page, type);
  await act();
  await page.waitForFunction(
    (type, length) => tools.heard[type].length > length || tools.heard['dice-error'].length > 0,
    { polling: 50 },
    type,
    length,
  );
  assert.deepEqual(await heard(page, 'dice-error'), []);
}

async function enterRealDice(page: Page): Promise<void> {
  await find(page, 'dice-result >>> [part~=key]');
  // A 3 explodes on no die, and is the start of no other face of a d20.
  await page.keyboard.type('33');
}

async function pressRoll(page: Page, tag: string): Promise<void> {
  if (tag === 'dice-text' && !(await has(page, 'spec'))) return click(page, '.dice-text-roll');
  // The first click on an empty button fills it.
  if (tag === 'dice-custom-grid' && !(await has(page, 'presets'))) {
    await click(page, rollButtons[tag]);
    await settle(page);
  }
  await click(page, rollButtons[tag]);
  if (tag === 'dice-button-grid' && (await has(page, 'pool'))) await click(page, `${tag} >>> [part~=roll]`);
  if (await has(page, 'manual')) await enterRealDice(page);
}

/** Each button of the page's own must roll, or submit its form. */
async function pressOwnButtons(page: Page): Promise<void> {
  for (const button of await page.$$('button:not(form *, .dice-text-roll)')) {
    await settle(page);
    await expectEvent(page, 'dice-roll', () => button.click());
  }
  if (await page.$('form')) {
    await click(page, 'form button');
    assert.match(await page.$eval('output', ({ value }) => value), /=\d+$/);
  }
}

async function use(page: Page, tag: string): Promise<void> {
  if (tag === 'dice-odds' && !(await has(page, 'for'))) {
    // A chart alone rolls nothing.
    await find(page, 'dice-odds >>> :is([part~=chart], [part~=verdict-chances])');
  } else if ((await has(page, 'disabled')) && !(tag in followed)) {
    const button = await find(page, rollButtons[tag]);
    assert.ok(await button.evaluate((button) => button.matches(':disabled, [aria-disabled=true]')));
  } else {
    await expectEvent(page, tag === 'dice-table' ? 'dice-draw' : 'dice-roll', () => pressRoll(page, tag));
    if (tag in followed) await page.waitForFunction(followed[tag], { polling: 50 });
    await pressOwnButtons(page);
  }
  assert.deepEqual(await heard(page, 'dice-error'), []);
}

async function expectError(page: Page, tag: string, message: RegExp): Promise<void> {
  if (tag === 'dice-result') await click(page, ROLL);
  await page.waitForFunction(`tools.heard['dice-error'].length > 0`, { polling: 50 });
  assert.match((await heard(page, 'dice-error'))[0], message);
  await find(page, `${tag} >>> [part~=error]`);
}

export async function checkPasted(id: string, source: string): Promise<void> {
  const { page, complaints } = await openPasted(source);
  try {
    await settle(page);
    assert.deepEqual(complaints, []);
    assert.equal(await page.$(':not(:defined)'), null, 'The code does not load the kit.');
    assert.deepEqual(await page.evaluate((source) => tools.unstyledClasses(source), source), []);
    const tag = await page.evaluate(() => tools.subject().localName);
    await (id in intendedErrors ? expectError(page, tag, intendedErrors[id]) : use(page, tag));
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}
