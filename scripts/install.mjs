// Installs the dependencies if any is missing or out of date, so this file may import none of them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root, run } from './lib/run.mjs';

const { dependencies, devDependencies } = readJson('package.json');
const locked = readJson('package-lock.json').packages;

// npm writes this record last, so an interrupted install has none.
const record = join(root, 'node_modules', '.package-lock.json');
const installed = existsSync(record) ? readJson(record).packages : {};

const isCurrent = (path) => path in installed && installed[path].version === locked[path]?.version;

if (
  !Object.keys({ ...dependencies, ...devDependencies }).every((name) => isCurrent(`node_modules/${name}`))
) {
  console.log('Installing the dependencies.');
  // Without --ignore-scripts, `prepare` would build the package, which running from source does not need.
  run('npm', ['install', '--no-save', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}
