import { times } from '../syntax/arithmetic.js';
import { boundaryValues, meetsAny, type Comparison } from '../syntax/comparison.js';
import type { DieKind } from '../syntax/die-kind.js';
import { highest, lowest, sampleValues, testsFor } from '../syntax/die-values.js';
import { clamped, keptOf, scorer, traitsOf, type Family, type Modifier } from '../syntax/modifiers.js';
import type { DiceNode } from '../syntax/tree.js';
import { knownKind } from '../syntax/walk.js';
import { repeated, type Bounds } from './bounds.js';
import { scoredRoughly } from './rough.js';

/** What is known of some dice before they are thrown. */
export interface Pool {
  fewest: number;
  most: number;
  /** The extremes of a die's value, and the boundary values between them. */
  values: number[];
  /** Whether a die's value may differ from its face. */
  altered?: boolean;
  /** Straight after an explosion: the pool with each die and all it added as one, which bounds the sum more closely. */
  chains?: Pool;
  /** Likewise: the values of the dice that a chain goes on from. Only its last die can have another. */
  exploding?: number[];
}

interface Thrown {
  faces: number[];
  sides: DieKind;
  sidesVary: boolean;
  /** The tests of all the modifiers. */
  tests: Comparison[];
}

type Rule = (pool: Pool, modifier: Modifier, thrown: Thrown) => Partial<Pool> | undefined;

const between = (values: number[], tests: Comparison[]): number[] =>
  boundaryValues(lowest(values), highest(values), tests);

const keep: Rule = ({ fewest, most }, modifier) => ({
  fewest: keptOf(fewest, modifier),
  most: keptOf(most, modifier),
});

const reroll: Rule = ({ values }, modifier, { faces }) => {
  const stays = (value: number): boolean => !meetsAny(value, modifier.tests);
  if (values.every(stays)) return {};
  return {
    values: [
      ...new Set([...values.filter(stays), ...(traitsOf(modifier).once ? faces : faces.filter(stays))]),
    ],
  };
};

const clamp: Rule = ({ values }, modifier) => ({
  values: values.map((value) => clamped(value, modifier)),
  altered: true,
});

const explode: Rule = (pool, modifier, { faces, sides, sidesVary, tests }) => {
  const { once, compounds, penalty = 0 } = traitsOf(modifier);
  const own = testsFor(modifier, sides);
  // Where the sides vary, or a value is no longer its face, any value may explode and any may not.
  const split = (values: number[], isUnsure: boolean): [exploding: number[], stopping: number[]] => [
    values.filter((value) => isUnsure || meetsAny(value, own)),
    values.filter((value) => isUnsure || !meetsAny(value, own)),
  ];
  const penalised = (values: number[]): number[] => values.map((value) => value - penalty);
  const [starts, stops] = split(pool.values, sidesVary || pool.altered === true);
  if (starts.length === 0) return {};
  const [again, last] = split(faces, sidesVary);
  const endless = penalised(again).map((value) => times(value, Infinity));
  // What all the dice after the first may add up to.
  const tails = once ? faces : [...penalised(last), ...endless.filter(Boolean)];
  const chains = between([...stops, lowest(starts) + lowest(tails), highest(starts) + highest(tails)], tests);
  if (compounds) return { values: chains, altered: true };
  return {
    most: times(pool.most, once ? 2 : Infinity),
    values: between([...pool.values, ...penalised(faces)], tests),
    altered: true,
    chains: { fewest: pool.fewest, most: pool.most, values: chains },
    exploding: [...starts, ...penalised(again)],
  };
};

const unchanged: Rule = () => undefined;

const rules: Readonly<Record<Family, Rule>> = {
  keep,
  reroll,
  clamp,
  explode,
  count: unchanged,
  mark: unchanged,
  sort: unchanged,
  choose: unchanged,
};

export function startPool(dice: DiceNode, counts: Bounds, sides: DieKind): Pool {
  // Boundary values depend only on the tests' numbers, so one test for each number will do.
  const all = dice.modifiers.flatMap((modifier) => testsFor(modifier, sides));
  const tests = [...new Map(all.map((test) => [test.value, test])).values()];
  const faces = sampleValues(sides, tests);
  const thrown = {
    faces,
    sides,
    tests,
    sidesVary: knownKind(dice) === undefined,
  };
  let pool: Pool = { fewest: Math.max(counts.min, 0), most: counts.max, values: faces };
  for (const modifier of dice.modifiers) {
    const change = rules[traitsOf(modifier).family](pool, modifier, thrown);
    if (change) pool = { ...pool, chains: undefined, ...change };
  }
  return pool;
}

export function poolBounds(pool: Pool, modifiers: readonly Modifier[]): Bounds {
  const score = scorer(modifiers);
  const { fewest, most, values } = (!score && pool.chains) || pool;
  // Boundary values tell nothing of which values are even.
  if (modifiers.some((modifier) => traitsOf(modifier).parity !== undefined)) {
    const one = scoredRoughly({ min: lowest(values), max: highest(values) }, modifiers);
    return repeated(one, { min: fewest, max: most });
  }
  const counted = score
    ? between(
        values,
        modifiers.flatMap(({ tests }) => tests),
      ).map(score)
    : values;
  const [low, high] = [lowest(counted), highest(counted)];
  // If no value that explodes is a failure, each chain holds one failure at most.
  const failsOnce = score && pool.exploding?.every((value) => score(value) >= 0);
  const mostBelowZero = (failsOnce && pool.chains?.most) || most;
  return { min: times(low, low < 0 ? mostBelowZero : fewest), max: times(high, high < 0 ? fewest : most) };
}
