import type { RollResult } from '../../src/engine.js';
import { gameLabelOf, readingOf } from '../../src/report/game-dice.js';
import { toneSigns } from '../../src/report/game.js';
import { STATE_SIGNS, type BreakdownWords } from '../ui/breakdown-die.js';
import { headlineOf, listed } from '../ui/headline.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';
import { arrivalOf, shownGame } from '../ui/shown-game.js';
import { figureText, verdictStates } from '../ui/summary.js';

/** How many outcomes, or faces in a tooltip, fit in a line of prose. */
const MOST_LISTED = 12;

/** What stands beside a roll. It is drawn from attributes, so it is never part of the text, or copied with it. */
export interface Badge {
  text: string;
  state: string;
  /** The tooltip. */
  title: string;
  /** The text has its own signs: one for each of several rolls, or one before a game's verdict. */
  several?: boolean;
  /** The same in its game's own words, once that has been fetched. */
  later?: Promise<Badge>;
}

function presentBadge(result: RollResult, words: BreakdownWords): Badge {
  const { figures, sum } = headlineOf(result, words, MOST_LISTED);
  const several = figures.length > 1;
  // A mark says Pass or Fail in less room.
  const texts = figures.map(({ label, value, symbols, counts, verdict, game }) =>
    figureText({
      label,
      value,
      symbols,
      game,
      note: [counts, several && verdict && STATE_SIGNS[verdict]].filter(Boolean).join(' '),
    }),
  );
  const definition = result.game && shownGame(result.game.name);
  const faces = result.dice.slice(0, MOST_LISTED + 1).map((die) => {
    const reading = shorten(readingOf(die, result, words, definition), LABEL_LENGTH);
    return [gameLabelOf(die, result, words), reading].filter(Boolean).join(' ');
  });
  const tone = figures[0]?.game?.tone;
  return {
    text: (tone ? `${toneSigns[tone]} ` : '') + texts.join(' · '),
    state: verdictStates(result).join(' '),
    title: `${shorten(result.notation)} [${listed(faces, MOST_LISTED)}]${sum ? ` = ${sum}` : ''}`,
    several: several || !!tone,
  };
}

export function badgeOf(result: RollResult, words: BreakdownWords): Badge {
  const later = result.game && arrivalOf(result.game.name)?.then(() => presentBadge(result, words));
  return { ...presentBadge(result, words), later };
}

/** Puts a badge on a button, or takes it off. */
export function setBadge(button: HTMLButtonElement, badge?: Badge): void {
  const { dataset } = button;
  button.title = badge?.title ?? button.value;
  button.ariaBusy = badge?.state === 'waiting' ? 'true' : null;
  button.toggleAttribute('data-several', !!badge?.several);
  if (!badge) {
    delete dataset.result;
    delete dataset.state;
    return;
  }
  dataset.result = badge.text;
  dataset.state = badge.state;
  void badge.later?.then(({ text, title }) => {
    const isStillOn = dataset.result === badge.text && button.title === badge.title;
    if (!isStillOn) return;
    dataset.result = text;
    button.title = title;
  });
  // An equal total must still look like a new roll.
  if (!matchMedia('(prefers-reduced-motion)').matches) {
    button.animate({ scale: [0.5, 1.15, 1] }, { duration: 250, pseudoElement: '::after' });
  }
}
