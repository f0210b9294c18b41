// The one mechanism behind `reroll`, `extend` and `verify`: running a roll again on the throws that it has had.
//
// Each throw fills a slot. A starting die's slot is its place in its expression, and any other belongs to the die
// and the modifier that called for it. A run takes the faces that its slots hold, and throws for those that are empty.

import { checkDice } from '../check/sizes.js';
import type { DieKind } from '../syntax/die-kind.js';
import type { Span } from '../syntax/errors.js';
import { isClamp, throwsDice, traitsOf } from '../syntax/modifiers.js';
import type { Limits } from '../syntax/options.js';
import type { DiceNode } from '../syntax/tree.js';
import { execute } from './execute.js';
import { rules } from './modifiers.js';
import type { Program } from './program.js';
import type { Die, RollResult } from './result.js';
import { Run, type Thrower } from './run.js';

interface Slot {
  thrown?: Throw;
  /** The throw that called for this one. A starting die has none. */
  cause?: Throw;
  /** The slot of the starting die that it goes back to. A starting die has none. */
  root?: Slot;
}

export interface Throw {
  index: number;
  /** As the last run that reached it left it. */
  die: Die;
  node: DiceNode;
  kind: DieKind;
  slot: Slot;
  /** By the index of the modifier that called for each. */
  followers: Map<number, Slot>;
}

function slotIn<Key>(slots: Map<Key, Slot>, key: Key, cause?: Throw): Slot {
  const slot = slots.get(key) ?? { cause, root: cause && (cause.slot.root ?? cause.slot) };
  slots.set(key, slot);
  return slot;
}

/** What outlasts the runs of one roll. */
interface ThrowLog {
  throws: Throw[];
  starting: Map<string, Slot>;
  /** A die that follows from another is thrown in no earlier wave than this. */
  firstWave: number;
}

class Rerun extends Run {
  /** The throws that this run has reached. */
  readonly reached = new Map<Die, Throw>();
  readonly #log: ThrowLog;
  /** How many starting dice each expression has had. */
  readonly #started: number[] = [];

  constructor(limits: Limits, thrower: Thrower, log: ThrowLog) {
    super(limits, thrower);
    this.#log = log;
  }

  override throwFirst(label: string | undefined): Die {
    const place = this.#started[this.expression] ?? 0;
    this.#started[this.expression] = place + 1;
    const slot = slotIn(this.#log.starting, `${this.expression} ${place}`);
    return this.fill(slot, label, this.node.span, this.wave, 'reroll');
  }

  override throwAfter(cause: Die, added: Die['added'], span: Span): Die {
    const thrown = this.reached.get(cause) as Throw;
    const wave = Math.max((cause.wave ?? 0) + 1, this.#log.firstWave);
    return this.fill(slotIn(thrown.followers, this.modifierIndex, thrown), cause.label, span, wave, added);
  }

  /** The die in a slot. `wave` and `added` are for one that has to be thrown now. */
  fill(slot: Slot, label: string | undefined, span: Span, wave: number, added: Die['added']): Die {
    const { node, kind } = this;
    const { throws } = this.#log;
    const earlier = slot.thrown?.die;
    const die = earlier
      ? this.record(earlier.face, label, span, earlier.wave ?? 0, earlier.added)
      : this.record(this.thrower(kind, span, false, label), label, span, wave, added);
    if (earlier?.replaces !== undefined) die.replaces = earlier.replaces;
    if (!slot.thrown) {
      slot.thrown = { index: throws.length, die, node, kind, slot, followers: new Map() };
      throws.push(slot.thrown);
      checkDice(throws.length, this.limits, span);
    }
    slot.thrown.die = die;
    this.reached.set(die, slot.thrown);
    return die;
  }
}

/** A die that no run reaches any more has been replaced, or followed from one that no longer counts. */
function discard(die: Die): void {
  die.kept = false;
  die.discarded = 'rerolled';
  delete die.critical;
  delete die.success;
}

/** All the throws of one roll, through all its changes. */
export class Recording {
  /** The work of all its runs, in the steps that a roll counts. */
  steps = 0;
  readonly #log: ThrowLog = { throws: [], starting: new Map(), firstWave: 0 };

  /** `thrower` gives the faces that are not yet recorded. */
  constructor(
    readonly limits: Limits,
    public thrower: Thrower,
  ) {}

  /** In the order in which they were thrown. */
  get throws(): readonly Throw[] {
    return this.#log.throws;
  }

  /** Works a program out. The result lists every throw that there has been. */
  run(program: Program): RollResult {
    const run = new Rerun(this.limits, this.thrower, this.#log);
    const result = execute(program, run, {});
    result.dice = this.throws.map(({ die }) => die);
    for (const die of result.dice) if (!run.reached.has(die)) discard(die);
    this.steps += run.steps + result.dice.length;
    this.#log.firstWave = 0;
    return result;
  }

  /** Throws new dice into the slots of some, each with what follows from it. The next run gives the result. */
  replace(chosen: readonly Throw[]): void {
    const wave = this.throws.reduce((last, { die }) => Math.max(last, die.wave ?? 0), 0) + 1;
    this.#log.firstWave = wave + 1;
    const all = new Set(chosen);
    for (const thrown of all) if (!this.#followsFrom(thrown, all)) this.#replaceOne(thrown, wave);
  }

  /** Such a die goes with the one that called for it, and leaves no slot to fill. */
  #followsFrom(thrown: Throw, others: ReadonlySet<Throw>): boolean {
    for (let { cause } = thrown.slot; cause; cause = cause.slot.cause) {
      this.steps++;
      if (others.has(cause)) return true;
    }
    return false;
  }

  #replaceOne({ index, die, node, kind, slot }: Throw, wave: number): void {
    const run = new Rerun(this.limits, this.thrower, this.#log);
    run.expression = die.expression;
    run.termIndex = die.term;
    run.beginDice(node, kind);
    slot.thrown = undefined;
    run.fill(slot, die.label, node.span, wave, 'reroll').replaces = index;

    // Up to the first keep, what a die leads to depends on no other. The rest has to wait for them all.
    let pool = [run.fill(slot.root ?? slot, die.label, node.span, wave, 'reroll')];
    for (const [position, modifier] of node.modifiers.entries()) {
      if (!throwsDice(modifier) && !isClamp(modifier)) break;
      run.modifierIndex = position;
      pool = rules[traitsOf(modifier).family](pool, modifier, run);
      this.steps += pool.length;
    }
  }
}
