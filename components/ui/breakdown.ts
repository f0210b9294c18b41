import { html, noChange, nothing, type TemplateResult } from 'lit';
import type { Die, ExpressionResult, RollResult, TermResult } from '../../src/roll/result.js';
import { isOnlySymbols } from '../../src/report/symbols.js';
import { textBefore } from '../../src/report/before.js';
import { gameClasses, STATE_SIGNS, renderDie, type BreakdownWords } from './breakdown-die.js';
import { signed } from './die-marks.js';
import { placedDice, type PlacedDie } from './die-places.js';
import { colorStyle, labelColors } from './label-colors.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';
import { lookOfDie, shownGame } from './shown-game.js';
import { isMerelyNatural, testedValue, verdictsOf, verdictText } from '../../src/report/verdicts.js';

// A result may come from another player, so each of its lists is cut. The rows share the terms among them.
const MOST_DICE = 100;
const MOST_ROWS = 40;
const MOST_TERMS = 100;
const MOST_LABELS = 20;
const MOST_SKIPPED = 5;

/** More dice than this are drawn smaller. */
const CROWDED_ABOVE = 12;

/** Lets a player choose among the dice. */
export interface Picker {
  /**
   * What to draw in place of a die's own element, if anything. `index` is into the result's `dice`, `face` is the
   * element's content, `name` is its accessible name, and `classes` are its classes and parts.
   */
  wrap(index: number, face: TemplateResult, name: string, classes: string): TemplateResult | undefined;
}

/** What all the rows of one breakdown share. */
interface Drawing {
  result: RollResult;
  words: BreakdownWords;
  /** The dice that are drawn in their terms. */
  shown: PlacedDie[];
  picker?: Picker;
  termsInRow: number;
  colors: Map<string, string>;
}

function ellipsis(isCut: boolean): unknown {
  return isCut ? html`<span class="flat">…</span>` : nothing;
}

/** The total of some dice. Where they have only symbols, a 0 would say nothing. */
function totalText(total: number, dice: Die[], { namedDice }: RollResult): string {
  return total === 0 && isOnlySymbols({ dice, namedDice }) ? '' : signed(total);
}

function renderVerdicts(expression: ExpressionResult, dice: Die[], words: BreakdownWords): TemplateResult[] {
  return verdictsOf(expression).map((verdict) => {
    const text = verdictText(verdict, expression, dice, words);
    return verdict.startsWith('critical') && isMerelyNatural(expression)
      ? html`<span class="chip">${text}</span>`
      : html`<span class="chip ${verdict}"
          ><span aria-hidden="true">${STATE_SIGNS[verdict]}</span> ${text}</span
        >`;
  });
}

function renderPlaced({ die, index }: PlacedDie, { result, words, colors, picker }: Drawing): TemplateResult {
  return renderDie(die, words, {
    ...lookOfDie(die, result),
    color: colors.get(die.label ?? ''),
    natural: isMerelyNatural(result.expressions[die.expression] as ExpressionResult),
    wrap: (face, name, classes) => picker?.wrap(index, face, name, classes),
  });
}

function renderTerm(expression: ExpressionResult, index: number, dice: Die[], drawing: Drawing): unknown {
  const term = expression.terms[index] as TermResult;
  const subtracted = term.notation.startsWith('-');
  const notation = shorten(term.notation.slice(subtracted ? 1 : 0));
  const sign = subtracted ? '−' : index ? '+' : '';
  const [first] = dice;
  if (!first) return html`<span class="flat">${`${sign} ${notation}`}</span>`;

  const drawn = drawing.shown.filter(({ die }) => die.expression === first.expression && die.term === index);
  if (!drawn.length) return nothing;
  const direction = term.sort === 'ascending' ? 1 : -1;
  if (term.sort) drawn.sort((a, b) => (a.place.die.value - b.place.die.value) * direction);
  const parts = drawn.map((placed) => renderPlaced(placed, drawing));
  if (sign) parts.unshift(html`<span class="flat">${sign}</span>`);

  // Where the dice do not simply add up, as in a product or a count of successes, the working is spelled out.
  const total = subtracted ? -term.total : term.total;
  const sum = dice.reduce((sum, die) => sum + (die.kept && !die.decides ? die.value : 0), 0);
  if (sum !== total && !drawing.result.game && testedValue(expression) === undefined) {
    parts.push(html`<span class="chip">${notation} = <b>${signed(total)}</b></span>`);
  }
  return parts;
}

function renderExpression(expression: ExpressionResult, index: number, drawing: Drawing): TemplateResult {
  const { result, termsInRow, words } = drawing;
  const dice = result.dice.filter((die) => die.expression === index);
  const terms = expression.terms.slice(0, termsInRow).map((_, term) => {
    const own = dice.filter((die) => die.term === term);
    return renderTerm(expression, term, own, drawing);
  });
  if (expression.terms.length > termsInRow) terms.push(ellipsis(true));
  if (!result.game) terms.push(...renderVerdicts(expression, dice, words));
  return result.expressions.length === 1
    ? html`<div class="terms" dir="ltr">${terms}</div>`
    : html`<div class="expression" dir="ltr">
        <small>${shorten(expression.notation, LABEL_LENGTH)}</small>
        <div class="terms">${terms}</div>
        <b>${totalText(testedValue(expression) ?? expression.total, dice, result)}</b>
      </div>`;
}

