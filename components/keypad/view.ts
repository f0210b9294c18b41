import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { nameIn } from '../../src/report/game.js';
import {
  faceOn,
  givenName,
  isFate,
  sideCount,
  sideOf,
  symbolDieOf,
  valueOn,
} from '../../src/syntax/die-kind.js';
import type { verdictWords } from '../../src/words/results.js';
import type { Mark } from '../core/page-dice.js';
import type { WordsController } from '../i18n/words.js';
import { markOn, signed } from '../ui/die-marks.js';
import { dieShape } from '../ui/die-shape.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';
import { lookIn, numberOn, type DieLook } from '../ui/shown-game.js';
import type { Asked, Entry } from './entry.js';
import type { keypadWords } from './words.js';

export type KeypadWords = WordsController<typeof keypadWords & typeof verdictWords>;

export interface KeypadView {
  entry: Entry;
  /** What is being rolled. */
  heading: string;
  /** The name of its game, if it has one. */
  game?: string;
  words: KeypadWords;
  /** Changes the entry, and draws what follows. */
  act(change: () => void): void;
  cancel(): void;
}

/** A numbered die with more sides than this gets digits in place of a key for each face. */
const MOST_KEYS = 30;
/** How many of the latest faces stay in view. */
const MOST_ENTERED = 5;

function draw({ kind, ownColor }: DieLook, mark: Mark): TemplateResult {
  return dieShape(kind, mark, undefined, ownColor);
}

const markOfSide = (look: DieLook, side: number): Mark => look.markOn?.(side) ?? markOn(look.kind, side);

function nameOfSide(look: DieLook, side: number, words: KeypadWords): string {
  const { kind, game } = look;
  const face = symbolDieOf(kind)?.faces[side];
  if (!face) return numberOn(look, side) ?? signed(valueOn(kind, side));
  const symbols = face.symbols.map((symbol) => nameIn(words, game, 'symbol', symbol));
  return [face.value ?? [], symbols].flat().join(', ') || words.get('breakdown.blank');
}

function nameOfDie({ kind, label }: Asked, { words, game }: KeypadView): string {
  const translated = (name: string): string => shorten(nameIn(words, game, 'die', name), LABEL_LENGTH);
  const given = givenName(kind);
  const name = given
    ? words.get('keypad.named', { name: translated(given) })
    : words.get('keypad.die', { sides: isFate(kind) ? 'F' : sideCount(kind) });
  // A game names a die with symbols after its label.
  return label && !(game && given) ? `${name} (${translated(label)})` : name;
}

/** Faces that look alike share a key. */
function renderFaceKeys(look: DieLook, { entry, words, act }: KeypadView): TemplateResult {
  const { kind } = look;
  const sides = new Map<string, number>();
  for (let side = 0; side < sideCount(kind); side++) {
    const name = nameOfSide(look, side, words);
    if (!sides.has(name)) sides.set(name, side);
  }
  const columns = sides.size <= 4 ? sides.size : [3, 4, 5].find((count) => sides.size <= count * (count - 1));
  return html`<div class="keys" .style=${`--_columns: ${columns ?? 5}`}>
    ${[...sides].map(([name, side]) => {
      const mark = markOfSide(look, side);
      return html`<button
        part="key"
        aria-label=${name}
        @click=${() => act(() => entry.enter(faceOn(kind, side)))}
      >
        ${mark === name && !symbolDieOf(kind) ? name : draw(look, mark)}
      </button>`;
    })}
  </div>`;
}

function renderDigitKeys({ entry, words, act }: KeypadView): TemplateResult {
  const { typedFace } = entry;
  return html`<div class="keys digits">
    ${[...'1234567890'].map(
      (digit) => html`<button part="key" @click=${() => act(() => entry.type(digit))}>${digit}</button>`,
    )}
    <button
      part="key"
      class="primary"
      ?disabled=${typedFace === undefined}
      @click=${() => act(() => entry.enter(typedFace as number))}
    >
      ${words.get('keypad.ok')}
    </button>
  </div>`;
}

function renderEntered(
  { entry: { entered, asked, digits }, words, game }: KeypadView,
  look: DieLook,
): TemplateResult {
  const latest = entered
    .slice(-MOST_ENTERED)
    .map(({ kind, label, face }) => ({ look: lookIn(game, kind, label), side: sideOf(kind, face) }));
  const names = latest.map((one) => nameOfSide(one.look, one.side, words));
  return html`<div
    class="entered"
    dir="ltr"
    role="img"
    aria-label="${words.get('keypad.entered')}: ${[...names, digits || '…'].join(', ')}"
  >
    ${entered.length > latest.length ? '…' : nothing}
    ${latest.map((one) => draw(one.look, markOfSide(one.look, one.side)))}
    ${keyed(asked, html`<span class="asked">${draw(look, digits || '?')}</span>`)}
  </div>`;
}

export function renderKeypad(view: KeypadView, asked: Asked): TemplateResult {
  const { entry, heading, words, act, cancel } = view;
  const { kind, label } = asked;
  const look = lookIn(view.game, kind, label);
  const takesDigits = typeof kind === 'number' && kind > MOST_KEYS;
  return html`<p class="heading"><bdi>${heading}</bdi></p>
    ${renderEntered(view, look)}
    <div class="question" aria-live="polite">
      ${keyed(asked, html`<p>${words.get('keypad.ask', { die: nameOfDie(asked, view) })}</p>`)}
    </div>
    ${takesDigits ? renderDigitKeys(view) : renderFaceKeys(look, view)}
    <div class="actions">
      <button
        class="quiet"
        ?disabled=${entry.entered.length === 0 && !entry.digits}
        @click=${() => act(() => entry.back())}
      >
        ${words.get('keypad.back')}
      </button>
      <button class="quiet" @click=${cancel}>${words.get('keypad.cancel')}</button>
    </div>`;
}
