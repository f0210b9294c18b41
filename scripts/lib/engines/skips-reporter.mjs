const skipped = ({ tests, suites }, path = []) => [
  ...tests.filter((test) => test.skipped).map((test) => [...path, test.name].join(' > ')),
  ...suites.flatMap((suite) => skipped(suite, [...path, suite.name])),
];

/** Names each skipped test, of which the default reporter gives only a count. */
export function skipsReporter() {
  return {
    reportTestFileResults({ logger, sessionsForTestFile }) {
      for (const { browser, testResults } of sessionsForTestFile.filter(({ testResults }) => testResults)) {
        for (const title of skipped(testResults)) logger.log(`Skipped in ${browser.name}: ${title}`);
      }
    },
  };
}
