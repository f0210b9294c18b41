import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { passesWithRetry } from '../../scripts/lib/engines/retry.mjs';
import { root } from '../../scripts/lib/run.mjs';

const folder = mkdtempSync(join(tmpdir(), 'dice-retry-'));
after(() => rmSync(folder, { recursive: true, force: true }));

const runner = [
  'node_modules/@web/test-runner/dist/bin.js',
  '--config',
  'test/package/retry/runner.config.mjs',
];

/** Runs files of ./retry in a real browser, and expects each to run that many times. */
function runCases(expectedRuns: Record<string, number>): { passed: boolean; output: string } {
  const names = Object.keys(expectedRuns);
  const runsPath = join(mkdtempSync(join(folder, 'run-')), 'runs.txt');
  let output = '';
  const passed = passesWithRetry((settings) => {
    const env = { ...process.env, ...settings, CASES: names.join(), RUNS_PATH: runsPath };
    const { status, stdout, stderr } = spawnSync(process.execPath, runner, {
      cwd: root,
      env,
      encoding: 'utf8',
    });
    output += stdout + stderr;
    return status === 0;
  });

  const lines = readFileSync(runsPath, 'utf8').split('\n');
  const runs = names.map((name) => [name, lines.filter((line) => line === name).length]);
  assert.deepEqual(Object.fromEntries(runs), expectedRuns, output);
  return { passed, output };
}

describe('the retry of browser test files', () => {
  it('passes a file that stalls or disconnects once', () => {
    const { passed, output } = runCases({ passes: 1, 'stalls-once': 2, 'disconnects-once': 2 });
    assert.equal(passed, true, output);
  });

  it('fails a file that stalls twice', () => {
    assert.equal(runCases({ 'stalls-always': 2 }).passed, false);
  });

  it('never retries a file that fails, cannot be imported or leaves its page', () => {
    assert.equal(runCases({ fails: 1, 'lacks-an-import': 1, reloads: 1, navigates: 1 }).passed, false);
  });

  it('shows a failure that a stall follows, and fails although the retry of another file passes', () => {
    const { passed, output } = runCases({
      'fails-then-stalls': 1,
      'throws-on-import-then-stalls': 1,
      'stalls-once': 2,
    });
    assert.equal(passed, false);
    assert.match(output, /Failed before it stopped: fails: A wrong total/);
    assert.match(output, /Failed before it stopped: .*A broken module/);
  });

  it('fails at once if the runner ends without a report', (test) => {
    const runTests = test.mock.fn(() => false);
    assert.equal(passesWithRetry(runTests), false);
    assert.equal(runTests.mock.callCount(), 1);
  });
});
