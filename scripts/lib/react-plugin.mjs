import { build } from 'esbuild';
import { root } from './run.mjs';

const path = '/react.bundle.js';
const contents = `
  export { createElement } from 'react';
  export { flushSync } from 'react-dom';
  export { createRoot } from 'react-dom/client';`;

/** Gives browser tests `import … from 'react'`. React ships as CommonJS, which a browser cannot import. */
export function reactPlugin() {
  return {
    name: 'react-bundle',
    resolveImport: ({ source }) => (source === 'react' ? path : undefined),
    async serve(context) {
      if (context.path !== path) return undefined;
      const { outputFiles } = await build({
        stdin: { contents, resolveDir: root },
        bundle: true,
        format: 'esm',
        minify: true,
        write: false,
      });
      return outputFiles[0].text;
    },
  };
}
