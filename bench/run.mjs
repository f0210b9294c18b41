// npm run bench -- [suite ...]: runs the named suites of bench/suites against the built package, or all of them.

import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { run } from '../scripts/lib/run.mjs';

const here = new URL('.', import.meta.url);
if (!existsSync(new URL('node_modules/.package-lock.json', here))) {
  run('npm', ['ci', '--ignore-scripts'], { cwd: fileURLToPath(here) });
}

const known = readdirSync(new URL('suites', here)).map((file) => file.replace('.mjs', ''));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". The suites are: ${known.join(', ')}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
// A process for each suite, so that none runs on code that was tuned for another.
for (const name of chosen)
  run(process.execPath, ['--expose-gc', fileURLToPath(new URL(`suites/${name}.mjs`, here))]);
