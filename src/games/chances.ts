// The exact odds of a game's roll. It adds one die at a time to the chances of each combination of facts, and so
// never lists faces. It follows only the facts that the total and the verdict turn out to read.

import type { GameChances } from '../roll/game-roll.js';
import type { Work } from '../roll/slices.js';
import { faceOn, sideCount } from '../syntax/die-kind.js';
import type { GameDie } from './definition.js';
import { judgeFor, factReadersOf, type FactReader } from './facts.js';
import { refuseGame } from './inputs.js';
import { gameDie, type Pool, type Spec } from './pools.js';

/** Longer chains of explosions are too rare for a float to add. */
const LEAST_CHAIN = 1e-18;
/** If an end of the totals is rarer than this, the cut chains may lie beyond it. */
const SURE_END = 1e-12;
const MOST_SIDES = 1000;
const MOST_STEPS = 2e7;
const MOST_COMBINATIONS = 200_000;
const COMBINATIONS_BETWEEN_PAUSES = 2000;

const refuseOdds = ({ game, span }: Spec): never => refuseGame(game, 'limit.game-odds', {}, span);

interface Landing {
  die: GameDie;
  chance: number;
}

/** The ways in which one die can land, from the lowest to the highest unless it has symbols. */
function landingsOf(pool: Pool): Landing[] {
  const sides = sideCount(pool.kind);
  const landings: Landing[] = [];
  for (let chain = 0, chance = 1 / sides; chance > LEAST_CHAIN; chain++, chance /= sides) {
    for (let side = 0; side < (pool.explodes ? sides - 1 : sides); side++) {
      const face = faceOn(pool.kind, side);
      const die = chain === 0 ? gameDie(pool, face) : gameDie(pool, sides, (chain - 1) * sides + face);
      landings.push({ die, chance });
    }
    if (!pool.explodes) break;
  }
  return landings;
}

/** A pool that keeps one die is one die, with other chances. */
function keptLandings(landings: Landing[], { keep, count }: Pool): Landing[] {
  let beaten = 0;
  return (keep === 'highest' ? landings : landings.toReversed()).map(({ die, chance }) => {
    const before = beaten ** count;
    beaten += chance;
    return { die, chance: beaten ** count - before };
  });
}

/** Some dice that are alike. Each landing has what it gives to each fact. */
interface Batch {
  count: number;
  landings: { readings: (number | undefined)[]; chance: number }[];
}

function batchOf(pool: Pool, readers: FactReader[]): Batch {
  const all = pool.keep ? keptLandings(landingsOf(pool), pool) : landingsOf(pool);
  const alike = new Map<string, Batch['landings'][number]>();
  for (const { die, chance } of all) {
    const readings = readers.map((reader) => reader.of(die, pool));
    const key = readings.join();
    alike.set(key, { readings, chance: chance + (alike.get(key)?.chance ?? 0) });
  }
  return { count: pool.keep ? 1 : pool.count, landings: [...alike.values()] };
}

/** A combination of facts is one number, in which each fact is a digit with a base of its own. */
interface Digit {
  base: number;
  isSum: boolean;
  /** What a reading adds to a sum's digit, or raises another digit to. */
  from(reading: number | undefined, batch: number): number;
  fact(digit: number): number;
}

function digitFor({ kind }: FactReader, index: number, batches: Batch[]): Digit {
  const given = batches.map(({ landings }) => landings.map(({ readings }) => readings[index]));
  if (kind === 'sum') {
    const lows = given.map((readings) => Math.min(...readings.map((reading) => reading ?? 0)));
    const highs = given.map((readings) => Math.max(...readings.map((reading) => reading ?? 0)));
    const ofAll = (each: number[]): number =>
      batches.reduce((sum, { count }, batch) => sum + count * (each[batch] as number), 0);
    const least = ofAll(lows);
    return {
      base: ofAll(highs) - least + 1,
      isSum: true,
      from: (reading = 0, batch) => reading - (lows[batch] as number),
      fact: (digit) => digit + least,
    };
  }
  // The digit is a rank, from 1 for the reading that any other outranks. At 0, no die has given one.
  const readings = [...new Set(given.flat())].filter((reading) => reading !== undefined);
  readings.sort((a, b) => (kind === 'highest' ? a - b : b - a));
  return {
    base: readings.length + 1,
    isSum: false,
    from: (reading) => readings.indexOf(reading as number) + 1,
    fact: (digit) => readings[digit - 1] ?? 0,
  };
}

