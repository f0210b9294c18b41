import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a command in the checkout, showing its output. Returns whether it succeeded. */
export function succeeds(command, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npm';
  return spawnSync(command, args, { cwd: root, stdio: 'inherit', shell, ...options }).status === 0;
}

/** Runs a command, and ends this process if it fails. */
export function run(command, args, options) {
  if (!succeeds(command, args, options)) process.exit(1);
}

export function readJson(path) {
  return JSON.parse(readFileSync(resolve(root, path), 'utf8'));
}

/** The full paths of the files, at any depth under `folder`, whose names end in `suffix`. */
export function filesUnder(folder, suffix) {
  const base = resolve(root, folder);
  const names = readdirSync(base, { recursive: true }).filter((name) => name.endsWith(suffix));
  return names.sort().map((name) => join(base, name));
}
