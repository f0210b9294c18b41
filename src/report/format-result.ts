import type { Die, ExpressionResult, GameResult, RollResult } from '../roll/result.js';
import { fill, type Translation } from '../words/fill.js';
import { verdictWords, type VerdictWords } from '../words/results.js';
import { textBefore } from './before.js';
import { gameLabelOf, readingOf, type GameMarks } from './game-dice.js';
import { gameTotal, tellGame, type GameWording } from './game.js';
import { isOnlySymbols, symbolTexts } from './symbols.js';
import { testedValue, verdictsOf, verdictText } from './verdicts.js';

export interface FormatResultOptions {
  /** Makes the title and the totals bold, and strikes out the dice that do not count. */
  markdown?: boolean;
  /** Phrases in place of the English ones, such as a language of the kit. */
  words?: Partial<Translation<typeof verdictWords>> & VerdictWords['dictionary'];
  /** Where the result's game is among them, its figures have their English names, and not their keys. */
  games?: readonly { name: string; definition?: GameWording & GameMarks }[];
}

/** A chat refuses a message that is too long, so a roll lists no more dice than this. */
const MOST_DICE = 100;

interface Style {
  /** Escapes a text, so that nothing in it is taken for markup. */
  text(text: string): string;
  strong(text: string): string;
  struck(text: string): string;
}

const onOneLine = (text: string): string => text.replace(/[\s\u0085]+/g, ' ').trim();

const plain: Style = { text: onOneLine, strong: (text) => text, struck: (text) => `(${text})` };

const markdown: Style = {
  // Chats also make links of addresses, mentions of `@name` and emoji of `:name:`. A line may not start a list.
  text: (text) =>
    onOneLine(text).replace(
      /[\\`*_~|[\]<>#&@$^]|:(?=\/|\S*:)|(?<=^\d+)[.)]|\.(?=\p{L})|^[-+](?= )/gu,
      '\\$&',
    ),
  strong: (text) => `**${text}**`,
  struck: (text) => `~~${text}~~`,
};

class LineWriter {
  #listed = 0;
  readonly #dice = new Map<number, Die[]>();

  constructor(
    readonly result: RollResult,
    readonly style: Style,
    readonly words: VerdictWords,
    readonly definition?: GameWording & GameMarks,
  ) {
    for (const die of result.dice) {
      const dice = this.#dice.get(die.expression) ?? [];
      dice.push(die);
      this.#dice.set(die.expression, dice);
    }
  }

  die(die: Die): string {
    const { style } = this;
    const shown = readingOf(die, this.result, this.words, this.definition);
    // A compounded throw stands in the list itself, so only a clamp or a penalty has to be spelled out.
    const isAltered = die.kept && !die.symbols && die.value !== die.face && !this.#compounds(die);
    const text = style.text(isAltered ? `${shown}→${die.value}` : shown);
    const label = gameLabelOf(die, this.result, this.words);
    const named = label ? `${style.text(label)} ${text}` : text;
    return die.kept && !die.decides ? named : style.struck(named);
  }

  #compounds({ expression, term }: Die): boolean {
    return this.result.expressions[expression]?.terms[term]?.notation.includes('!!') ?? false;
  }

  dice(dice: Die[]): string {
    const listed = dice.slice(0, Math.max(MOST_DICE - this.#listed, 0)).map((die) => this.die(die));
    this.#listed += listed.length;
    if (listed.length < dice.length) listed.push('…');
    return `${this.style.text('[')}${listed.join(', ')}${this.style.text(']')}`;
  }

  /** The share of each label, where an expression has several. */
  labels({ terms }: ExpressionResult): string[] {
    const totals = new Map<string, number>();
    for (const { label = '', total } of terms) totals.set(label, (totals.get(label) ?? 0) + total);
    if (totals.size < 2) return [];
    return [...totals].flatMap(([label, total]) => (label ? `${this.style.text(label)} ${total}` : []));
  }

  expression(expression: ExpressionResult, index: number): string {
    const { style, result } = this;
    const dice = this.#dice.get(index) ?? [];
    const rolled = style.text(expression.notation) + (dice.length > 0 ? ` ${this.dice(dice)}` : '');
    if (expression.total === 0 && isOnlySymbols({ ...result, dice })) return rolled;
    const isChoice = expression.terms.some(({ steps }) => steps.some(({ notation }) => notation === 'c'));
    const total = isChoice
      ? result.outcomes.slice(0, MOST_DICE).join(', ')
      : (testedValue(expression) ?? expression.total);
    const labels = this.labels(expression);
    return [
      `${rolled} = ${style.strong(`${total}`)}${labels.length > 0 ? ` (${labels.join(', ')})` : ''}`,
      ...verdictsOf(expression).map((verdict) => verdictText(verdict, expression, dice, this.words)),
    ].join(', ');
  }

  /** A game's dice, and then its verdict, total and figures. The first of those is the headline. */
  game(game: GameResult): string {
    const { result, style, words, definition } = this;
    const { verdict, figures } = tellGame(game, words, definition);
    const [headline = '', ...rest] = [
      verdict,
      gameTotal(result.total, words, definition),
      ...figures.map(({ text }) => text),
    ].flatMap((text) => style.text(text ?? '') || []);
    const dice = result.dice.length > 0 ? ` ${this.dice(result.dice)}` : '';
    return `${style.text(result.notation)}${dice} = ${[style.strong(headline), ...rest].join(', ')}`;
  }

  /** Each expression, and then their symbols and their sum. */
  rolls(): string[] {
    const { result, style, words } = this;
    const { expressions, total, outcomes } = result;
    const hasTotal = !isOnlySymbols(result);
    const symbols = symbolTexts(result).map((text) => style.strong(style.text(text)));
    const addsUp =
      hasTotal && outcomes.length === 1 && expressions.every((one) => testedValue(one) === undefined);
    const rolls = expressions.slice(0, MOST_DICE).map((one, index) => this.expression(one, index));
    if (rolls.length < expressions.length) rolls.push('…');
    return [
      // An abridged result has no expressions.
      rolls.join('; ') || style.text(result.notation),
      symbols.join(', '),
      addsUp && expressions.length !== 1
        ? words.get('headline.sum', { total: style.strong(`${total}`) })
        : '',
    ];
  }

  toString(): string {
    const { result, style, words } = this;
    const heading = [result.by, result.title]
      .map((text) => style.text(text ?? ''))
      .filter(Boolean)
      .join(' · ');
    const before = textBefore(result, words, this.definition);
    const parts = [
      ...(result.game ? [this.game(result.game)] : this.rolls()),
      before === undefined ? '' : words.get('breakdown.was', { total: style.text(before) }),
      result.entered ? words.get('breakdown.entered') : '',
    ];
    return (heading && `${style.strong(heading)}: `) + parts.filter(Boolean).join(' · ');
  }
}

/** A result on one line, for a chat or the clipboard: `Ana · Stealth: 2d20kh1+5 vs 15 [(3), 17] = 22, Pass`. */
export function formatResult(result: RollResult, options: FormatResultOptions = {}): string {
  const words: VerdictWords = {
    get: (key, params) => fill(options.words?.[key] ?? verdictWords[key], params),
    dictionary: options.words,
  };
  const game = options.games?.findLast(({ name }) => name === result.game?.name);
  return new LineWriter(result, options.markdown ? markdown : plain, words, game?.definition).toString();
}
