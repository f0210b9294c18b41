import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import { getVsCodeCssCustomData, getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';
import ts from 'typescript';
import { elementsOf } from './manifest.mjs';
import { readJson, root } from './run.mjs';

/** What may be written in the attribute of a property of this type: a choice of words, or a primitive. */
function attributeType(checker, type) {
  const given = checker.getNonNullableType(type);
  if (given.isUnion() && given.types.every((one) => one.isStringLiteral())) {
    return given.types.map(({ value }) => `'${value}'`).join(' | ');
  }
  return ['boolean', 'number'].find((name) => name === checker.typeToString(given)) ?? 'string';
}

/** The manifest with its attributes' types spelt out, or the generators would offer "Dialect" as a value. */
function manifestForEditors() {
  const manifest = readJson('custom-elements.json');
  const entry = join(root, 'dist/components/classes.d.ts');
  const program = ts.createProgram([entry], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const classes = checker.getSymbolAtLocation(program.getSourceFile(entry));
  for (const { name, attributes } of elementsOf(manifest)) {
    const element = checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, classes));
    for (const attribute of attributes) {
      const type = checker.getTypeOfSymbol(element.getProperty(attribute.fieldName));
      attribute.type = { text: attributeType(checker, type) };
    }
  }
  return manifest;
}

/** Writes dist/editors: completions and hover text for VS Code and JetBrains IDEs. */
export function writeEditorHints() {
  const outdir = join(root, 'dist/editors');
  mkdirSync(outdir, { recursive: true });
  const manifest = manifestForEditors();
  const generators = {
    'vscode.html-data.json': getVsCodeHtmlCustomData,
    'vscode.css-data.json': getVsCodeCssCustomData,
    'web-types.json': getWebTypesData,
  };
  for (const [name, generate] of Object.entries(generators)) {
    const hints = generate(manifest, { hideLogs: true }).replaceAll(' _(default: undefined)_', '');
    writeFileSync(join(outdir, name), JSON.stringify(JSON.parse(hints)));
  }
}
