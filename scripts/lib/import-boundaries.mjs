import { dirname, relative, resolve, sep } from 'node:path';
import { root } from './run.mjs';

/** The folders of src/. Each may import only those before it. */
const layers = [
  'random',
  'words',
  'syntax',
  'print',
  'bounds',
  'check',
  'parse',
  'scan',
  'roll',
  'report',
  'odds',
  'tables',
  'games',
];

/** The folders of components/ that all elements stand on. */
const foundations = ['core', 'ui', 'input', 'i18n', 'storage'];

const segments = (path) => relative(root, path).split(sep);
const isElement = (top, folder) => top === 'components' && folder.startsWith('dice-');

function violation([top, folder], [targetTop, targetFolder = ''], typeOnly) {
  if (top === 'src' && targetTop !== 'src') return 'The engine imports nothing outside src/.';
  if ((typeOnly && top !== 'src') || (top === targetTop && folder === targetFolder)) return undefined;
  if (top === 'components' && targetFolder === 'engine.js') {
    return 'Import the module itself. Through the entry, esbuild puts what only lazy code needs into the first chunk.';
  }
  if (top === 'src' && layers.includes(folder)) {
    const allowed = layers.slice(0, layers.indexOf(folder));
    if (allowed.includes(targetFolder)) return undefined;
    return `src/${folder} may import only from: ${[...allowed, folder].join(', ')}.`;
  }
  const standsAlone = foundations.includes(folder) || (isElement(top, folder) && folder !== 'dice-panel');
  if (standsAlone && isElement(targetTop, targetFolder)) {
    return 'Only dice-panel imports other elements. Use an event, or move the code to a shared folder.';
  }
  return undefined;
}

/** An ESLint rule that keeps imports flowing one way. Among the elements, types may cross folders. */
export const importBoundaries = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    function check(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const target = resolve(dirname(context.filename), specifier);
      const typeOnly = (node.importKind ?? node.exportKind) === 'type';
      const message = violation(segments(context.filename), segments(target), typeOnly);
      if (message) context.report({ node: node.source, message });
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
