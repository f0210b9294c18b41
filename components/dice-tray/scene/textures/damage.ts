import type { DamageType } from '../../../../src/words/damage-types.js';
import type { Material } from './material.js';

function look(color: string, ink: string, body: string): Material {
  return { color, ink, upright: true, glsl: `void paint(vec3 p, inout Surface s) {${body}}` };
}

export const damageMaterials: Record<DamageType, Material> = {
  // Bubbles that eat into it.
  acid: look(
    '#b4dc14',
    '#142400',
    /* glsl */ `
    vec4 spot = nearest(p * 3.6);
    float radius = .2 + .3 * spot.w, d = (length(spot.xyz) - radius) / 3.6;
    s.color = mix(s.color, vec3(.1, .4, .005), smoothstep(.4, .75, clouds(p * 2.2)));
    s.color = mix(s.color, mix(vec3(.25, .6, .01), vec3(.02, .13, 0), smoothstep(-.07, 0., d)), inside(d));
    s.glow = s.color * .12 + line(abs(d), .009) * vec3(.7, .8, .2);
    s.tilt = -inside(d) * spot.xyz / radius * .7;`,
  ),

  // Dented, broken stone.
  bludgeoning: look(
    '#5e564d',
    '#fff6e6',
    /* glsl */ `
    vec4 dent = nearest(p * 3.2), crack = cracks(p, .16);
    s.color *= .55 + 1.1 * clouds(p * 3.) + .7 * (noise(p * 36.) - .5) + .7 * bevel.x;
    s.color *= 1. - .88 * line(crack.w, .02 * noise(p * 3.));
    s.gloss = .2;
    s.tilt = -.75 * dent.xyz - .6 * crack.xyz * smoothstep(.06, 0., crack.w);`,
  ),

  // Fractured ice, frosted at the edges.
  cold: look(
    '#8fd2f2',
    '#06265c',
    /* glsl */ `
    vec4 shard = nearest(p * 2.4), crack = cracks(p, .02);
    float frost = smoothstep(.5, .85, clouds(p * 2.5) + .4 * bevel.x + .25 * (noise(p * 34.) - .5));
    s.color = mix(vec3(.06, .36, .78), vec3(.42, .8, .98), shard.w * .8 + .4 * shard.y + .1);
    s.color = mix(s.color, vec3(.92, .97, 1), max(frost, line(crack.w, .008) + .4 * exp(-crack.w * 22.)));
    s.gloss = 1. - .7 * frost;
    s.glow = vec3(0, .04, .09);
    s.tilt = .3 * (hash(vec3(shard.w * 99.)) - .5);`,
  ),

  // Flames that climb it.
  fire: look(
    '#5c0a04',
    '#fff5cf',
    /* glsl */ `
    float rise = dot(p, vec3(0, .35, -.94));
    vec3 q = vec3(p.x * 4.6 + 1.6 * noise(p * 3.), rise * 1.3, p.y * 1.6);
    float heat = 1.35 * clouds(q) - .5 * rise - .06;
    s.color *= .5;
    s.glow = vec3(.62, .02, 0) * smoothstep(.2, .5, heat) + vec3(.35, .17, 0) * smoothstep(.52, .6, heat)
      + vec3(.2, .48, .04) * smoothstep(.72, 1., heat) + bevel.x * vec3(.3, .05, 0);`,
  ),

  // A lattice of energy.
  force: look(
    '#35107a',
    '#ffffff',
    /* glsl */ `
    vec2 q = normalize(p).xz / (1.25 + normalize(p).y * .75) * 8.5, size = vec2(1, 1.732);
    vec2 a = mod(q, size) - size / 2., b = mod(q + size / 2., size) - size / 2.;
    vec2 cell = abs(dot(a, a) < dot(b, b) ? a : b);
    float d = (.5 - max(cell.x, dot(cell, size / 2.))) / 5.;
    float field = (line(d, .006) + .5 * exp(-d * 45.)) * (.25 + 1.1 * noise(p * 2.));
    s.glow = vec3(.6, .2, 1) * field + bevel.x * vec3(.75, .3, 1);`,
  ),

  // Forked bolts in a night sky.
  lightning: look(
    '#0c1f66',
    '#fff8b8',
    /* glsl */ `
    float d = cracks(p, .3).w, power = noise(p * 2. + 9.);
    s.color *= .4 + 1.5 * clouds(p * 2.5);
    s.glow = vec3(1, 1, .9) * line(d, .003 + .016 * power) + vec3(.05, .4, 1.2) * power * exp(-d * 17.);`,
  ),

  // Old bone, rotting black.
  necrotic: look(
    '#171a17',
    '#d9f5c8',
    /* glsl */ `
    float rot = clouds(p * 2.6 + noise(p * 6.)) + .07 * noise(p * 24.) - .2 * p.y + .06;
    float bone = smoothstep(.53, .57, rot);
    s.color = mix(s.color, vec3(.42, .39, .27) * (2.6 * rot - .9), bone);
    s.color *= 1. - .8 * bone * smoothstep(.68, .8, noise(p * 19.));
    s.glow = vec3(.02, .3, .13) * smoothstep(.4, .54, rot) * (1. - smoothstep(.52, .55, rot));
    s.gloss = .3;
    s.height = .02 * smoothstep(.45, .65, rot);`,
  ),

  // Bright steel, shot through.
  piercing: look(
    '#b9c2cc',
    '#10151f',
    /* glsl */ `
    vec4 spot = nearest(p * 3.3);
    vec3 away = spot.xyz - patternNormal * dot(spot.xyz, patternNormal);
    float d = length(away) / 3.3, hit = step(length(spot.xyz - away), .36), hole = hit * inside(d - .05);
    s.color *= (.85 + .3 * noise(p * vec3(2, 40, 40))) * (1. - .98 * hole);
    s.metal = .85;
    s.gloss = .6 * (1. - hole);
    s.tilt = -hit * normalize(away) * smoothstep(.115, .04, d) * (1. - hole);`,
  ),

  // Venom that drips down it.
  poison: look(
    '#3d1257',
    '#eaffd0',
    /* glsl */ `
    float drip = noise(vec3(p.x * 6.5, p.y * .8, 0));
    float d = dot(p, vec3(0, -.2, .98)) + .62 - 1.15 * drip * drip;
    vec4 drop = nearest(p * 4.);
    d = min(d * .45, (length(drop.xyz) - .3 * drop.w) / 4.);
    s.color = mix(s.color * (.5 + clouds(p * 3.)), vec3(.04, .42, .03) * (.6 + noise(p * 4.)), inside(d));
    s.glow = inside(d) * vec3(.01, .08, 0);
    s.height = .025 * smoothstep(.01, -.06, d);`,
  ),

  // A hypnotic spiral.
  psychic: look(
    '#a3126f',
    '#ffffff',
    /* glsl */ `
    float turn = atan(p.z, p.x) * 3. + acos(normalize(p).y) * 13. + 5. * noise(p * 1.8);
    s.color = mix(vec3(.16, .01, .3), vec3(.95, .1, .48), smoothstep(-.5, .3, sin(turn)));
    s.color = mix(s.color, vec3(.3, .8, 1), smoothstep(.8, .98, cos(turn + .4)));
    s.glow = s.color * .15;`,
  ),

  // A sunburst.
  radiant: look(
    '#fff2c4',
    '#5c3000',
    /* glsl */ `
    float far = acos(normalize(p).y);
    float ray = inside((abs(fract(atan(p.z, p.x) * 2.2282) - .5) - .26 * smoothstep(.1, .7, far)) * .45 * length(p.xz));
    s.color = mix(s.color, vec3(1, .58, .06), max(ray, bevel.x));
    s.metal = .6 * ray;
    s.glow = vec3(.26, .17, .04);`,
  ),

  // Dark steel, clawed open.
  slashing: look(
    '#3c434e',
    '#ffffff',
    /* glsl */ `
    float across = dot(p, vec3(.8, .1, .6)) + .18 * p.z * p.z + .02 * noise(p * 12.);
    float claw = round(across / .3), off = across - claw * .3;
    float along = dot(p, vec3(-.6, 0, .8)) + .5 * (noise(vec3(claw * 7.)) - .5);
    float halfWidth = .062 * (1. - along * along * 1.5) - step(2.5, abs(claw));
    float cut = inside(abs(off) - halfWidth), lip = inside(abs(off) - halfWidth - .014) - cut;
    s.color *= .8 + .5 * noise(p * vec3(40, 40, 2)) + 2. * bevel.x;
    s.color = mix(s.color + .6 * lip, vec3(.5, .004, .01), cut);
    s.metal = .7 * (1. - cut);
    s.glow = cut * vec3(.14, 0, 0);
    s.tilt = -cut * sign(off) * vec3(.5, 0, .4);`,
  ),

  // A shock wave through storm cloud.
  thunder: look(
    '#343c66',
    '#ffffff',
    /* glsl */ `
    float storm = clouds(p * 2.6), far = length(p - vec3(0, 1, 0) * max(p.y, .5)) + .05 * storm;
    float wave = fract(far * 5.);
    s.color *= .35 + 3. * storm * storm;
    s.color += vec3(.42, .48, .75) * (.5 * wave * wave * wave + line(abs(wave - .96) / 5., .009));
    s.gloss = .55;
    s.height = .006 * sin(far * 31.4);`,
  ),
};
