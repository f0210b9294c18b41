import { gameRollFor } from '../../../src/roll/game-roll.js';
import { DiceError } from '../../../src/syntax/errors.js';
import { attempt } from '../../core/errors.js';
import type { GameValues } from '../../core/events.js';
import { pageGames } from '../../core/page-games.js';
import { defaultSpec, readingOptions } from '../../core/roller.js';
import type { GameStore } from './game-store.js';
import type { PanelSettings } from '../settings.js';

/**
 * Keeps a panel's field and its form in step. So the large button, the odds and a long press on a preset all take
 * what the form says, and a text of the same game that is typed or comes from a preset sets the form.
 */
export class FieldLink {
  readonly #host: PanelSettings;
  readonly #store: GameStore;
  /** The form's game and text as last seen. There is none while no form is on show. */
  #form?: { game: string; spec: string };
  #field: string;
  #vars: PanelSettings['vars'];
  /** Which of the two was set last, until the other has followed. Neither was, when a page starts. */
  #leader?: 'form' | 'field';

  constructor(host: PanelSettings, store: GameStore) {
    this.#host = host;
    this.#store = store;
    this.#field = host.spec;
    this.#vars = host.vars;
  }

  /** The form has been turned to or changed, so its text takes the field whatever is there. */
  claim(): void {
    this.#leader = 'form';
  }

  release(): void {
    this.#form = undefined;
  }

  /** Call when the form has rendered. */
  followForm(game: string, spec: string): void {
    const host = this.#host;
    const earlier = this.#form;
    const leader = this.#leader;
    this.#form = { game, spec };
    this.#leader = undefined;
    if (earlier?.spec === spec && leader !== 'form') return;

    const inField = this.#read(game);
    if (inField?.spec === spec) return;
    if (inField && leader === 'field') {
      this.#store.setValues(game, inField.values);
    } else if (inField && !leader && !this.#store.valuesOf(game)) {
      this.#store.suggest(game, inField.values);
      host.requestUpdate();
    } else if (leader === 'form' || inField || host.spec === (earlier?.spec ?? defaultSpec)) {
      host.spec = this.#field = spec;
    }
  }

  /** Call when the panel has rendered. */
  followField(): void {
    const { spec, vars } = this.#host;
    const hasNewVars = vars !== this.#vars && spec.includes('@');
    this.#vars = vars;
    if (spec === this.#field && !hasNewVars) return;
    this.#field = spec;
    const form = this.#form;
    const inField = form && this.#read(form.game);
    // A text may be for a game whose form is still on its way.
    this.#leader = inField ? undefined : 'field';
    if (inField && inField.spec !== form.spec) this.#store.setValues(form.game, inField.values);
  }

  /** What the field says, if it holds a text of this game. */
  #read(name: string): { values: GameValues; spec: string } | undefined {
    const game = pageGames.get(name);
    const options = { ...readingOptions(this.#host), games: game && [game] };
    const read = attempt(() => gameRollFor(this.#host.spec, options));
    return !read || read instanceof DiceError ? undefined : { values: read.values, spec: read.notation };
  }
}
