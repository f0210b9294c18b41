// The odds of dice and of groups.

import type { Work } from '../roll/slices.js';
import { DiceError } from '../syntax/errors.js';
import { sideCount, valueOn, type DieKind } from '../syntax/die-kind.js';
import { refuseIfEndless } from '../syntax/die-values.js';
import {
  clamped,
  isClamp,
  isExplosion,
  isKeep,
  scorer,
  traitsOf,
  type Modifier,
} from '../syntax/modifiers.js';
import type { DiceNode, GroupNode, Node } from '../syntax/tree.js';
import { constantOf, diceOf, isNode } from '../syntax/walk.js';
import { OBJECT_STEPS, TooLarge, type Budget } from './budget.js';
import type { Chances } from './chances.js';
import { ruleFor } from './modifiers.js';
import { poolTotal } from './pool-total.js';
import { PoolBuilder, type Branch, type Outcome, type Pool } from './pool.js';
import type { Score } from './ranked-sum.js';
import { uniformSum } from './sums.js';

/** Dice with more faces than this have exact odds only without modifiers. */
const MOST_OUTCOMES = 5000;

export interface Context {
  budget: Budget;
  oddsOf(node: Node): Work<Chances>;
}

function outcomesOf({ values, chances }: Chances): Outcome[] {
  if (values.length > MOST_OUTCOMES) throw new TooLarge();
  return Array.from(values, (value, index) => ({ value, face: value, chance: chances[index] as number }));
}

function facesOf(kind: DieKind): Outcome[] {
  const length = sideCount(kind);
  if (length > MOST_OUTCOMES) throw new TooLarge();
  const values = Array.from({ length }, (_, side) => valueOn(kind, side));
  return values.map((value) => ({ value, face: value, chance: 1 / length }));
}

function canRoll(sides: DieKind, modifiers: Modifier[]): boolean {
  try {
    for (const modifier of modifiers) refuseIfEndless(modifier, sides);
    return sideCount(sides) >= 1;
  } catch (error) {
    if (error instanceof DiceError) return false;
    throw error;
  }
}

/** Which of two dice of one value is kept depends on their order, which matters if their faces then explode differently. */
function dependsOnOrder(modifiers: Modifier[]): boolean {
  const altered = modifiers.findIndex(
    (modifier) => isClamp(modifier) || traitsOf(modifier).compounds || traitsOf(modifier).penalty,
  );
  return (
    altered >= 0 && modifiers.slice(altered, Math.max(modifiers.findLastIndex(isExplosion), 0)).some(isKeep)
  );
}

function* poolOf(dice: DiceNode, modifiers: Modifier[], builder: PoolBuilder, context: Context): Work<Pool> {
  if (dependsOnOrder(modifiers)) throw new TooLarge();
  const counts = outcomesOf(yield* context.oddsOf(dice.count)).filter(({ value }) => value >= 0);
  const sizes = isNode(dice.sides)
    ? outcomesOf(yield* context.oddsOf(dice.sides))
    : [{ value: dice.sides, chance: 1 }];
  let branches: Branch[] = [];
  for (const { value: sides, chance } of sizes) {
    if (!canRoll(sides, modifiers)) continue;
    const fresh = facesOf(sides);
    const die = builder.die(fresh);
    let pool = yield* builder.gather(
      counts.map((count) => ({ chance: chance * count.chance, counts: [[die, count.value]] })),
    );
    for (const modifier of modifiers) {
      const rule = ruleFor(modifier);
      if (rule) pool = yield* rule(pool, modifier, { builder, sides, fresh });
    }
    branches = branches.concat(pool);
    if (context.budget.spend(branches.length + OBJECT_STEPS)) yield;
  }
  return branches;
}

/** Gives a function that works out what some dice come to. Under `c`, `outcomeOf` is what each die leads to. */
export function* diceOdds(node: DiceNode, context: Context): Work<(outcomeOf?: Score) => Work<Chances>> {
  const { modifiers } = node;
  // A clamp keeps the dice in their order, so the keeps and clamps at the end can all wait for the sum.
  const closing = modifiers.findLastIndex((each) => ruleFor(each) && !isKeep(each) && !isClamp(each)) + 1;
  const clamps = modifiers.slice(closing).filter(isClamp);
  const count = scorer(modifiers);
  const pool = yield* poolOf(node, modifiers.slice(0, closing), new PoolBuilder(context.budget), context);
  return (outcomeOf) => {
    const score: Score = (value) => {
      const worth = clamps.reduce(clamped, value);
      const counted = count ? count(worth) : worth;
      return outcomeOf ? outcomeOf(counted) : counted;
    };
    const isPlain = clamps.length === 0 && !count && !outcomeOf;
    return poolTotal(
      pool,
      modifiers.slice(closing).filter(isKeep),
      isPlain ? undefined : score,
      context.budget,
    );
  };
}

export function* diceTotal(node: DiceNode, context: Context): Work<Chances> {
  const [count, sides] = [constantOf(node.count), constantOf(node.sides)];
  const isPlain = count !== undefined && sides !== undefined && node.modifiers.length === 0;
  if (isPlain) return yield* uniformSum(count, 1, sides, context.budget);
  const totalOf = yield* diceOdds(node, context);
  return yield* totalOf();
}

export function* groupTotal(group: GroupNode, context: Context): Work<Chances> {
  const { members, modifiers } = group;
  const builder = new PoolBuilder(context.budget);
  let pool: Pool = [{ chance: 1, counts: [] }];
  if (members.length === 1) {
    for (const dice of diceOf(group))
      pool = yield* builder.join(pool, yield* poolOf(dice, dice.modifiers, builder, context));
  } else {
    for (const member of members) {
      const die = builder.die(outcomesOf(yield* context.oddsOf(member)));
      pool = yield* builder.join(pool, [{ chance: 1, counts: [[die, 1]] }]);
    }
  }
  return yield* poolTotal(pool, modifiers.filter(isKeep), scorer(modifiers), context.budget);
}
