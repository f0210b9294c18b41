export const diceRollerWords = {
  'option.selector': 'No element matches “{selector}”, so there is nowhere to put the tray.',
};
