// Where prose differs from a dice field: which signs are punctuation, and which numbers belong to the sentence.
// Every pattern looks only a short way from its place, so that a scan takes linear time.

import { DIE_LETTERS, testAt, type Token } from '../syntax/tokens.js';
import { damageTypes } from '../words/damage-types.js';
import { spelledSigns } from '../words/operators.js';

const rule = (source: string, flags = 'iuy'): RegExp =>
  new RegExp(source.replaceAll('<die>', `[${DIE_LETTERS}]`), flags);

/** Links, long dashes, and scripts without spaces or letter case, which dice may touch. */
const NO_NOTATION = /(?::\/\/|\bwww\.)[^\s)>\]]*|[—―]|[\p{Lo}\p{Lm}][\p{Lo}\p{Lm}\p{M}]*/gu;

/** Masks what is never part of a roll. All else keeps its offset. */
export const masked = (prose: string): string =>
  prose.replace(NO_NOTATION, (found) => '|'.repeat(found.length));

// What is a die

/** Without a count, `D6` and `W20` might be rooms or forms. Only the usual dice are taken, and only on a cue. */
const USUAL_DIE = rule(String.raw`<die>(?:[3468]|1[02]|20|66|100|%)(?!\d| test| system| modern)`);
const SURELY_DIE = rule(
  String.raw`<die>(?:66|100|%)|w(?:6|20)|<die>\d+(?:k[hl]|[a-z\d!<>=]{0,20} ?[-+×x*/] ?[\d(])`,
);
const CUE_BEFORE = rule(
  String.raw`(?<=\b(?:roll|throw|take|deal|suffer|inflict|gain|lose|heal|add|for|wirf|würf(?:le|el|elt)|ein|un)(?:s|ed|ing|e[mnr])?(?: an?| the| one)?:? )`,
);
const CUE_AFTER = rule(
  String.raw`<die>\d+ (?:damage|mortal|wounds|points|hp|rounds|turns|minutes|hours|days|weeks|roll|schaden|runden)`,
);

