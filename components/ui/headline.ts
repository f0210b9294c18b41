// Decides which numbers of a result a player reads first. Every display asks here, so that they agree.

import { successes, tellGame, type ToldGame } from '../../src/report/game.js';
import { isOnlySymbols } from '../../src/report/symbols.js';
import type { Die, ExpressionResult, GameResult, RollResult } from '../../src/roll/result.js';
import { isDamageType } from '../../src/words/damage-types.js';
import type { Mark } from '../core/page-dice.js';
import type { BreakdownWords } from './breakdown-die.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';
import { pictureIn, shownGame } from './shown-game.js';
import { countSymbols, type SymbolCount } from './symbol-counts.js';
import {
  countStep,
  isMerelyNatural,
  passed,
  testedValue,
  verdictsOf,
  type Verdict,
} from '../../src/report/verdicts.js';

export interface GameHeadline extends Omit<ToldGame, 'figures'> {
  figures: { text: string; picture?: Mark }[];
}

export interface Figure {
  /** Only where there are several figures to tell apart. */
  label?: string;
  /** A number, or under `c` a list of them. Empty where the dice have only symbols. */
  value: string;
  /** They stand beside the value, or in its place. */
  symbols?: SymbolCount[];
  /** What it counts, and whether it passed. */
  note?: string;
  /** The part of the note that says what it counts. */
  counts?: string;
  /** The one verdict that colours it: a critical, unless its check went the other way. */
  verdict?: Verdict;
  /** What a game makes of it. Its verdict is read before the value. */
  game?: GameHeadline;
}

export interface Headline {
  /** Never empty. */
  figures: Figure[];
  /** The total, where the figures are several and add up to it. */
  sum?: string;
}

/** More rolls than this are read as their sum. */
export const MOST_FIGURES = 12;
const MOST_OUTCOMES = 100;

interface Labelled {
  label?: string;
}

/** Whether a roll has a damage type, or one on each of its terms. Only such rolls are read as one sum. */
export function isDamage({ label, terms }: Labelled & { terms: Labelled[] }): boolean {
  return isDamageType(label ?? '') || terms.every((term) => isDamageType(term.label ?? ''));
}

function isChoice({ terms }: ExpressionResult): boolean {
  return terms.some(({ steps }) => steps.some(({ notation }) => notation === 'c'));
}

export function listed(items: (number | string)[], most = MOST_OUTCOMES): string {
  return items.slice(0, most).join(', ') + (items.length > most ? '…' : '');
}

/** The first dice say what a roll counts, and what follows them is a bonus. */
function counted({ terms, total }: ExpressionResult, words: BreakdownWords): string | undefined {
  const term = terms.find(({ steps }) => steps.length > 0);
  const step = term && !/^-|[*/]/.test(term.notation) ? countStep(term)?.notation : undefined;
  if (step === 'even' || step === 'odd') return words.get(`headline.${step}`);
  return step && successes(total, words);
}

function figureOf(expression: ExpressionResult, words: BreakdownWords): Figure {
  const tested = testedValue(expression);
  const success = passed(expression);
  const counts = tested === undefined ? counted(expression, words) : undefined;
  const outcome = success !== undefined && words.get(success ? 'breakdown.pass' : 'breakdown.fail');
  return {
    value: String(tested ?? expression.total),
    note: [counts, outcome].filter(Boolean).join(' · ') || undefined,
    counts,
    verdict: verdictsOf(expression)[isMerelyNatural(expression) ? 1 : 0],
  };
}

/** Adds the symbols of a figure's dice. Where those have no values, a number is only a bonus, and follows them. */
function withSymbols(figure: Figure, dice: Die[], result: RollResult, words: BreakdownWords): Figure {
  if (!result.symbols) return figure;
  const symbols = countSymbols(result, dice);
  const total = Number(figure.value);
  // An abridged result has only its total to go by.
  const isOnly = dice.length ? isOnlySymbols({ ...result, dice }) : total === 0;
  if (!isOnly || Number.isNaN(total)) return { ...figure, symbols };
  if (!symbols.length) symbols.push({ name: words.get('breakdown.blank') });
  if (total) symbols.push({ name: total > 0 ? `+${total}` : `−${-total}` });
  return { ...figure, value: '', symbols };
}

function gameFigure(game: GameResult, total: number, words: BreakdownWords): Figure {
  const definition = shownGame(game.name);
  const told = tellGame(game, words, definition);
  const figures = told.figures.map(({ text, symbol }) => ({ text, picture: pictureIn(definition, symbol) }));
  const counts = definition?.countsSuccesses ? successes(total, words) : undefined;
  return { value: String(total), note: counts, counts, game: { ...told, figures } };
}

export function headlineOf(result: RollResult, words: BreakdownWords, mostOutcomes?: number): Headline {
  const { expressions, outcomes, total, game } = result;
  if (game) return { figures: [gameFigure(game, total, words)] };
  const choice = outcomes.length > 1 ? listed(outcomes, mostOutcomes) : undefined;
  const isSeveral = expressions.length > 1;
  const isOneSum = isSeveral && !choice && expressions.every(isDamage);
  // An abridged result has no expressions.
  if (isOneSum || expressions.length === 0 || expressions.length > MOST_FIGURES) {
    return { figures: [withSymbols({ value: choice ?? String(total) }, result.dice, result, words)] };
  }
  const figures = expressions.map((expression, index): Figure => {
    const { label } = expression;
    const plain = choice && isChoice(expression) ? { value: choice } : figureOf(expression, words);
    const dice = result.dice.filter((die) => die.expression === index);
    const figure = dice.some((die) => die.symbols) ? withSymbols(plain, dice, result, words) : plain;
    return isSeveral && label ? { label: shorten(label, LABEL_LENGTH), ...figure } : figure;
  });
  const addsUp = isSeveral && !choice && expressions.every((one) => testedValue(one) === undefined);
  return addsUp && figures.every(({ value }) => value) ? { figures, sum: String(total) } : { figures };
}
