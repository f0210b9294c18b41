import { DiceError } from '../../src/engine.js';
import { buttonGridWords } from './words.js';

export type Sides = number | 'F';

export const STANDARD_DICE = '4 6 8 10 12 20 100';

/** Reads a list such as `2 d6, 20 F %`. What is not a die is reported and left out. */
export function readDice(list: string, failed: (error: DiceError) => void): Sides[] {
  const dice = new Set<Sides>();
  for (const text of list.match(/[^\s,;]+/g) ?? []) {
    const name = /^d?([1-9]\d*|f|%)$/i.exec(text)?.[1];
    if (name) dice.add(name === '%' ? 100 : Number(name) || 'F');
    else failed(new DiceError('option.dice', buttonGridWords['option.dice'], { text }));
  }
  return [...dice];
}

/** Writes counted dice and a modifier, as in `2d6+1d8-1`. */
export function writeSpec(counts: ReadonlyMap<Sides, number>, modifier: number): string {
  const dice = [...counts].map(([sides, count]) => `${count}d${sides}`).join('+');
  return modifier ? dice + (modifier > 0 ? '+' : '') + modifier : dice;
}
