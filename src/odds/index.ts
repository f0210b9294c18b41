import { treeBounds } from '../bounds/close.js';
import { gameRollFor, type GameRoll } from '../roll/game-roll.js';
import { programFor, type Program } from '../roll/program.js';
import { runAtOnce, runSliced, type Signal, type Work } from '../roll/slices.js';
import { symbolDieOf } from '../syntax/die-kind.js';
import type { ReadOptions } from '../syntax/options.js';
import { TooLarge } from './budget.js';
import { Tally } from './chances.js';
import { distributionOf, type Distribution } from './distribution.js';
import { estimatedOdds } from './estimate.js';
import { exactOdds } from './exact.js';
import { symbolOdds, symbolsIn } from './symbol-odds.js';

export type { Distribution };

export interface OddsOptions extends ReadOptions {
  /** An `AbortSignal`. It stops `oddsAsync`, which then rejects with its reason. */
  signal?: Signal;
}

/** The odds of a roll's total, and the way to those of its symbols. */
export interface Odds extends Distribution {
  /** The symbols on its dice. */
  readonly symbols: string[];
  /** The odds of how many of a symbol the kept dice show. It works them out when it is called. */
  readonly symbol: (symbol: string) => Distribution;
  /** For a game's text: the chance of each verdict, from best to worst. */
  readonly verdicts?: Record<string, number>;
}

function* totalOdds(program: Program): Work<Distribution> {
  const bounds = treeBounds(program.tree);
  yield;
  try {
    return yield* distributionOf(yield* exactOdds(program), true, bounds);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return yield* distributionOf(yield* estimatedOdds(program), false, bounds);
  }
}

/** A game works out its own chances. This gives them the members of any odds. */
function* gameOdds(game: GameRoll): Work<Distribution & Pick<Odds, 'verdicts'>> {
  const { totals, verdicts, min, max } = yield* game.chances();
  const tally = new Tally();
  for (const [total, chance] of totals) tally.add(total, chance);
  return { ...(yield* distributionOf(tally.finish(), true, { min, max })), verdicts };
}

/** A game's dice with symbols, as an ordinary roll. No rule keeps or explodes those, so their symbols have its odds. */
function symbolDiceOf({ dice }: GameRoll, { limits }: ReadOptions): Program {
  const named = dice.flatMap(({ kind }) => symbolDieOf(kind) ?? []);
  const kinds = [...new Set(named)];
  const text = kinds
    .map((kind, index) => `${named.filter((die) => die === kind).length}d{kind${index}}`)
    .join('+');
  const namedDice = Object.fromEntries(kinds.map((kind, index) => [`kind${index}`, kind]));
  return programFor(text || '0', { limits, namedDice });
}

function* oddsWork(text: string, options: ReadOptions): Work<Odds> {
  const game = gameRollFor(text, options);
  const program = game ? symbolDiceOf(game, options) : programFor(text, options);
  return {
    ...(yield* game ? gameOdds(game) : totalOdds(program)),
    symbols: symbolsIn(program),
    symbol: (symbol) => runAtOnce(symbolOdds(program, symbol)),
  };
}

/** The odds of a text's total: exact where a fixed amount of work allows, and otherwise estimated. */
export function odds(text: string, options: OddsOptions = {}): Odds {
  return runAtOnce(oddsWork(text, options));
}

/** The same as `odds`, in slices of about 8 ms that leave the page responsive. */
export function oddsAsync(text: string, options: OddsOptions = {}): Promise<Odds> {
  return runSliced(oddsWork(text, options), options.signal);
}
