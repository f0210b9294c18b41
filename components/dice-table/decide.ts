// What a roll on a table gives, before any of it is shown.

import type { RollResult } from '../../src/roll/result.js';
import { roll, type Options } from '../../src/roll/roll.js';
import { DiceError } from '../../src/syntax/errors.js';
import { cryptoRng } from '../../src/random/crypto.js';
import { checkedLuck, withLuck } from '../../src/random/luck.js';
import { drawFor, notationFor, rollTable, type Draw } from '../../src/tables/roll.js';
import type { Row, Table } from '../../src/tables/table.js';
import { attempt } from '../core/errors.js';
import { readingOptions } from '../core/roller.js';
import type { LoadedTable, TableHost } from './host.js';
import { findLinks, type Link } from './links.js';
import { tableError } from './words.js';

/** A draw whose text has a placeholder for each of its links. */
export interface DecidedDraw extends Draw {
  links: Link[];
  /** Why the dice in its text could not be rolled. */
  failure?: DiceError;
}

export interface DecideOptions extends Options {
  without?: ReadonlySet<Row>;
}

/** The table's die with the element's modifier, or what is wrong with the element's settings. */
export function specOf(host: TableHost, table: Table): string | DiceError {
  try {
    checkedLuck(host.luck || 'normal');
    return notationFor(table, Number(host.modifier ?? 0));
  } catch (error) {
    return tableError('table.setting', { cause: (error as Error).message }, error);
  }
}

/** Rolls the table's own die, or another spec in its place. */
export function decideResult(
  host: TableHost,
  table: Table,
  spec: string | undefined,
  options: DecideOptions,
): RollResult {
  const own = specOf(host, table);
  if (own instanceof DiceError) throw own;
  const luck = host.luck || 'normal';
  if ((spec ?? own) === own && !options.advantage)
    return rollTable(table, { ...options, luck, modifier: Number(host.modifier ?? 0), rollText: false })
      .result;
  const rng = withLuck(options.rng ?? cryptoRng, luck);
  return roll(spec ?? own, { ...readingOptions(host), ...options, rng });
}

/** Finds the row for a result, and rolls the dice in its text. */
export function decideRow(
  host: TableHost,
  { table, rowElements }: LoadedTable,
  result: RollResult,
  { rng, without }: DecideOptions,
): DecidedDraw {
  const { row } = drawFor(table, result, { without, rollText: false });
  // The links are taken out first, since an id such as #loot-d6 holds no dice.
  const [text, links] = findLinks(host, row.text, rowElements?.[table.rows.indexOf(row)]);
  const alone = { ...table, rows: [{ ...row, text }] };
  const draw = attempt(() => drawFor(alone, result, { rng, rollText: !host.plainText }));
  return draw instanceof DiceError
    ? { row, text, result, inner: [], links, failure: draw }
    : { ...draw, row, links };
}
