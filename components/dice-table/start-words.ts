/** The one string that is needed when the rest of the table's code does not arrive. */
export const tableStartWords = {
  'table.code': 'The code for tables did not load. Reload the page.',
};
