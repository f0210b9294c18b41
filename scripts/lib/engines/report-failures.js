// Runs in each test page, and tells retry.mjs of a failure as it happens.
/* global window, XMLHttpRequest, URLSearchParams */

const session = new URLSearchParams(window.location.search).get('wtr-session-id');

export function report(title, error) {
  // It has to fit in an address.
  const message = `${title}: ${error?.message}`.slice(0, 500);
  const request = new XMLHttpRequest();
  // Synchronous, so that it arrives even if the next test freezes the page.
  request.open('POST', `/report-failure?${new URLSearchParams({ session, message })}`, false);
  request.send();
}

// The test runner assigns Mocha's runner to this before the first test.
Object.defineProperty(window, '__WTR_MOCHA_RUNNER__', {
  set(runner) {
    runner.on('fail', (test, error) => report(test.fullTitle(), error));
  },
});

// The runner keeps a failed import to itself until the end too, so it is given a module that imports the file.
export const { testFile } = window.__WTR_CONFIG__;
window.__WTR_CONFIG__.testFile = '/scripts/lib/engines/import-test-file.js';
