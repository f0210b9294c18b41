export const rollerWords = {
  'response.failed': 'No result came back for this roll. Try again.',
  'response.shape': 'That is not a roll result: its “{field}” is missing or wrong.',
  'response.code': 'Part of the dice roller could not be loaded. Check the connection, and try again.',
  'response.pending': 'The last roll is still on its way. Wait for it, and try again.',
  'empty.result': 'There is no roll to change yet.',
  'limit.rerolls': 'This roll has no rerolls left.',
  'faces.cancelled': 'The player did not enter the dice.',
  'form.required': 'Roll the dice first.',
};
