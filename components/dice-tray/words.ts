import { breakdownWords } from '../ui/breakdown-words.js';

export const trayWords = {
  ...breakdownWords,
  'tray.name': 'Dice tray',
  'tray.showing': 'Dice tray, showing {faces}',
  'tray.throw': 'Throw the dice',
  'option.texture': 'There is no texture “{name}”. Use one of: {known}.',
  'option.color': '“{color}” is not a colour. Use a name, a hex code or a function such as rgb().',
  'option.surface': 'There is no surface “{name}”. Use one of: {known}.',
  'option.scene': 'The dice cannot be shown in 3D: {cause}',
};
