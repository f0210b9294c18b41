/* global it */
import { executeServerCommand } from '@web/test-runner-commands';

it('stalls in the first run', async () => {
  if (!(await executeServerCommand('is-retry'))) await new Promise(() => {});
});
