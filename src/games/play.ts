// One roll of a game, from its first throw through all that the game allows afterwards.

import type { Afterwards, Changeable } from '../roll/game-roll.js';
import type { Change, RollResult } from '../roll/result.js';
import type { Thrower } from '../roll/run.js';
import { withAddition, withInputs } from './adjust.js';
import type { GameDefinition } from './definition.js';
import { judged, resultOf, stateOf, type Hand, type DieInPlay, type Throw } from './hand.js';
import { refuseGame, writeSpec } from './inputs.js';
import { checkThrows, gameDie, type Pool, type Spec } from './pools.js';

const MOST_CHANGES = 100;

/** The reroll that a rule offers now. */
interface Offer {
  rule: NonNullable<GameDefinition['afterwards']>;
  dice: DieInPlay[];
  /** The spec that it leads to. */
  later: Spec;
}

const indexOf = ({ indexes }: DieInPlay): number => indexes[0];
const inOrder = (dice: DieInPlay[]): number[] => dice.map(indexOf).sort((a, b) => a - b);

/** The dice at some indexes, unless the rule forbids rerolling just those. An explosion stands for its die. */
function chosenIn({ rule, dice, later }: Offer, indexes: readonly number[]): DieInPlay[] {
  const chosen = new Set(indexes.map((index) => dice.find((inPlay) => inPlay.indexes.includes(index))));
  const most = dice.length > 0 && rule.choose;
  const fits = most ? chosen.size > 0 && chosen.size <= most : chosen.size === dice.length;
  if (fits && !chosen.has(undefined)) return [...chosen] as DieInPlay[];
  const params = { indexes: `[${inOrder(dice).join(', ')}]`, most: most || dice.length };
  refuseGame(later.game, most ? 'impossible.game-choice' : 'impossible.game-all', params);
}

export class Play implements Changeable {
  readonly #throws: Throw[] = [];
  readonly #changes: Change[] = [];
  #hand: Hand;

  constructor(
    spec: Spec,
    public thrower: Thrower,
  ) {
    this.#hand = judged(spec, this.#filled(spec, [], true));
  }

  get result(): RollResult {
    const result = resultOf(this.#hand, this.#throws);
    return this.#changes.length > 0 ? { ...result, changes: this.#changes } : result;
  }

  get rerollable(): number[] {
    return inOrder(this.#offer().dice);
  }

  get afterwards(): Afterwards {
    const { dice, rule } = this.#offer();
    const { text, choose: most } = rule;
    if (!most || dice.length < 2) return { text, indexes: inOrder(dice) };
    const rising = dice.toSorted((a, b) => a.die.value - b.die.value);
    const misses = rising.filter((inPlay) => !stateOf(this.#hand, inPlay)?.endsWith('success'));
    const suggested = misses.length > 0 ? misses.slice(0, most) : rising.slice(0, 1);
    return { text, indexes: inOrder(suggested), choice: { among: inOrder(dice), most } };
  }

  reroll(indexes: readonly number[]): void {
    const earlier = this.#hand;
    const { spec, total, verdict } = earlier;
    const offer = this.#offer();
    const { rule, later } = offer;
    const chosen = chosenIn(offer, indexes);
    const first = this.#throws.length;
    const wave = this.#throws.reduce((last, { wave = 0 }) => Math.max(last, wave), 0) + 1;
    const dice = [...earlier.dice];
    for (const old of chosen) {
      const thrown = this.#throw(spec, old.pool, false, { added: 'reroll', wave, replaces: indexOf(old) });
      dice[dice.indexOf(old)] = this.#exploded(spec, thrown);
    }
    const hand = judged(later, this.#filled(later, dice, false, { added: 'reroll' }), { total, verdict });
    this.#record({ reroll: chosen.map(indexOf) });
    if (rule.stands?.(hand, earlier) ?? true) this.#hand = hand;
    // Dice that do not stand have taken no die's place.
    else for (const thrown of this.#throws.slice(first)) delete thrown.replaces;
  }

  extend(text: string): void {
    const { spec, dice, roll } = this.#hand;
    this.#checkRoom();
    const later = withAddition(spec, text);
    this.#record({ extend: text });
    this.#hand = judged(later, this.#filled(later, dice, false), roll.before);
  }

  /** The reroll that the rule offers now, or else throws a `DiceError` that says why there is none. */
  #offer(): Offer {
    const { spec, dice: inPlay, roll, verdict } = this.#hand;
    const { game } = spec;
    const rule = game.afterwards ?? refuseGame(game, 'impossible.game-final');
    const made = this.#changes.filter((change) => 'reroll' in change).length;
    if (made >= (rule.times ?? Infinity)) refuseGame(game, 'impossible.game-spent');
    this.#checkRoom();
    const dice = inPlay.filter(({ die }) => rule.dice?.(die, roll) ?? true);
    const inputs = rule.inputs?.(roll) ?? {};
    const hasEffect = dice.length > 0 || Object.keys(inputs).length > 0;
    const isAllowed = rule.allowed?.(Object.assign({ verdict }, roll)) ?? true;
    if (!hasEffect || !isAllowed) refuseGame(game, 'impossible.game-forbidden');
    return { rule, dice, later: withInputs(spec, inputs) };
  }

  #checkRoom(): void {
    if (this.#changes.length < MOST_CHANGES) return;
    refuseGame(this.#hand.spec.game, 'limit.game-changes', { limit: MOST_CHANGES });
  }

  #record(what: { reroll: number[] } | { extend: string }): void {
    const { spec, total } = this.#hand;
    this.#changes.push({ notation: writeSpec(spec.game, spec.values), total, ...what });
  }

  /** Throws the dice that a spec has beyond those in play. Within a pool, explosions follow all its dice. */
  #filled(spec: Spec, dice: DieInPlay[], isKnown: boolean, why?: Partial<Throw>): DieInPlay[] {
    return spec.pools.flatMap(({ count }, pool) => {
      const own = dice.filter((one) => one.pool === pool);
      if (count < own.length) throw new RangeError(`A change to '${spec.game.name}' cannot take dice away.`);
      const thrown = Array.from({ length: count - own.length }, () => this.#throw(spec, pool, isKnown, why));
      return [...own, ...thrown.map((index) => this.#exploded(spec, index))];
    });
  }

  /** Gives the index of the new throw. */
  #throw(spec: Spec, pool: number, isKnown: boolean, why?: Partial<Throw>): number {
    const settings = spec.pools[pool] as Pool;
    const face = this.thrower(settings.kind, spec.span, isKnown, settings.label);
    this.#throws.push({ pool, face, value: gameDie(settings, face).value, ...why });
    checkThrows(this.#throws.length, spec);
    return this.#throws.length - 1;
  }

  /** The die of a throw, once its explosions are thrown too. */
  #exploded(spec: Spec, index: number): DieInPlay {
    const first = this.#throws[index] as Throw;
    const { pool } = first;
    const settings = spec.pools[pool] as Pool;
    const indexes: DieInPlay['indexes'] = [index];
    let [last, extra] = [first, 0];
    while (settings.explodes && last.face === settings.kind) {
      const next = this.#throw(spec, pool, false, { added: 'explosion', wave: (last.wave ?? 0) + 1 });
      indexes.push(next);
      last = this.#throws[next] as Throw;
      extra += last.value;
    }
    return { pool, indexes, die: gameDie(settings, first.face, extra) };
  }
}
