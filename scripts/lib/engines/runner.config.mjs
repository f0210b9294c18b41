import { defaultReporter } from '@web/test-runner';
import config from '../../../web-test-runner.config.mjs';
import { failuresReporter } from './failures-reporter.mjs';
import { firefoxLauncher } from './firefox.mjs';
import { skipsReporter } from './skips-reporter.mjs';
import { webkitLauncher } from './webkit.mjs';

const launchers = { firefox: firefoxLauncher, webkit: webkitLauncher };

export default {
  ...config,
  files: process.env.ONLY ? JSON.parse(process.env.ONLY) : config.files,
  browsers: [launchers[process.env.ENGINE]()],
  reporters: [defaultReporter(), skipsReporter(), failuresReporter(process.env.FAILURES)],
};
