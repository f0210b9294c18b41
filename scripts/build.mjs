import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { writeManifest } from './lib/manifest.mjs';
import { minifyTemplates } from './lib/minify-templates.mjs';
import { filesUnder, root, run } from './lib/run.mjs';

rmSync(join(root, 'dist'), { recursive: true, force: true });
run(process.execPath, ['node_modules/typescript/bin/tsc']);

// Done in dist/ itself, so that hosts who bundle the elements get the smaller templates too.
for (const file of filesUnder('dist/components', '.js')) {
  writeFileSync(file, minifyTemplates(readFileSync(file, 'utf8')));
}

const bundle = {
  absWorkingDir: root,
  outdir: 'dist/bundle',
  bundle: true,
  target: 'es2022',
  minify: true,
  logLevel: 'warning',
};
await build({
  ...bundle,
  entryPoints: { 'dice-elements': 'dist/components/index.js' },
  format: 'esm',
  splitting: true,
});
// One file and no module, since a page opened from file:// can load neither a module nor a chunk.
await build({
  ...bundle,
  entryPoints: { 'dice-roller': 'dist/components/roller/script.js' },
  format: 'iife',
});

writeManifest();
