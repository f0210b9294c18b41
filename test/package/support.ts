import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';

export function npm(cwd: string, ...args: string[]): string {
  return execFileSync('npm', args, { cwd, encoding: 'utf8', shell: process.platform === 'win32' });
}

/** Packs the checkout, which builds it. */
export function pack(folder: string): string {
  return join(folder, npm(root, 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1));
}

/** Installs the run's tarball, or a new one, and `others` in a new project outside the checkout. Gives its folder. */
export function installPackedPackage(...others: string[]): string {
  const project = mkdtempSync(join(tmpdir(), 'dice-elements-'));
  const tarball = process.env.DICE_TARBALL ?? pack(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  npm(project, 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball, ...others);
  return project;
}
