import type { Distribution } from '../../src/odds/index.js';

/** Both ends are included, and either may be infinite. */
export interface Span {
  low: number;
  high: number;
}

/** Where a roll's totals lie. Its own span is the part worth drawing. */
export interface Extent extends Span {
  /** The totals whose chances are known. Exploding and estimated rolls can fall outside. */
  known: Span;
  /** Where at least four rolls in five fall. */
  usual: Span;
  /** Any two totals differ by a multiple of this: 1000 for `1d6*1000`. It is 0 if there is only one. */
  step: number;
}

/** A roll with no more totals than this is drawn whole. */
const FEW_TOTALS = 45;
const THIN_TAIL = 0.0005;

export function gcd(a: number, b: number): number {
  return b ? gcd(b, a % b) : Math.abs(a);
}

/** What is left when up to `share` of the rolls is cut off each end. */
function middle(entries: [number, number][], share: number): Span {
  const inwards = (index: number, direction: number): number => {
    let cut = entries[index]![1];
    while (entries[index + direction] && cut <= share + 1e-12) {
      index += direction;
      cut += entries[index]![1];
    }
    return entries[index]![0];
  };
  return { low: inwards(0, 1), high: inwards(entries.length - 1, -1) };
}

export function extentOf(odds: Distribution): Extent {
  const entries = odds.entries();
  const known = { low: entries[0]![0], high: entries.at(-1)![0] };
  let step = 0;
  for (let index = 1; index < entries.length && step !== 1; index++) {
    step = gcd(entries[index]![0] - known.low, step);
  }
  const whole = entries.length <= FEW_TOTALS && Number.isFinite(odds.max - odds.min);
  const body = whole ? known : middle(entries, THIN_TAIL);
  // The ends of a d10000 are as rare as a tail, but take no room.
  const slack = (body.high - body.low) / 20;
  return {
    low: body.low - known.low > slack ? body.low : known.low,
    high: known.high - body.high > slack ? body.high : known.high,
    known,
    usual: middle(entries, 0.1),
    step,
  };
}
