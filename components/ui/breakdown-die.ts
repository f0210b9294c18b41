import { html, nothing, type TemplateResult } from 'lit';
import { nameIn } from '../../src/report/game.js';
import type { Critical, Die } from '../../src/roll/result.js';
import { dieName, isFate, sideOf, symbolDieOf, valueOfFace } from '../../src/syntax/die-kind.js';
import type { VerdictWords } from '../../src/words/results.js';
import type { Mark } from '../core/page-dice.js';
import type { breakdownWords } from './breakdown-words.js';
import { colorOf, markOn, signed } from './die-marks.js';
import { dieShape } from './die-shape.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';
import { numberOn, type DieLook } from './shown-game.js';
import type { WordsController } from '../i18n/words.js';

export type BreakdownWords = Pick<WordsController<typeof breakdownWords>, 'get'> &
  Pick<VerdictWords, 'dictionary'>;

/** Every state has a sign as well as a colour. */
export const STATE_SIGNS: Partial<Record<State | 'pass' | 'fail', string>> = {
  'critical-success': '★',
  'critical-failure': '▼',
  success: '✓',
  failure: '✕',
  pass: '✓',
  fail: '✕',
  rerolled: '↻',
  explosion: '!',
  compound: '+',
  count: '#',
  sides: 'd',
};

type State = `critical-${Critical}` | Critical | NonNullable<Die['decides' | 'discarded' | 'added']>;

function statesOf(die: Die): State[] {
  const states: State[] = [];
  if (die.critical) states.push(`critical-${die.critical}`);
  if (die.success !== undefined) states.push(die.success ? 'success' : 'failure');
  if (die.decides) states.push(die.decides);
  else if (!die.kept) states.push(die.discarded ?? 'dropped');
  if (die.added) states.push(die.added);
  return states;
}

/** A result from elsewhere may name a face that its die lacks, or leave out the die's faces. */
function markOf({ face, symbols }: Die, look: DieLook): Mark {
  const { kind } = look;
  const side = sideOf(kind, face);
  if (side < 0 || (symbols && !symbolDieOf(kind))) return symbols?.join('\n') ?? signed(face);
  // In a sum, the blank of a Fate die reads better as the 0 that it adds.
  return look.markOn?.(side) ?? (markOn(kind, side) || (isFate(kind) && face === 0 ? '0' : ''));
}

/** `d6: 4`, `hunger d10: 7` or `boost: success, advantage`. `label` is that of a game's die. */
function nameOf(die: Die, look: DieLook, words: BreakdownWords, label = ''): string {
  const { name, face, symbols } = die;
  const { kind, game } = look;
  const value = symbols
    ? symbolDieOf(kind)?.faces[face - 1]?.value
    : (numberOn(look, sideOf(kind, face)) ?? face);
  const shown = [value ?? [], symbols?.map((symbol) => nameIn(words, game, 'symbol', symbol)) ?? []]
    .flat()
    .join(', ');
  // A die that was written out has its list of faces for a name.
  const isNamed = name && !/[,+]/.test(name);
  return words.get('breakdown.die', {
    die: shorten(isNamed ? label || name : `${label} ${dieName(kind)}`.trim(), LABEL_LENGTH),
    face: shorten(shown) || words.get('breakdown.blank'),
  });
}

/** Up to this many dice have room for long names beneath them. */
const FEW = 4;

/** For a breakdown that holds this many dice of a game. */
export function gameClasses(count: number): string {
  return count > FEW ? 'of-game' : 'of-game few';
}

export interface DieOptions extends DieLook {
  /** The colour of its label. */
  color?: string;
  /** Leaves a critical out of its name. */
  natural?: boolean;
  /** May give another element to hold the die. */
  wrap?: (face: TemplateResult, name: string, classes: string) => TemplateResult | undefined;
}

/** One throw: its face, what became of it, and what it counts as where that differs. */
export function renderDie(die: Die, words: BreakdownWords, options: DieOptions): TemplateResult {
  const { kind, game, ownColor = colorOf(kind), wrap } = options;
  const { face, value, kept } = die;
  // In a game, a label is written under its die, and only the verdict says what is a critical.
  const label = game && die.label && shorten(nameIn(words, game, 'die', die.label), LABEL_LENGTH);
  const natural = game ?? options.natural;
  const color = game && ownColor ? undefined : options.color;
  const states = statesOf(die);
  const worth = die.symbols && !symbolDieOf(kind) ? value : valueOfFace(kind, face);
  const changed = kept && value !== worth && die.added !== 'compound';
  const namedStates = natural && die.critical ? states.slice(1) : states;
  const name = [
    nameOf(die, options, words, label),
    ...namedStates.map((state) => words.get(`breakdown.${state}`)),
    ...(changed ? [words.get('breakdown.value', { value })] : []),
  ].join(', ');
  const signs = states.map((state) => STATE_SIGNS[state] ?? '').join('');
  const classes = ['die', ...states].join(' ');

  const content = html`${dieShape(kind, markOf(die, options), color, ownColor)}${signs ? html`<b class="mark">${signs}</b>` : nothing}${
    changed ? html`<small>=${signed(value)}</small>` : nothing
  }${label ? html`<bdi class="tag">${label}</bdi>` : nothing}`;

  return (
    wrap?.(content, name, classes) ??
    html`<span class=${classes} part=${classes} role="img" aria-label=${name} title=${name}>${content}</span>`
  );
}
