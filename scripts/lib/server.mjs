import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { startDevServer } from '@web/dev-server';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { root } from './run.mjs';

// Given `localhost` or `127.0.0.1`, @web/dev-server listens on every interface. Capitals escape that rule.
export const loopback = 'LOCALHOST';

/** A port that the system chose, so that several servers can start at once; or `preferred`, if it is free. */
export async function freePort(preferred = 0) {
  const probe = createServer().listen(preferred, loopback);
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (preferred === 0) throw error;
    return freePort();
  }
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** What the dev server and the test runner need to serve the TypeScript source. */
export function sourceConfig() {
  return {
    rootDir: root,
    hostname: loopback,
    // Lit's development build writes a notice to the console, which the elements promise to keep clean.
    nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
    plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: join(root, 'tsconfig.json') })],
  };
}

/** Starts a server on loopback, by default for the source. Gives its `origin` and `stop()`. */
export async function serve(config = sourceConfig()) {
  const port = await freePort(config.port);
  const server = await startDevServer({
    config: { ...config, hostname: loopback, port },
    readCliArgs: false,
    readFileConfig: false,
    logStartMessage: false,
    autoExitProcess: false,
  });
  return { origin: `http://localhost:${port}`, stop: () => server.stop() };
}
