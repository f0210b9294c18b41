import { html, type TemplateResult } from 'lit';
import { gameClasses, renderDie, type BreakdownWords } from '../ui/breakdown-die.js';
import { lookOfDie } from '../ui/shown-game.js';
import type { SceneStyle } from './scene-types.js';
import type { ShownDie } from './solids.js';

/** Dice shrink as their number grows. Bound as a property, a style goes through the CSSOM, which a strict CSP allows. */
export const sizeFor = (count: number): string => `--_share: ${75 / Math.sqrt(count)}`;

/** A label's colour, or else its player's. The colour of a named die or a game's comes with its shape. */
export function flatColor({ solids: [solid] }: ShownDie, style: SceneStyle): string | undefined {
  return solid && (solid.color ?? (solid.ownColor ? undefined : style.lookOf(solid).color));
}

/** The dice as drawings, for when they cannot be thrown. */
export function renderFlatDice(
  shownDice: ShownDie[],
  words: BreakdownWords,
  style: SceneStyle,
): TemplateResult {
  const dice = shownDice.map((shown) =>
    renderDie(shown.die, words, { ...lookOfDie(shown.die, shown.result), color: flatColor(shown, style) }),
  );
  const classes = shownDice.some(({ result }) => result.game) ? gameClasses(shownDice.length) : '';
  return html`<div class="flat-dice breakdown ${classes}" .style=${sizeFor(shownDice.length)}>${dice}</div>`;
}
