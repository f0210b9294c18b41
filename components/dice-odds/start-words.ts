/** The one string that is needed when the chart's code does not arrive. */
export const oddsStartWords = {
  'response.odds': 'The code for odds did not load. Reload the page.',
};
