/* global it */
import { executeServerCommand } from '@web/test-runner-commands';

it('loses its page in the first run', async () => {
  if (!(await executeServerCommand('is-retry'))) await executeServerCommand('close-page');
});
