// What chats put around a roll: commands, brackets and comments. What is taken out leaves spaces, so that offsets still hold.

import type { Tabletop } from '../syntax/dialects.js';
import { ADVANTAGE_WORD, isInstruction } from '../syntax/labels.js';
import { DIE_LETTERS, matchAt } from '../syntax/tokens.js';
import type { Cursor } from './cursor.js';
import { SURELY_MODIFIER } from './words.js';

const CHAT_COMMAND = /[/!]r(?:oll)?(?!\p{L})/iuy;
const INLINE_ROLL = /\[\[(?=[^]*\]\]$)/y;
/** A `]]` before the end shows that the text is more than one inline roll. */
const INNER_ROLL = /\]\](?!\]*$)/;
const CHECK = /(?:vs\.?(?: *[ad]c)?|dc) *[\d(@]/iy;
const REST_OF_LINE = /.*/y;
/** Dice, a bonus or a factor. */
const ARITHMETIC = new RegExp(`(?<!\\p{L})(?:[${DIE_LETTERS}]|(?:[-+*/×x]|plus) *)[\\d@]`, 'iu');

/** Without the spaces and the full stop that close it. */
function trimmed(text: string): string {
  const rest = text.trimEnd();
  return rest[rest.length - 1] === '.' && !rest.endsWith('..') ? rest.slice(0, -1) : rest;
}

function withoutChat(text: string, { ignored }: Tabletop): string {
  const rest = text.replace(ignored, (found) => ' '.repeat(found.length)).trimEnd();
  const isWhole = /^\s*(?:\/\w+\s*)?\[\[/.test(rest) && !INNER_ROLL.test(rest);
  // Inside a roll, an inline roll is worked out first, as parentheses are.
  return isWhole ? rest : rest.replace(/\[\[/g, '( ').replace(/\]\](?!\](?:\]\])*(?!\]))/g, ' )');
}

/** Puts the cursor at the roll, and says whether there was a command or `[[ ]]` around it. */
export function unwrap(cursor: Cursor): boolean {
  const { tabletop } = cursor.dialect;
  cursor.endsInComment = tabletop?.takesComment?.test(cursor.text) ?? false;
  cursor.text = trimmed(tabletop ? withoutChat(cursor.text, tabletop) : cursor.text);
  cursor.moveTo(0);
  if (cursor.token.kind !== 'symbol') return false;
  cursor.read(CHAT_COMMAND);
  if (cursor.read(INLINE_ROLL)) {
    cursor.text = trimmed(cursor.text.slice(0, -2));
    cursor.moveTo(cursor.end);
  }
  return cursor.end > 0;
}

/**
 * In Roll20's chat, all from the first word after a roll is a comment. Passes over it, and says whether there was one.
 * A comment that would change the roll anywhere else is refused, and plain words are left to be the label.
 */
export function skipChatComment(cursor: Cursor, rollStart: number): boolean {
  const { kind, gap, start } = cursor.token;
  if (!cursor.endsInComment || cursor.depth > 0 || gap !== ' ' || (kind !== 'word' && kind !== 'prefix'))
    return false;
  if (cursor.sees(CHECK) || (cursor.sees(SURELY_MODIFIER) && !cursor.sees(/x/iy))) return false;
  const comment = matchAt(REST_OF_LINE, cursor.text, start)?.[0] ?? '';
  const words = comment.toLowerCase().split(/\P{L}/u);
  const changesRoll = ARITHMETIC.test(comment) || words.some((word) => ADVANTAGE_WORD.test(word));
  const isLabel = words.every((word) => word.length > 1 && !isInstruction(word) && !/^(?:vs|dc)$/.test(word));
  if (isLabel && !changesRoll) return false;
  const rolled = cursor.since(rollStart);
  cursor.read(REST_OF_LINE);
  if (changesRoll) cursor.fail('ambiguous.chat', start, { rolled });
  return true;
}
