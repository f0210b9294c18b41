import { writeFileSync } from 'node:fs';

/** Writes the test files that failed, or did not finish, to `path` as a JSON list. */
export function failuresReporter(path) {
  return {
    onTestRunFinished({ sessions }) {
      const failed = sessions.filter(({ passed }) => !passed).map(({ testFile }) => testFile);
      writeFileSync(path, JSON.stringify(failed));
    },
  };
}
