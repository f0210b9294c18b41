// A player who uses every lazy part of a `<dice-panel full>`.

import assert from 'node:assert/strict';
import { clickOn, until } from './every-element.js';

export const inPanel = (selector: string) => `dice-panel >>> ${selector}`;

/** Waits until a service worker holds every file, and serves this page. */
export const untilKept = (page) => page.waitForFunction('navigator.serviceWorker.controller');

export async function rollBy(page, selector: string) {
  const before = await page.evaluate('rolls.length');
  await clickOn(page, inPanel(selector));
  await page.waitForFunction(`rolls.length > ${before}`);
  return page.evaluate('rolls.at(-1)');
}

export async function playGame(page) {
  await clickOn(page, inPanel('[part~=game-toggle]'));
  await clickOn(page, inPanel('[part=game-option] ::-p-text(Blades)'));
  assert.equal(await rollBy(page, 'dice-game >>> [part=roll]'), 'blades 2');
  await until(page, inPanel('[part=verdict]'));
  await clickOn(page, inPanel('[part~=game-toggle]'));
}

export async function useEveryPart(page) {
  await until(page, inPanel('dice-tray >>> canvas'));
  await clickOn(page, inPanel('[part~=look-toggle]'));
  await until(page, inPanel('[part~=swatch]'));
  await page.keyboard.press('Escape');

  assert.equal(await rollBy(page, 'dice-button-grid >>> [part=button]'), '1d4');
  await until(page, inPanel('dice-tray'), (tray) => tray.state === 'rested');
  await until(page, inPanel('dice-log >>> [part=entry]'));
  await until(page, inPanel('dice-odds >>> [part=chart]'));
  await playGame(page);

  await (await page.$(inPanel('dice-custom-grid >>> [part=button]'))).focus();
  await page.keyboard.press('F2');
  await until(page, inPanel('dice-custom-grid >>> [part=editor]'));
}