/** The combination after one more die, which brings `shares`. */
function withDie(combination: number, shares: number[], digits: Digit[]): number {
  let [rest, place, result] = [combination, 1, 0];
  for (let index = 0; index < digits.length; index++) {
    const { base, isSum } = digits[index] as Digit;
    const [digit, share] = [rest % base, shares[index] as number];
    result += place * (isSum ? digit + share : Math.max(digit, share));
    rest = (rest - digit) / base;
    place *= base;
  }
  return result;
}

function* combinationsOf(spec: Spec, batches: Batch[], digits: Digit[]): Work<Map<number, number>> {
  if (!Number.isSafeInteger(digits.reduce((all, { base }) => all * base, 1))) refuseOdds(spec);
  let combinations = new Map([[0, 1]]);
  let [steps, passed] = [0, 0];
  for (const [batch, { count, landings }] of batches.entries()) {
    const choices = landings.map(({ readings, chance }) => ({
      shares: digits.map((digit, index) => digit.from(readings[index], batch)),
      chance,
    }));
    for (let die = 0; die < count; die++) {
      steps += combinations.size * choices.length;
      if (steps > MOST_STEPS) refuseOdds(spec);
      const next = new Map<number, number>();
      for (const [combination, before] of combinations) {
        for (const { shares, chance } of choices) {
          const after = withDie(combination, shares, digits);
          next.set(after, (next.get(after) ?? 0) + before * chance);
        }
        if (next.size > MOST_COMBINATIONS) refuseOdds(spec);
        if (++passed % COMBINATIONS_BETWEEN_PAUSES === 0) yield;
      }
      combinations = next;
    }
  }
  return combinations;
}

/** The odds from the facts in `followed`. If the rule reads another, it joins them, and this gives nothing. */
function* attempt(spec: Spec, followed: Set<FactReader>, all: FactReader[]): Work<GameChances | undefined> {
  const readers = [...followed];
  const batches = spec.pools.filter(({ count }) => count > 0).map((pool) => batchOf(pool, readers));
  const digits = readers.map((reader, index) => digitFor(reader, index, batches));
  const roll: Record<string, unknown> = { ...spec.values };
  for (const reader of all.filter((one) => !followed.has(one))) {
    const get = (): never => {
      followed.add(reader);
      throw new RangeError(`'${reader.name}' is not known yet.`);
    };
    Object.defineProperty(roll, reader.name, { get, enumerable: true });
  }

  const judge = judgeFor(spec);
  const totals = new Map<number, number>();
  const verdicts = Object.fromEntries(Object.keys(spec.game.verdicts).map((verdict) => [verdict, 0]));
  let [min, max, passed] = [Infinity, -Infinity, 0];
  for (const [combination, chance] of yield* combinationsOf(spec, batches, digits)) {
    let rest = combination;
    for (const [index, digit] of digits.entries()) {
      roll[(readers[index] as FactReader).name] = digit.fact(rest % digit.base);
      rest = Math.floor(rest / digit.base);
    }
    try {
      const { total, verdict } = judge(roll);
      totals.set(total, (totals.get(total) ?? 0) + chance);
      if (verdict !== undefined) (verdicts[verdict] as number) += chance;
      [min, max] = [Math.min(min, total), Math.max(max, total)];
    } catch (error) {
      if (followed.size === readers.length) throw error;
    }
    if (followed.size > readers.length) return undefined;
    if (++passed % COMBINATIONS_BETWEEN_PAUSES === 0) yield;
  }
  // A game's own total may go either way when a die explodes.
  const isOpen = (end: number, way: number): boolean =>
    (totals.get(end) as number) < SURE_END &&
    spec.pools.some(
      ({ explodes, count, sign }) => explodes && count > 0 && (sign === way || spec.game.total),
    );
  return { totals, verdicts, min: isOpen(min, -1) ? -Infinity : min, max: isOpen(max, 1) ? Infinity : max };
}

export function* chancesOf(spec: Spec): Work<GameChances> {
  if (spec.pools.some(({ kind }) => sideCount(kind) > MOST_SIDES)) refuseOdds(spec);
  const all = factReadersOf(spec);
  const followed = new Set<FactReader>();
  for (;;) {
    const chances = yield* attempt(spec, followed, all);
    if (chances) return chances;
  }
}
