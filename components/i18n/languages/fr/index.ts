import type { Dictionary } from '../../dictionary.js';
import { changes } from './changes.js';
import { descriptions } from './descriptions.js';
import { displays } from './displays.js';
import { elements } from './elements.js';
import { gameForm } from './game-form.js';
import { gameRefusals } from './game-refusals.js';
import { games } from './games.js';
import { presets } from './presets.js';
import { refusals } from './refusals.js';
import { tables } from './tables.js';
import { trayLooks } from './tray-looks.js';

/** Every string in French, model-translated. */
const words: Dictionary = {
  ...changes,
  ...descriptions,
  ...displays,
  ...elements,
  ...gameForm,
  ...gameRefusals,
  ...games,
  ...presets,
  ...refusals,
  ...tables,
  ...trayLooks,
};

export default words;
