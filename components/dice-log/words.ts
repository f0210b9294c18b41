export const logWords = {
  'option.entry': 'An entry takes text for title and by, milliseconds for time, and the result of a roll.',
  'response.log': 'The history did not load. Check the connection, and reload the page.',
};
