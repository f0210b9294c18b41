// The tray among a page's other things. These need screenshots, a phone's screen or a log of requests.

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { serve } from '../../scripts/lib/server.mjs';

const PHONE = { width: 390, height: 720, hasTouch: true, isMobile: true };
/** The tray demo without a surface, which takes a slow machine a while to paint. */
const PLAIN_DEMO = 'tray.html?texture=standard&surface=&throwable=off';

let browser, server;
before(async () => {
  server = await serve();
  browser = await launchBrowser();
});
after(async () => {
  await browser?.close();
  await server?.stop();
});

/** Opens a demo page until the test ends. Its dice are flat, unless it `moves`. */
async function open(test, path: string, { moves = false, prepare = undefined, viewport = PHONE } = {}) {
  const page = await browser.newPage();
  test.after(() => page.close());
  await page.setViewport(viewport);
  await page.emulateMediaFeatures([
    { name: 'prefers-reduced-motion', value: moves ? 'no-preference' : 'reduce' },
  ]);
  await prepare?.(page);
  await page.goto(`${server.origin}/demo/${path}`, { timeout: 120_000 });
  return page;
}

const nextFrames = (page) =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');

/** Sends both halves together, so that a busy machine does not make a long press of it. */
async function tap(page, element) {
  const [point, session] = await Promise.all([element.clickablePoint(), page.createCDPSession()]);
  await Promise.all([
    session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
    session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
}

describe('an overlay', () => {
  const OVERLAY = `document.querySelector('dice-tray[overlay]')`;

  /** Colours the overlay's dice, and keeps them from leaving on a slow machine. */
  async function openMarked(test, prepare?) {
    const page = await open(test, PLAIN_DEMO, { prepare, viewport: { width: 390, height: 720 } });
    await page.addStyleTag({
      content: `dice-tray[overlay]::part(die) { outline: 30px solid #0f0; outline-offset: -30px }
        dice-tray[overlay]::part(tray) { opacity: 1 }
        [popover] { display: none; opacity: 0 }
        ::backdrop { background: #00f !important }`,
    });
    await page.evaluate(`${OVERLAY}.clear = () => {}`);
    return page;
  }

  /** Hit tests pass through an overlay, so only a picture tells what is on top. */
  async function countPixels(page, color: number[]) {
    await nextFrames(page);
    const picture = await page.screenshot({ encoding: 'base64', captureBeyondViewport: false });
    return page.evaluate(`(async () => {
      const image = await createImageBitmap(await (await fetch('data:image/png;base64,${picture}')).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.filter((_, at) => at % 4 === 0 && [${color}].every((value, channel) => data[at + channel] === value)).length;
    })()`);
  }

  const showsDice = async (page) => (await countPixels(page, [0, 255, 0])) > 1000;

  it('lies above a modal dialog, and leaves it its clicks and its focus', async (test) => {
    const page = await openMarked(test);
    await page.click('#open');
    assert.equal(await showsDice(page), false);
    await page.click('dialog .roll');
    assert.ok(await showsDice(page));
    assert.equal(await page.evaluate(`document.activeElement.matches('dialog[open] .roll')`), true);
    await page.click('dialog button');
    assert.equal(await page.evaluate('document.activeElement.id'), 'open');
    assert.equal(await countPixels(page, [0, 0, 255]), 0, 'It has a backdrop.');
  });

  it('rises above a dialog that opens later, one in a shadow root, and a fullscreen element', async (test) => {
    const page = await openMarked(test);
    await page.click('#script > p .roll');
    await page.click('#open');
    assert.ok(await showsDice(page), 'dialog');
    await page.keyboard.press('Escape');

    await page.evaluate(`{
      const root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
      root.innerHTML = '<button>Open</button><dialog style="width: 100vw; height: 100vh">Inside</dialog>';
      root.firstChild.onclick = () => root.lastChild.showModal();
      root.firstChild.focus();
    }`);
    await page.keyboard.press('Enter');
    assert.ok(await showsDice(page), 'shadow root');
    await page.keyboard.press('Escape');

    await page.evaluate(`document.querySelector('#script').requestFullscreen()`);
    assert.ok(await showsDice(page), 'fullscreen');
  });

  it('closes no popover', async (test) => {
    const page = await openMarked(test);
    await page.evaluate(`{
      document.body.insertAdjacentHTML('beforeend', \`<div id="menu" popover
        style="display: block; opacity: 1; width: 100vw; height: 100vh"><button class="roll">d6</button></div>\`);
      menu.showPopover();
    }`);
    await page.click('#menu .roll');
    assert.ok(await showsDice(page));
    assert.equal(await page.evaluate(`menu.matches(':popover-open')`), true);
  });

  it('works where popovers are missing', async (test) => {
    const page = await openMarked(test, (page) =>
      page.evaluateOnNewDocument(
        `for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover']) delete HTMLElement.prototype[name]`,
      ),
    );
    await page.click('#script > p .roll');
    assert.ok(await showsDice(page));
  });

  it('keeps its flat dice in view, and clear of what rolled', async (test) => {
    const page = await open(test, 'sheet.html');
    const skill = '[roll-title="Arcana"]';
    const score = 'dice-result[name="dex"]';
    const prose = '#long button';
    await page.$eval('main', (main) =>
      main.insertAdjacentHTML(
        'beforeend',
        '<dice-text id="long"><p style="padding: 100vh 0">Take 2d6 damage.</p></dice-text>',
      ),
    );
    await page.waitForSelector(prose);
    const rolls = [
      ...[350, 80, 620].map((top) => ({
        selector: skill,
        top,
        roll: async () => tap(page, await page.$(skill)),
      })),
      { selector: skill, top: 330, roll: () => page.focus(skill).then(() => page.keyboard.press('Enter')) },
      { selector: score, top: 130, roll: () => page.$eval(score, (roller) => void roller.roll()) },
      { selector: score, top: 450, roll: () => page.$eval(score, (roller) => void roller.roll('40d6')) },
      {
        selector: prose,
        top: 300,
        roll: () => page.$eval('#long', (text) => void text.roll(text.querySelector('button').value)),
      },
    ];
    for (const { selector, top, roll } of rolls) {
      await page.evaluate(`${OVERLAY}.clear()`);
      await page.$eval(
        selector,
        (element, top) => scrollBy(0, element.getBoundingClientRect().top - top),
        top,
      );
      await roll();
      await page.waitForFunction(`${OVERLAY}.state === 'flat'`);
      await nextFrames(page);
      const { source, dice } = await page.$eval(selector, (element) => ({
        source: element.getBoundingClientRect().toJSON(),
        dice: [...document.querySelector('dice-tray').shadowRoot.querySelectorAll('[part~=die]')].map((die) =>
          die.getBoundingClientRect().toJSON(),
        ),
      }));
      assert.notEqual(dice.length, 0);
      for (const die of dice) {
        assert.ok(die.bottom < source.top || die.top > source.bottom, `A die covers ${selector} at ${top}.`);
        assert.ok(die.top >= 0 && die.bottom <= PHONE.height, `A die is off the screen at ${top}.`);
      }
    }
  });
});

it('without WebGL2, a tray shows flat dice at once and fetches no 3D code', async (test) => {
  const requests: string[] = [];
  const prepare = (page) => {
    page.on('request', (request) => requests.push(request.url()));
    return page.evaluateOnNewDocument('HTMLCanvasElement.prototype.getContext = () => null');
  };
  const page = await open(test, PLAIN_DEMO, { moves: true, prepare });
  await nextFrames(page);
  const state = await page.$eval('#thrower', (roller) => {
    void roller.roll('2d6');
    return document.querySelector('#tray').state;
  });
  await page.waitForNetworkIdle();
  assert.equal(state, 'flat');
  assert.ok(requests.some((url) => url.includes('/dice-tray/scene-controller.')));
  assert.deepEqual(
    requests.filter((url) => url.includes('/dice-tray/scene/')),
    [],
  );
});

describe('the tray demo', () => {
  it('has the whole tray in view on a phone when a preset is tapped', async (test) => {
    const page = await open(test, PLAIN_DEMO);
    for (const title of ['Fireball', 'Bucket']) {
      await page.$eval('#tray', (tray) => tray.clear());
      const preset = await page.waitForSelector(`dice-custom-grid >>> button::-p-text(${title})`);
      await preset.evaluate((button) => button.scrollIntoView({ block: 'center' }));
      await tap(page, preset);
      await page.waitForFunction(`document.querySelector('#tray').state === 'flat'`);
      const { top, bottom } = await page.$eval('#tray', (tray) => tray.getBoundingClientRect().toJSON());
      assert.ok(top >= 0 && bottom <= PHONE.height && bottom - top > 200, `It is from ${top} to ${bottom}.`);
    }
  });
});
