// Decides which of the lines that begin with a number begin an entry.
//
// A wrapped line may begin with one too: "1–4 A chest that holds", "50 GP and a key". So each such line is
// weighed by how it looks, and the best run of ranges that follow on from each other is found. A line outside
// that run is a wrap only if there is evidence for that. Otherwise it stays an entry, and the table is refused.

import { USUAL_SIDES } from './die.js';
import { isSetOff, isSpan, type Item, type Mark } from './list-marks.js';
import { endsSentence, isOpenEnded, startsLower, startsUnit } from './page-text.js';
import { followsOn, nextDigits } from './ranges.js';
import { mostly } from './table.js';

export interface MarkedItem extends Item {
  mark?: Mark;
  /** Whether it is a running head, or a heading that is repeated on each page. */
  isPageText?: boolean;
}

/** A line that begins with a number. */
interface Candidate {
  index: number;
  mark: Mark;
  /** Above 0 it speaks for the start of an entry, and below 0 for a wrap. */
  evidence: number;
  /** The worth of the best run that ends with it, and the line before it in that run. */
  score: number;
  previous?: Candidate;
}

/** What most entries of a text have in common. */
interface Conventions {
  style: Mark['style'] | undefined;
  isBulleted: boolean;
  isCapitalised: boolean;
  endsSentences: boolean;
  wraps: boolean;
}

/** What each line adds to a run, so that one sign of a wrap does not outweigh following on, but two do. */
const FOLLOWS_ON = 4;
/** What it costs a run to go back up the page, as one does to the head of a second column. */
const GOES_BACK = 5;
const SIGN_OF_WRAP = -3;
const SIGN_OF_ENTRY = 2;
/** Not enough, on its own, to leave a line out of the table. */
const HINT_OF_WRAP = -0.5;
/** Of many lines that end on the same total, only so many are tried, which keeps the search linear. */
const MOST_RIVALS = 4;
/** The most lines that stand between two pages, and one more. */
const LONGEST_BREAK = 6;
/** No line is wrapped after fewer characters. */
export const SHORTEST_WRAP = 12;

function conventionsOf(items: MarkedItem[], marked: number[]): Conventions {
  const marks = marked.map((index) => items[index]?.mark as Mark);
  const styles = ['punctuated', 'separated', 'bare', 'alone'] as const;
  return {
    style: styles.find((style) => mostly(marks, (mark) => mark.style === style)),
    isBulleted: mostly(marks, ({ isBulleted }) => isBulleted),
    isCapitalised: !mostly(marks, ({ rest }) => startsLower(rest)) && !startsLower(marks[0]?.rest ?? ''),
    endsSentences: mostly([...marked.slice(1), items.length], (index) =>
      endsSentence(items[index - 1]?.text ?? ''),
    ),
    wraps: items.length - (marked[0] ?? 0) > marked.length,
  };
}

/** The line above another. Across a page break, that is the last line of the page before. */
function lineAbove(items: MarkedItem[], index: number): MarkedItem {
  const [above, item] = items.slice(index - 1, index + 1) as [MarkedItem, MarkedItem];
  // A number that has a blank line and then another number below it is the page's.
  const isPageNumber = [above, item].every(({ mark }) => mark?.style === 'alone') && isSetOff(above, item);
  if (!above.isPageText && !isPageNumber) return above;
  const near = items.slice(Math.max(index - LONGEST_BREAK, 0), index);
  return near.findLast(({ isPageText, mark }) => !isPageText && mark?.style !== 'alone') ?? above;
}

/** How surely the line above has come to its end. */
function evidenceAbove(above: MarkedItem, item: Item, conventions: Conventions): number {
  if (above.mark?.style === 'alone') return conventions.style === 'alone' ? 2 * SIGN_OF_WRAP : SIGN_OF_ENTRY;
  if (isOpenEnded(above.text)) return SIGN_OF_WRAP;
  const isShort = (above.mark?.rest ?? above.text).length < SHORTEST_WRAP;
  if (isShort || endsSentence(above.text) || (isSetOff(above, item) && !conventions.endsSentences))
    return SIGN_OF_ENTRY;
  return conventions.endsSentences ? HINT_OF_WRAP : 0;
}

/** How much a number and what follows it are like the other entries. */
function evidenceIn(mark: Mark, conventions: Conventions): number {
  const isPlain = mark.style === 'bare' || mark.style === 'alone';
  const isAlike = mark.style === conventions.style && mark.isBulleted === conventions.isBulleted;
  const isUnlike = conventions.style !== undefined && !isAlike && (isPlain || mark.isBulleted);
  if (!isPlain && isAlike) return SIGN_OF_ENTRY;
  const isAmount =
    isPlain && (startsUnit(mark.rest) || (conventions.isCapitalised && startsLower(mark.rest)));
  return (isUnlike ? SIGN_OF_WRAP : 0) + (isAmount ? SIGN_OF_WRAP : 0) + (isSpan(mark) ? 1 : 0);
}

