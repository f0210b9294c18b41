// Gives a second run to a test file that never finished, and to no other. The test runner is a child process:
// `passesWithRetry` starts it, `withRetry` goes around its config, and they talk through the environment.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readJson } from '../run.mjs';

const pageScript = '<script type="module" src="/scripts/lib/engines/report-failures.js"></script>';

/** Hears each failure as it happens. The runner hears only at the end of a file, which may never come. */
function failuresPlugin(failures) {
  return {
    name: 'failures',
    transform({ path, body }) {
      return path === '/' ? body.replace('</head>', `${pageScript}</head>`) : undefined;
    },
    serve({ path, query }) {
      if (path !== '/report-failure') return undefined;
      failures.push({ sessionId: query.session, message: query.message });
      return { body: 'Heard', type: 'text' };
    },
  };
}

// The runner also says "navigated" of a browser that was lost, and then gives the test page's own address.
const isNavigation = ({ message }) =>
  /page was reloaded|page navigated to (?!\S*wtr-session-id)/.test(message);

/** Writes to `path` which files failed, and which never finished although nothing in them had failed. */
function outcomeReporter(path, failures) {
  const failuresOf = ({ id }) => failures.filter(({ sessionId }) => sessionId === id);
  const hasFailed = (session) =>
    session.testResults !== undefined || failuresOf(session).length > 0 || session.errors.some(isNavigation);

  return {
    reportTestFileResults({ logger, sessionsForTestFile }) {
      const cutShort = sessionsForTestFile.filter(({ testResults }) => !testResults);
      for (const { message } of cutShort.flatMap(failuresOf))
        logger.log(`Failed before it stopped: ${message}`);
    },
    onTestRunFinished({ sessions }) {
      const outcome = { failed: [], unfinished: [] };
      for (const session of sessions.filter(({ passed }) => !passed)) {
        outcome[hasFailed(session) ? 'failed' : 'unfinished'].push(session.testFile);
      }
      writeFileSync(path, JSON.stringify(outcome));
    },
  };
}

/** A config of the test runner, with what `passesWithRetry` needs of it. */
export function withRetry(config) {
  const { OUTCOME_PATH, RETRIED_FILES } = process.env;
  if (!OUTCOME_PATH) return config;
  const failures = [];
  return {
    ...config,
    files: RETRIED_FILES ? JSON.parse(RETRIED_FILES) : config.files,
    plugins: [...config.plugins, failuresPlugin(failures)],
    reporters: [...config.reporters, outcomeReporter(OUTCOME_PATH, failures)],
  };
}

/** Whether every file passes. `runTests(env)` starts the runner with those variables, and says whether it passed. */
export function passesWithRetry(runTests) {
  const folder = mkdtempSync(join(tmpdir(), 'dice-elements-retry-'));
  const path = join(folder, 'outcome.json');
  try {
    if (runTests({ OUTCOME_PATH: path })) return true;
    // The runner itself broke, so nothing is known of the files.
    if (!existsSync(path)) return false;

    const { failed, unfinished } = readJson(path);
    if (unfinished.length === 0) return false;
    console.warn(`These never finished, and run once more: ${unfinished.join(', ')}`);
    const passed = runTests({ OUTCOME_PATH: path, RETRIED_FILES: JSON.stringify(unfinished) });
    if (failed.length > 0) console.error(`These failed in the first run: ${failed.join(', ')}`);
    return passed && failed.length === 0;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
