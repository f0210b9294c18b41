// The dice of a game's roll that are in play, what the rule makes of them, and the result that says so.

import {
  copyOf,
  countSymbols,
  type Die,
  type ExpressionResult,
  type GameResult,
  type RollResult,
  type TermResult,
} from '../roll/result.js';
import { dieName, symbolDieOf } from '../syntax/die-kind.js';
import type { AnyRoll, DieState, GameDie, Outcome } from './definition.js';
import { bonusOf, combined, judgeFor, factReadersOf } from './facts.js';
import { writeSpec } from './inputs.js';
import type { Pool, Spec } from './pools.js';

/** One die in play. */
export interface DieInPlay {
  /** Its place in the spec's `pools`. */
  pool: number;
  /** Among the roll's throws: its own, and then those of its explosions. */
  indexes: [number, ...number[]];
  die: GameDie;
}

/** What is recorded of a throw, whatever becomes of it. */
export interface Throw extends Pick<Die, 'face' | 'value' | 'added' | 'wave' | 'replaces'> {
  pool: number;
}

export interface Hand extends Outcome {
  spec: Spec;
  dice: DieInPlay[];
  /** Those that no `keep` has dropped. */
  counted: DieInPlay[];
  roll: AnyRoll;
}

/** Of equal dice, the earlier is kept. */
function keptIn(pool: Pool, dice: DieInPlay[]): DieInPlay[] {
  const order = pool.keep === 'highest' ? -1 : 1;
  return pool.keep ? dice.toSorted((a, b) => order * (a.die.value - b.die.value)).slice(0, 1) : dice;
}

export function judged(spec: Spec, dice: DieInPlay[], before?: Outcome): Hand {
  const counted = spec.pools.flatMap((pool, index) =>
    keptIn(
      pool,
      dice.filter((inPlay) => inPlay.pool === index),
    ),
  );
  const roll: Record<string, unknown> = { ...spec.values, before };
  for (const reader of factReadersOf(spec)) {
    const readings = counted.flatMap(({ die, pool }) => reader.of(die, spec.pools[pool] as Pool) ?? []);
    roll[reader.name] = combined(reader, readings);
  }
  return { ...judgeFor(spec)(roll), spec, dice, counted, roll: roll as AnyRoll };
}

export function stateOf({ spec, counted, roll }: Hand, inPlay: DieInPlay): DieState | undefined {
  return counted.includes(inPlay) ? spec.game.state?.(inPlay.die, roll) : 'dropped';
}

function dieOf({ pool, ...thrown }: Throw, spec: Spec, term: number): Die {
  const { kind, label } = spec.pools[pool] as Pool;
  const sides = typeof kind === 'number' ? kind : kind.sides;
  const die: Die = { sides, ...thrown, kept: false, discarded: 'rerolled', expression: 0, term };
  const symbols = symbolDieOf(kind)?.faces[die.face - 1]?.symbols;
  if (label !== undefined) die.label = label;
  return symbols ? { ...die, name: label, symbols: [...symbols] } : die;
}

/** Every throw starts out as discarded. This gives those of a die in play their real state. */
function showState(dice: Die[], { indexes }: DieInPlay, state: DieState | undefined): void {
  for (const die of indexes.map((index) => dice[index] as Die)) {
    die.kept = state !== 'dropped';
    if (die.kept) delete die.discarded;
    else die.discarded = 'dropped';
  }
  const first = dice[indexes[0]] as Die;
  if (state === 'success' || state === 'failure') first.success = state === 'success';
  if (state === 'critical-success') first.critical = 'success';
  if (state === 'critical-failure') first.critical = 'failure';
}

/** A pool as ordinary notation would have written it. */
function termOf({ spec, dice, counted }: Hand, index: number): TermResult {
  const { count, kind, explodes, keep, sign, label } = spec.pools[index] as Pool;
  const valuesOf = (some: DieInPlay[]): number[] =>
    some.flatMap(({ pool, die }) => (pool === index ? die.value : []));
  const steps = [{ notation: `${count}${dieName(kind)}${explodes ? '!' : ''}`, values: valuesOf(dice) }];
  if (keep) steps.push({ notation: keep === 'highest' ? 'kh1' : 'kl1', values: valuesOf(counted) });
  return {
    notation: (sign < 0 ? '-' : '') + steps.map(({ notation }) => notation).join(''),
    total: valuesOf(counted).reduce((sum, value) => sum + sign * value, 0),
    ...(label !== undefined && { label }),
    steps,
  };
}

function gameResult({ spec: { game }, verdict, roll }: Hand): GameResult {
  const figures: GameResult['figures'] = {};
  for (const [name, figure] of Object.entries(game.figures ?? {})) {
    const value = figure.value(roll);
    // JSON has no -0.
    if (value !== undefined) figures[name] = value === 0 ? 0 : value;
  }
  const said = verdict === undefined ? undefined : game.verdicts[verdict];
  return { name: game.name, ...(said && { verdict, text: said.text, tone: said.tone }), figures };
}

/** The result of a hand. It lists every throw that there has been. */
export function resultOf(hand: Hand, throws: Throw[]): RollResult {
  const { spec, total } = hand;
  const { game } = spec;
  const notation = writeSpec(game, spec.values);
  const thrown = spec.pools.flatMap(({ count }, index) => (count > 0 ? index : []));
  // A die that was added by a reroll which did not stand may have no term of its own.
  const dice = throws.map((one) => dieOf(one, spec, game.total ? 0 : Math.max(thrown.indexOf(one.pool), 0)));
  for (const inPlay of hand.dice) showState(dice, inPlay, stateOf(hand, inPlay));

  let terms = thrown.map((index) => termOf(hand, index));
  const bonus = bonusOf(spec);
  if (game.total) terms = [{ notation, total, steps: terms.flatMap(({ steps }) => steps) }];
  else if (bonus) terms.push({ notation: `${bonus}`, total: bonus, steps: [] });
  const labelTotals = new Map<string, number>();
  for (const { label = '', total } of terms) labelTotals.set(label, (labelTotals.get(label) ?? 0) + total);

  const expression: ExpressionResult = { notation, total, terms };
  const criticals = dice.flatMap(({ critical }) => critical ?? []);
  if (criticals.length > 0) expression.critical = criticals.includes('success') ? 'success' : 'failure';
  const result: RollResult = {
    notation,
    total,
    outcomes: [total],
    labelTotals: Object.fromEntries(labelTotals),
    expressions: [expression],
    dice,
    game: gameResult(hand),
  };
  for (const { kind, label, count } of spec.pools) {
    const symbolDie = count > 0 && symbolDieOf(kind);
    // Each result gets its own faces, so that changing one cannot reach a plan.
    if (symbolDie) result.namedDice = { ...result.namedDice, [label as string]: copyOf(symbolDie) };
  }
  if (result.namedDice) result.symbols = countSymbols(dice);
  return result;
}
