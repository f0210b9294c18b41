import { defaultReporter } from '@web/test-runner';
import config from '../../../web-test-runner.config.mjs';
import { firefoxLauncher } from './firefox.mjs';
import { withRetry } from './retry.mjs';
import { webkitLauncher } from './webkit.mjs';

const launchers = { firefox: firefoxLauncher, webkit: webkitLauncher };

const skipped = ({ tests, suites }, path = []) => [
  ...tests.filter((test) => test.skipped).map((test) => [...path, test.name].join(' > ')),
  ...suites.flatMap((suite) => skipped(suite, [...path, suite.name])),
];

/** Names each skipped test, of which the default reporter gives only a count. */
function skipsReporter() {
  return {
    reportTestFileResults({ logger, sessionsForTestFile }) {
      for (const { browser, testResults } of sessionsForTestFile.filter(({ testResults }) => testResults)) {
        for (const title of skipped(testResults)) logger.log(`Skipped in ${browser.name}: ${title}`);
      }
    },
  };
}

export default withRetry({
  ...config,
  browsers: [launchers[process.env.ENGINE]()],
  reporters: [defaultReporter(), skipsReporter()],
});
