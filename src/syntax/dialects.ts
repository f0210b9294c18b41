import { boundaryValues, meetsAny } from './comparison.js';
import { isClamp, isCount, isReroll, throwsDice, type Modifier } from './modifiers.js';
import { spell, spellings, type Spellings } from './spellings.js';

export type Dialect = 'classic' | 'plain' | 'polyhedra' | 'roll20' | 'foundry';

export interface DialectRules {
  spellings: Spellings;
  /** A text such as `3+5` or `2d` is dice with the default sides. */
  shortSpecs?: boolean;
  /** `*` and `/` take the dice and their flat modifier together, as `x` does. */
  ruleBookProducts?: boolean;
  /** The modifiers that act before all others, wherever they are written. */
  actsFirst?: (modifier: Modifier) => boolean;
  tabletop?: Tabletop;
}

/** A virtual tabletop. On all of them, capitals never matter and fractions are kept until the end. */
export interface Tabletop {
  name: string;
  /** Its chat commands, and what else may stand beside a roll without changing it. */
  ignored: RegExp;
  /** The commands after which a comment needs no sign. */
  takesComment?: RegExp;
  /** Its notation that is not read here. The pattern is tried wherever an operand, an operator or a modifier may start. */
  unsupported: RegExp;
  /** Whether two modifiers, in the order written, work together there as they cannot here. */
  clash(earlier: Modifier, later: Modifier): boolean;
  /** What a group of one member is: a pool in which each die gets the bonus, or one total. */
  loneMember: 'pool' | 'total';
  /** `>n` and `<n` include n. */
  inclusive?: boolean;
  /** A fraction as a count or as sides is rounded to the nearest. */
  roundsSizes?: boolean;
}

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'iy');

const areRerolls = (a: Modifier, b: Modifier): boolean => a.kind === 'reroll' && b.kind === 'reroll';

const roll20: Tabletop = {
  name: 'Roll20',
  ignored: /\/gm?r(?:oll)?\b|\\.*|&\{(?:tracker|noerror).*?\}|(?<= [a-z]{3,})!+$/gi,
  takesComment: /^\s*\/(?:gm?)?r(?:oll)?\b/i,
  // Matching, queries, templates, abilities, remainders, powers, tables, a rolled keep and other commands.
  unsupported: /mt?(?![a-z])\d*|[?&%]\{|%|\*\*|t\[|(?<! )(?:k[hl]?|d[hl])\(.*?\)|^\/\w+/iy,
  // There, an added die can be rerolled and its replacement explode again.
  clash: (earlier, later) => throwsDice(earlier) && throwsDice(later) && !areRerolls(earlier, later),
  loneMember: 'pool',
  inclusive: true,
  roundsSizes: true,
};

function overlap({ tests: first }: Modifier, { tests: second }: Modifier): boolean {
  const values = boundaryValues(-Infinity, Infinity, [...first, ...second]);
  return first.length === 0 || values.some((value) => meetsAny(value, first) && meetsAny(value, second));
}

const foundry: Tabletop = {
  name: 'Foundry',
  ignored: /\/(?:gm|b|blind|s|self|p|public|(?<=\[\/))r(?:oll)?\b|(?<=\]\])\{.*\}$/gi,
  unsupported: anyOf(
    // Subtracted failures, margins of success, and coins.
    /(?<! )(?:sf|ms|dc(?!\d))/,
    // Failures that are deducted from a sum, or from a count of failures.
    /(?<!(?:c[sf]|even|odd|[<>])\S*| )df|cf[<>=\d]*df(?![<>=\d])/,
    // A cap on the number of rerolls or explosions.
    /(?:rr?|xo?)\d+[<>=]+\d*/,
    /%|\b(?:pow|sqrt|clamp|sign|trunc)(?=\()|(?<=^|^\[\[)\/\w+/,
  ),
  // There, each modifier makes one pass, tests see the face and not the clamped value, and the last count wins.
  clash: (earlier, later) =>
    isCount(earlier)
      ? isClamp(later) || (isCount(later) && (later.kind !== 'failure' || overlap(earlier, later)))
      : areRerolls(earlier, later) || (isClamp(earlier) && (isReroll(later) || isCount(later))),
  loneMember: 'total',
};

export const dialects: Readonly<Record<Dialect, DialectRules>> = {
  classic: { spellings, shortSpecs: true },
  plain: { spellings },
  polyhedra: { spellings, ruleBookProducts: true, actsFirst: isReroll },
  roll20: {
    spellings: { ...spellings, r: spell('reroll', { takes: '=' }) },
    actsFirst: throwsDice,
    tabletop: roll20,
  },
  foundry: {
    spellings: {
      ...spellings,
      d: spell('dropLowest'),
      r: spell('rerollOnce'),
      x: spell('explode'),
      xo: spell('explodeOnce'),
      cs: spell('success', { alone: 'highest' }),
      cf: spell('success', { alone: 'one' }),
      df: spell('failure', { alone: 'theRest' }),
    },
    tabletop: foundry,
  },
};
