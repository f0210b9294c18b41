import type { Mode } from './host.js';
import type { Span } from './extent.js';
import type { Series } from './series.js';

export const modes: readonly Mode[] = ['exactly', 'at-least', 'at-most'];

/** The totals that succeed. */
export interface Goal extends Span {
  mode: Mode;
  total: number;
}

/** The totals that a bar over `span` counts. */
export function counted({ low, high }: Span, mode: Mode): Span {
  return { low: mode === 'at-most' ? -Infinity : low, high: mode === 'at-least' ? Infinity : high };
}

/** The chance of a total in the span. It is 0 only if that cannot happen, and 1 only if it must. */
export function chanceOf({ odds, extent: { known } }: Series, { low, high }: Span): number {
  if (high < odds.min || low > odds.max) return 0;
  if (low <= odds.min && high >= odds.max) return 1;
  // Subtracting within the nearer tail keeps small chances from cancelling out.
  const chance =
    low > odds.median
      ? odds.atLeast(low) - (high < odds.max ? odds.atLeast(high + 1) : 0)
      : (high < odds.max ? odds.atMost(high) : 1) - (low > odds.min ? odds.atMost(low - 1) : 0);
  // Between known totals an exact 0 is real. Elsewhere it may be a chance too small to have been kept.
  const isGap = chance <= 0 && odds.exact && low > known.low && high < known.high;
  return isGap ? 0 : Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}

function goal(mode: Mode, total: number): Goal {
  return { mode, total, ...counted({ low: total, high: total }, mode) };
}

/** The least whole total that meets a target. */
const leastOf = (target: unknown): number => Math.ceil(Number.parseFloat(String(target)));

/** Whether a target is given, but is no number. */
export function isBadTarget(target: unknown): boolean {
  return (target ?? '') !== '' && !Number.isFinite(leastOf(target));
}

/** What counts as a success: the `target`, or else the check in the spec. */
export function goalOf(target: unknown, { check }: Series): Goal | undefined {
  const least = leastOf(target);
  if (Number.isFinite(least)) return goal('at-least', least);
  if (!check) return undefined;
  const { operator, value } = check;
  if (operator === '=') return goal('exactly', value);
  const strict = operator.length === 1 ? 1 : 0;
  return operator[0] === '>' ? goal('at-least', value + strict) : goal('at-most', value - strict);
}
