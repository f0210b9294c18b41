import { css, html, isServer, noChange, svg, type TemplateResult } from 'lit';
import { sideCount, type DieKind } from '../../src/syntax/die-kind.js';
import type { Mark, Picture } from '../core/page-dice.js';
import { colorOf } from './die-marks.js';
import { colorStyle } from './label-colors.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';

/** Paths in a box of 48 by 48, and the height of the middle of the front face. */
type Shape = readonly [outline: string, face: string, edges: string, middle: number];

const disc = 'M24 3a21 21 0 1 0 .01 0z';

const shapes = {
  2: [disc, 'M24 7a17 17 0 1 0 .01 0z', '', 24],
  4: ['M24 4 46 42H2z', 'M24 10 41 39H7z', 'M24 4v6M46 42l-5-3M2 42l5-3', 29],
  6: [
    'M12 5h24q7 0 7 7v24q0 7-7 7H12q-7 0-7-7V12q0-7 7-7z',
    'M13 9h22q4 0 4 4v22q0 4-4 4H13q-4 0-4-4V13q0-4 4-4z',
    '',
    24,
  ],
  8: ['M24 2 45 24 24 46 3 24z', 'M24 2 37.4 32H10.6z', '', 23],
  10: ['M24 3 45 21v9L24 45 3 30v-9z', 'M24 3 38 29 24 37 10 29z', 'M38 29l7 1M10 29l-7 1M24 37v8', 24],
  12: [
    'M24 2l13 4 8 11v14l-8 11-13 4-13-4-8-11V17l8-11z',
    'M24 8 39 19 33.5 37h-19L9 19z',
    'M24 2v6M45 17l-6 2M37 42l-3.5-5M11 42l3.5-5M3 17l6 2',
    24,
  ],
  20: [
    'M24 2 43.5 13v22L24 46 4.5 35V13z',
    'M24 8 39 34H9z',
    'M24 2v6L4.5 13 9 34l15 12 15-12 4.5-21L24 8M4.5 35 9 34M43.5 35 39 34',
    25,
  ],
  100: [
    disc,
    'M17 8h14l9 9v14l-9 9H17l-9-9V17z',
    'M17 8l-1-3M31 8l1-3M40 17l3-1M40 31l3 1M31 40l1 3M17 40l-1 3M8 31l-3 1M8 17l-3-1',
    24,
  ],
} as const satisfies Record<number, Shape>;

/** Dice of three sides are cubes, as real ones are. Any other die borrows the next larger shape. */
function shapeOf(kind: DieKind): keyof typeof shapes {
  const count = sideCount(kind);
  return count === 3 ? 6 : (([2, 4, 6, 8, 10, 12, 20] as const).find((size) => size >= count) ?? 100);
}

/** A label's colour outranks the die's own. That one is drawn as it is, with black or white ink, whichever reads better. */
function styleOf(kind: DieKind, labelColor?: string, color = colorOf(kind)): string {
  if (labelColor || !color) return colorStyle(labelColor);
  const opaque = `rgb(from ${color} r g b / 1)`;
  const ink = `lch(from ${color} clamp(0, (49.5 - l) * 999, 100) 0 0 / 1)`;
  if (CSS.supports('color', ink)) return `--_die-color: ${opaque}; --_die-ink: ${ink}`;
  // An older browser cannot choose the ink, so there the colour is darkened as a label's is.
  return CSS.supports('color', `color-mix(in srgb, ${color}, #000)`) ? colorStyle(color) : '';
}

/** A number, or up to two letters. */
const SHORT_TEXT = /^(?:[−+]?\d*|[ -\u052f]{1,2})$/;

/** Whether a mark can be read on a die's own shape. Beyond short texts, that takes a picture or a single sign. */
export function fitsOnFace(mark: Mark): boolean {
  if (typeof mark === 'object') return true;
  // One sign from another page may bear thousands of accents, which take a browser minutes to lay out.
  if (mark.length > LABEL_LENGTH) return false;
  if (SHORT_TEXT.test(mark)) return true;
  // Firefox before 125 has no segmenter.
  if (!Intl.Segmenter) return [...mark].length === 1;
  return new Intl.Segmenter().segment(mark).containing(0)?.segment === mark;
}

/** A picture that fills the element around it. */
export function renderPicture({ path, box: [x, y, size], beside = [] }: Picture): TemplateResult {
  const paths = [path, ...beside].map(
    (data, place) => svg`<path d=${data} transform="translate(${place * size})" />`,
  );
  return html`<svg class="picture" viewBox="${x} ${y} ${size * paths.length} ${size}">${paths}</svg>`;
}

