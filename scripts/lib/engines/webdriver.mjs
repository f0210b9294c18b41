import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../server.mjs';

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

async function untilListening(driver, origin) {
  for (let tries = 0; ; tries++) {
    try {
      return await request('GET', `${origin}/status`);
    } catch (cause) {
      if (driver.exitCode !== null || tries === 600) throw new Error('The driver did not start.', { cause });
      await sleep(100);
    }
  }
}

/** Starts a WebDriver server on loopback, with one session. Gives `send(method, path, body)` and `stop()`. */
export async function startWebDriver(program) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  // In a process group of its own, so that the browser ends with it.
  const driver = spawn(program, ['--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: ['ignore', 'ignore', process.env.DEBUG ? 'inherit' : 'ignore'],
  });
  await once(driver, 'spawn');
  const exited = once(driver, 'exit');

  function kill() {
    process.off('exit', kill).off('SIGTERM', quit).off('SIGHUP', quit);
    try {
      process.kill(-driver.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
    return exited;
  }
  // A signal would end this process without its `exit` event.
  const quit = () => process.exit(1);
  process.on('exit', kill).on('SIGTERM', quit).on('SIGHUP', quit);

  try {
    await untilListening(driver, origin);
    const { sessionId } = await request('POST', `${origin}/session`, {
      capabilities: {},
    });
    const send = (method, path, body) => request(method, `${origin}/session/${sessionId}${path}`, body);
    return { send, stop: kill };
  } catch (error) {
    await kill();
    throw error;
  }
}
