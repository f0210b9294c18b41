// Runs the package tests on one tarball, so that each file need not build its own.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './lib/run.mjs';

const folder = mkdtempSync(join(tmpdir(), 'dice-elements-tarball-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

run('npm', ['pack', '--loglevel=warn', '--pack-destination', folder]);
const env = { ...process.env, DICE_TARBALL: join(folder, readdirSync(folder)[0]) };
run(
  process.execPath,
  ['scripts/node-tests.mjs', 'test/package', '--test-concurrency=1', ...process.argv.slice(2)],
  { env },
);
