import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { filesUnder, root } from './lib/run.mjs';
import { serve, sourceConfig } from './lib/server.mjs';

const APP_PATH = '/demo/app/';
const appFolder = join(root, '.cache/app');
let appBuild;

function redirectToDemo(context, next) {
  if (context.path === '/demo/app') return context.redirect(APP_PATH);
  return ['/', '/demo'].includes(context.path) ? context.redirect('/demo/') : next();
}

/** A service worker needs a list of built files, so the app is built when it is first opened. */
async function serveApp(context, next) {
  if (!context.path.startsWith(APP_PATH)) return next();
  appBuild ??= import('./lib/demo-site.mjs').then(({ buildApp }) => buildApp(appFolder));
  try {
    await appBuild;
  } catch (error) {
    appBuild = undefined;
    throw error;
  }
  const file = join(appFolder, context.path.slice(APP_PATH.length) || 'index.html');
  if (extname(file) && filesUnder(appFolder, extname(file)).includes(file)) {
    context.type = extname(file);
    context.body = readFileSync(file);
  }
}

const { origin } = await serve({
  ...sourceConfig(),
  port: Number(process.env.PORT ?? 8000),
  watch: true,
  clearTerminalOnReload: false,
  middleware: [redirectToDemo, serveApp],
});

console.log(`\nThe demo is at ${origin}/demo/\nPress Ctrl+C to stop.`);
