import { boundsOf, type Bounds } from '../bounds/bounds.js';
import { close } from '../bounds/close.js';
import { readTree } from '../parse/text.js';
import { formatTree } from '../print/format.js';
import { DiceError } from '../syntax/errors.js';
import type { ReadOptions } from '../syntax/options.js';
import type { Expression, Term } from '../syntax/tree.js';
import { retriesTotal } from '../syntax/walk.js';
import { diceSetWords } from '../words/additions.js';
import type { RollResult } from './result.js';
import { roll, type Options } from './roll.js';
import { byLabel, flat, merged, moreDice, negated, scaled, sumOf } from './term-algebra.js';

/** Notation, a flat number or another set. */
export type DiceSetPart = string | number | DiceSet;

/** Parts, and last of all perhaps how to read them. */
type PartsAndOptions = DiceSetPart[] | [...DiceSetPart[], ReadOptions];

/** A list, or a set from another copy of the kit, is a faulty part and must not pass for options. */
function isOptions(last: unknown): last is ReadOptions {
  return typeof last === 'object' && last !== null && !Array.isArray(last) && !('plus' in last);
}

function checkedFactor(factor: number, isUsable: boolean): number {
  if (Number.isSafeInteger(factor) && isUsable) return factor;
  throw new DiceError('impossible.factor', diceSetWords['impossible.factor'], { factor: String(factor) });
}

function readTerms(text: string, options: ReadOptions): Term[] {
  // A set could not tell what it had skipped.
  const { expressions, retries } = readTree(text, { ...options, skipInvalid: false });
  if (retries.length > 0 || expressions.some(({ check, choice }) => check ?? choice)) {
    throw new DiceError('impossible.set', diceSetWords['impossible.set'], { text }, { end: text.length });
  }
  return expressions.flatMap(({ terms, label, repeat }) => {
    // A retry reaches back to the start of its sum, so that sum stays one term.
    const parts: Term[] = terms.some(retriesTotal) ? [{ sign: 1, node: sumOf(terms) }] : terms;
    const labelled = parts.map(({ sign, node }) => ({ sign, node: { ...node, label: node.label ?? label } }));
    return Array<Term[]>(repeat).fill(labelled).flat();
  });
}

/** Dice to add, scale and split by label before they are rolled. Every operation gives a new set. */
export class DiceSet {
  #terms: Term[] = [];

  /** How further parts are read. */
  #options: ReadOptions = {};

  #with(terms: Term[], options = this.#options): DiceSet {
    const set = new DiceSet();
    set.#terms = merged(terms);
    set.#options = options;
    return set;
  }

  #join(given: PartsAndOptions, isSubtracted: boolean): DiceSet {
    const last = given.at(-1);
    const options = isOptions(last) ? { ...this.#options, ...last } : this.#options;
    const parts = (isOptions(last) ? given.slice(0, -1) : given) as DiceSetPart[];
    const terms = parts.flatMap((part) =>
      part instanceof DiceSet
        ? part.#terms
        : readTerms(typeof part === 'number' ? `(${part})` : part, options),
    );
    return this.#with([...this.#terms, ...(isSubtracted ? terms.map(negated) : terms)], options);
  }

  plus(...parts: PartsAndOptions): DiceSet {
    return this.#join(parts, false);
  }

  minus(...parts: PartsAndOptions): DiceSet {
    return this.#join(parts, true);
  }

  /** Multiplies the total. Each label keeps its share. */
  times(factor: number): DiceSet {
    checkedFactor(factor, true);
    return this.#with([...byLabel(this.#terms).values()].flatMap((terms) => scaled(terms, '*', factor)));
  }

  /** Divides the total and rounds down, once: a set of several labels comes out without one. */
  dividedBy(divisor: number): DiceSet {
    return this.#with(scaled(this.#terms, '/', checkedFactor(divisor, divisor !== 0)));
  }

  /** Multiplies the dice but not the flat numbers, as a critical hit does. */
  timesDice(factor: number): DiceSet {
    return this.#with(moreDice(this.#terms, checkedFactor(factor, factor >= 0)));
  }

  /** The labels, in the order in which they first appear. */
  get labels(): string[] {
    return [...byLabel(this.#terms).keys()].filter(Boolean);
  }

  /** The part with one label, or with none for `''`. */
  only(label: string): DiceSet {
    return this.#with(byLabel(this.#terms).get(label.toLowerCase()) ?? []);
  }

  min(label?: string): number {
    return this.#bounds(label).min;
  }

  max(label?: string): number {
    return this.#bounds(label).max;
  }

  #bounds(label?: string): Bounds {
    return boundsOf(sumOf((label === undefined ? this : this.only(label)).#terms), close);
  }

  /** Rolls the whole set, or the part with one label. */
  roll(options?: Options): RollResult;
  roll(label: string | undefined, options?: Options): RollResult;
  roll(first?: string | Options, options?: Options): RollResult {
    if (typeof first === 'string') return this.only(first).roll(options);
    const { limits, namedDice } = this.#options;
    return roll(this.toString(), { limits, namedDice, ...(first ?? options), dialect: 'plain' });
  }

  /** Canonical notation, with one expression for each label. */
  toString(): string {
    const groups = byLabel(this.#terms.length > 0 ? this.#terms : [flat(0)]);
    const expressions = [...groups].map(([label, terms]): Expression => ({
      ...sumOf(terms),
      label: label || undefined,
      repeat: 1,
    }));
    return formatTree({ expressions, retries: [], skipped: [] });
  }
}

/** A set of dice: `dice('2d6+3 slashing', '1d6 fire').timesDice(2)`. Options for reading come last. */
export function dice(...parts: PartsAndOptions): DiceSet {
  return new DiceSet().plus(...parts);
}
