// Runs the element tests in Firefox and WebKit: test-browsers.mjs [firefox|webkit] [options of web-test-runner]
import { findFirefox } from './lib/engines/firefox.mjs';
import { passesWithRetry } from './lib/engines/retry.mjs';
import { findWebKit } from './lib/engines/webkit.mjs';
import { findProgram } from './lib/find-browser.mjs';
import { installSystemPackages } from './lib/install-browser.mjs';
import { succeeds } from './lib/run.mjs';

// Both draw WebGL with Mesa, on a virtual display.
const display = ['xvfb', 'xauth', 'libgl1', 'libegl1', 'libgles2', 'libgl1-mesa-dri', 'fonts-liberation'];
const engines = {
  firefox: { find: findFirefox, packages: ['firefox-esr', ...display] },
  webkit: { find: findWebKit, packages: ['webkit2gtk-driver', ...display] },
};

// With no window manager, the keyboard goes to the window under the pointer, which rests mid-screen.
const screen = '-screen 0 800x1100x24';

function runTests(name, flags, settings) {
  const runner = [
    'npx',
    '--no',
    '--',
    'web-test-runner',
    '--config',
    'scripts/lib/engines/runner.config.mjs',
  ];
  const env = { ...process.env, ...settings, ENGINE: name, GDK_BACKEND: 'x11' };
  return succeeds('xvfb-run', ['--auto-servernum', `--server-args=${screen}`, ...runner, ...flags], { env });
}

function passesIn(name, flags) {
  const { find, packages } = engines[name];
  const isReady = () => find() && findProgram(['xvfb-run']) && findProgram(['xauth']);
  if (!isReady()) installSystemPackages(packages);
  if (!isReady())
    throw new Error(`Testing in ${name} takes Linux and these packages: ${packages.join(' ')}.`);

  // Options may name the files to run, and would override a retry's own list.
  if (flags.length > 0) return runTests(name, flags);
  // WebKitGTK has been seen to stall on an overloaded machine.
  return passesWithRetry((settings) => runTests(name, [], settings));
}

const flags = process.argv.slice(2);
const names = Object.hasOwn(engines, flags[0]) ? [flags.shift()] : Object.keys(engines);
const failed = names.filter((name) => !passesIn(name, flags));
if (failed.length > 0) {
  console.error(`The element tests failed in ${failed.join(' and ')}.`);
  process.exit(1);
}
