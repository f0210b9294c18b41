import type { Rng } from '../random/rng.js';
import { isKeep, keptOf, traitsOf, type Modifier } from '../syntax/modifiers.js';
import type { Term, Tree } from '../syntax/tree.js';
import { constantOf, retriesTotal } from '../syntax/walk.js';

type Total = (rng: Rng) => number;

function sumOf(count: number, sides: number): Total {
  return (rng) => {
    let sum = 0;
    for (let die = 0; die < count; die++) sum += rng.roll(1, sides);
    return sum;
  };
}

/** All the dice but the lowest (`order` 1) or the highest (-1), which needs no sorting. */
function allButOne(count: number, sides: number, order: 1 | -1): Total {
  return (rng) => {
    let sum = 0;
    let worst = Infinity;
    for (let die = 0; die < count; die++) {
      const face = rng.roll(1, sides);
      sum += face;
      if (order * face < worst) worst = order * face;
    }
    return sum - order * worst;
  };
}

function keptSum(count: number, sides: number, modifier: Modifier): Total {
  const kept = keptOf(count, modifier);
  const { highFirst } = traitsOf(modifier);
  if (kept === count - 1) return allButOne(count, sides, highFirst ? 1 : -1);
  const faces = new Float64Array(count);
  const first = highFirst ? count - kept : 0;
  return (rng) => {
    for (let die = 0; die < count; die++) faces[die] = rng.roll(1, sides);
    faces.sort();
    let sum = 0;
    for (let rank = first; rank < first + kept; rank++) sum += faces[rank] as number;
    return sum;
  };
}

function diceTotal({ sign, node }: Term): Total | undefined {
  if (node.type !== 'dice') return undefined;
  const [count, sides] = [constantOf(node.count), constantOf(node.sides)];
  const [modifier, ...more] = node.modifiers;
  if (count === undefined || sides === undefined || more.length > 0) return undefined;
  if (modifier && !isKeep(modifier)) return undefined;
  const total = modifier ? keptSum(count, sides, modifier) : sumOf(count, sides);
  return sign > 0 ? total : (rng) => -total(rng);
}

/** Totals the commonest rolls, sums of numbers and dice with at most one keep, without recording a die. */
export function fastTotal({ expressions, retries }: Tree): Total | undefined {
  if (retries.length > 0) return undefined;
  let flat = 0;
  const totals: Total[] = [];
  for (const { terms, repeat } of expressions) {
    const once: Total[] = [];
    for (const term of terms) {
      if (retriesTotal(term)) return undefined;
      if (term.node.type === 'number') {
        flat += term.node.value * repeat;
        // Added out of order, numbers this large could lose digits.
        if (Math.abs(flat) > 2 ** 50) return undefined;
        continue;
      }
      const total = diceTotal(term);
      if (!total) return undefined;
      once.push(total);
    }
    for (let copy = 0; copy < repeat; copy++) totals.push(...once);
  }
  const [only] = totals;
  if (only && totals.length === 1) return (rng) => flat + only(rng);
  return (rng) => totals.reduce((sum, total) => sum + total(rng), flat);
}
