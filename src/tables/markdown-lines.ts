import { refuseTable, type Line } from './table.js';

const isRule = (line: string): boolean => line.includes('|') && line.includes('-') && /^[\s|:-]+$/.test(line);

function cellsOf(line: string): string[] {
  const inner = line
    .trim()
    .replace(/^\|/, '')
    .replace(/(?<!\\)\|$/, '');
  return inner.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|'));
}

/** The lines of a Markdown table, if the text has one. What stands above it is its title, and prose below is left out. */
export function markdownLines(texts: string[]): Line[] | undefined {
  const rule = texts.findIndex(isRule);
  if (rule < 0) return undefined;
  // A row of dashes is also how a table says "nothing", so only one after a break starts another table.
  const second = texts.findIndex(
    (text, index) => index > rule + 2 && isRule(text) && !texts[index - 2]?.includes('|'),
  );
  if (second >= 0) refuseTable('table.second', { row: second });
  return texts.flatMap((text, index) => {
    if (index === rule || (index > rule && !text.includes('|'))) return [];
    return [{ cells: cellsOf(text), row: index + 1, isHeading: index < rule }];
  });
}
