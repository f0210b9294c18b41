// Which dice of a roller's result the player may mark, which are marked, and what a press would reroll.

import type { RollResult } from '../../../src/engine.js';
import { rerollableIn } from '../../../src/roll/change.js';
import type { Afterwards } from '../../../src/roll/game-roll.js';
import { continues } from '../../core/continues.js';
import type { FormRollerElement } from '../../core/form-roller-element.js';
import { namedDice } from '../../core/page-dice.js';
import { Offer } from './offer.js';

export class Marks {
  /** The result that the marks are on. */
  result: RollResult | null = null;
  /** How many of the result's dice were there before its last change. */
  earlierDice = 0;
  /** Whether the player has changed the marks that the result came with. */
  isTouched = false;

  readonly #roller: FormRollerElement;
  readonly #offer: Offer;
  #mode: FormRollerElement['pickMode'];
  #rerollable = new Set<number>();
  #marked = new Set<number>();

  constructor(roller: FormRollerElement) {
    this.#roller = roller;
    this.#offer = new Offer(roller);
  }

  /** What its game allows the result. */
  get offer(): Afterwards | undefined {
    return this.#offer.value;
  }

  /** A game's rule names the dice to throw, and never those to hold. */
  get holds(): boolean {
    return this.#mode === 'hold' && !this.result?.game;
  }

  /** Whether the result on show can be rerolled. Another player's cannot. */
  get canReroll(): boolean {
    const { rerollsLeft, rollBy } = this.#roller;
    const by = this.result?.by;
    return (!!this.offer || this.#rerollable.size > 0) && rerollsLeft > 0 && (!by || by === rollBy);
  }

  /** The indexes of the dice that a press would throw again. */
  get chosen(): number[] {
    if (this.offer && !this.offer.choice) return this.offer.indexes;
    return [...this.#rerollable].filter((index) => this.#marked.has(index) !== this.holds);
  }

  /** Catches up with the roller. Held dice stay held through the changes of one roll. */
  sync(): void {
    const { result, pickMode } = this.#roller;
    const before = this.result;
    void this.#offer.fetch();
    if (!this.#offer.sync() && pickMode === this.#mode) return;
    const isChange = !!result && continues(result, before);
    const keeps = isChange && this.holds && pickMode === 'hold';
    this.earlierDice = isChange ? (before as RollResult).dice.length : 0;
    this.result = result;
    this.#mode = pickMode;
    this.isTouched = false;
    if (result?.game) {
      this.#rerollable = new Set(this.offer?.choice?.among);
      this.#marked = new Set(this.offer?.indexes);
      return;
    }
    this.#rerollable = new Set(result && pickMode ? rerollableIn(result, { namedDice }) : []);
    this.#marked = new Set(keeps ? [...this.#marked].filter((index) => this.#rerollable.has(index)) : []);
  }

  canMark(index: number): boolean {
    return this.canReroll && this.#rerollable.has(index);
  }

  has(index: number): boolean {
    return this.#marked.has(index);
  }

  /** Past a game's limit the oldest mark is dropped, so that every tap counts. Says whether one was. */
  toggle(index: number): boolean {
    const marked = this.#marked;
    this.isTouched = true;
    if (!marked.delete(index)) marked.add(index);
    if (marked.size <= (this.offer?.choice?.most ?? Infinity)) return false;
    const [oldest] = marked;
    marked.delete(oldest as number);
    return true;
  }
}
