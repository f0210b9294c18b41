import type { TextureDefinition } from '../../textures.js';
import type { Material } from './material.js';

type Finish = NonNullable<TextureDefinition['finish']>;
type PatternName = Extract<TextureDefinition['pattern'], string>;

/** Gloss, metal and glow. */
const finishes: Record<Finish, string> = {
  gloss: 'vec3(.9, 0, 0)',
  matte: 'vec3(.1, 0, 0)',
  metal: 'vec3(.65, 1, 0)',
  glow: 'vec3(.6, 0, .7)',
};

const patterns: Record<PatternName, string> = {
  marble: 'pow(max(1. - abs(sin(p.x * 3. + 13. * clouds(p * 1.7))), 0.), 3.) * (.3 + noise(p * 5.))',
  speckles: 'inside(length(nearest(p * 9.).xyz) / 9. - .032)',
  cracks: 'line(cracks(p, .11).w, .008 + .022 * noise(p * 3.))',
  stripes: 'inside((abs(fract(p.x * 3. + .6 * noise(p * 2.)) - .5) - .2) / 3.)',
};

/** An author's functions are renamed, so that none clashes with one of ours. Errors count lines from their first. */
function isolated(glsl: string): string {
  const declarations = glsl.matchAll(/\b(?:float|u?int|bool|void|[ibu]?vec\d|mat\d)\s+(\w+)\s*\(/g);
  const names = [...new Set([...declarations].map(([, name]) => name))].filter((name) => name !== 'pattern');
  const renames = names.map((name) => `#define ${name} own${name}`);
  return ['', ...renames, '#line 1', glsl, ...names.map((name) => `#undef ${name}`), ''].join('\n');
}

function patternGlsl(pattern: TextureDefinition['pattern']): string {
  if (typeof pattern === 'object') return isolated(pattern.glsl);
  return `float pattern(vec3 p) { return ${pattern ? patterns[pattern] : '0.'}; }`;
}

export function registeredMaterial(definition: TextureDefinition): Material {
  const { color, ink, pattern, patternColor, finish = 'gloss', patternFinish = finish } = definition;
  const glsl = /* glsl */ `${patternGlsl(pattern)}
    void paint(vec3 p, inout Surface s) {
      float share = clamp(pattern(p), 0., 1.);
      vec3 finish = mix(${finishes[finish]}, ${finishes[patternFinish]}, share);
      s.color = mix(s.color, accentColor, share);
      s.gloss = finish.x;
      s.metal = finish.y;
      s.glow = s.color * finish.z;
    }`;
  return { glsl, color, ink, accent: patternColor };
}
