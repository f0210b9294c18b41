// A roll in a few words.

import type { RollResult } from '../../src/engine.js';
import type { Tone } from '../../src/roll/result.js';
import type { BreakdownWords } from './breakdown-die.js';
import { headlineOf, type Figure } from './headline.js';
import { shorten } from '../../src/report/shorten.js';
import { shownGame } from './shown-game.js';
import { symbolText } from './symbol-counts.js';
import { textBefore } from '../../src/report/before.js';
import { isMerelyNatural, verdictsOf, verdictText, type Verdict } from '../../src/report/verdicts.js';

/** How many rolls of one result are searched for verdicts to speak. */
const MOST_SPOKEN = 100;

type State = Verdict | 'mixed';

/** A game's tone in the terms of any other roll, so that a page's styles for those fit games too. */
const TONE_STATES = new Map<Tone | undefined, State[]>([
  ['critical-success', ['critical-success', 'pass']],
  ['success', ['pass']],
  ['mixed', ['mixed']],
  ['failure', ['fail']],
  ['critical-failure', ['critical-failure', 'fail']],
]);

export function heading({ by, title }: RollResult): string {
  return [by, title].flatMap((text) => (text ? shorten(text) : [])).join(' · ');
}

/** The criticals and checks of a roll, each kind once. In a game, only its verdict counts. */
export function verdictStates(result: RollResult | null): State[] {
  if (result?.game) return TONE_STATES.get(result.game.tone) ?? [];
  return [...new Set(result?.expressions.flatMap(verdictsOf))];
}

/** Those of them that colour a display. A natural 20 that fails its check is nothing to celebrate. */
export function highlightStates(result: RollResult | null): string[] {
  if (result?.game) return verdictStates(result);
  return [...new Set(result?.expressions.filter((one) => !isMerelyNatural(one)).flatMap(verdictsOf))];
}

/** One of several figures on one line: "attack 17 Pass", "2 hit, 1 shield", or "Success, 4 successes, Margin 1". */
export function figureText({ label, value, note, symbols = [], game }: Figure): string {
  const number = [value, note].filter(Boolean).join(' ');
  const further = game?.figures.map(({ text }) => text) ?? symbols.map(symbolText);
  const shown = [game?.verdict, number, ...further].filter(Boolean).join(', ');
  return label ? `${label} ${shown}` : shown;
}

/** What a screen reader says of a roll. */
export function announcement(result: RollResult, words: BreakdownWords): string {
  const { figures, sum } = headlineOf(result, words);
  const isSeveral = figures.length > 1;
  // One of several figures says at once whether it passed. A lone one leaves that until after any critical.
  const total = figures.map((figure) => figureText(isSeveral ? figure : { ...figure, note: figure.counts }));
  const { game } = result;
  const said = (game ? [] : result.expressions).slice(0, MOST_SPOKEN).flatMap((expression, index) => {
    const dice = result.dice.filter((die) => die.expression === index);
    return verdictsOf(expression)
      .filter((verdict) => !isSeveral || verdict.startsWith('critical'))
      .map((verdict) => verdictText(verdict, expression, dice, words));
  });
  const before = textBefore(result, words, game && shownGame(game.name));
  return [
    heading(result),
    words.get('result.announcement', { notation: shorten(result.notation), total: total.join('; ') }),
    ...new Set(said),
    sum && words.get('headline.sum', { total: sum }),
    before !== undefined && words.get('breakdown.was', { total: shorten(before) }),
  ]
    .filter(Boolean)
    .join('. ');
}
