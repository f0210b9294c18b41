import { verdictChanceWords } from '../ui/verdict-chances-words.js';
import { gameStartWords } from './start-words.js';

export const gameFormWords = {
  ...gameStartWords,
  ...verdictChanceWords,
  'gameForm.roll': 'Roll',
  'gameForm.die': 'd{sides}',
  'gameForm.decrease': 'Decrease {input}',
  'gameForm.increase': 'Increase {input}',
  'gameForm.unset': 'Not set',
  'gameForm.loading': 'Loading the game…',
  'gameForm.reload': 'The game still did not load. Check the connection, and reload the page.',
  'gameForm.no-game': 'No game is chosen.',
  'gameForm.no-dice': 'Add a die to roll.',
  'gameForm.too-many': 'Too many dice: {limit} is the most.',
  'gameForm.needs': 'Set “{input}” to see the chances.',
  'option.game-name': 'There is no game called “{name}”.',
};