function renderLabels({ result, colors, words }: Drawing): unknown[] {
  const labels = Object.entries(result.labelTotals);
  // A game's labels name its dice, and their sums mean nothing.
  if (result.game || !labels.some(([label]) => label)) return [];
  const chips = labels.slice(0, MOST_LABELS).map(([label, total]) => {
    const dice = result.dice.filter((die) => (die.label ?? '') === label);
    const text = totalText(total, dice, result);
    if (!label && !text) return nothing;
    return html`<span class="chip ${label && 'label'}" .style=${colorStyle(colors.get(label))}
      ><bdi>${shorten(label, LABEL_LENGTH) || words.get('breakdown.unlabelled')}</bdi>
      <b dir="ltr">${text}</b></span
    >`;
  });
  return [chips, ellipsis(labels.length > MOST_LABELS)];
}

function renderSkipped({ skipped = [] }: RollResult, words: BreakdownWords): unknown[] {
  const lines = skipped.slice(0, MOST_SKIPPED).map(({ text, message }) => {
    const line = words.get('breakdown.skipped', { text: shorten(text), message: shorten(message) });
    return html`<small>${line}</small>`;
  });
  return [lines, ellipsis(skipped.length > MOST_SKIPPED)];
}

/** What a changed roll was before: what the player read, and after an extension its notation. */
export function renderBefore(result: RollResult, words: BreakdownWords): TemplateResult | undefined {
  const { game } = result;
  const { notation = result.notation } = result.changes?.at(-1) ?? {};
  // A game's text is long, and a change alters only a number in it.
  const earlier = game || notation === result.notation ? '' : shorten(notation, LABEL_LENGTH);
  const before = textBefore(result, words, game && shownGame(game.name))?.replace(/^-/, '−');
  if (!before && !earlier) return undefined;
  return html`<span class="chip was"
    ><bdi>${words.get('breakdown.was', { total: before ? shorten(before) : earlier })}</bdi>
    ${before && earlier ? html`<small dir="ltr">${earlier}</small>` : nothing}</span
  >`;
}

/** Lets a display fit a game's dice in one row, since the last of them often matter most. */
function countStyle(shown: PlacedDie[]): string {
  return `--_dice: ${shown.length || 1}; --_tags: ${shown.filter(({ die }) => die.label).length}`;
}

/** A roll, die by die. It needs `dieStyles` and `breakdownStyles`. */
export function renderBreakdown(result: RollResult, words: BreakdownWords, picker?: Picker): TemplateResult {
  const { dice, expressions } = result;
  const placed = placedDice(result);
  // In a game, and while dice can be picked, those in play keep their places, and the others are set aside.
  const isSetAside = ({ die }: PlacedDie): boolean =>
    !!(picker ?? result.game) && die.discarded === 'rerolled';
  const inTerms = placed.filter((one) => !isSetAside(one));
  // No row is drawn after the last one that has a die on show.
  const lastRow =
    inTerms.length > MOST_DICE ? (inTerms[MOST_DICE - 1] as PlacedDie).die.expression : Infinity;
  const rows = expressions.slice(0, Math.min(lastRow + 1, MOST_ROWS));
  const termsInRow = Math.floor(MOST_TERMS / rows.length);
  const shown = inTerms
    .slice(0, MOST_DICE)
    .filter(({ die }) => die.expression < rows.length && die.term < termsInRow);
  const replaced = placed.filter(isSetAside).slice(0, MOST_DICE - shown.length);
  const drawing: Drawing = { result, words, shown, picker, termsInRow, colors: labelColors(result) };

  const notes = renderLabels(drawing);
  const count = dice.length - shown.length - replaced.length;
  if (count) notes.unshift(html`<span class="chip">${words.get('breakdown.more-dice', { count })}</span>`);
  else if (rows.length < expressions.length) notes.unshift(ellipsis(true));
  const before = renderBefore(result, words);
  if (before) notes.push(before);

  return html`<div
    class="breakdown ${inTerms.length > CROWDED_ABOVE ? 'crowded' : ''} ${result.game ? gameClasses(dice.length) : ''}"
    .style=${result.game ? countStyle(shown) : noChange}
  >
    ${rows.map((expression, index) => renderExpression(expression, index, drawing))}
    ${notes.length ? html`<div class="terms">${notes}</div>` : nothing} ${renderSkipped(result, words)}
    ${replaced.length ? html`<div class="terms replaced" dir="ltr">${replaced.map((one) => renderPlaced(one, drawing))}</div>` : nothing}
  </div>`;
}
