import { Browser, detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import { downloadFolder } from './find-browser.mjs';
import { succeeds } from './run.mjs';

/** Installs Debian packages, where there is apt and a way to be root. */
export function installSystemPackages(packages, ...flags) {
  if (!succeeds('apt-get', ['--version'], { stdio: 'ignore' })) return;
  console.log(`Installing ${packages.join(', ')} with apt-get.`);
  const sudo = process.stdin.isTTY ? ['sudo'] : ['sudo', '--non-interactive'];
  const [command, ...prefix] = [
    ...(process.getuid?.() === 0 ? [] : sudo),
    ...['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'],
  ];
  succeeds(command, [...prefix, 'update']);
  succeeds(command, [...prefix, 'install', '-y', ...flags, ...packages]);
}

/** Downloads Chrome for Testing into the checkout. */
export async function downloadBrowser() {
  console.log(`Downloading Chrome for Testing into ${downloadFolder}.`);
  try {
    const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
    await install({ browser: Browser.CHROME, buildId, cacheDir: downloadFolder });
  } catch (error) {
    console.error(`The download failed: ${error.message}`);
  }
}
