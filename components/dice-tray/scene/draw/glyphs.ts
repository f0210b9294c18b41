import { Texture, type OGLRenderingContext } from 'ogl';
import type { Work } from '../../../../src/odds/slices.js';

const TILE = 192;
const TILE_BYTES = TILE * TILE * 2;
const FONT = '700 140px ui-rounded, system-ui, sans-serif';
const UNDERLINE = '\u0332';
/** WebGL2 promises 256 layers. */
const MOST_TILES = 200;

export interface Glyph {
  layer: number;
  /** The width of the text over its height. */
  aspect: number;
  /** The height of the text as a share of its tile's. */
  height: number;
  /** For each pixel, the text and a blur of it. */
  pixels: Uint8Array;
}

/** Underlines the numbers that would be others upside down, except on a d6, which has no 9. */
export function inscriptions(marks: readonly string[]): string[] {
  const hasNoNine = marks.length <= 6 && !marks.includes('9');
  const isAmbiguous = (mark: string): boolean =>
    mark === '6' ? !hasNoNine : /^[0689]*[689]$/.test(mark) && /[69]/.test(mark);
  return marks.map((mark) => (isAmbiguous(mark) ? mark + UNDERLINE : mark));
}

function drawGlyph(context: CanvasRenderingContext2D, inscription: string): Glyph {
  const text = inscription.replace(UNDERLINE, '');
  const box = context.measureText(text);
  const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = box;
  const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = box;
  const squeeze = text.length > 1 && /\d/.test(text) ? 0.86 : 1;
  const width = Math.max((left + right) * squeeze, 1);
  // A sign is as large as a digit, however little of the line it fills.
  const body = Math.max(ascent + descent, Math.min(width * 1.15, 100));
  const footing = text === inscription ? 0 : body * 0.26;
  const height = body + footing;
  const zoom = Math.min(92 / height, 124 / width);
  const pixels = new Uint8Array(TILE_BYTES);
  for (const channel of [0, 1]) {
    context.resetTransform();
    context.clearRect(0, 0, TILE, TILE);
    // Safari's canvas has no blur filter, so the text is drawn out of sight and only its shadow is kept.
    context.shadowColor = channel ? '#000' : '#0000';
    context.shadowBlur = 24;
    context.shadowOffsetY = channel * TILE;
    context.setTransform(zoom * squeeze, 0, 0, zoom, TILE / 2, TILE / 2 - channel * TILE);
    context.fillText(text, (left - right) / 2, (ascent - descent - footing) / 2);
    context.fillRect(-width * 0.45, height / 2, width * 0.9, -footing * 0.6);
    const { data } = context.getImageData(0, 0, TILE, TILE);
    for (let index = 0; index < TILE * TILE; index++) pixels[index * 2 + channel] = data[index * 4 + 3]!;
  }
  return { layer: 0, aspect: width / height, height: (height * zoom) / TILE, pixels };
}

/** Every text that is on a die, one to a layer of a texture, so that none bleeds into another when it is small. */
export class Glyphs {
  readonly texture: Texture;
  readonly #context: CanvasRenderingContext2D;
  #byText = new Map<string, Glyph>();

  constructor(gl: OGLRenderingContext) {
    const canvas = Object.assign(document.createElement('canvas'), { width: TILE, height: TILE });
    this.#context = canvas.getContext('2d', { willReadFrequently: true })!;
    this.#context.font = FONT;
    this.#context.direction = 'ltr';
    this.texture = new Texture(gl, {
      target: gl.TEXTURE_2D_ARRAY,
      format: gl.RG,
      internalFormat: gl.RG8,
      width: TILE,
      generateMipmaps: true,
      minFilter: gl.LINEAR_MIPMAP_LINEAR,
      anisotropy: 4,
    });
  }

  get(text: string): Glyph | undefined {
    return this.#byText.get(text);
  }

  /** Draws the texts that are missing. If there are too many, those that come last are left out. */
  *include(texts: readonly string[]): Work<void> {
    const wanted = [...new Set(texts)].slice(0, MOST_TILES);
    if (wanted.every((text) => this.#byText.has(text))) return;
    const byText = new Map(this.#byText.size + wanted.length < MOST_TILES / 2 ? this.#byText : []);
    for (const text of wanted) {
      byText.set(text, this.get(text) ?? drawGlyph(this.#context, text));
      yield;
    }
    const image = new Uint8Array(byText.size * TILE_BYTES);
    [...byText.values()].forEach((glyph, layer) => {
      glyph.layer = layer;
      image.set(glyph.pixels, layer * TILE_BYTES);
    });
    Object.assign(this.texture, { image, length: byText.size });
    this.#byText = byText;
  }
}
