import { chromeLauncher } from '@web/test-runner-chrome';
import { launchOptions } from './scripts/lib/browser.mjs';
import { freePort, sourceConfig } from './scripts/lib/server.mjs';
import { forcedColorsPlugin, reactPlugin, touchPlugin } from './scripts/lib/test-plugins.mjs';

const source = sourceConfig();

export default {
  ...source,
  files: 'test/elements/**/*.test.ts',
  port: await freePort(),
  plugins: [...source.plugins, touchPlugin(), forcedColorsPlugin(), reactPlugin()],
  browsers: [chromeLauncher({ launchOptions: await launchOptions() })],
  // Real key presses go to the one page that has the focus, and axe is slow on a small machine.
  concurrency: 1,
  testFramework: { config: { timeout: 15_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
