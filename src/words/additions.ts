/** Why something cannot be added to a roll. */
export const adjustWords = {
  'option.add': '“{text}” cannot be added to a roll. Add a number or a sum of dice, such as 1d4+1.',
};

/** Why a DiceSet refuses something. */
export const diceSetWords = {
  'impossible.set': 'A set of dice holds sums, but “{text}” has a check, a choice or a retry across rolls.',
  'impossible.factor': 'A set of dice cannot be scaled by {factor}.',
};
