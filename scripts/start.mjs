import { serve, sourceConfig } from './lib/server.mjs';

function redirectToDemo(context, next) {
  return ['/', '/demo'].includes(context.path) ? context.redirect('/demo/') : next();
}

const { origin } = await serve({
  ...sourceConfig(),
  port: Number(process.env.PORT ?? 8000),
  watch: true,
  clearTerminalOnReload: false,
  middleware: [redirectToDemo],
});

console.log(`\nThe demo is at ${origin}/demo/\nPress Ctrl+C to stop.`);
