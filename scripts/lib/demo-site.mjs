// Builds the demo as static files. Every address in them is relative, so they run under any path.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { generateSW } from 'workbox-build';
import { minifyTemplates } from './minify-templates.mjs';
import { root } from './run.mjs';

const demo = join(root, 'demo');

/** As the package's own build does. The demo's templates keep their white space, since some have a `<pre>`. */
const smallerTemplates = {
  name: 'smaller-templates',
  transform: { filter: { id: /[\\/]components[\\/].+\.ts$/ }, handler: minifyTemplates },
};

/** Bundles every page that is directly in `folder`. */
function buildPages(folder, outDir) {
  const pages = readdirSync(folder).filter((name) => name.endsWith('.html'));
  return build({
    root: folder,
    base: './',
    configFile: false,
    logLevel: 'warn',
    plugins: [smallerTemplates],
    build: {
      outDir,
      emptyOutDir: true,
      // The oldest browsers of docs/embedding.md.
      target: ['chrome123', 'firefox124', 'safari17.5'],
      // A strict CSP blocks `data:` addresses.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: pages.map((name) => join(folder, name)),
        // A page with every tag has the displays that a panel would otherwise fetch.
        checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
      },
    },
  });
}

/** Writes a service worker that keeps every file in `outDir`. */
export async function writeWorker(outDir) {
  const { warnings } = await generateSW({
    globDirectory: outDir,
    globPatterns: ['**/*'],
    swDest: join(outDir, 'sw.js'),
    // The first visit then works offline too, without a reload. There is no `skipWaiting`, since an open
    // page of the last version may still need that version's lazy chunks.
    clientsClaim: true,
    ignoreURLParametersMatching: [/./],
    // These have a hash in their names, so the browser's copy will do.
    dontCacheBustURLsMatching: /^assets\//,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
  // A warning means that a file was left out, and would be missing offline.
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
}

/** The app has a bundle of its own, so that its worker keeps nothing of the other pages. */
export async function buildApp(outDir) {
  await buildPages(join(demo, 'app'), outDir);
  await writeWorker(outDir);
}

export async function buildSite(outDir) {
  await buildPages(demo, outDir);
  // Vite leaves a classic script alone.
  cpSync(join(demo, 'shared/scheme.js'), join(outDir, 'shared/scheme.js'));
  await buildApp(join(outDir, 'app'));
}
