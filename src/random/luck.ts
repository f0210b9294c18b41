import { checkedRng, oneOf } from './arguments.js';
import type { Rng } from './rng.js';

const STEPS = ['very-unlucky', 'unlucky', 'normal', 'lucky', 'very-lucky'] as const;
const LUCKS = [...STEPS, 'mediocre', 'uncommon'] as const;

export type Luck = (typeof LUCKS)[number];

export const checkedLuck = (luck: unknown, name = 'luck'): Luck => oneOf(name, luck, LUCKS);

const stepOf = (luck: Luck): number =>
  luck === 'mediocre' || luck === 'uncommon' ? 0 : STEPS.indexOf(luck) - 2;

/** The luck of one who rolls against another. */
export function combineLuck(roller: Luck, against: Luck): Luck {
  const both = [checkedLuck(roller, 'roller'), checkedLuck(against, 'against')];
  const step = Math.max(-2, Math.min(2, stepOf(roller) - stepOf(against)));
  if (step !== 0) return STEPS[step + 2] as Luck;
  const [mediocre, uncommon] = [both.includes('mediocre'), both.includes('uncommon')];
  if (mediocre === uncommon) return 'normal';
  return mediocre ? 'mediocre' : 'uncommon';
}

/** Draws as often as the luck asks, and keeps the one that it favours. `worthOf` lies from `low` to `high`. */
export function drawWithLuck(
  luck: Luck,
  draw: () => number,
  low: number,
  high: number,
  worthOf = (drawn: number): number => drawn,
): number {
  const step = stepOf(checkedLuck(luck));
  const appeal = (drawn: number): number => {
    const worth = worthOf(drawn);
    if (step !== 0) return Math.sign(step) * worth;
    const offCentre = Math.abs(worth - low - (high - worth));
    return luck === 'uncommon' ? offCentre : -offCentre;
  };
  let kept = draw();
  for (let more = luck === 'normal' ? 0 : Math.abs(step) || 1; more > 0; more--) {
    const other = draw();
    if (appeal(other) > appeal(kept)) kept = other;
  }
  return kept;
}

/** An `Rng` whose every throw has that luck. */
export function withLuck(rng: Rng, luck: Luck): Rng {
  checkedRng(rng);
  checkedLuck(luck);
  return { roll: (low, high) => drawWithLuck(luck, () => rng.roll(low, high), low, high) };
}
