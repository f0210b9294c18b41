import assert from 'node:assert/strict';
import axe from 'axe-core';

/** Plays the character sheet with real input, on dice whose faces are given. */
export class SheetPage {
  static async open(browser, origin: string, viewport = { width: 1000, height: 800 }) {
    const sheet = new SheetPage(await browser.newPage());
    await sheet.page.setViewport(viewport);
    await sheet.page.goto(`${origin}/demo/sheet.html`, { timeout: 120_000 });
    await sheet.page.evaluate(`{
      Object.assign(window, { faces: [], rolls: [], inAir: 0 });
      for (const roller of document.querySelectorAll('dice-text, dice-result')) {
        roller.rng = { roll: () => faces.shift() ?? 1 };
      }
      document.addEventListener('dice-throw', () => inAir++);
      document.addEventListener('dice-roll', ({ detail: { result } }) => {
        inAir--;
        rolls.push(result.notation + ' = ' + result.total);
      });
      const tray = document.querySelector('dice-tray');
      const note = () => (window.interrupted = inAir > 0 && tray.state === 'rolling');
      addEventListener('click', note, true);
    }`);
    return sheet;
  }

  complaints: string[] = [];

  constructor(page) {
    this.page = page;
    page.on('console', (message) => this.complaints.push(message.text()));
    page.on('pageerror', (error) => this.complaints.push(error.message));
  }

  /** Without motion the overlay draws flat dice, and holds nothing up. */
  setMotion(moves: boolean) {
    const value = moves ? 'no-preference' : 'reduce';
    return this.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
  }

  /** Gives the faces of the next dice. */
  load(...faces: number[]) {
    return this.page.evaluate(`faces = ${JSON.stringify(faces)}`);
  }

  async press(selector: string, count = 1) {
    await this.page.$eval(selector, (element) => element.scrollIntoView({ block: 'center' }));
    await (this.page.viewport().hasTouch ? this.page.tap(selector) : this.page.click(selector, { count }));
  }

  /** Presses while the 3D dice hold a reveal back. */
  async interrupt(selector: string) {
    await this.press(selector);
    assert.ok(await this.page.evaluate('interrupted'), 'The dice had already landed.');
  }

  /** Waits for the dice to land, and gives the rolls since the last call. */
  async landed(): Promise<string[]> {
    await this.page.waitForFunction(
      `!inAir && ![...document.querySelectorAll('dice-text')].some((text) => text.pending)`,
    );
    return this.page.evaluate('rolls.splice(0)');
  }

  /** Presses a button, too late for a double click, and gives the notation and total of what it rolls. */
  async play(selector: string, ...faces: number[]) {
    if (selector === this.played) await new Promise((resolve) => setTimeout(resolve, 550));
    this.played = selector;
    await this.load(...faces);
    await this.press(selector);
    return (await this.landed()).join();
  }

  textOf(selector: string) {
    return this.page.$eval(selector, (element) => element.textContent);
  }

  /** Wren's hit points, and the moth's. */
  health() {
    return this.page.$$eval('.health b', (all) => all.map(({ textContent }) => Number(textContent)));
  }

  resultsOn(...selectors: string[]) {
    return Promise.all(selectors.map((one) => this.page.$eval(one, ({ dataset }) => dataset.result)));
  }

  /** The ids of the buttons that can change the last roll now. */
  offers() {
    return this.page.$$eval('#boosts [aria-disabled="false"]', (all) => all.map(({ id }) => id));
  }

  async faults() {
    await this.page.evaluate(axe.source);
    // Axe would fetch the style sheets again, and looks for a nested import in the wrong folder.
    const { violations } = await this.page.evaluate('scrollTo(0, 0), axe.run({ preload: false })');
    return [...violations.map(({ id }) => id), ...this.complaints];
  }
}
