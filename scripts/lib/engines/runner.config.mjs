import { defaultReporter } from '@web/test-runner';
import config from '../../../web-test-runner.config.mjs';
import { firefoxLauncher } from './firefox.mjs';
import { withRetry } from './retry.mjs';
import { skipsReporter } from './skips-reporter.mjs';
import { webkitLauncher } from './webkit.mjs';

const launchers = { firefox: firefoxLauncher, webkit: webkitLauncher };

export default withRetry({
  ...config,
  browsers: [launchers[process.env.ENGINE]()],
  reporters: [defaultReporter(), skipsReporter()],
});
