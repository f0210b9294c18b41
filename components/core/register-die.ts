import type { NamedFace } from '../../src/engine.js';
import { FATE, sideCount } from '../../src/syntax/die-kind.js';
import { isDieName, symbolDieFrom } from '../../src/syntax/named-dice.js';
import { refreshElements } from '../i18n/words.js';
import {
  ICON_SIZE,
  namedDice,
  numberedDice,
  PATH_DATA,
  type Corner,
  type DieDefinition,
  type Mark,
  type NamedDieDefinition,
  type Picture,
} from './page-dice.js';

export type { DieDefinition, NamedDieDefinition };

/** An address, a file or markup. Drawn as text, it would be a smear. */
const IMAGE = /^\s*(?:<\w|(?:data|blob|https?):|url\()|\.(?:png|jpe?g|gif|svg|webp|avif)(?:[?#].*)?$/i;
/** In UTF-16 units. A few of the longest emoji fit. */
const LONGEST_MARK = 40;

const isCorner = (corner: unknown): boolean =>
  Array.isArray(corner) && corner.length === 3 && corner.every(Number.isFinite);

function checkedCorners(corners: readonly Corner[] | undefined): Corner[] | undefined {
  if (corners && !(corners.length >= 4 && corners.every(isCorner))) {
    throw new RangeError('corners must be a list of at least four [x, y, z].');
  }
  return corners?.map(([x, y, z]) => [x, y, z]);
}

function checkedText(mark: unknown, what: string, allowed: string): string {
  const text = String(mark);
  if (/^\[object /.test(text) || IMAGE.test(text) || text.length > LONGEST_MARK || PATH_DATA.test(text)) {
    throw new RangeError(`${what} cannot be drawn on a die. It must be ${allowed}.`);
  }
  return text;
}

/** A path is drawn in the square of an icon if it fits there, and is otherwise made to fill the face. */
function boxOf(path: string): Picture['box'] {
  if (typeof document === 'undefined') return [0, 0, ICON_SIZE];
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const shape = svg.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'path'));
  shape.setAttribute('d', path);
  // Only a shape in a document has a size.
  document.documentElement.append(svg);
  const { x, y, width, height } = shape.getBBox();
  svg.remove();
  if (Math.min(x, y) >= -1 && Math.max(x + width, y + height) <= ICON_SIZE + 1) return [0, 0, ICON_SIZE];
  const size = Math.max(width, height);
  return [x + (width - size) / 2, y + (height - size) / 2, size];
}

function pictureOf(face: NamedFace | string | number, index: number): Mark | undefined {
  const picture = typeof face === 'object' ? face.picture : undefined;
  if (picture == null) return undefined;
  if (typeof picture === 'string' && PATH_DATA.test(picture)) return { path: picture, box: boxOf(picture) };
  return checkedText(picture, `The picture of face ${index + 1}`, 'SVG path data or an emoji');
}

function registerNamed(given: string, die: NamedDieDefinition): void {
  const name = given.toLowerCase();
  if (!isDieName(name)) {
    throw new RangeError(`A die has a number of sides or a name such as 'boost', not '${given}'.`);
  }
  const { faces, color } = symbolDieFrom(name, die, { start: 0, end: 0 });
  namedDice[name] = {
    faces,
    color,
    corners: checkedCorners(die.corners),
    pictures: die.faces.map(pictureOf),
  };
}

function registerNumbered(sides: number | 'F', { corners, marks }: DieDefinition): void {
  const count = sideCount(sides === 'F' ? FATE : sides);
  if (!Number.isInteger(count) || count < 1) {
    throw new RangeError(`sides must be a whole number from 1, or 'F', not ${String(sides)}.`);
  }
  if (marks && marks.length !== count) {
    throw new RangeError(`marks must have ${count} entries for a d${sides}, not ${marks.length}.`);
  }
  const allowed = 'a short text or an emoji. A named die can have pictures';
  numberedDice.set(sides, {
    corners: checkedCorners(corners),
    marks: marks?.map((mark, index) => checkedText(mark, `Mark ${index + 1}`, allowed)),
  });
}

/** Gives a die, such as a d24, a shape of its own, or gives every die of one size other marks than numbers. */
export function registerDie(sides: number | 'F', definition: DieDefinition): void;
/** Makes a die of its own, which `d{name}` throws in every element of the page. */
export function registerDie(name: string, definition: NamedDieDefinition): void;
export function registerDie(die: number | string, definition: DieDefinition | NamedDieDefinition): void {
  if (typeof die === 'string' && die !== 'F') registerNamed(die, definition as NamedDieDefinition);
  else registerNumbered(die, definition);
  refreshElements();
}
