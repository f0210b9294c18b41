// What a host's functions give is only known when they run, so it is checked then.

import type { AnyRoll, Fact, GameDefinition, GameDice, GameDie, Setting, Values } from './definition.js';

const isWhole = Number.isSafeInteger;
const isFigure = (value: unknown): boolean =>
  value === undefined || typeof value === 'boolean' || Number.isFinite(value);

export const isKeepSetting = (value: unknown): boolean =>
  value === undefined || value === 'highest' || value === 'lowest';

function mapValues<Value>(
  all: Record<string, Value> = {},
  change: (value: Value, key: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(all).map(([key, value]) => [key, change(value, key)]));
}

/** The same definition, whose functions throw a `RangeError` where they would give something unfit. */
export function guarded(game: GameDefinition): GameDefinition {
  const guard =
    <Given extends unknown[], Value>(
      action: (...given: Given) => Value,
      isFit: (value: Value) => boolean,
      what: string,
    ) =>
    (...given: Given): Value => {
      const value = action(...given);
      if (isFit(value)) return value;
      throw new RangeError(`The game '${game.name}' needs ${what}, not ${String(value)}.`);
    };

  const setting = <Value>(
    given: Setting<Value, Values>,
    isFit: (value: Value) => boolean,
    what: string,
  ): ((inputs: Values) => Value) =>
    guard(typeof given === 'function' ? (given as (inputs: Values) => Value) : () => given, isFit, what);

  const guardDice = (dice: GameDice, index: number): GameDice => {
    const { count = 1, sides, explodes, keep } = dice;
    // A die of one side would explode for ever.
    const isSides = (value: number | 'F'): boolean =>
      value === 'F' ? !explodes : isWhole(value) && value >= (explodes ? 2 : 1);
    return {
      ...dice,
      count: setting(count, isWhole, `a whole number as the count of dice[${index}]`),
      sides: sides && setting(sides, isSides, `sides that can be thrown for dice[${index}]`),
      keep: keep && setting(keep, isKeepSetting, `'highest' or 'lowest' as the keep of dice[${index}]`),
    };
  };

  const guardFact = (fact: Fact, key: string): Fact => {
    if ('count' in fact) return fact;
    const isReading = (value: unknown): boolean => value === undefined || isWhole(value);
    return mapValues<(die: GameDie, inputs: Values) => unknown>(fact, (read) =>
      guard(read, isReading, `a whole number or nothing from each die for the fact '${key}'`),
    ) as Fact;
  };

  /** A result has one kind of die for each entry of `dice`, whatever became of the roll. */
  const guardInputs =
    <Changed>(inputs: (roll: AnyRoll) => Changed) =>
    (roll: AnyRoll): Changed => {
      const changed = inputs(roll);
      const index = (game.dice as readonly GameDice[]).findIndex(
        ({ sides }) => typeof sides === 'function' && sides(roll) !== sides({ ...roll, ...changed }),
      );
      if (index < 0) return changed;
      throw new RangeError(`The game '${game.name}' cannot change the sides of dice[${index}] afterwards.`);
    };

  const { afterwards } = game;
  const isVerdict = (key: string | undefined): boolean =>
    key === undefined || Object.hasOwn(game.verdicts, key);
  return {
    ...game,
    dice: (game.dice as readonly GameDice[]).map(guardDice),
    facts: mapValues(game.facts as Record<string, Fact>, guardFact),
    total: game.total && guard(game.total, isWhole, 'a whole number as its total'),
    verdict: guard<[AnyRoll], string | undefined>(game.verdict, isVerdict, 'one of its verdicts, or nothing'),
    figures: mapValues(game.figures, (figure, key) => ({
      ...figure,
      value: guard(figure.value, isFigure, `a number, true, false or nothing for the figure '${key}'`),
    })),
    afterwards: afterwards?.inputs ? { ...afterwards, inputs: guardInputs(afterwards.inputs) } : afterwards,
  };
}
