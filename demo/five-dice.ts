// The dice, the holding and the three throws are the tags' own. This is only the score card.

import { html, render } from 'lit';
import { BONUS, BONUS_FROM, boxes, sum, type Box } from './five-dice/scoring.js';
import './shared/site.js';

const hand = document.querySelector('dice-result')!;
const tray = document.querySelector('dice-tray')!;
const card = document.querySelector<HTMLElement>('#boxes')!;
const restart = document.querySelector<HTMLButtonElement>('#restart')!;
const write = (id: string, text: string): unknown => (document.getElementById(id)!.textContent = text);

const scores = new Map<Box, number>();
/** The dice that can be scored. There are none before a turn's first throw, or while dice fly. */
let faces: number[] | undefined;

function totals(): { upper: number; total: number } {
  const upper = sum([...scores].map(([box, points]) => (box.isUpper ? points : 0)));
  return { upper, total: sum([...scores.values()]) + (upper >= BONUS_FROM ? BONUS : 0) };
}

function draw(news: string): void {
  const buttons = boxes.map((box) => {
    const isFilled = scores.has(box);
    const points = scores.get(box) ?? (faces && box.points(faces));
    const state = isFilled ? 'filled' : points ? 'scores' : '';
    return html`<button class=${state} ?disabled=${isFilled || !faces} @click=${() => fill(box, points ?? 0)}>
      ${box.name} <b>${points}</b>
    </button>`;
  });
  const { upper, total } = totals();
  render(buttons, card);
  write('bonus', upper >= BONUS_FROM ? `+${BONUS}` : `${upper}/${BONUS_FROM}`);
  write('total', String(total));
  write('news', news);
}

function nextTurn(news: string): void {
  const isOver = scores.size === boxes.length;
  faces = undefined;
  hand.result = null;
  hand.disabled = isOver;
  tray.clear();
  draw(
    `${news} ${isOver ? `The game is over, with ${totals().total} points.` : `Roll for turn ${scores.size + 1}.`}`,
  );
  void hand.updateComplete.then(() => (isOver ? restart : hand).focus());
}

function fill(box: Box, points: number): void {
  scores.set(box, points);
  nextTurn(`${box.name}: ${points}.`);
}

hand.addEventListener('dice-throw', () => {
  faces = undefined;
  restart.disabled = true;
  draw('Rolling…');
});

hand.addEventListener('dice-roll', ({ detail: { result } }) => {
  faces = result.dice.filter(({ kept }) => kept).map(({ face }) => face);
  restart.disabled = false;
  hand.disabled = hand.rerollsLeft === 0;
  draw(hand.disabled ? 'That was the last throw. Fill a box.' : 'Hold dice and throw again, or fill a box.');
  // Not on a box, which one more Enter would fill for good.
  if (hand.disabled) document.getElementById('news')!.focus({ preventScroll: true });
});

restart.addEventListener('click', () => {
  scores.clear();
  nextTurn('A new game.');
});

// After Back, the browser gives the hand its last dice again, but the card starts a new game.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted && !faces) hand.result = null;
});

draw('Roll for turn 1.');
