// Imports each built-in game on demand. This file too is fetched only when a game is first needed.

import type { Game } from '../../src/games/game.js';

export const builtInGames: Readonly<Record<string, () => Promise<Game>>> = {
  dnd: async () => (await import('../../src/games/built-in/dnd.js')).dnd,
  pathfinder: async () => (await import('../../src/games/built-in/pathfinder.js')).pathfinder,
  pbta: async () => (await import('../../src/games/built-in/pbta.js')).pbta,
  blades: async () => (await import('../../src/games/built-in/blades.js')).blades,
  cthulhu: async () => (await import('../../src/games/built-in/cthulhu.js')).cthulhu,
  savage: async () => (await import('../../src/games/built-in/savage.js')).savage,
  vampire: async () => (await import('../../src/games/built-in/vampire.js')).vampire,
  yearzero: async () => (await import('../../src/games/built-in/yearzero.js')).yearzero,
  daggerheart: async () => (await import('../../src/games/built-in/daggerheart.js')).daggerheart,
  ironsworn: async () => (await import('../../src/games/built-in/ironsworn.js')).ironsworn,
  shadowrun: async () => (await import('../../src/games/built-in/shadowrun.js')).shadowrun,
  fate: async () => (await import('../../src/games/built-in/fate.js')).fate,
  gurps: async () => (await import('../../src/games/built-in/gurps.js')).gurps,
  genesys: async () => (await import('../../src/games/built-in/genesys.js')).genesys,
};
