// The registry of textures. The code that draws them, the built-in ones too, is loaded on demand.

import { pageWide } from '../core/page-wide.js';
import { refreshElements } from '../i18n/words.js';

const builtInNames = ['standard', 'kintsugi', 'debug'] as const;
/** These are fetched apart from the 3D chunk. A host may register the same names, and theirs win. */
export const extraNames = ['marble', 'wood', 'metal', 'gem', 'galaxy', 'bone'] as const;
const finishes = ['gloss', 'matte', 'metal', 'glow'] as const;
const patterns = ['marble', 'speckles', 'cracks', 'stripes'] as const;

export type BuiltInTexture = (typeof builtInNames)[number];
export type ExtraTexture = (typeof extraNames)[number];

/** How dice look. Every field is optional. */
export interface TextureDefinition {
  /** The CSS colour of the body. Without it, each shape has its own. */
  color?: string;
  /** The surface of the body: `gloss` unless given. */
  finish?: (typeof finishes)[number];
  /** The CSS colour of the numbers. Without it they are light or dark, whichever is clearer. */
  ink?: string;
  /**
   * A pattern by name, or GLSL ES 3.00 that defines `float pattern(vec3 p)`: how much of the pattern, from 0 to 1,
   * shows at a point of the solid. A d6 is 1 unit across. `float noise(vec3)` is there to be called.
   */
  pattern?: (typeof patterns)[number] | { glsl: string };
  /** The CSS colour of the pattern. Without it, a paler shade of the body. */
  patternColor?: string;
  /** The surface of the pattern: that of the body unless given. */
  patternFinish?: (typeof finishes)[number];
}

type Rule = readonly [accepts: (value: unknown) => boolean, expected: string];

const isOneOf = (words: readonly string[], value: unknown): boolean => words.includes(value as string);
const hasGlsl = (value: unknown): boolean => typeof (value as { glsl?: unknown } | null)?.glsl === 'string';

// A server has no CSS to ask, and draws nothing.
const color: Rule = [
  (value) => typeof value === 'string' && (typeof CSS === 'undefined' || CSS.supports('color', value)),
  'a CSS colour',
];
const finish: Rule = [(value) => isOneOf(finishes, value), `one of ${finishes.join(', ')}`];

const rules: Record<keyof TextureDefinition, Rule> = {
  color,
  finish,
  ink: color,
  pattern: [
    (value) => isOneOf(patterns, value) || hasGlsl(value),
    `one of ${patterns.join(', ')}, or { glsl }`,
  ],
  patternColor: color,
  patternFinish: finish,
};

const registered = pageWide('textures', new Map<string, TextureDefinition>());

function check(name: string, definition: TextureDefinition): void {
  if (typeof definition !== 'object' || definition === null || Array.isArray(definition)) {
    throw new TypeError(`The texture "${name}" needs a definition, such as { color: 'teal' }.`);
  }
  for (const [field, value] of Object.entries(definition)) {
    if (!Object.hasOwn(rules, field)) {
      const fields = Object.keys(rules).join(', ');
      throw new TypeError(`The texture "${name}" has an unknown field "${field}". The fields are ${fields}.`);
    }
    const [accepts, expected] = rules[field as keyof TextureDefinition];
    if (value === undefined || accepts(value)) continue;
    throw new TypeError(
      `The ${field} of the texture "${name}" must be ${expected}, not ${JSON.stringify(value)}.`,
    );
  }
}

/** Adds a texture that any tray can name in its `texture` attribute. Registering a name again replaces it. */
export function registerTexture(name: string, definition: TextureDefinition): void {
  if (typeof name !== 'string' || name.trim() === '') throw new TypeError('A texture needs a name.');
  if (isOneOf(builtInNames, name))
    throw new RangeError(`The texture "${name}" is built in. Choose another name.`);
  check(name, definition);
  registered.set(name, structuredClone(definition));
  refreshElements();
}

/** The names of the built-in textures, then of the registered ones. */
export function textureNames(): string[] {
  return [...new Set([...builtInNames, ...extraNames, ...registered.keys()])];
}

export function registeredTexture(name: string): TextureDefinition | undefined {
  return registered.get(name);
}
