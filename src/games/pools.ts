// The dice that a game throws for some inputs.

import { FATE, symbolDieOf, symbolKind, valueOfFace, type DieKind } from '../syntax/die-kind.js';
import type { Span } from '../syntax/errors.js';
import type { EngineTools, Limits } from '../syntax/options.js';
import type { GameDefinition, GameDice, GameDie, Setting, Values } from './definition.js';
import { refuseGame } from './inputs.js';

/** As many as a tray shows, and few enough for exact odds. */
const MOST_DICE = 100;

/** One entry of a game's `dice`, with its settings worked out. */
export interface Pool {
  label: string | undefined;
  kind: DieKind;
  count: number;
  explodes: boolean;
  keep: 'highest' | 'lowest' | undefined;
  sign: 1 | -1;
}

/** What stays the same for a text, whatever becomes of its inputs. */
export interface Context {
  game: GameDefinition;
  /** All of the text, for errors. */
  span: Span;
  limits: Limits;
  tools: EngineTools;
}

/** A game with its inputs. */
export interface Spec extends Context {
  values: Values;
  /** One for each entry of the game's `dice`, even if it has none to throw. */
  pools: Pool[];
}

function settingFor<Value>(setting: Setting<Value, Values>, values: Values): Value {
  return typeof setting === 'function' ? (setting as (inputs: Values) => Value)(values) : setting;
}

function poolOf(dice: GameDice, values: Values, { span, limits, tools }: Context): Pool {
  const { label, faces, color, explodes = false } = dice;
  const count = settingFor(dice.count ?? 1, values);
  const sides = settingFor(dice.sides, values);
  if (Number(sides) > limits.sides) tools.refuse('limit.sides', span, { limit: limits.sides });
  const name = label as string;
  const kind = faces && symbolKind(name, tools.symbolDieFrom(name, { faces, color }, span));
  return {
    label,
    kind: kind ?? (sides === 'F' ? FATE : (sides as number)),
    count: Math.max(count, 0),
    explodes,
    keep: count > 1 ? settingFor(dice.keep, values) : undefined,
    sign: settingFor(dice.subtract, values) ? -1 : 1,
  };
}

export function checkThrows(count: number, { limits, span, tools }: Context): void {
  if (count > limits.dice) tools.refuse('limit.dice', span, { limit: limits.dice });
}

export function specOf(context: Context, values: Values): Spec {
  const { game, span } = context;
  const pools = (game.dice as readonly GameDice[]).map((dice) => poolOf(dice, values, context));
  const count = pools.reduce((sum, pool) => sum + pool.count, 0);
  if (count === 0) refuseGame(game, 'impossible.game-empty', {}, span);
  if (count > MOST_DICE) refuseGame(game, 'limit.game-pool', { limit: MOST_DICE }, span);
  checkThrows(count, context);
  return { ...context, values, pools };
}

/** A die of a pool as rules see it. `extra` is what its explosions add. */
export function gameDie({ label, kind }: Pool, face: number, extra = 0): GameDie {
  const symbols = symbolDieOf(kind)?.faces[face - 1]?.symbols ?? [];
  return { label, face, value: valueOfFace(kind, face) + extra, symbols };
}
