import { findProgram } from '../find-browser.mjs';
import { webDriverPage } from './webdriver-page.mjs';
import { startWebDriver } from './webdriver.mjs';

export const findWebKit = () => findProgram(['WebKitWebDriver']);

/** Runs tests in WebKitGTK, one file at a time. It needs a display. */
export function webkitLauncher() {
  let driver, page, active;
  return {
    name: 'WebKit',
    // The runner's commands for keys, mouse and viewport then use `getPage()`.
    type: 'puppeteer',
    concurrency: 1,
    async startSession(id, url) {
      active = { id, url };
      // A browser for each file, since the driver never lets go of the right mouse button once it has pressed it.
      driver = await startWebDriver(findWebKit());
      page = webDriverPage(driver.send);
      await page.setViewport({ width: 800, height: 600 });
      await page.goto(url);
    },
    async stopSession() {
      await driver?.stop();
      driver = active = undefined;
      return {};
    },
    startDebugSession: () => Promise.reject(new Error('Debug in Chromium or Firefox.')),
    stop: async () => void (await driver?.stop()),
    isActive: (id) => active?.id === id,
    getBrowserUrl: () => active?.url,
    getPage: () => page,
  };
}
