import { toolkit } from '../textures/toolkit.js';
import { placeDie } from './shader.js';
import { lighting } from './lighting.js';

/** As many as the fair die with the most faces has, prisms and their like apart. */
export const MOST_MARKS = 120;

export const dieVertex = /* glsl */ `${placeDie}
uniform vec4 patternRotation;
uniform vec4 marks[${MOST_MARKS}]; // Each one's ink layer, tiles to a unit of length, rise and colour layer.
uniform float topMark;
uniform float rested;
in vec3 normal;
in vec3 mark;
in vec2 rounding;
out vec3 worldPoint, worldNormal, patternPoint, patternNormal, markPoint, facePoint;
out vec2 bevel;
flat out vec4 patternToWorld;
flat out float aside, colorLayer;

void main() {
  worldPoint = diePosition + rotate(dieRotation, position);
  // Real faces are never quite flat, and so light slides across them.
  worldNormal = rotate(dieRotation, normal + .3 * position);
  patternPoint = rotate(patternRotation, position);
  patternNormal = rotate(patternRotation, normal);
  vec4 a = dieRotation, b = vec4(-patternRotation.xyz, patternRotation.w);
  patternToWorld = vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
  vec4 text = marks[max(int(mark.z), 0)];
  markPoint = mark.z < 0. ? vec3(0) : vec3(.5 + vec2(mark.x, text.z - mark.y) * text.y, text.x);
  facePoint = mark;
  colorLayer = text.w;
  aside = mark.z == topMark ? 0. : rested;
  bevel = rounding;
  gl_Position = camera * vec4(worldPoint, 1);
}`;

export const dieFragment = (material: string): string => /* glsl */ `${toolkit}${lighting}
uniform mediump sampler2DArray glyphs, glyphColors;
uniform vec3 eye, inkColor, aura;
uniform float faded, opacity, rested, cutDepth;
in vec3 worldPoint, worldNormal, patternPoint, markPoint, facePoint;
flat in vec4 patternToWorld;
flat in float aside, colorLayer;

void paint(vec3 p, inout Surface s);
void engrave(inout float ink, inout float blurred, inout float lit);

// On a face seen edge-on, the next pixel lies far outside the tile, and some drivers filter all the way there.
vec3 inTile(vec2 point, float layer) {
  return vec3(clamp(point, 0., 1.), layer);
}

void main() {
  vec3 alongX = dFdx(worldPoint), alongY = dFdy(worldPoint);
  pixel = .6 * (length(alongX) + length(alongY)) + 1e-7;
  vec2 glyph = texture(glyphs, inTile(markPoint.xy, markPoint.z), -.4).rg;
  vec2 toLight = (dFdy(markPoint.xy) - dFdx(markPoint.xy)) * cutDepth / pixel;
  float lit = texture(glyphs, inTile(markPoint.xy + toLight, markPoint.z)).r;
  vec2 fromMiddle = abs(markPoint.xy - .5);
  glyph *= step(max(fromMiddle.x, fromMiddle.y), .49);
  // When a text is magnified, its edge is made one pixel wide again.
  float texels = length(fwidth(markPoint.xy)) * 130.;
  float ink = clamp((glyph.r - .5) / clamp(texels, .2, 1.) + .5, 0., 1.);
  engrave(ink, glyph.g, lit);

  // At rest the other numbers step back, so that only one reads as the result.
  nearText = smoothstep(0., .2, glyph.g) * (1. - aside);
  Surface s = Surface(bodyColor, .9, 0., vec3(0), vec3(0), 0., 0., 1.);
  paint(patternPoint, s);
  float clearing = s.busy * smoothstep(.03, .2, glyph.g) * (.92 - .72 * aside) * (1. - s.cover * aside);
  float darkInk = step(inkColor.g, bodyColor.g);
  s.color = mix(s.color, bodyColor * (.75 + .3 * darkInk), clearing);
  s.glow *= 1. - clearing;
  s.metal *= 1. - .6 * clearing;
  s.tilt *= 1. - clearing;

  vec3 normal = unitOf(worldNormal), acrossX = cross(alongY, normal), acrossY = cross(normal, alongX);
  vec3 slope = (dFdx(s.height) * acrossX + dFdy(s.height) * acrossY) / max(dot(alongX, acrossX), 1e-9);
  vec3 tilt = s.tilt + 2. * cross(patternToWorld.xyz, cross(patternToWorld.xyz, s.tilt) + patternToWorld.w * s.tilt);
  // A highlight thinner than a pixel would break into dots.
  s.gloss *= 1. - .6 * smoothstep(.1, .7, length(fwidth(normal)));
  vec3 toEye = unitOf(eye - worldPoint);
  vec3 color = light(s, unitOf(normal + tilt - slope), toEye, worldPoint.y);
  color *= 1. + .1 * rested - .2 * aside * step(1e-6, markPoint.x * markPoint.x);

  // The numbers are cut in, and painted.
  vec3 painted = inkColor * (.72 + .3 * dot(normal, keyLight)) * (.5 + .5 * lit);
  painted = mix(painted, inkColor * (.55 + .45 * lit), rested - aside);
  // An emoji lies on the ink, in its own colours.
  vec4 own = texture(glyphColors, inTile(markPoint.xy, colorLayer), -.4);
  float ownLight = mix(.82 + .18 * dot(normal, keyLight), 1., rested - aside);
  painted = toScreen(painted) * (1. - own.a) + own.rgb * ownLight;
  float slant = clamp(1. - dot(normal, toEye), 0., 1.);
  color += aura * (.008 + .6 * bevel.x + slant * slant * slant);
  color = mix(toScreen(color), painted, ink * (1. - mix(.62, 1., s.cover) * aside));
  color = mix(color, vec3(dot(color, vec3(.3, .55, .15))), .6 * faded);
  result = vec4(color, 1) * opacity;
}
${material}`;