/** Finds the run of the greatest worth. One that ends where a die does is worth more. */
function bestRun(candidates: Candidate[], sides: number | undefined, wraps: boolean): Candidate[] {
  // For each total, the lines that a range which starts with it would follow on from.
  const leadingTo = new Map<number, Candidate[]>();
  const worthOf = ({ score, mark }: Candidate): number =>
    score + (mark.max === sides ? FOLLOWS_ON : USUAL_SIDES.includes(mark.max) ? SIGN_OF_ENTRY : 0);
  let best: Candidate | undefined;
  for (const candidate of candidates.toSorted((a, b) => a.mark.min - b.mark.min || a.index - b.index)) {
    const { mark, index, evidence } = candidate;
    for (const previous of leadingTo.get(mark.min) ?? []) {
      const score = previous.score - (previous.index > index ? GOES_BACK : 0);
      if (score >= candidate.score) Object.assign(candidate, { score, previous });
    }
    // Where no other line is wrapped, this one is less likely to be.
    candidate.score += FOLLOWS_ON + evidence + (wraps ? 0 : 1);
    for (const next of [mark.max + 1, nextDigits(mark.max)].filter((total) => total !== undefined))
      leadingTo.set(next, [...(leadingTo.get(next) ?? []), candidate].slice(-MOST_RIVALS));
    if (!best || worthOf(candidate) >= worthOf(best)) best = candidate;
  }
  const run: Candidate[] = [];
  for (let link = best; link; link = link.previous) run.push(link);
  return run.reverse();
}

/** Whether a line outside the run is an entry all the same: one that is out of place, or of another table. */
function isStrayEntry(candidate: Candidate, neighbours: Candidate[], above: Mark, below?: Mark): boolean {
  const { mark, evidence } = candidate;
  if (evidence < HINT_OF_WRAP || (mark.style === 'alone' && !isSpan(mark) && above.style !== 'alone'))
    return false;
  const isBridged = below !== undefined && followsOn(above.max, below.min);
  if (!isBridged) return true;
  if (mark.min >= above.min && mark.min <= below.min) return evidence >= 0;
  const runsOn = neighbours.some(
    ({ mark: other }) => followsOn(other.max, mark.min) || followsOn(mark.max, other.min),
  );
  return runsOn || evidence >= 2 * SIGN_OF_ENTRY;
}

/** The indexes of the items that begin an entry. `sides` is that of any die which is named above them. */
export function entryStarts(items: MarkedItem[], sides?: number): number[] {
  const marked = items.flatMap(({ mark, isPageText }, index) => (mark && !isPageText ? [index] : []));
  const conventions = conventionsOf(items, marked);
  const candidates = marked.map((index, place): Candidate => {
    const item = items[index] as MarkedItem;
    const mark = item.mark as Mark;
    const after = place === 0 ? SIGN_OF_ENTRY : evidenceAbove(lineAbove(items, index), item, conventions);
    return { index, mark, evidence: after + evidenceIn(mark, conventions), score: 0, previous: undefined };
  });
  // A line with two signs of a wrap must not hide a gap, just because its number happens to fill it.
  const run = bestRun(
    candidates.filter(({ evidence }) => evidence > 2 * SIGN_OF_WRAP + 1),
    sides,
    conventions.wraps,
  );
  const inRun = new Set(run);
  const inOrder = candidates.filter((candidate) => inRun.has(candidate));
  const [low, high] = [run[0]?.mark.min ?? 0, run.at(-1)?.mark.max ?? 0];

  const starts: number[] = [];
  let passed = 0;
  for (const [place, candidate] of candidates.entries()) {
    const { mark, index, evidence } = candidate;
    const item = items[index] as Item;
    const [above, below] = [inOrder[passed - 1], inOrder[passed]];
    if (candidate === below) {
      passed++;
      starts.push(index);
      continue;
    }
    const neighbours = candidates
      .slice(Math.max(place - 1, 0), place + 2)
      .filter((other) => !inRun.has(other));
    const isNumber = (mark.style === 'bare' || mark.style === 'alone') && !isSpan(mark);
    // A title may begin with a number too, as "100 trinkets" does, and so may the foot of the page.
    const isTitle = starts.length === 0 && isNumber && low <= 1 && mark.min >= high && high > low;
    const isFoot =
      isNumber && high === sides && index === items.length - 1 && isSetOff(items[index - 1] ?? item, item);
    const isStray = above
      ? isStrayEntry(candidate, neighbours, above.mark, below?.mark)
      : evidence >= HINT_OF_WRAP;
    // The first number has no entry above it to go on from.
    if ((isStray || starts.length === 0) && !isTitle && !isFoot) starts.push(index);
  }
  return starts;
}
