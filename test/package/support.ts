import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.mjs';

function npm(cwd: string, ...args: string[]): string {
  return execFileSync('npm', args, { cwd, encoding: 'utf8', shell: process.platform === 'win32' });
}

/** Packs the checkout, which builds it, and installs the tarball in a new project outside it. Gives its folder. */
export function installPackedPackage(): string {
  const project = mkdtempSync(join(tmpdir(), 'dice-elements-'));
  const tarball = npm(root, 'pack', '--silent', '--pack-destination', project).trim().split('\n').at(-1);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  npm(project, 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`);
  return project;
}
