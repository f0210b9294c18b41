import type { RollResult } from '../../src/roll/result.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { ChangeOrder } from '../../src/roll/change.js';
import type { Draw } from '../../src/tables/roll.js';
import { refuseTable } from '../../src/tables/table.js';
import type { ChangeOptions } from '../core/roller.js';
import { decideResult, decideRow, specOf, type Decided, type DecideOptions } from './decide.js';
import { fillLinks } from './links.js';
import type { TableState } from './state.js';
import type { Trail } from './link-chain.js';

export interface Order {
  spec?: string;
  options?: ChangeOptions;
  /** What to do to the roll behind the drawn row, in place of a new roll. */
  change?: ChangeOrder;
  /** A result from elsewhere. */
  shown?: { result: RollResult };
  /** Set when another table's row led here. That table then speaks for both. */
  trail?: Trail;
}

/** Takes a roll through `dice-throw` and `dice-roll`. Gives what was decided, and what was put on show. */
export function reveal(
  state: TableState,
  { spec, shown, change, options: given }: Order,
  options: DecideOptions,
): Promise<[Decided, Draw]> {
  const { host, roller, pile } = state;
  if (state.reader.error) throw state.reader.error;
  const reading = state.reader.reading ?? refuseTable('table.empty');
  const hasRows = (): boolean => pile.taken.size < reading.table.rows.length;
  const pick = (result: RollResult): Decided => {
    const without = host.deck && hasRows() ? pile.taken : undefined;
    const picked = decideRow(host, reading, result, { ...options, without });
    if (host.deck) pile.take(picked.row);
    return picked;
  };
  if (host.deck && !shown && !hasRows()) refuseTable('table.exhausted');

  const response = given?.response;
  const text = spec ?? (response ? '' : specOf(host, reading.table));
  if (text instanceof DiceError && !shown) throw text;
  const without = host.deck ? pile.taken : undefined;
  let decided =
    shown || response || change || host.remote || host.manual
      ? undefined
      : pick(decideResult(host, reading.table, spec, { ...options, without }));
  let onShow: Draw;
  const view = {
    fail: (error: DiceError) => state.showFailure(error),
    reveal: (result: RollResult): void => {
      decided ??= pick(result);
      onShow = { ...decided, text: fillLinks(decided.text, decided.links) };
      pile.spend(decided.row);
      state.failure = undefined;
      // The table may have been replaced while the dice were in the air.
      if (pile === state.pile) state.current = onShow;
      host.renderNow();
    },
  };
  const revealed = shown
    ? roller.show(shown.result, view)
    : decided
      ? roller.reveal(decided.result, options.rng, view)
      : change
        ? roller.change(change, { ...options, response }, () => view)
        : roller.roll(text as string, { ...options, response }, view);
  return revealed.then(() => [decided as Decided, onShow]);
}
