import { scan, type FoundRoll } from '../../src/scan/scan.js';
import { namedDice } from '../core/page-dice.js';
import type { Segment } from './runs.js';

export interface Roll {
  text: string;
  notation: string;
  /** The punctuation on either side. A line may break beside any button, and would strand it. */
  before: string;
  after: string;
}

export type Piece = string | Roll;

/** Scans a run with its white space collapsed, as it is shown. The places are those in the source. */
function rollsIn(run: Segment[]): FoundRoll[] {
  const spaced = run
    .map(({ text, keepsLineBreaks }) => text.replace(keepsLineBreaks ? /[^\S\n]/g : /\s/g, ' '))
    .join('');
  const places: number[] = [];
  for (let at = 0; at < spaced.length; at++) {
    if (spaced[at] !== ' ' || spaced[at - 1] !== ' ') places.push(at);
  }
  return scan(spaced.replace(/ +/g, ' '), { namedDice }).map((roll) => ({
    ...roll,
    start: places[roll.start] as number,
    end: (places[roll.end - 1] as number) + 1,
  }));
}

/** What to show in place of each text node that a roll touches. A roll stands whole where it starts. */
export function toPieces(run: Segment[]): [Segment, Piece[]][] {
  const source = run.map(({ text }) => text).join('');
  // An `x` for each character that may not be in a button.
  const locks = run.map(({ text, locked }) => (locked ? 'x' : ' ').repeat(text.length)).join('');
  const rolls = rollsIn(run).filter(({ start, end }) => !locks.slice(start, end).includes('x'));
  const replaced: [Segment, Piece[]][] = [];
  let start = 0;
  // How far the source has been given out. A roll may reach into later segments.
  let shown = 0;

  for (const segment of run) {
    const end = start + segment.text.length;
    const pieces: Piece[] = [];
    while (rolls[0] && rolls[0].start < end) {
      const roll = rolls.shift() as FoundRoll;
      const lead = source.slice(shown, roll.start);
      const before = lead.endsWith('(') ? '(' : '';
      const after = /^[).,:;]*/.exec(source.slice(roll.end, end))?.[0] ?? '';
      const text = source.slice(roll.start, roll.end);
      pieces.push(before ? lead.slice(0, -1) : lead, { text, notation: roll.notation, before, after });
      shown = roll.end + after.length;
    }
    if (shown > start && segment.text) replaced.push([segment, [...pieces, source.slice(shown, end)]]);
    shown = Math.max(shown, end);
    start = end;
  }
  return replaced;
}
