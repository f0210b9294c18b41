import { validate } from '../../src/parse/index.js';
import { roll as rollAtOnce, type Options } from '../../src/roll/roll.js';
import { DiceError } from '../../src/syntax/errors.js';
import { gameNameIn } from '../../src/syntax/game-text.js';
import type { DiceSpec } from '../dice-spec/dice-spec.js';
import type { DiceTray } from '../dice-tray/dice-tray.js';
import { registerDie } from '../core/register-die.js';
import { textureError } from '../dice-tray/look.js';
import { registerTexture } from '../dice-tray/textures.js';
import { DiceErrorEvent } from '../core/events.js';
import { fetchGame, gamesOf, gameToFetch, registerGame } from '../core/page-games.js';
import { namedDice } from '../core/page-dice.js';
import { inTurn, requestRoll } from '../core/request.js';
import { bindRolls, specIn } from './bind.js';
import { summarise, type DiceRollerResult } from './summary.js';
import { diceRollerWords } from './words.js';

const ROLLER_ID = 'dice-roller-spec';

let roller: DiceSpec | undefined;
let currentTray: DiceTray | undefined;
/** Absent until the page chooses, since a tray's texture overrules the players' own looks. */
let look: Pick<DiceTray, 'texture' | 'keepTexture'> | undefined;
let playsGames = false;
let callback: ((result: DiceRollerResult) => void) | undefined;

/** Rolls go through an element, so that the page's displays and listeners hear them like any other. */
function pageRoller(): DiceSpec {
  if (!roller) {
    roller = Object.assign(document.createElement('dice-spec'), { id: ROLLER_ID, skipInvalid: true });
    roller.dialect = 'plain';
    roller.addEventListener('dice-roll', ({ detail }) => callback?.(summarise(detail.result)));
  }
  roller.games = playsGames;
  if (!roller.isConnected) (document.body ?? document.documentElement).append(roller);
  return roller;
}

/** A refusal also fires `dice-error`, so it is no fault to leave the promise alone. */
function handled<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => undefined);
  return promise;
}

function rollBound(element: Element, all: boolean): void {
  const roller = pageRoller();
  const given = element.getAttribute('data-roll');
  if (given !== null) return requestRoll(element, roller, { spec: given });
  const text = element.textContent.trim();
  // Only its game can tell a roll from a sentence that starts with the same word.
  inTurn(roller, text, (failure) => {
    if (failure) return void roller.dispatchEvent(new DiceErrorEvent({ error: failure }));
    const games = gamesOf(roller);
    const isGame = games?.some(({ name }) => name === gameNameIn(text)) && validate(text, { games });
    const spec = isGame ? text : specIn(text, all);
    if (isGame || validate(spec, { namedDice })) requestRoll(element, roller, { spec });
    // Skipping what is bad in a sentence would leave some other roll, such as the d6 of "two d6".
    else void handled(roller.roll(spec, { skipInvalid: false }));
  });
}

async function rollText(text: string, options?: Options): Promise<DiceRollerResult> {
  if (typeof document !== 'undefined') return summarise(await pageRoller().roll(text, options));
  const game = gameToFetch({ playsGames }, text);
  const failure = game && (await fetchGame(game));
  if (failure) throw failure;
  const games = gamesOf({ playsGames });
  const result = summarise(rollAtOnce(text, { skipInvalid: true, namedDice, games, ...options }));
  callback?.(result);
  return result;
}

/** The kit for pages that would rather call functions than write tags. */
export const DiceRoller = {
  /** Puts a tray in an element, in place of any earlier one. On `body` it is an overlay. `seed` is the texture's. */
  tray(selector: string | Element, { seed }: { seed?: number | string } = {}): DiceTray {
    const container = typeof selector === 'string' ? document.querySelector(selector) : selector;
    if (!container) {
      const params = { selector: selector as string };
      throw new DiceError('option.selector', diceRollerWords['option.selector'], params);
    }
    currentTray?.remove();
    const settings = { for: ROLLER_ID, overlay: container === document.body, textureSeed: seed?.toString() };
    currentTray = Object.assign(document.createElement('dice-tray'), settings, look);
    // At once, since an overlay has its size from an attribute, and a roll may follow on the next line.
    currentTray.toggleAttribute('overlay', settings.overlay);
    return container.appendChild(currentTray);
  },

  /** Chooses the texture. `asDamage` keeps it on dice with damage labels, and `asColours` on those with others. */
  texture(style: string, { asColours = false, asDamage = false } = {}): void {
    const error = textureError(style);
    if (error) throw error;
    look = { texture: style, keepTexture: `${asDamage ? 'damage' : ''} ${asColours ? 'other' : ''}`.trim() };
    if (currentTray) Object.assign(currentTray, look);
  },

  /**
   * Makes matching elements, now or later, roll their `data-roll` or their text: the first roll in it, or `all`.
   * Gives a function that undoes it.
   */
  bind(selector: string, { all = false } = {}): () => void {
    return bindRolls(selector, (element) => rollBound(element, all));
  },

  /** Makes `roll` and `bind` read the texts of games, such as `blades 3`, or with `false` stops that. */
  games(on = true): void {
    playsGames = on;
  },

  /** Sets the function that is called when the dice of a roll rest. */
  onRoll(next?: (result: DiceRollerResult) => void): void {
    callback = next;
  },

  /** Rolls, leaving out bad expressions. Settles when the dice rest. */
  roll(text: string, options?: Options): Promise<DiceRollerResult> {
    return handled(rollText(text, options));
  },

  registerDie,
  registerGame,
  registerTexture,
};
