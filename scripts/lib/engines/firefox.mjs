import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../find-browser.mjs';

export const findFirefox = () => process.env.FIREFOX_PATH ?? findProgram(['firefox-esr', 'firefox']);

/** Runs tests in Firefox, which Puppeteer drives over WebDriver BiDi. */
export function firefoxLauncher() {
  return chromeLauncher({
    puppeteer,
    launchOptions: {
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: {
        // Keeps it off the network. `localhost` needs no look-up.
        'network.dns.disabled': true,
        'webgl.force-enabled': true,
      },
    },
  });
}
