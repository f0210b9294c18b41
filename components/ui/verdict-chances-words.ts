export const verdictChanceWords = {
  'odds.under': '<{chance}',
  'odds.over': '>{chance}',
  'odds.verdicts': 'Chance of each outcome',
  'odds.unknown': 'Not known',
  'impossible.game-rule': 'The rules of this game do not work with these values.',
};