function renderOnFace(mark: Mark, shape: keyof typeof shapes): TemplateResult {
  const [, , , middle] = shapes[shape];
  // The side of the largest square that looks at home on the front face.
  const room = shape === 4 ? 18 : shape === 2 || shape === 6 ? 26 : 22;
  if (typeof mark === 'object') {
    // A row of pictures reaches past the front face, or they would be too small to tell apart.
    const width = mark.beside?.length ? 36 : room;
    return svg`<svg x=${24 - width / 2} y=${middle - room / 2} width=${width} height=${room}>${renderPicture(mark)}</svg>`;
  }
  const size = SHORT_TEXT.test(mark) ? Math.min(shape === 4 ? 17 : 19, 48 / (mark.length + 0.8)) : room - 2;
  return svg`<text x="24" y=${middle} dy=".35em" font-size=${size}>${mark}</text>`;
}

/** A tile has room for two lines, so further words share them. */
function linesOf(text: string): string {
  const lines = shorten(text, LABEL_LENGTH).split('\n');
  const second = lines.splice(Math.ceil(lines.length / 2));
  return `${lines.join('+')}\n${second.join('+')}`.trim();
}

/**
 * A die in its own shape and colour, bearing `mark`. Words would be too small there, so for them it widens into a tile.
 * It is hidden from screen readers, so name what holds it. It needs `dieStyles`, and is as high as `--_die-size`.
 */
export function dieShape(
  kind: DieKind,
  mark: Mark = '',
  labelColor?: string,
  ownColor?: string,
): TemplateResult {
  const shape = shapeOf(kind);
  // A server would write the property as an attribute, which a strict CSP blocks.
  const style = isServer ? noChange : styleOf(kind, labelColor, ownColor);
  if (typeof mark === 'string' && !fitsOnFace(mark)) {
    return html`<span
      class="shape tile d${shape} ${/[\p{L}\n]/u.test(mark) ? '' : 'signs'}"
      aria-hidden="true"
      .style=${style}
      ><bdi>${linesOf(mark)}</bdi></span
    >`;
  }
  const [outline, face, edges] = shapes[shape];
  return html`<svg class="shape d${shape}" viewBox="0 0 48 48" aria-hidden="true" .style=${style}>
    <path class="outline" d=${outline} />
    <path class="face" d=${face} />
    <path class="edges" d=${face + edges} />
    ${renderOnFace(mark, shape)}
  </svg>`;
}

export const dieStyles = css`
  .shape {
    --_color: var(--_die-color, var(--dice-die-color, oklch(54% var(--_chroma, 0.17) var(--_hue))));
    --_ink: var(--_die-ink, var(--dice-die-text, #fff));
    --_rim: color-mix(in srgb, var(--_color) 80%, light-dark(#000, #fff));
    display: block;
    flex: none;
    inline-size: var(--_die-size, 40px);
    block-size: var(--_die-size, 40px);
    overflow: visible;
    stroke-linejoin: round;
    direction: ltr;
    font-family: ui-rounded, system-ui, sans-serif;
    font-weight: 700;
  }
  .d2 {
    --_hue: 80;
    --_chroma: 0.11;
  }
  .d4 {
    --_hue: 152;
    --_chroma: 0.13;
  }
  .d6 {
    --_hue: 225;
    --_chroma: 0.11;
  }
  .d8 {
    --_hue: 265;
  }
  .d10 {
    --_hue: 310;
  }
  .d12 {
    --_hue: 5;
  }
  .d20 {
    --_hue: 42;
  }
  .d100 {
    --_hue: 280;
    --_chroma: 0.05;
  }
  .shape .outline {
    fill: color-mix(in srgb, var(--_color) 80%, #000);
    stroke: var(--_rim);
    stroke-width: 2.5;
  }
  .shape .face {
    fill: var(--_color);
  }
  .shape .edges {
    fill: none;
    stroke: #fff4;
  }
  .shape :is(text, .picture) {
    fill: var(--_ink);
    text-anchor: middle;
  }
  .tile {
    --_size: var(--_die-size, 40px);
    display: grid;
    place-items: center;
    inline-size: auto;
    min-inline-size: calc(var(--_size) * 0.86);
    block-size: calc(var(--_size) * 0.86);
    margin: calc(var(--_size) * 0.07);
    padding-inline: 0.4em;
    border: calc(var(--_size) * 0.05) solid var(--_rim);
    border-radius: calc(var(--_size) * 0.18);
    background: var(--_color);
    color: var(--_ink);
    font-size: max(11px, var(--_size) * 0.33);
    line-height: 1;
    text-align: center;
    white-space: pre;
  }
  .tile.signs {
    padding-inline: 0.15em;
    font-size: calc(var(--_size) * 0.48);
  }
  .tile.d2 {
    border-radius: var(--_size);
  }
  .tile bdi {
    max-inline-size: 8em;
    overflow-x: clip;
    text-overflow: ellipsis;
  }
  @media (forced-colors: active) {
    .shape :is(.outline, .face) {
      fill: Canvas;
    }
    .shape .outline {
      stroke: CanvasText;
    }
    .shape .edges {
      stroke: none;
    }
    .shape :is(text, .picture) {
      fill: CanvasText;
    }
  }
`;