/** Whether a die without a count, at the start of a roll, is one. */
export function isLoneDie(text: string, { start }: Token): boolean {
  if (testAt(/[dкд][\d%]|d\{/y, text, start)) return true;
  return (
    testAt(USUAL_DIE, text, start) &&
    [SURELY_DIE, CUE_BEFORE, CUE_AFTER].some((cue) => testAt(cue, text, start))
  );
}

/** `d66` is read as two digits. So are `d44` and `d88`, and `d666` as three. */
const DIGIT_DICE = rule(String.raw`^(\d*)<die>(([468])\3\3?)(?!\d)`, 'iu');

/** Dice as the parser is to read them. With a count or a modifier, digit dice become text that it refuses. */
export function spelledOut(dice: string): string {
  return dice.replace(DIGIT_DICE, (_, count: string, digits: string, side: string) => {
    const places = ['*100', '*10', ''].slice(-digits.length).map((factor) => `1d${side}${factor}`);
    return `${Number(count) > 1 ? count : ''}(${places.join('+')})`;
  });
}

// What goes on from a die or a number

/** A unit may touch dice: `2d4gp`. */
const UNIT = rule(String.raw`(?:[cseghxp]p|ft)\b`);
/** Any word that touches a number is its unit, but for a modifier, as in `4d6+2kh3`, and the `k` of thousands. */
const MODIFIER_ON_NUMBER = /[a-z]+[\d<>=]|(?:[kd][hl]|[ukKLH])\b/y;
const LETTER_X = rule(String.raw`x(?:(?!\p{L})|(?=<die>[\d%]))`);
/** Signs inside a term. `!` is an explosion only where the sentence plainly goes on. */
export const SIGNS_IN_DICE =
  /[<>=]+[+-]?(?=[\d@])|(?<=\p{L})%|[+-]\d*[LH](?=[a-zKR]*[\d<>=]|[a-zKR]?\b)|!!(?!!)|!(?=[\p{Ll}\d<>=},[]|[KR][\d<>=]|\)? ?[-+*/×] ?-?[\ddD({]|[+-][LH]\b| \p{Ll})/uy;
export const LABEL = /\[[\p{L} ]{1,30}\](?!\()/uy;
export const SPACED_MODIFIER =
  /(?<=\S )(?:k[hl]?|d[hl]|r[or]?|min|max|[!d](?=[123]\b)|!)[<>=]*\d|(?<=\S )[kd][hl]\b/y;

/** Whether a word that touches dice or a number is part of the same term. */
export function isInTerm(text: string, { start }: Token, followsDice: boolean): boolean {
  if (testAt(LETTER_X, text, start) || testAt(UNIT, text, start)) return false;
  return followsDice || testAt(MODIFIER_ON_NUMBER, text, start);
}

/** A number, with the commas, spaces or apostrophes that group its thousands. */
export const GROUPED_NUMBER = rule(String.raw`\d{1,3}(?:(?:,\d{3}){1,4}|(?:[ '’]0\d\d){1,4})(?!\d|<die>\d)`);

// What joins two terms

const NO_DICE = String.raw`(?!\d{0,9}<die>[\d%])`;
/** Not the "3 (1d6)" of further damage. */
const BEFORE_AMOUNT = String.raw`(?= (?:\d|<die>\d))(?! \d{1,9} \(\d)`;

/** Each sign or word that joins terms, and its notation. */
export const OPERATORS: readonly (readonly [RegExp, string])[] = [
  [/\+/y, '+'],
  [/-/y, '-'],
  [/×/y, '×'],
  [LETTER_X, 'x'],
  // A star with a space on one side only is emphasis.
  [/(?<! )\*(?![ *])|(?<= )\*(?= )|\\\*/y, '*'],
  [/(?<! )[·⋅](?=\d)/y, '×'],
  // Before dice, a slash means "or". It also starts a critical range, a multiplier or further attacks.
  [rule(String.raw`/(?! ?(?:[-+x×]|1\d-20|20/|\d{0,9}<die>[\d%]))`), '/'],
  ...Object.entries(spelledSigns).map(
    ([sign, words]) => [rule(`(?:${words})${BEFORE_AMOUNT}`), sign] as const,
  ),
  [rule(String.raw`(?<=\d)#(?=\d{0,9}<die>\d)`), '#'],
  ...['>=', '<=', '>', '<'].map(
    (sign) => [rule(String.raw`${sign}(?= ?\d)(?! ?\d{0,9}<die>\d)`), sign] as const,
  ),
  [rule(String.raw`(?<=d20[-+ \d]{0,20})vs\.?(?: [ad]c)?(?= ${NO_DICE}\d)`), ' vs '],
];

/** A percentage, an ordinal, a fraction of something, the start of "2 × level", or a bonus to hit. */
const NO_SUMMAND =
  /\d+(?: ?%|(?:st|nd|rd|th)\b| ?[×x*] \p{L}(?![\d%])| ?×\p{L}(?![\d%]))|[12]\/[2-4] \p{L}|(?<= [+-])\d+ to hit/uy;
/** In "Roll 1d6 - 1-3 rain" and "Roll 1d6 - 1: rain" the dash leads to the outcomes. */
const FIRST_OUTCOME = rule(String.raw`(?<= - )(?:\d+-\d+(?!\d|<die>\d)|1 ?[:=])`);
/** In "5 (1d6+2) + 3 (1d6)" the number starts the next attack. */
const NEXT_ATTACK = /(?<=\) ?[+-] ?)\d+ (?:\p{L}{1,20} )?\(\d*d\d/uy;

/** Whether a number after `+` or `-` is added to the roll. */
export const isSummand = (text: string, { start }: Token): boolean =>
  ![NO_SUMMAND, FIRST_OUTCOME, NEXT_ATTACK].some((pattern) => testAt(pattern, text, start));

/** The end of a word, a signed number, a critical multiplier, a number that names something, a row's, or a range. */
const NO_FIRST_NUMBER = rule(
  String.raw`(?<=[\p{L}\d,+-]|/ ?×|\b(?:level|lvl|tier|rank|page|room|area|day|round|step|table|[ad]c|stufe|niveau|nivel) )|(?<![^\n])\d+ -\s|\d+-\d+\s`,
);

/** Whether a number can start a roll, as that of `10 + 1d10` does. */
export const isFirstNumber = (text: string, { start }: Token): boolean =>
  !testAt(NO_FIRST_NUMBER, text, start);

// What shows that a roll is only part of something

/** The rest of a word, a colour, a path or a code. The `x` of "Goblins x2d4" is none. */
const TAIL_OF_WORD = /(?<=[\p{L}\d#=@½¼]|[\p{L}\d][-_.]|\p{Ll}[/\\])(?<!\b[xX](?=\d))/uy;
const NUMBER_WORDS =
  'two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|hundred|zwei|drei|vier|zehn|deux|trois|quatre|dix|dos|tres|cuatro|diez';
/** In "two d6", "2 d6" and "(level)d6" the count stands apart, and the die alone would be the wrong roll. */
const LOOSE_COUNT = rule(String.raw`(?<=\)|(?:\d|\b(?:${NUMBER_WORDS})) )<die>`);
/** A whole-number division would make nothing of the fraction in "1/2 × 1d6". */
const FRACTION = /\d+\/\d/y;
const UNREAD_TAILS = [
  // A file name, a code, a power or a fraction.
  /_[\p{L}\d]|\.[a-z]{2,4}\b|(?:\^|\*\*|%)\d|(?: ?[×x*] ?)?[½¼¾⅓²³]/uy,
  // A factor that goes on, as in "× 1,5" and "× 2 500".
  /(?<=[×xX*/] ?\d{1,9})(?:,\d{1,2}\b| \d{3}\b)/y,
  // A factor that is spelled out or set apart. "Por 10" may also be "for 10".
  rule(
    String.raw` (?:${spelledSigns['×']}|×|x) (?:an? )?(?:${NUMBER_WORDS})\b| por \d+0\b| ?\([×x*] ?\d+0\)`,
  ),
  // A dot multiplies, unless it separates the items of a line.
  /(?<!·.{0,40}) [·⋅] \d+0\b/y,
  // A critical range, or an amount for each so many levels or feet.
  /(?<=\/20)|(?<=\/ ?\d{1,3}) ?(?:levels?|caster|feet|ft|HD)\b/y,
  // A last letter is likelier a unit or a plural than a modifier, but for `4d6u` and `2d20l`. A last x may explode.
  /(?<=\d[a-tv-z])(?<!d20l)|(?<=\d)x/y,
  // The count of other dice, as in "1d20 + 2 d6".
  rule(String.raw`(?<=[+-] ?\d{1,3}) <die>\d`),
  // An instruction that changes the roll.
  /,? \(?(?:and |then )?(?:drop|keep|re-?roll|explod|ignor|discard|remov|tak)(?:e|p?ing)?(?: the| any| all)? (?:low|high|best|worst|ones|on (?:an? )?\d|\d+s\b|(?<!(?:tak|remov|discard)\w* )\d)/iy,
  /,? \(?(?:und |et |y )?(?:streich|behalt|retir|gard|ignor|descart|quit|conserv)\p{L}* (?:\p{L}+ ){1,3}(?:niedrig|höchst|best|plus|meilleur|más|m[ae][yjn]or)/iuy,
];

/** Whether what stands around a roll leaves no doubt that it is all there. */
export function standsAlone(text: string, start: number, end: number): boolean {
  if ([TAIL_OF_WORD, LOOSE_COUNT, FRACTION].some((pattern) => testAt(pattern, text, start))) return false;
  return !UNREAD_TAILS.some((pattern) => testAt(pattern, text, end));
}

// What the words around a roll add to it

const MARKDOWN = String.raw`[\s_*]{0,8}`;
const BONUS = String.raw`(?<![\p{L}\d])[+-]\d{1,2}(?![\p{L}\d]|\.\d)`;
/** In "gains a +2 to hit" the number changes some other roll. */
const NOT_GRANTED = String.raw`(?<!\b(?:an?|at|is|are|of|extra|additional|(?:gain|get|grant|give|add|receive|suffer|take)(?:s|ing)?) [_*]{0,3})`;

/** The bonus of an attack, which stands for a d20 with it. */
export const ATTACK = rule(
  String.raw`${NOT_GRANTED}${BONUS}(?=${MARKDOWN}to hit\b)|(?<=attack roll${MARKDOWN}:${MARKDOWN})${BONUS}`,
);
/** After damage dice. Its group is the type of damage. */
export const DAMAGE_AFTER = rule(
  String.raw`${MARKDOWN}\)?${MARKDOWN}(?:(${damageTypes.join('|')})${MARKDOWN}|(?:[a-z]{1,20} ){0,3})damage\b`,
);
export const AVERAGE_BEFORE = rule(String.raw`(?<=\d${MARKDOWN}\(${MARKDOWN})`);

/** A label is part of a roll only if it touches it. In "Hit: 2d6" the word is a heading. */
export const PREFIX_BEFORE = /(?<=(?<![\p{L}\d])(\p{L}{1,30}:))/uy;
/** With dice other than a d20, "with advantage on the save" is about some other roll. */
export const ADVANTAGE_ELSEWHERE = / with (?:dis)?advantage (?:on|to|against)\b/iy;
export const ADVANTAGE_AFTER =
  / (?:(?:with )?(?:dis)?adv(?:antage)?\b|dis\b|\((?:dis|(?:dis)?adv(?:antage)?)\))/iy;
