// Runs the files of this folder that CASES names, in Chromium, and adds a line to RUNS_PATH for each run of each.
import { appendFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defaultReporter } from '@web/test-runner';
import { withRetry } from '../../../scripts/lib/engines/retry.mjs';
import config from '../../../web-test-runner.config.mjs';

const { CASES, RUNS_PATH, RETRIED_FILES } = process.env;

const runsReporter = {
  onTestRunFinished({ sessions }) {
    for (const { testFile } of sessions) appendFileSync(RUNS_PATH, `${basename(testFile, '.js')}\n`);
  },
};

const commands = {
  name: 'retry-cases',
  async executeCommand({ command, session: { browser, id } }) {
    if (command === 'is-retry') return RETRIED_FILES !== undefined;
    if (command === 'close-page') return browser.getPage(id).close();
  },
};

export default withRetry({
  ...config,
  files: CASES.split(',').map((name) => `test/package/retry/${name}.js`),
  plugins: [commands],
  reporters: [defaultReporter({ reportTestProgress: false }), runsReporter],
  // The stalls wait side by side, and only the runner ends them.
  concurrency: 3,
  testFramework: { config: { timeout: 0 } },
  testsFinishTimeout: 8000,
});
