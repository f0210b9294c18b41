// Checks that the rows of a table cover each total once.

import { quote, refuseLine, refuseTable, type Entry } from './table.js';

export interface TableDie {
  notation: string;
  min: number;
  max: number;
  /** Whether a modifier is expected, so that the rows may start above the die, and matter beyond it. */
  isModified: boolean;
  /** The first total from this one on that can be rolled. */
  nextTotal(from: number): number;
}

export const formatRange = (from: number, to: number): string => (to > from ? `${from}–${to}` : `${from}`);

/** What a spreadsheet stores for a date of about this century. */
const isDateSerial = ({ min, max }: Entry): boolean => min === max && min > 36_000 && min < 60_000;

/** Rows are numbered by their ranges too, so a message quotes each row besides giving its place. */
function neighbours(before?: Entry, after?: Entry): Record<string, string | number> {
  const quoted = (entry?: Entry): string => (entry ? quote(...entry.keys, entry.text) : '');
  return {
    before: before?.line.row ?? 0,
    after: after?.line.row ?? 0,
    beforeQuote: quoted(before),
    afterQuote: quoted(after),
  };
}

/** Refuses a gap or an overlap among the totals that can be rolled. The entries are sorted. */
export function checkCoverage(entries: Entry[], die: TableDie): void {
  const { notation, isModified } = die;
  const top = isModified ? Infinity : die.max;
  let previous: Entry | undefined;
  const refuseGap = (from: number, to: number, next?: Entry): never => {
    const date = entries.length < 1000 && entries.find(isDateSerial);
    if (date && from < 100) refuseLine('table.date', date.line, String(date.min));
    const params = { notation, totals: formatRange(from, to), ...neighbours(previous, next) };
    if (!previous) refuseTable('table.gap-start', params);
    return refuseTable(next ? 'table.gap' : 'table.gap-end', params);
  };
  for (const entry of entries) {
    const first = die.nextTotal(entry.min);
    const needed = die.nextTotal((previous?.max ?? -Infinity) + 1);
    if (needed < entry.min && needed <= top && (previous || !isModified))
      refuseGap(needed, Math.min(entry.min - 1, top), entry);
    const sharedEnd = Math.min(previous?.max ?? -Infinity, entry.max, top);
    if (first <= sharedEnd)
      refuseTable('table.overlap', { totals: formatRange(first, sharedEnd), ...neighbours(previous, entry) });
    if (!previous || entry.max > previous.max) previous = entry;
  }
  const needed = die.nextTotal((previous?.max ?? -Infinity) + 1);
  if (needed <= die.max) refuseGap(needed, die.max);
}
