import type { RollLook } from '../../src/engine.js';
import { DiceError } from '../../src/syntax/errors.js';
import { isDamageType } from '../../src/words/damage-types.js';
import { checkedLook } from '../core/roll-look.js';
import type { Look, TrayDie } from './scene-types.js';
import { textureNames } from './textures.js';
import { trayWords } from './words.js';

/** A name, a hex code or one function of numbers: nothing that depends on the page, or fetches. */
const PLAIN_COLOR = /^(?:#?\w+|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([\w\s,.%/+-]*\))$/i;

/** `color-mix` takes only true colours, where the property would take `inherit` too. */
export function isColor(color: string): boolean {
  return PLAIN_COLOR.test(color) && CSS.supports('color', `color-mix(in srgb, ${color}, red)`);
}

export function colorError(color: string | undefined): DiceError | undefined {
  if (!color || isColor(color)) return undefined;
  return new DiceError('option.color', trayWords['option.color'], { color });
}

/** The refusal of a texture's name, if there is no such texture. An empty name stands for `standard`. */
export function textureError(name: string): DiceError | undefined {
  const known = textureNames();
  if (!name || known.includes(name)) return undefined;
  return new DiceError('option.texture', trayWords['option.texture'], { name, known: known.join(', ') });
}

/** As much of a player's look as this page can draw. */
export function drawableLook(given: unknown): RollLook {
  const { texture, color, pips } = checkedLook(given) ?? {};
  return {
    texture: texture && texture !== 'standard' && textureNames().includes(texture) ? texture : undefined,
    color: color && isColor(color) ? color : undefined,
    pips,
  };
}

/** How a die looks under its label, the chosen texture and `keep-texture`. */
export function lookOf(
  { label, color, ownColor }: Pick<TrayDie, 'label' | 'color' | 'ownColor'>,
  texture: string,
  keepTexture: string,
): Look {
  if (label === undefined) return ownColor ? { texture, color: ownColor } : { texture };
  const isDamage = isDamageType(label);
  if (keepTexture.split(/\s+/).includes(isDamage ? 'damage' : 'other')) return { texture, color };
  return isDamage ? { texture: 'standard', damage: label } : { texture: 'standard', color };
}

/** Adds pips, and a colour where the die has none that means something. */
export function tinted(look: Look, { color, pips }: RollLook): Look {
  return { ...look, color: look.damage ? undefined : (look.color ?? color), pips };
}
