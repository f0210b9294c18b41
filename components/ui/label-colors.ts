import { isServer } from 'lit';
import type { RollResult } from '../../src/roll/result.js';
import { isDamageType, type DamageType } from '../../src/words/damage-types.js';

/** For flat dice, and for dice that keep their texture under a damage label. */
const DAMAGE_COLORS: Readonly<Record<DamageType, string>> = {
  acid: '#7fb800',
  bludgeoning: '#76675a',
  cold: '#4aa8dc',
  fire: '#dd4411',
  force: '#9b3fd9',
  lightning: '#2f55e0',
  necrotic: '#26332c',
  piercing: '#667788',
  poison: '#1f7a3a',
  psychic: '#d6409f',
  radiant: '#e8b923',
  slashing: '#9c1f2e',
  thunder: '#484f8c',
};

const FREE_COLORS = ['#0e8f8a', '#d9730d', '#7048c8', '#5c6470', '#3f8f29', '#1c6fd1', '#8a5a2b', '#c2255c'];

/** CSS takes these as colours too, but nobody who writes `[mark]` or `[field]` means one. */
const NOT_COLOR_NAMES =
  /^(?:inherit|initial|unset|revert|transparent|background|mark|field|canvas|menu|window|highlight|scrollbar)$|text$|color$/;

function namedColor(label: string): string | undefined {
  const name = label.replaceAll(' ', '');
  const isColor = /^(?:[a-z]+|#[\da-f]{3}|#[\da-f]{6})$/.test(name) && !NOT_COLOR_NAMES.test(name);
  // A server has no `CSS`.
  return isColor && globalThis.CSS?.supports('color', name) ? name : undefined;
}

/** No display draws more dice or labels than this. */
const MOST_COLORED = 100;

/** A label has a favourite among the free colours, so that it keeps it from roll to roll and on every device. */
function freeColor(label: string, taken: string[]): string {
  const start = [...label.slice(0, 40)].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const colors = FREE_COLORS.map((_, step) => FREE_COLORS[(start + step) % FREE_COLORS.length] as string);
  return colors.find((color) => !taken.includes(color)) ?? (colors[0] as string);
}

/** A colour for each label of a result. It depends on nothing else, so the tray and the breakdown agree. */
export function labelColors({ dice, labelTotals }: RollResult): Map<string, string> {
  const colors = new Map<string, string>();
  const ofDice = dice.slice(0, MOST_COLORED).map(({ label }) => label);
  for (const label of new Set([...ofDice, ...Object.keys(labelTotals).slice(0, MOST_COLORED)])) {
    if (!label) continue;
    const own = isDamageType(label) ? DAMAGE_COLORS[label] : namedColor(label);
    colors.set(label, own ?? freeColor(label, [...colors.values()]));
  }
  return colors;
}

/** Bind this to the `style` property. That goes through the CSSOM, which a strict CSP allows. */
export function colorStyle(color?: string): string {
  if (!color) return '';
  // Capped in lightness, so that the white number can be read on any colour.
  const capped = `oklch(from ${color} min(l, 0.54) c h)`;
  // Without relative colours, as in Firefox before 128, every colour is darkened instead.
  const darkened = `color-mix(in srgb, ${color} 60%, #000)`;
  return `--_die-color: ${isServer || CSS.supports('color', capped) ? capped : darkened}`;
}
