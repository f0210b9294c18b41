import { readTree } from '../parse/text.js';
import { formatTree } from '../print/format.js';
import { DiceError, type Span } from '../syntax/errors.js';
import { normalise, sourceSpan } from '../syntax/normalise.js';
import type { ReadOptions } from '../syntax/options.js';
import { endOf, isSign, matchAt, testAt, tokenAt } from '../syntax/tokens.js';
import { candidatesIn, Chain, mayStartChain, type Link } from './chain.js';
import {
  ADVANTAGE_AFTER,
  ADVANTAGE_ELSEWHERE,
  ATTACK,
  AVERAGE_BEFORE,
  DAMAGE_AFTER,
  masked,
  PREFIX_BEFORE,
  standsAlone,
} from './prose.js';

type ScanOptions = Pick<ReadOptions, 'namedDice'>;

/** A roll in running text. */
export interface FoundRoll {
  start: number;
  end: number;
  /** As it is written there. */
  text: string;
  /** Canonical, with the label of any damage type that follows it. */
  notation: string;
}

/** `attack` is a bonus to hit, and `average` the dice in a printed `7 (2d6)`. */
export type RollKind = 'plain' | 'attack' | 'damage' | 'average';

/** What may be a roll, at its place in the normalised text. */
interface Candidate extends Span {
  spec: string;
  kind: RollKind;
}

/** In a dice field `10 × 1d6` might be ten rolls, but a book multiplies. Only `6x4d6` stays unclear. */
function specOf(links: Link[]): string {
  let spec = '';
  let followsDice = false;
  links.forEach(({ notation, start, hasDice }, index) => {
    const isTimes = notation === '×' || (notation === 'x' && links[index - 1]?.end !== start);
    spec += isTimes && !followsDice ? '*' : notation;
    followsDice ||= hasDice === true;
  });
  return spec;
}

function diceCandidate(text: string, links: Link[]): Candidate | undefined {
  const [{ start }, last] = [links[0] as Link, links.at(-1) as Link];
  if (!standsAlone(text, start, last.end)) return undefined;
  const dice = specOf(links);
  const hasD20 = /(?<!\d)1?d20(?![\dk])/i.test(dice);
  // A keep has the advantage in it already.
  const takesAdvantage = hasD20 || (!/k/i.test(dice) && !testAt(ADVANTAGE_ELSEWHERE, text, last.end));
  const end = takesAdvantage ? endOf(ADVANTAGE_AFTER, text, last.end) : last.end;
  const prefix = matchAt(PREFIX_BEFORE, text, start)?.[1] ?? '';
  const damage = matchAt(DAMAGE_AFTER, text, end);
  return {
    start: start - prefix.length,
    end,
    spec: (prefix || (damage?.[1] ? `${damage[1]}:` : '')) + dice + text.slice(last.end, end),
    kind: damage ? 'damage' : testAt(AVERAGE_BEFORE, text, start) ? 'average' : 'plain',
  };
}

function* candidates(text: string): Generator<Candidate | undefined> {
  let token = tokenAt(text, 0);
  while (token.kind !== 'end') {
    const { start } = token;
    const attackEnd = isSign(token) ? endOf(ATTACK, text, start) : start;
    const chain = attackEnd === start && mayStartChain(text, token) ? new Chain(text, token) : undefined;
    if (attackEnd > start)
      yield { start, end: attackEnd, spec: `1d20${text.slice(start, attackEnd)}`, kind: 'attack' };
    for (const links of chain ? candidatesIn(chain) : []) yield diceCandidate(text, links);
    token = chain?.links.length ? chain.token : tokenAt(text, Math.max(token.end, attackEnd));
  }
}

/** The canonical text, if the parser reads all of a spec as one roll. */
function canonical(spec: string, { namedDice }: ScanOptions): string | undefined {
  try {
    const tree = readTree(spec, { namedDice });
    return tree.expressions.length === 1 ? formatTree(tree) : undefined;
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

export function findRolls(prose: string, options: ScanOptions = {}): { roll: FoundRoll; kind: RollKind }[] {
  const normalised = normalise(masked(prose));
  const found = [];
  for (const candidate of candidates(normalised.text)) {
    const notation = candidate && canonical(candidate.spec, options);
    if (!notation) continue;
    const { start, end } = sourceSpan(normalised, candidate.start, candidate.end);
    found.push({ roll: { start, end, text: prose.slice(start, end), notation }, kind: candidate.kind });
  }
  return found;
}

/** Finds the rolls in rule text: each whole, or not at all. */
export function scan(prose: string, options?: ScanOptions): FoundRoll[] {
  return findRolls(prose, options).map(({ roll }) => roll);
}
