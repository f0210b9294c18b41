import type { RollResult } from '../../src/roll/result.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { ChangeOrder } from '../../src/roll/change.js';
import type { Draw } from '../../src/tables/roll.js';
import { refuseTable } from '../../src/tables/table.js';
import type { ChangeOptions } from '../core/roller.js';
import { decideResult, decideRow, specOf, type DecidedDraw, type DecideOptions } from './decide.js';
import { fillLinks } from './links.js';
import type { TableState } from './state.js';
import type { LinkChain } from './link-chain.js';

export interface DrawRequest {
  spec?: string;
  options?: ChangeOptions;
  /** What to do to the roll behind the drawn row, in place of a new roll. */
  change?: ChangeOrder;
  /** A result from elsewhere. */
  shown?: { result: RollResult };
  /** Set when another table's row led here. That table then announces the draw, and shows any error. */
  chain?: LinkChain;
}

/** Takes a roll through `dice-throw` and `dice-roll`. Gives what was decided, and what was put on show. */
export function reveal(
  state: TableState,
  { spec, shown, change, options: given }: DrawRequest,
  options: DecideOptions,
): Promise<[DecidedDraw, Draw]> {
  const { host, roller, deck } = state;
  if (state.reader.error) throw state.reader.error;
  const loaded = state.reader.loaded ?? refuseTable('table.empty');
  const hasRows = (): boolean => deck.taken.size < loaded.table.rows.length;
  const pick = (result: RollResult): DecidedDraw => {
    const without = host.deck && hasRows() ? deck.taken : undefined;
    const picked = decideRow(host, loaded, result, { ...options, without });
    if (host.deck) deck.take(picked.row);
    return picked;
  };
  if (host.deck && !shown && !hasRows()) refuseTable('table.exhausted');

  const response = given?.response;
  const text = spec ?? (response ? '' : specOf(host, loaded.table));
  if (text instanceof DiceError && !shown) throw text;
  const without = host.deck ? deck.taken : undefined;
  // Otherwise the result is not known yet, and its row is picked at the reveal.
  const isRolledHere = !(shown || response || change || host.remote || host.manual);
  let decided: DecidedDraw | undefined;
  if (isRolledHere) decided = pick(decideResult(host, loaded.table, spec, { ...options, without }));
  let onShow: Draw;
  const view = {
    fail: (error: DiceError) => state.showFailure(error),
    reveal: (result: RollResult): void => {
      decided ??= pick(result);
      onShow = { ...decided, text: fillLinks(decided.text, decided.links) };
      deck.spend(decided.row);
      state.failure = undefined;
      // The table may have been replaced while the dice were in the air.
      if (deck === state.deck) state.current = onShow;
      host.renderNow();
    },
  };
  const start = (): Promise<RollResult> => {
    if (shown) return roller.show(shown.result, view);
    if (decided) return roller.reveal(decided.result, options.rng, view);
    if (change) return roller.change(change, { ...options, response }, () => view);
    return roller.roll(text as string, { ...options, response }, view);
  };
  return start().then(() => [decided as DecidedDraw, onShow]);
}
