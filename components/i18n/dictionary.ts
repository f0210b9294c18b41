import type { adjustWords, diceSetWords } from '../../src/words/additions.js';
import type { changeWords } from '../../src/words/changes.js';
import type { classicWords } from '../../src/words/classic.js';
import type { descriptionWords } from '../../src/words/descriptions.js';
import type { Translation } from '../../src/words/fill.js';
import type { gameWords } from '../../src/words/games.js';
import type { refusalWords } from '../../src/words/refusals.js';
import type { tableWords } from '../../src/words/tables.js';
import type { buttonGridWords } from '../dice-button-grid/words.js';
import type { sheetWords } from '../dice-custom-grid/sheet/words.js';
import type { customGridWords } from '../dice-custom-grid/words.js';
import type { gameFormWords } from '../dice-game/words.js';
import type { logViewWords } from '../dice-log/view-words.js';
import type { logWords } from '../dice-log/words.js';
import type { oddsStartWords } from '../dice-odds/start-words.js';
import type { oddsWords } from '../dice-odds/words.js';
import type { panelGameWords } from '../dice-panel/games/words.js';
import type { lookWords } from '../dice-panel/looks/words.js';
import type { panelWords } from '../dice-panel/words.js';
import type { pickWords } from '../dice-result/pick/words.js';
import type { resultWords } from '../dice-result/words.js';
import type { tableStartWords } from '../dice-table/start-words.js';
import type { diceTableWords } from '../dice-table/words.js';
import type { trayWords } from '../dice-tray/words.js';
import type { keypadWords } from '../keypad/words.js';
import type { diceRollerWords } from '../roller/words.js';
import type { rollerWords } from '../core/roller-words.js';
import type { verdictChanceWords } from '../ui/verdict-chances-words.js';

/** Every string of the kit. Only the types are joined here, so each element carries just its own English. */
export type Dictionary = Translation<
  typeof descriptionWords &
    typeof refusalWords &
    typeof adjustWords &
    typeof changeWords &
    typeof gameWords &
    typeof classicWords &
    typeof diceSetWords &
    typeof diceRollerWords &
    typeof rollerWords &
    typeof resultWords &
    typeof pickWords &
    typeof keypadWords &
    typeof buttonGridWords &
    typeof customGridWords &
    typeof sheetWords &
    typeof logWords &
    typeof logViewWords &
    typeof oddsStartWords &
    typeof oddsWords &
    typeof verdictChanceWords &
    typeof gameFormWords &
    typeof panelGameWords &
    typeof lookWords &
    typeof panelWords &
    typeof tableWords &
    typeof tableStartWords &
    typeof diceTableWords &
    typeof trayWords
> & {
  /** A game's own words, such as `game.blades.verdict.partial`. Their English is in its definition. */
  readonly [key: `game.${string}`]: string;
  /** The title of a texture in the panel's chooser, such as `look.material.lava`. */
  readonly [key: `look.material.${string}`]: string;
};
