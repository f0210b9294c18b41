// Changes to a finished roll: some dice thrown again, or more added.

import { readTree } from '../parse/text.js';
import { formatTree } from '../print/format.js';
import { cryptoRng } from '../random/crypto.js';
import { DiceError } from '../syntax/errors.js';
import type { Afterwards, Changeable } from './game-roll.js';
import { checkIndexes, refuseChange } from './history.js';
import { historyOf, namedDiceFor } from './replay.js';
import { copyOf, type Json, type RollResult } from './result.js';
import type { Options } from './roll.js';
import { throwing, type Thrower } from './run.js';

/** What is to be done to a result. */
export type ChangeOrder = { reroll: readonly number[] } | { extend: string };

function changeableOf(result: RollResult, options: Options): Changeable {
  let history: Changeable | undefined;
  try {
    history = historyOf(result, options);
  } catch (error) {
    // The caller can mend a limit or the games. Anything else means that this is no result of the engine's.
    if (error instanceof DiceError && (error.code === 'limit' || error.reason === 'option.games'))
      throw error;
  }
  if (history) return history;
  const name = (result as RollResult | null)?.game?.name;
  if (name && !options.games?.some((game) => game.name === name)) refuseChange('option.game', { name });
  refuseChange('faces.mismatch');
}

/** The text that a change records. Whoever verifies it will not have the variables. */
function withoutVariables(text: string, { vars, limits, namedDice }: Options): string {
  const tree = readTree(text, { vars, limits, namedDice });
  return /[@＠]/.test(text) ? formatTree(tree).replace(/^\(([-+\d]+)\)$/, '$1') : text;
}

/** A log takes two results with one `rollId` for a repeat. */
function withoutRollId(meta: Json | undefined): Json | undefined {
  if (typeof meta !== 'object' || !meta || Array.isArray(meta)) return meta;
  return Object.fromEntries(Object.entries(meta).filter(([key]) => key !== 'rollId'));
}

/** Makes a change with faces from `thrower`. */
export function applyChange(
  result: RollResult,
  order: ChangeOrder,
  thrower: Thrower,
  options: Options,
): RollResult {
  const history = changeableOf(result, options);
  history.thrower = thrower;
  if ('reroll' in order) {
    // A game that allows no reroll says so here, which is of more use than a word about the indexes.
    if (history.afterwards) checkIndexes(result, order.reroll);
    history.reroll(order.reroll);
  } else {
    const text: unknown = order.extend;
    const namedDice = namedDiceFor(result, options);
    history.extend(
      withoutVariables(typeof text === 'number' ? `${text}` : order.extend, { ...options, namedDice }),
    );
  }
  const {
    title = result.title,
    by = result.by,
    look = result.look,
    meta = withoutRollId(result.meta),
  } = options;
  // JSON leaves out what is undefined, and shares nothing with the old result.
  return copyOf({ ...result, ...history.result, id: undefined, title, by, look, meta });
}

/** The indexes that `reroll` would take for a result. */
export function rerollableIn(result: RollResult, options: Options): number[] {
  try {
    return changeableOf(result, options).rerollable;
  } catch {
    return [];
  }
}

/** The reroll that its game allows a result now, if any. It needs that game in `games`, and never throws. */
export function afterwards(result: RollResult, options: Options = {}): Afterwards | undefined {
  try {
    return result.game && changeableOf(result, options).afterwards;
  } catch {
    return undefined;
  }
}

/** The result as if some of its dice had landed otherwise, and all others as they did. `indexes` are into `dice`. */
export function reroll(result: RollResult, indexes: readonly number[], options: Options = {}): RollResult {
  return applyChange(result, { reroll: indexes }, throwing(options.rng ?? cryptoRng), options);
}

/** The result with dice or a number added, such as `'1d6'`, to the expression that `adjust` would choose. */
export function extend(result: RollResult, text: string | number, options: Options = {}): RollResult {
  return applyChange(result, { extend: text as string }, throwing(options.rng ?? cryptoRng), options);
}
