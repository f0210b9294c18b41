// Where the dice of a tray are on the screen, 3D or flat, and what a tap on each would do.

import { stateOf, type Picks } from '../../core/roller-state.js';
import type { Roller } from '../../core/roller.js';
import type { Spot, TrayDie } from '../scene-types.js';
import type { ShownDie } from '../solids.js';
import type { Throw } from '../throws.js';

/** One solid or one drawing. */
export interface SeenDie {
  spot: Spot;
  shown: ShownDie;
  /** Set if the player can mark it. */
  picks?: Picks;
}

/** A roller that is no form control can only have the attribute. */
export const isDisabled = (roller: Roller): boolean => roller.matches(':disabled, [disabled]');

/** The marks of a roll, if it is the one that its roller has on show. */
export function picksOf({ roller, result }: Throw): Picks | undefined {
  const picks = stateOf(roller)?.picks;
  return picks?.result === result && !isDisabled(roller) ? picks : undefined;
}

/** A tray may be scaled by the page, and its own pixels then differ from those of the viewport. */
export function pointIn(layer: HTMLElement, x: number, y: number): { x: number; y: number } {
  const { left, top, width } = layer.getBoundingClientRect();
  const scale = layer.offsetWidth / width || 1;
  return { x: (x - left) * scale, y: (y - top) * scale };
}

function spotOfDrawing(layer: HTMLElement, drawing: Element): Spot {
  const { left, top, right, bottom } = drawing.getBoundingClientRect();
  const [start, end] = [pointIn(layer, left, top), pointIn(layer, right, bottom)];
  return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2, radius: (end.y - start.y) * 0.52 };
}

/** `solids` is what the scene draws. Flat dice, if there are any, stand in the order of `shownDice`. */
export function seenDice(
  layer: HTMLElement,
  shownDice: readonly ShownDie[],
  throws: readonly Throw[],
  solids: ReadonlyMap<TrayDie, Spot> = new Map(),
): SeenDie[] {
  const drawings = (layer.getRootNode() as ShadowRoot).querySelectorAll('.flat-dice .shape');
  const picksByResult = new Map(throws.map((thrown) => [thrown.result, picksOf(thrown)]));
  return shownDice.flatMap((shown, place) => {
    const drawing = drawings[place];
    const spots = drawing
      ? [spotOfDrawing(layer, drawing)]
      : shown.solids.flatMap((solid) => solids.get(solid) ?? []);
    const picks = picksByResult.get(shown.result);
    return spots.map((spot) => ({ spot, shown, picks: picks?.canMark(shown.index) ? picks : undefined }));
  });
}
