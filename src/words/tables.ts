/** Why a random table cannot be read or rolled on. */
export const tableWords = {
  'table.empty': 'The table has no rows.',
  'table.size': 'The table is larger than {limit} MB.',
  'table.rows': 'The table has more than {limit} rows.',
  'table.binary': 'This is not a text file. Save the table as CSV, Markdown or plain text.',
  'table.quote': 'Row {row} opens a quotation mark that is never closed.',
  'table.second': 'Row {row} starts a second table. Give one table at a time.',
  'table.title':
    'Is “{text}” in row {row} a title or an entry? Put # before a title, or a dash before each entry.',
  'table.range': 'Row {row} has “{text}” where a number or a range, such as 3-5, should be.',
  'table.backwards': 'The range “{text}” in row {row} runs backwards.',
  'table.date':
    'Row {row} has “{text}” where a range should be: a spreadsheet has turned it into a date. Format that column as text, and type the range again.',
  'table.result': 'Row {row} has the range “{text}”, but no result.',
  'table.die': 'The table’s die, {text}, cannot be rolled: {cause}',
  'table.dice': 'The header has two different dice, {first} and {second}. Make a table for each.',
  'table.gap': 'No row covers {totals} on {notation}, between row {before} and row {after}.',
  'table.gap-start': 'No row covers {totals} on {notation}, before row {after}.',
  'table.gap-end': 'No row covers {totals} on {notation}, after row {before}.',
  'table.count': 'The list has {count} entries, more than {notation} can reach.',
  'table.overlap': 'Row {before} and row {after} both cover {totals}.',
  'table.weight-unclear':
    'Is the column “{name}” how likely each row is, or how heavy? Name it as the weight column, or set that to none.',
  'table.weight-column': 'There is no weight column “{name}” in the header.',
  'table.weight': 'Row {row} has “{text}” as its weight, which must be a whole number.',
  'table.exhausted': 'Every row has been drawn.',
};
