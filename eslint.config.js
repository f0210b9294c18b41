import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importBoundaries } from './scripts/lib/import-boundaries.mjs';
import { importCycles } from './scripts/lib/import-cycles.mjs';

export default defineConfig(
  globalIgnores(['dist/', 'storybook-static/', 'demo-static/', 'scratch/', '.cache/', 'test/fixtures/']),
  js.configs.recommended,
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  { files: ['**/*.mjs', '*.js'], languageOptions: { globals: globals.node } },
  // These run in a page, or send functions to one.
  {
    files: ['demo/**', 'test/**', 'bench/**', 'scripts/images.mjs'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['src/**/*.ts', 'components/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { dice: { rules: { 'import-boundaries': importBoundaries, 'import-cycles': importCycles } } },
    rules: {
      'dice/import-boundaries': 'error',
      'dice/import-cycles': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-console': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['components/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    // Lit binds a template's listeners to the element.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  // An empty interface is how types are merged into a framework's.
  {
    files: ['scripts/host-types/*'],
    rules: { '@typescript-eslint/no-empty-object-type': 'off', '@typescript-eslint/no-namespace': 'off' },
  },
  // Chai asserts with bare properties, such as `.to.be.true`.
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
);
