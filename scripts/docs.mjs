// Rewrites the generated block of each element's page from the manifest. With --check, only reports stale ones.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { createManifest, elementsOf } from './lib/manifest.mjs';
import { elementIndex, elementReference } from './lib/reference.mjs';
import { root } from './lib/run.mjs';

const start = '<!-- Generated from the JSDoc in components/ by `npm run docs`. -->';
const end = '<!-- End of the generated block. -->';

async function update(path, block, newPage) {
  const filepath = join(root, path);
  const before = existsSync(filepath) ? readFileSync(filepath, 'utf8') : newPage;
  const [head] = before.split(start);
  const [, tail = ''] = before.split(end);
  const page = [head, start, block, end, tail].join('\n\n');
  const after = await format(page, { ...(await resolveConfig(filepath)), filepath });
  if (after === before) return;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run \`npm run docs\`.`);
    process.exitCode = 1;
  } else {
    writeFileSync(filepath, after);
    console.log(`Wrote ${path}`);
  }
}

const elements = elementsOf(createManifest());

await update('docs/elements.md', elementIndex(elements), '# Elements');
for (const element of elements) {
  const { tagName, description = '' } = element;
  await update(
    `docs/elements/${tagName}.md`,
    elementReference(element),
    `# \`<${tagName}>\`\n\n${description}`,
  );
}
