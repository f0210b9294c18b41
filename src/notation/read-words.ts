import type { Cursor } from './cursor.js';
import { ADVANTAGE_WORD, canPrefix, isInstruction } from './labels.js';

export const PREFIX = /([\p{L}\p{M}]+|\*): */uy;
/** A hyphen joins letters, but in `fire-d4` it subtracts. */
const WORD = /[\p{L}\p{M}]+(?:(?:['’]|-(?![dwкд][\d%({f]|[a-z]+\())[\p{L}\p{M}]+)*/iuy;
/** What looks like a word, but belongs to the notation. */
const NOT_A_WORD =
  /[\p{L}\p{M}]+:|[dwкд](?: *[\d%({@]|f)|(?:floor|ceil|round|abs|min|max)\(|rmt[\d@-]|(?:plus|vs|dc|x)(?![\p{L}\p{M}])/iuy;
const BRACKETED = /\[([^[\]]*)(\]?)/y;

/** Reads `fire:`, or the `*:` of a retry. */
export function readPrefix(cursor: Cursor): string | undefined {
  const start = cursor.position;
  const label = cursor.match(PREFIX)?.[1]?.toLowerCase();
  if (label && label !== '*' && !canPrefix(label))
    cursor.fail('ambiguous.instruction', start, { text: label });
  return label;
}

/** Reads `[fire]`. */
export function readBracketLabel(cursor: Cursor): string | undefined {
  const start = cursor.position;
  while (cursor.take(' '));
  const found = cursor.next === '[' && cursor.match(BRACKETED);
  if (!found) {
    cursor.position = start;
    return undefined;
  }
  if (!found[2]) cursor.fail('syntax.unclosed', start, { text: '[', close: ']' });
  const label = (found[1] as string).trim().replace(/\s+/g, ' ').toLowerCase();
  return label || cursor.fail('syntax.unexpected', start);
}

function noteAdvantage(cursor: Cursor, text: string, start: number): void {
  const word = text.startsWith('a') ? 'advantage' : 'disadvantage';
  if ((cursor.remarks.advantage?.word ?? word) !== word) cursor.fail('ambiguous.both', start);
  cursor.remarks.advantage = { word, text, span: cursor.span(start) };
}

/**
 * Reads the words after a space, and notes any advantage among them. It gives the rest, which are a label,
 * or nothing if no word comes next.
 */
export function readWords(cursor: Cursor): string[] | undefined {
  const first = cursor.position;
  const words: string[] = [];
  let end = first;
  do {
    const start = cursor.position;
    const word = !cursor.sees(NOT_A_WORD) && cursor.match(WORD)?.[0].toLowerCase();
    if (!word) break;
    end = cursor.position;
    if (isInstruction(word)) cursor.fail('ambiguous.instruction', start);
    if (/^[a-z]$/.test(word)) cursor.fail('ambiguous.letter', start);
    if (ADVANTAGE_WORD.test(word)) {
      noteAdvantage(cursor, word, start);
      if (words.at(-1) === 'with') words.pop();
    } else words.push(word);
    while (cursor.take(' '));
  } while (cursor.position > end);
  cursor.position = end;
  return end > first ? words : undefined;
}
