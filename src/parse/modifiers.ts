import type { Comparison, Operator } from '../syntax/comparison.js';
import { highest, sampleValues } from '../syntax/die-values.js';
import { throwsDice, traits, type Modifier } from '../syntax/modifiers.js';
import type { Spelling } from '../syntax/spellings.js';
import { endOf, isSign, precedesLetter } from '../syntax/tokens.js';
import type { PoolNode } from '../syntax/tree.js';
import { knownKind } from '../syntax/walk.js';
import type { Cursor } from './cursor.js';
import {
  refuseDropOrDie,
  refuseMistakenExplosion,
  refuseMistakenLabel,
  refuseRolledTarget,
} from './lookalikes.js';
import { readComparison, readNumber, readSignedNumber } from './numbers.js';
import { SURELY_MODIFIER } from './words.js';

/** The longest run that could be one spelling. It stops where `sdl1` is `s` and `dl1`, or `rmin2` is `r` and `min2`. */
const SPELLED = /s(?=d[lh\d])|r(?=m[ia])|![!op]?|(?!rmt)[a-z]{1,4}/iy;
const SHORTHAND = /[+-](?:\d*[LHh]|l)(?!\d)/y;
const SPACED_NOT_EQUAL = /(?<= )!= *-?\d+|!= +-?\d+/y;

const isCapital = (pool: PoolNode): boolean => pool.type === 'dice' && pool.capital === true;

/** `-L`, `+2H` and the like. */
function readShorthand(cursor: Cursor, pool: PoolNode): Modifier | undefined {
  const { start, end, gap } = cursor.token;
  const text = !gap && precedesLetter(cursor.text, end) && cursor.read(SHORTHAND);
  if (!text) return undefined;
  const keeps = text[0] === '+';
  const digits = text.slice(1, -1);
  const low = /l/i.test(text);
  if (isCapital(pool) && low && digits)
    cursor.failBetween(`${keeps ? 'kl' : 'dl'}${digits}`, `${text.slice(0, -1)} l`, start);
  const kind = `${keeps ? 'keep' : 'drop'}${low ? 'Lowest' : 'Highest'}` as const;
  return { kind, amount: digits ? Number(digits) : 1, tests: [], span: cursor.span(start) };
}

function readTest(cursor: Cursor, start: number, spelling: Spelling, pool: PoolNode): Comparison | undefined {
  const name = cursor.since(start);
  const { gap } = cursor.token;
  if (name && gap === '\n') return undefined;
  const test = readComparison(
    cursor,
    spelling.kind === 'success' ? () => refuseRolledTarget(cursor, pool) : undefined,
  );
  if (!test) {
    const value = gap ? undefined : readNumber(cursor);
    return value === undefined ? undefined : { operator: spelling.takes as Operator, value };
  }
  if (gap && traits[spelling.kind].family === 'explode') {
    cursor.failBetween(name + test.operator + test.value, `${name} vs ${test.value}`, start);
  }
  return test;
}

/** The tests of a modifier that was written without any, or nothing if it needs one. */
function testsAlone({ kind, alone }: Spelling, pool: PoolNode): Comparison[] | undefined {
  if (alone === 'one') return [{ operator: '=', value: 1 }];
  if (alone === 'theRest') {
    const test = pool.modifiers.find((modifier) => modifier.kind === 'success')?.tests[0];
    const rest = (['<', '=', '>'] as const).filter((operator) => !test?.operator.includes(operator));
    return rest.map((operator) => ({ operator, value: test?.value ?? 0 }));
  }
  if (kind !== 'success') return alone && [];
  const sides = alone && pool.type === 'dice' && knownKind(pool);
  return sides ? [{ operator: '=', value: highest(sampleValues(sides, [])) }] : undefined;
}

