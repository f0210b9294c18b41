/** Why a DiceSet refuses something. */
export const diceSetWords = {
  'impossible.set': 'A set of dice holds sums, but “{text}” has a check, a choice or a retry across rolls.',
  'impossible.factor': 'A set of dice cannot be scaled by {factor}.',
};
