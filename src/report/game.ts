// What there is to say of a game's result. It may come from elsewhere, and the page may lack its game.

import type { GameResult, Tone } from '../roll/result.js';
import type { VerdictWords } from '../words/results.js';
import { shorten } from './shorten.js';

/** What a definition adds to the wording of a result. */
export interface GameWording {
  countsSuccesses?: boolean;
  figures?: Readonly<Record<string, { label: string; negative?: string }>>;
}

export interface ToldFigure {
  /** `Margin 2`, `Threat 1` or `Match`. */
  text: string;
  /** The symbol that it counts, if the game has one of this name. */
  symbol: string;
}

export interface ToldGame {
  verdict?: string;
  tone?: Tone;
  /** Those that are neither zero nor false. */
  figures: ToldFigure[];
}

/** A tone is never told by colour alone. */
export const toneSigns: Readonly<Record<Tone, string>> = {
  'critical-success': '★',
  success: '✓',
  mixed: '◐',
  failure: '✕',
  'critical-failure': '▼',
};

const MOST_FIGURES = 12;
const LONGEST_TEXT = 80;

const cut = (text: string): string => shorten(text, LONGEST_TEXT);

/** A game's part of a result, bounded in size, and without a tone that this release does not know. */
export function briefGame({ name, verdict, text, tone, figures }: GameResult): GameResult {
  const first = Object.entries(figures).slice(0, MOST_FIGURES);
  return {
    name: cut(name),
    verdict: verdict && cut(verdict),
    text: text && cut(text),
    tone: tone && Object.hasOwn(toneSigns, tone) ? tone : undefined,
    figures: Object.fromEntries(first.map(([key, value]) => [cut(key), value])),
  };
}

/** The name of a game's die or symbol in the player's language. Without a game, it stays as it is. */
export function nameIn(
  words: VerdictWords,
  game: string | undefined,
  what: 'die' | 'symbol',
  name: string,
): string {
  return (game && words.dictionary?.[`game.${game}.${what}.${name}`]) || name;
}

/** The word that follows a total which counts successes. */
export function successes(total: number, words: VerdictWords): string {
  return words.get(Math.abs(total) === 1 ? 'headline.success' : 'headline.successes');
}

/** `14`, or `5 successes`. */
export function gameTotal(total: number, words: VerdictWords, wording?: GameWording): string {
  return wording?.countsSuccesses ? `${total} ${successes(total, words)}` : `${total}`;
}

/** Each word comes from the dictionary, or else from the definition, or else from the result. */
export function tellGame(game: GameResult, words: VerdictWords, wording?: GameWording): ToldGame {
  const { name, verdict, text, tone, figures } = briefGame(game);
  const translated = (word: string): string | undefined => words.dictionary?.[`game.${name}.${word}`];
  const told = Object.entries(figures).flatMap(([key, value]): ToldFigure | [] => {
    if (!value) return [];
    const english = wording?.figures?.[key];
    const label = translated(`figure.${key}`) ?? english?.label ?? key;
    if (value === true) return { text: label, symbol: key };
    const negative = value < 0 && (translated(`negative.${key}`) ?? english?.negative);
    if (negative) return { text: `${negative} ${-value}`, symbol: english?.negative?.toLowerCase() ?? '' };
    return { text: `${label} ${value < 0 ? `−${-value}` : value}`, symbol: key };
  });
  return { verdict: translated(`verdict.${verdict}`) ?? text ?? verdict, tone, figures: told };
}
