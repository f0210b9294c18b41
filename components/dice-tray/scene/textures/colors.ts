import type { TrayDie } from '../../scene-types.js';
import type { Rgb } from './material.js';

/** The hues of the flat dice, in `die-shape.ts`. */
const SHAPE_COLORS: Record<number, string> = {
  2: '#e0a93c',
  4: '#0d8649',
  6: '#007ca6',
  8: '#3760d6',
  10: '#8e45bd',
  12: '#c22a5b',
  20: '#cc4506',
};
const PERCENTILE_COLOR = '#5d6090';
const OTHER_SHAPE_COLOR = '#0a8079';

const LIGHT_INK: Rgb = [1, 0.97, 0.92];
const DARK_INK: Rgb = [0.008, 0.007, 0.014];

export function colorOfShape({ shape, percentile }: TrayDie): string {
  if (percentile) return PERCENTILE_COLOR;
  return typeof shape === 'number' ? SHAPE_COLORS[shape]! : OTHER_SHAPE_COLOR;
}

/** Gives a function that reads any CSS colour, which only the browser can do. */
export function colorReader(): (color: string) => Rgb {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  const known = new Map<string, Rgb>();
  return (color) => {
    if (known.has(color)) return known.get(color)!;
    // Grey shows where a colour is transparent, or means nothing to a canvas.
    for (const layer of ['gray', color]) {
      context.fillStyle = layer;
      context.fillRect(0, 0, 1, 1);
    }
    const { data } = context.getImageData(0, 0, 1, 1);
    const linear = (channel: number): number => ((data[channel]! / 255 + 0.055) / 1.055) ** 2.4;
    const rgb: Rgb = [linear(0), linear(1), linear(2)];
    known.set(color, rgb);
    return rgb;
  };
}

export const luminance = ([red, green, blue]: Rgb): number => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The preferred ink if it stands out from the body, and otherwise light or dark. */
export function inkOn(body: Rgb, preferred: Rgb = LIGHT_INK): Rgb {
  return [preferred, LIGHT_INK].find((ink) => contrast(ink, body) >= 3.5) ?? DARK_INK;
}

export function paler(color: Rgb): Rgb {
  const [red, green, blue] = color.map((channel) => 0.25 + 0.75 * channel ** 0.4);
  return [red!, green!, blue!];
}
