export const panelWords = {
  'panel.modifier': 'Modifier',
  'panel.decrease': 'Decrease modifier',
  'panel.increase': 'Increase modifier',
  'panel.d20': 'How to roll a d20',
  'panel.normal': 'Normal',
  'panel.advantage': 'Advantage',
  'panel.disadvantage': 'Disadvantage',
  'panel.advantage-short': 'Adv',
  'panel.disadvantage-short': 'Dis',
  'response.display': 'The {name} could not be loaded.',
};
