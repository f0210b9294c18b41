// What hosts' type checkers know of the tags, generated from the manifest.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateJsxTypes } from '@wc-toolkit/jsx-types';
import { elementsOf } from './manifest.mjs';
import { readJson, root } from './run.mjs';

/** The generator's type for each tag's own props, without its guesses at what a framework gives any tag. */
function generatePropTypes(manifest, outdir) {
  generateJsxTypes(manifest, {
    outdir,
    fileName: 'props.d.ts',
    componentTypePath: () => '../components/index.js',
  });
  const generated = readFileSync(join(outdir, 'props.d.ts'), 'utf8');
  return generated.match(/^import [^]*?;$|^export type Dice\w+(?<!SolidJs)Props = [^]*?^};$/gm).join('\n');
}

/** Writes dist/types: the props of every tag, and the files of scripts/host-types, which hand them to a framework. */
export function writeHostTypes() {
  const outdir = join(root, 'dist/types');
  cpSync(join(root, 'scripts/host-types'), outdir, { recursive: true });
  const manifest = readJson('custom-elements.json');
  const elements = elementsOf(manifest);
  const events = new Set(elements.flatMap(({ events }) => events.map(({ type }) => type.text)));
  const source = [
    `import type { ${[...events].join(', ')} } from '../components/index.js';`,
    "import type { GivenPresets } from '../components/dice-custom-grid/presets.js';",
    // An indexed type is the getter's, and this setter takes more.
    generatePropTypes(manifest, outdir).replace(/\w+\["presets"\]/g, 'GivenPresets'),
    'export interface TagProps {',
    ...elements.map(
      ({ description, tagName, name }) => `  /** ${description} */\n  '${tagName}': ${name}Props;`,
    ),
    '}\n',
  ];
  writeFileSync(join(outdir, 'props.d.ts'), source.join('\n'));
  // So that a plain `import` of the types finds something at run time.
  writeFileSync(join(outdir, 'empty.js'), 'export {};\n');
}
