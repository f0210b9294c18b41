// Applies a game's rule. A roll and the odds both go through here, so they cannot disagree.

import type { AnyRoll, Fact, GameDie, Outcome, Values } from './definition.js';
import { bonusName } from './inputs.js';
import type { Pool, Spec } from './pools.js';

/** The name of the fact that holds the sum of the dice. No game's own fact can have it. */
const SUM = '';

/** A fact in one shape: what each die gives, and how those are put together. */
export interface FactReader {
  name: string;
  kind: 'sum' | 'highest' | 'lowest';
  of(die: GameDie, pool: Pool): number | undefined;
}

function readerOf(name: string, fact: Fact, values: Values): FactReader {
  const [[kind, read]] = Object.entries(fact) as [[string, (die: GameDie, inputs: Values) => unknown]];
  return {
    name,
    kind: kind === 'count' ? 'sum' : (kind as FactReader['kind']),
    of: (die) => (kind === 'count' ? Number(!!read(die, values)) : (read(die, values) as number | undefined)),
  };
}

export function factReadersOf({ game, values }: Spec): FactReader[] {
  const own = Object.entries(game.facts ?? {}).map(([name, fact]) => readerOf(name, fact as Fact, values));
  return [...own, { name: SUM, kind: 'sum', of: ({ value }, { sign }) => sign * value }];
}

export function combined({ kind }: FactReader, readings: number[]): number {
  if (kind === 'sum') return readings.reduce((sum, reading) => sum + reading, 0);
  return readings.length === 0 ? 0 : Math[kind === 'highest' ? 'max' : 'min'](...readings);
}

export function bonusOf({ game, values }: Spec): number {
  return (values[bonusName(game) ?? ''] as number | undefined) ?? 0;
}

/** Gives a function that judges a roll's inputs and facts, and writes the total into them. */
export function judgeFor(spec: Spec): (roll: Record<string, unknown>) => Outcome {
  const { game } = spec;
  const bonus = bonusOf(spec);
  return (roll) => {
    const total = (game.total ? game.total(roll as AnyRoll) : (roll[SUM] as number) + bonus) + 0;
    roll.total = total;
    return { total, verdict: game.verdict(roll as AnyRoll) };
  };
}
