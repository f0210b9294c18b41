import type { Look } from '../../scene-types.js';
import { extraNames, registeredTexture, type ExtraTexture } from '../../textures.js';
import type * as Extras from './extras/index.js';

/** How long dice wait for their look before they are thrown without it. */
const DOWNLOAD_TIMEOUT_MS = 2000;

/** The further materials and the pips, once they have arrived. */
export let extras: typeof Extras | undefined;
let attempt: Promise<unknown> | undefined;

export const isExtra = (texture: string): texture is ExtraTexture =>
  extraNames.includes(texture as ExtraTexture) && !registeredTexture(texture);

/** Never rejects. A download that stalls holds up only the first throw, and one that fails is tried again. */
export async function loadExtras(looks: readonly Look[]): Promise<void> {
  if (!looks.some(({ texture, pips }) => pips || isExtra(texture))) return;
  await (attempt ??= Promise.race([
    import('./extras/index.js').then(
      (loaded) => (extras = loaded),
      () => (attempt = undefined),
    ),
    new Promise((resolve) => setTimeout(resolve, DOWNLOAD_TIMEOUT_MS)),
  ]));
}
