import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import axe from 'axe-core';
import { boxes } from '../../demo/five-dice/scoring.js';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { serve } from '../../scripts/lib/server.mjs';

let browser, server, page;
const complaints: string[] = [];

before(async () => {
  [server, browser] = [await serve(), await launchBrowser()];
  page = await browser.newPage();
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.setViewport({ width: 390, height: 1200, hasTouch: true });
  await page.goto(`${server.origin}/demo/five-dice.html`, { timeout: 120_000 });
  await page.evaluate(`
    window.faces = [];
    window.rolls = 0;
    hand.rng = { roll: () => faces.shift() ?? 1 };
    hand.addEventListener('dice-roll', () => rolls++);
  `);
});
after(async () => {
  await browser?.close();
  await server?.stop();
});

/** Makes a gesture that throws dice, and waits until they rest on these faces. */
async function throwBy(gesture, ...faces: number[]) {
  const before = await page.evaluate(`faces = ${JSON.stringify(faces)}, rolls`);
  await gesture();
  await page.waitForFunction(`rolls > ${before}`, { timeout: 60_000 });
}

const tapRoll = () => page.tap('#hand >>> [part=roll]');
const textOf = (selector: string) => page.$eval(selector, (element) => element.textContent.trim());
const inTray = () => page.$eval('dice-tray', (tray) => tray.shown.map(({ face }) => face).sort());

async function press(...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

it('scores each box by its rule', () => {
  const pointsFor = (...faces: number[]) => boxes.map((box) => box.points(faces));
  assert.deepEqual(pointsFor(2, 3, 2, 3, 3), [0, 4, 9, 0, 0, 0, 13, 13, 0, 25, 0, 0, 0]);
  assert.deepEqual(pointsFor(6, 3, 4, 5, 3), [0, 0, 6, 4, 5, 6, 21, 0, 0, 0, 30, 0, 0]);
  assert.deepEqual(pointsFor(5, 4, 3, 2, 1), [1, 2, 3, 4, 5, 0, 15, 0, 0, 0, 30, 40, 0]);
  assert.deepEqual(pointsFor(4, 4, 4, 4, 4), [0, 0, 0, 20, 0, 0, 20, 20, 20, 0, 0, 0, 50]);
});

it('plays a turn of three throws by touch, in 3D', async () => {
  const tapDice = async (...places: number[]) => {
    for (const place of places) await (await page.$$('#hand >>> button[part~=die]'))[place].tap();
  };
  await throwBy(tapRoll, 6, 1, 6, 2, 3);
  await tapDice(0, 2);
  await throwBy(tapRoll, 4, 6, 5);
  await tapDice(3);
  await throwBy(tapRoll, 2, 2);
  await page.waitForFunction('document.querySelector("dice-tray").state === "rested"');
  assert.deepEqual(await inTray(), [2, 2, 6, 6, 6]);
  assert.equal(await page.evaluate('hand.disabled'), true);

  await page.evaluate(axe.source);
  assert.deepEqual(
    (await page.evaluate('axe.run({ preload: false })')).violations.map(({ id }) => id),
    [],
  );
  await page.tap('#boxes :nth-child(10)');
  assert.deepEqual([await textOf('#total'), await inTray()], ['25', []]);
});

it('plays a turn by keyboard', async () => {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await throwBy(() => press('Enter'), 1, 5, 1, 4, 4);
  await press('Tab', ' ', 'ArrowRight', 'ArrowRight', ' ');
  await page.keyboard.down('Shift');
  await press('Tab');
  await page.keyboard.up('Shift');
  await throwBy(() => press('Enter'), 2, 3, 4);
  await throwBy(() => press('Enter'), 1, 6, 1);
  await press('Enter', 'Tab', 'Enter');
  assert.equal(await textOf('#news'), 'Ones: 4. Roll for turn 3.');
});

it('ends after thirteen turns, with the bonus, and starts again', async () => {
  for (let turn = 0; turn < 11; turn++) {
    await throwBy(tapRoll, ...Array(5).fill(Math.min(turn + 2, 6)));
    await page.tap('#boxes :enabled');
  }
  assert.equal(await textOf('#news'), 'Five alike: 50. The game is over, with 304 points.');
  await press('Enter');
  assert.deepEqual(
    [await textOf('#total'), await page.evaluate('hand.disabled'), complaints],
    ['0', false, []],
  );
});