/** Reads what follows a spelling, or gives nothing if what it needs is not there. */
function complete(cursor: Cursor, start: number, spelling: Spelling, pool: PoolNode): Modifier | undefined {
  const { kind, takes, alone } = spelling;
  let amount: number | undefined = 0;
  let tests: Comparison[] | undefined = [];
  let subset: Modifier['subset'];
  if (takes === 'amount') {
    const read = traits[kind].family === 'clamp' ? readSignedNumber : readNumber;
    amount = cursor.token.gap ? undefined : read(cursor);
    if (alone === 'allButOne') subset = amount === undefined ? alone : 'written';
    if (amount === undefined && !alone) return undefined;
  } else if (takes) {
    const test = readTest(cursor, start, spelling, pool);
    tests = test ? [test] : testsAlone(spelling, pool);
    if (!tests) return undefined;
  }
  return { kind, amount: amount ?? 1, tests, subset, span: cursor.span(start), notation: undefined };
}

/** Reads the longest spelling that has what it needs. The cursor stays put if there is none. */
export function readModifier(cursor: Cursor, pool: PoolNode): Modifier | undefined {
  const { end, token } = cursor;
  const { kind, start, gap } = token;
  if (kind === 'end' || kind === 'number' || (kind === 'symbol' && token.text !== '!')) return undefined;
  if (gap && !cursor.sees(SURELY_MODIFIER)) return undefined;
  cursor.refuseUnsupported();
  if (kind === 'symbol') cursor.refusePattern(SPACED_NOT_EQUAL, 'ambiguous.unequal');
  const written = cursor.text.slice(start, endOf(SPELLED, cursor.text, start));
  // A success count is spelled by its comparison alone.
  if (!written && kind !== 'comparison') return undefined;
  const { spellings, tabletop } = cursor.dialect;
  for (let length = written.length; length >= (written ? 1 : 0); length--) {
    const name = written.slice(0, length);
    const spelling =
      (tabletop || isCapital(pool) ? undefined : spellings[name]) ?? spellings[name.toLowerCase()];
    if (!spelling) continue;
    cursor.moveTo(start + length);
    const modifier = complete(cursor, start, spelling, pool);
    if (modifier) return modifier;
    if (!gap && name === written && !touchesLetters(cursor)) cursor.fail('syntax.number', start);
  }
  cursor.moveTo(end);
  return undefined;
}

/** Gives a pool one more modifier, unless the tabletop would combine it with another in a way of its own. */
export function addModifier(cursor: Cursor, pool: PoolNode, modifier: Modifier, poolStart: number): void {
  const { tabletop } = cursor.dialect;
  if (tabletop && pool.modifiers.some((earlier) => tabletop.clash(earlier, modifier))) {
    cursor.fail('syntax.unsupported', poolStart, { name: tabletop.name });
  }
  pool.modifiers.push(modifier);
}

/** Reads every modifier that follows dice or a group, which were written from `poolStart` on. */
export function readModifiers(cursor: Cursor, pool: PoolNode, poolStart: number): void {
  let loneLetters = 0;
  while (cursor.token.gap !== '\n') {
    const { token } = cursor;
    if (cursor.dialect.spellings.x) refuseMistakenExplosion(cursor, pool);
    const modifier = isSign(token) ? readShorthand(cursor, pool) : readModifier(cursor, pool);
    if (!modifier) {
      if (token.kind === 'die') refuseDropOrDie(cursor, pool, poolStart);
      break;
    }
    addModifier(cursor, pool, modifier, poolStart);
    if (throwsDice(modifier)) refuseMistakenLabel(cursor, modifier, token, poolStart);
    // `1d20str` is a label without its space, not a sort, a keep and a reroll.
    const isLone = cursor.end === token.start + 1 && token.kind !== 'symbol' && !token.gap;
    loneLetters = isLone ? loneLetters + 1 : 0;
    if (loneLetters === 3) failOnWord(cursor);
  }
}

export function touchesLetters({ token: { kind, gap, text } }: Cursor): boolean {
  return !gap && (kind === 'word' || kind === 'die' || (kind === 'prefix' && text !== '*'));
}

/** Refuses the whole word around the cursor, whose first letters may have passed for modifiers. */
export function failOnWord(cursor: Cursor): never {
  let start = cursor.end;
  while (/[a-z]/i.test(cursor.text.charAt(start - 1))) start--;
  cursor.moveTo(start);
  cursor.read(/[\p{L}\p{M}]+/uy);
  return cursor.fail('syntax.modifier', start);
}
