import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { filesUnder, root } from './run.mjs';

/** The class of `<dice-x>` is the one in components/dice-x/dice-x.ts. */
const elementModule = /^components\/(dice-[^/]+)\/\1\.ts$/;

const isPublic = ({ name, privacy = 'public', static: isStatic, kind }) =>
  privacy === 'public' && !/^#|Callback$/.test(name) && !(isStatic && kind === 'field');

function parseSource(file) {
  const path = relative(root, file).replaceAll(sep, '/');
  return ts.createSourceFile(path, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
}

/** The exported constants that hold a literal, by name. The analyzer sees only those of the same file. */
function literalConstants(sources) {
  const variables = sources
    .flatMap((source) => source.statements.filter(ts.isVariableStatement))
    .filter((statement) => statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword))
    .flatMap((statement) => [...statement.declarationList.declarations])
    .filter(({ initializer }) => initializer && ts.isLiteralExpression(initializer));
  return new Map(variables.map(({ name, initializer }) => [name.getText(), initializer.getText()]));
}

function publicFace(element, constants) {
  function withDefault(item) {
    // An accessor starts with the value of the private field behind it.
    const backing = element.members.find(({ name }) => name === `#${item.fieldName ?? item.name}`);
    // A controller may have the same name, and is no value.
    const value = item.default ?? (backing?.default?.startsWith('new ') ? undefined : backing?.default);
    return { ...item, default: constants.get(value) ?? value };
  }
  return {
    ...element,
    members: element.members?.filter(isPublic).map(withDefault) ?? [],
    attributes: element.attributes?.map(withDefault),
    // Each `dispatchEvent(new SomeEvent())` is reported without a name. `@fires` gives the real ones.
    events: element.events?.filter(({ description }) => description),
  };
}

/** Where the build puts a source module, which the analyzer names as `a/b.ts` or as `/a/b.js`. */
const publishedPath = (path) => posix.join('dist', path.replace(/\.ts$/, '.js'));

/** A copy of a declaration in which every reference names the published module, not the source. */
function withPublishedReferences(declaration) {
  const revive = (key, value) => (key === 'module' ? publishedPath(value) : value);
  return JSON.parse(JSON.stringify(declaration), revive);
}

const classOf = ({ declarations }) => declarations.find(({ kind }) => kind === 'class');

/** Tools would make up a tag for anything marked as a custom element, so a base class is a plain class. */
function plainClass({ kind, name, description, superclass, members }) {
  return { kind, name, description, superclass, members };
}

/** The published module of an element's class, or of a base class. */
function classModule(source, constants) {
  const path = publishedPath(source.path);
  const tagName = elementModule.exec(source.path)?.[1];
  const face = withPublishedReferences(publicFace(classOf(source), constants));
  return {
    kind: 'javascript-module',
    path,
    declarations: [tagName ? { ...face, tagName, customElement: true } : plainClass(face)],
    exports: [{ kind: 'js', name: face.name, declaration: { name: face.name, module: path } }],
  };
}

/** The published module that registers the class of an element's module. */
function defineModule({ path, declarations: [{ name, tagName }] }) {
  return {
    kind: 'javascript-module',
    path: posix.join(path, '../define.js'),
    declarations: [],
    exports: [{ kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } }],
  };
}

/** The modules of the classes that a module's class extends, up to the first from another package. */
function ancestorsOf(source, modules) {
  const { module } = classOf(source).superclass;
  if (!module) return [];
  const parent = modules.find(({ path }) => publishedPath(path) === publishedPath(module));
  return [parent, ...ancestorsOf(parent, modules)];
}

/** The Custom Elements Manifest: the public face of each element and its base classes, from the source and JSDoc. */
export function createManifest() {
  const sources = filesUnder('components', '.ts').map(parseSource);
  const constants = literalConstants(sources);
  const manifest = create({ modules: sources, plugins: litPlugin() });
  const elements = manifest.modules.filter(({ path }) => elementModule.test(path));
  const bases = new Set(elements.flatMap((source) => ancestorsOf(source, manifest.modules)));
  const publish = (source) => classModule(source, constants);
  const modules = [
    ...elements.map(publish).flatMap((module) => [module, defineModule(module)]),
    ...[...bases].map(publish),
  ];
  return { ...manifest, modules };
}

/** The declarations of a manifest that have a tag. */
export function elementsOf({ modules }) {
  return modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
}

export function writeManifest() {
  writeFileSync(join(root, 'custom-elements.json'), `${JSON.stringify(createManifest(), null, 2)}\n`);
}
