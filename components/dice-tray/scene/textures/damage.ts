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
    '#6b6258',
    '#fff6e6',
    /* glsl */ `
    vec4 dent = nearest(p * 3.2), crack = cracks(p, .16);
    s.color *= .55 + 1.1 * clouds(p * 3.) + .7 * (noise(p * 36.) - .5) + .7 * bevel.x;
    s.color *= 1. - .88 * line(crack.w, .03 * noise(p * 3.));
    s.gloss = .2;
    s.tilt = -.75 * dent.xyz - .6 * crack.xyz * fadeOut(0., .06, crack.w);`,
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
    '#4d0803',
    '#fff5cf',
    /* glsl */ `
    float rise = dot(p, vec3(0, .3, -.95));
    vec3 q = vec3(p.x * 7. + 2.2 * noise(p * 3.4), rise * 1.7, p.y * 1.4);
    float heat = .95 * noise(q) + .2 * noise(q * 2.3) - .6 * rise - .08;
    s.color *= .5;
    s.glow = vec3(.16, .003, 0) * smoothstep(0., .42, heat) + vec3(.55, .035, 0) * smoothstep(.4, .45, heat)
      + vec3(.25, .2, 0) * smoothstep(.56, .72, heat) + vec3(.15, .45, .03) * smoothstep(.8, 1., heat)
      + bevel.x * vec3(.3, .04, 0);`,
  ),

  // A lattice of energy.
  force: look(
    '#35107a',
    '#ffffff',
    /* glsl */ `
    vec2 q = unwrapped(p) * 6., size = vec2(1, 1.732);
    vec2 a = mod(q, size) - size / 2., b = mod(q + size / 2., size) - size / 2.;
    vec2 cell = abs(dot(a, a) < dot(b, b) ? a : b);
    float d = (.5 - max(cell.x, dot(cell, size / 2.))) / 5.;
    float field = (line(d, .005) + .5 * exp(-d * 45.)) * (.1 + 1.1 * noise(p * 2.));
    s.glow = vec3(.55, .16, 1) * field + bevel.x * vec3(.6, .22, 1);`,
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

  // Ash and black rot, with ghost light in its veins.
  necrotic: look(
    '#131614',
    '#e4f2d8',
    /* glsl */ `
    float rot = clouds(p * 2.2 + 1.1 * noise(p * 3.5));
    float vein = abs(noise(p * 4.5 + 3. * rot) - .5);
    float ash = smoothstep(.5, .8, rot + .3 * bevel.x + .1 * noise(p * 28.));
    s.color = mix(s.color * .6, vec3(.2, .2, .17), ash) * (.25 + .75 * smoothstep(0., .08, vein));
    s.glow = vec3(.08, .75, .36) * fadeOut(.3, .6, rot) * (.55 * exp(-vein * 45.) + .1 * exp(-vein * 9.));
    s.gloss = .3;
    s.height = .012 * smoothstep(0., .2, vein);`,
  ),

  // Bright steel under a flight of arrows.
  piercing: look(
    '#c5cdd6',
    '#10151f',
    /* glsl */ `
    vec2 q = mat2(.8, .6, -.6, .8) * unwrapped(p) * 4.6 + patternOffset.xy;
    q.y += floor(q.x) * .9;
    q = vec2(abs(fract(q.x) - .5), mod(q.y, 1.8));
    float head = max(q.x * .9 - (q.y - .06) * .42, q.y - .6 - .5 * q.x);
    float arrow = inside(min(head, max(q.x - .055, abs(q.y - 1.1) - .55)) / 5.);
    s.color = mix(s.color * (.85 + .3 * noise(p * vec3(2, 40, 40))), vec3(.03, .06, .11), arrow * (1. - nearText));
    s.metal = .75;
    s.gloss = .65;`,
  ),

  // Venom that drips down it.
  poison: look(
    '#3d1257',
    '#eaffd0',
    /* glsl */ `
    float drip = noise(vec3(p.x * 9., p.y * .8, 0));
    float d = dot(p, vec3(0, -.2, .98)) + .36 - 1.1 * drip * drip;
    vec4 drop = nearest(p * 4.);
    d = min(d * .45, (length(drop.xyz) - .3 * drop.w) / 4.);
    s.color = mix(s.color * (.5 + clouds(p * 3.)), vec3(.03, .3, .02) * (.6 + noise(p * 4.)), inside(d));
    s.glow = inside(d) * vec3(.01, .08, 0);
    s.height = .025 * fadeOut(-.06, .01, d);`,
  ),

  // A hypnotic spiral.
  psychic: look(
    '#7d0c5a',
    '#ffffff',
    /* glsl */ `
    float phase = angleAround(p) * 3. + angleFromTop(p) * 13. + 5. * noise(p * 1.8);
    s.color = mix(vec3(.16, .01, .3), vec3(.95, .1, .48), smoothstep(-.5, .3, sin(phase)));
    s.color = mix(s.color, vec3(.3, .8, 1), smoothstep(.8, .98, cos(phase + .4)));
    s.glow = s.color * .15;`,
  ),

  // A sunburst.
  radiant: look(
    '#fff8dc',
    '#5c3000',
    /* glsl */ `
    float far = angleFromTop(p);
    float ray = inside((abs(fract(angleAround(p) * 2.2282) - .5) - .26 * smoothstep(.1, .7, far)) * .45 * length(p.xz));
    s.color = mix(s.color, vec3(1, .56, .02), max(ray, bevel.x));
    s.metal = .6 * ray;
    s.glow = vec3(.2, .15, .05) * (1. - .6 * ray);`,
  ),

  // Dark steel, clawed open.
  slashing: look(
    '#3c434e',
    '#ffffff',
    /* glsl */ `
    float across = dot(p, vec3(.8, .1, .6)) + .18 * p.z * p.z + .02 * noise(p * 12.);
    float claw = floor(across / .3 + .5), off = across - claw * .3;
    float along = dot(p, vec3(-.6, 0, .8)) + .5 * (noise(vec3(claw * 7.)) - .5);
    float halfWidth = .07 * (1. - along * along * 2.6) - step(1.5, abs(claw));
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
    s.color += vec3(.42, .48, .75) * (.5 * wave * wave * wave * fadeOut(.92, 1., wave) + line(abs(wave - .93) / 5., .012));
    s.gloss = .55;
    s.height = .006 * sin(far * 31.4);`,
  ),
};
