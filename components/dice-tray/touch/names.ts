// The players' names, each beside one of that player's dice.

import { html, type TemplateResult } from 'lit';
import { shorten } from '../../../src/report/shorten.js';
import type { Spot } from '../scene-types.js';

/** In CSS pixels. A name's width is a guess, which is good enough to find it a free place. */
const TAG = { height: 20, letter: 7, padding: 16, margin: 4 };
const NAME_LENGTH = 20;
/** Below, above, right and left, in the order of preference. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
] as const;
/** How much worse it is to hide a die than to stand near another player's. */
const HIDING_WEIGHT = 8;

interface Size {
  width: number;
  height: number;
}

interface Box extends Size {
  left: number;
  top: number;
}

export interface NamedDice {
  name: string;
  spots: readonly Spot[];
}

const boxOf = ({ x, y, radius }: Spot): Box => ({
  left: x - radius * 0.8,
  top: y - radius * 0.8,
  width: radius * 1.6,
  height: radius * 1.6,
});

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** Beside one of the dice, wherever it hides the least and is least likely to be taken for another player's. */
function placeFor(
  { name, spots }: NamedDice,
  tray: Size,
  taken: readonly Box[],
  others: readonly Spot[],
): Box {
  const { height, margin } = TAG;
  const width = name.length * TAG.letter + TAG.padding;
  const within = (start: number, room: number): number => Math.max(Math.min(start, room - margin), margin);
  const places = SIDES.flatMap(([across, down]) =>
    spots.map(({ x, y, radius }) => ({
      left: within(x + across * (radius * 0.85 + width / 2) - width / 2, tray.width - width),
      top: within(y + down * (radius * 0.85 + height / 2) - height / 2, tray.height - height),
      width,
      height,
    })),
  );
  const near = others.map((spot) => boxOf({ ...spot, radius: spot.radius + height }));
  const covered = (place: Box, boxes: readonly Box[]): number =>
    boxes.reduce((sum, box) => sum + overlap(place, box), 0);
  const costs = places.map((place) => HIDING_WEIGHT * covered(place, taken) + covered(place, near));
  return places[costs.indexOf(Math.min(...costs))]!;
}

/** The names keep clear of the `dice` and of each other, where they can. */
export function renderNames(
  players: readonly NamedDice[],
  tray: Size,
  dice: readonly Spot[],
): TemplateResult[] {
  const taken = dice.map(boxOf);
  return players
    .filter(({ spots }) => spots.length > 0)
    .map((player) => {
      const name = shorten(player.name, NAME_LENGTH);
      const others = dice.filter((spot) => !player.spots.includes(spot));
      const place = placeFor({ ...player, name }, tray, taken, others);
      taken.push(place);
      const style = `--_x: ${place.left + place.width / 2}px; --_y: ${place.top}px`;
      return html`<bdi part="name" .style=${style}>${name}</bdi>`;
    });
}
