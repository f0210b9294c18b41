import type { Dictionary } from '../../dictionary.js';
import { changes } from './changes.js';
import { descriptions } from './descriptions.js';
import { displays } from './displays.js';
import { elements } from './elements.js';
import { gameForm } from './game-form.js';
import { gamePlay } from './game-play.js';
import { gameRefusals } from './game-refusals.js';
import { games } from './games.js';
import { presets } from './presets.js';
import { refusals } from './refusals.js';
import { symbols } from './symbols.js';
import { tables } from './tables.js';
import { trayLooks } from './tray-looks.js';
import { trayTouch } from './tray-touch.js';

/** Every string in French, model-translated. */
const words: Dictionary = {
  ...changes,
  ...descriptions,
  ...displays,
  ...elements,
  ...gameForm,
  ...gamePlay,
  ...gameRefusals,
  ...games,
  ...presets,
  ...refusals,
  ...symbols,
  ...tables,
  ...trayLooks,
  ...trayTouch,
};

export default words;
