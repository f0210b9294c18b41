// Pages of their own, for tests of what happens as the elements load.

import { fixture } from '@open-wc/testing';

const BROKEN = 'data:text/javascript,window.tried = true; throw new Error("offline")';

/** An import map that puts `standIn` in the place of a module of components/. By default, that fails to load. */
export function replacing(module: string, standIn = BROKEN) {
  const imports = { [`/components/${module}.js`]: standIn, [`/components/${module}.ts`]: standIn };
  return `<script type="importmap">${JSON.stringify({ imports })}</script>`;
}

/** Loads a page that defines one tag, and gives its window. */
export async function pageWith(tag: string, markup: string) {
  const frame = await fixture<HTMLIFrameElement>('<iframe></iframe>');
  await new Promise((resolve) => {
    frame.onload = resolve;
    frame.srcdoc = `${markup}<script type="module" src="/components/${tag}/define.ts"></script>`;
  });
  return frame.contentWindow;
}
