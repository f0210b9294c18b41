// All that is true of a modifier, stated once. Rolling, bounds and odds each have a rule for every family,
// and read the rest from here.

import { meetsAny, type Comparison, type Operator } from './comparison.js';
import type { Span } from './errors.js';

export type Family = 'keep' | 'reroll' | 'clamp' | 'explode' | 'count' | 'mark' | 'sort' | 'choose';

export interface Traits {
  family: Family;
  /** How canonical text writes it. */
  spelling: string;
  /** What follows it: an amount, nothing, or a test, in which a number alone compares by this operator. */
  takes?: 'amount' | Operator;
  /** What it means when nothing follows. Without this, something must. */
  alone?: 'one' | 'highest' | 'allButOne' | 'theRest';
  /** Those of stage 0 act in the order written. The others look at the dice that are left, stage by stage. */
  stage: number;
  /** Side by side, two of it are one condition. */
  merges?: boolean;
  onGroups?: boolean;
  /** A keep or a sort puts the highest dice first. */
  highFirst?: boolean;
  /** A keep's amount is the number that it leaves out. */
  drops?: boolean;
  /** A reroll or an explosion does not act on the dice that it throws. */
  once?: boolean;
  /** An explosion adds onto the same die. */
  compounds?: boolean;
  /** Each die that an explosion adds counts this much less. */
  penalty?: number;
  /** A clamp is an upper limit. */
  caps?: boolean;
  /** A count or a mark is of failures. */
  fails?: boolean;
  /** A count is of the values that leave this remainder when halved. */
  parity?: 0 | 1;
}

const keep = { family: 'keep', stage: 0, takes: 'amount', alone: 'one', onGroups: true } as const;
const reroll = { family: 'reroll', stage: 0, takes: '=', alone: 'one' } as const;
const clamp = { family: 'clamp', stage: 0, takes: 'amount' } as const;
const explode = { family: 'explode', stage: 0, takes: '=', alone: 'highest' } as const;
const count = { family: 'count', stage: 1, onGroups: true } as const;
const mark = { family: 'mark', stage: 3, takes: '=', merges: true } as const;
const sort = { family: 'sort', stage: 5, onGroups: true } as const;

const table = {
  keepHighest: { ...keep, spelling: 'kh', highFirst: true },
  keepLowest: { ...keep, spelling: 'kl' },
  dropHighest: { ...keep, spelling: 'dh', drops: true },
  dropLowest: { ...keep, spelling: 'dl', drops: true, highFirst: true },
  reroll: { ...reroll, spelling: 'r', takes: '<=', merges: true },
  rerollOnce: { ...reroll, spelling: 'ro', once: true },
  minimum: { ...clamp, spelling: 'min' },
  maximum: { ...clamp, spelling: 'max', caps: true },
  explode: { ...explode, spelling: '!' },
  explodeOnce: { ...explode, spelling: '!o', once: true },
  compound: { ...explode, spelling: '!!', compounds: true },
  penetrate: { ...explode, spelling: '!p', penalty: 1 },
  success: { ...count, spelling: '', takes: '=' },
  even: { ...count, spelling: 'even', parity: 0 },
  odd: { ...count, spelling: 'odd', parity: 1 },
  failure: { ...count, spelling: 'f', takes: '=', stage: 2, merges: true, fails: true },
  criticalSuccess: { ...mark, spelling: 'cs' },
  criticalFailure: { ...mark, spelling: 'cf', stage: 4, fails: true },
  sortAscending: { ...sort, spelling: 'sa' },
  sortDescending: { ...sort, spelling: 'sd', highFirst: true },
  choose: { family: 'choose', spelling: 'c', stage: 6 },
} satisfies Record<string, Traits>;

export type ModifierKind = keyof typeof table;

export const traits: Readonly<Record<ModifierKind, Traits>> = table;

export interface Modifier {
  kind: ModifierKind;
  /** The number of a keep, a drop or a clamp. */
  amount: number;
  /** A die matches if it meets any of these. An explosion with none is on the highest face. */
  tests: Comparison[];
  /** Written as the classic `u` or `l`, which must leave a die out: exactly one, where no number was written. */
  subset?: 'written' | 'allButOne';
  span: Span;
  /** Its canonical text. Checking fills it in. */
  notation?: string;
}

export const traitsOf = ({ kind }: Modifier): Traits => traits[kind];

export const isKeep = (modifier: Modifier): boolean => traitsOf(modifier).family === 'keep';
export const isReroll = (modifier: Modifier): boolean => traitsOf(modifier).family === 'reroll';
export const isClamp = (modifier: Modifier): boolean => traitsOf(modifier).family === 'clamp';
export const isExplosion = (modifier: Modifier): boolean => traitsOf(modifier).family === 'explode';
export const isCount = (modifier: Modifier): boolean => traitsOf(modifier).family === 'count';
export const addsDice = (modifier: Modifier): boolean =>
  isExplosion(modifier) && !traitsOf(modifier).compounds;
export const throwsDice = (modifier: Modifier): boolean => isReroll(modifier) || isExplosion(modifier);

export const clamped = (value: number, modifier: Modifier): number =>
  (traitsOf(modifier).caps ? Math.min : Math.max)(value, modifier.amount);

/** How many of `count` dice a keep or a drop leaves. */
export function keptOf(count: number, modifier: Modifier): number {
  return traitsOf(modifier).drops ? Math.max(count - modifier.amount, 0) : Math.min(count, modifier.amount);
}

/** Whether a count takes in a value. */
export function isCounted(value: number, modifier: Modifier): boolean {
  return Math.abs(value % 2) === traitsOf(modifier).parity || meetsAny(value, modifier.tests);
}

function scoreOf(modifiers: readonly Modifier[], value: number): number {
  // The success stands before the failure, so it wins where both are met.
  const met = modifiers.find((modifier) => isCount(modifier) && isCounted(value, modifier));
  if (!met) return 0;
  return traitsOf(met).fails ? -1 : 1;
}

/** Where successes are counted, what a value counts as: 1, 0 or -1. */
export function scorer(modifiers: readonly Modifier[]): ((value: number) => number) | undefined {
  return modifiers.some(isCount) ? scoreOf.bind(undefined, modifiers) : undefined;
}

/** The canonical text of a modifier, such as `kh3`. */
export function formatModifier(modifier: Modifier): string {
  if (modifier.notation) return modifier.notation;
  const { spelling, takes } = traitsOf(modifier);
  if (takes === 'amount') return spelling + modifier.amount;
  return modifier.tests.map(({ operator, value }) => spelling + operator + value).join('') || spelling;
}
