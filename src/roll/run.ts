import { refuse, type Span } from '../notation/errors.js';
import { dieName, type Sides } from '../notation/faces.js';
import type { Limits } from '../notation/options.js';
import type { Node } from '../notation/tree.js';
import type { Rng } from '../random/rng.js';
import type { Die, TermResult } from './result.js';

/** The state of one roll while it is thrown. */
export class Run {
  readonly dice: Die[] = [];
  expression = 0;
  termIndex = 0;
  term: TermResult = { notation: '', total: 0, steps: [] };
  /** The wave of starting dice: 0, unless `rmt` is throwing them again. */
  wave = 0;
  lastWave = 0;
  decides: Die['decides'];
  /** Under `c`: what each part has rolled, so that it is thrown once and used for every outcome. */
  memory?: Map<Node, number>;
  /** Under `c`: what each of the dice counts as. */
  choices: number[] = [];
  /** Under `c`: the one of them whose outcome is being worked out. */
  chosen?: number;
  /** The throws that stand or fall with a die: those compounded onto it, or a group member's. */
  #followers?: Map<Die, Die[]>;
  #suppliedUsed = 0;

  constructor(
    readonly limits: Limits,
    readonly rng: Rng | undefined,
    /** Faces thrown elsewhere, for the dice that are known before any throw. */
    readonly supplied?: readonly number[],
  ) {}

  #face(sides: Sides, span: Span): number {
    const rng = this.rng ?? refuse('faces.more', span, { die: dieName(sides) });
    if (typeof sides === 'number') return rng.roll(1, sides);
    return sides === 'F' ? rng.roll(-1, 1) + 0 : (sides[rng.roll(1, sides.length) - 1] as number);
  }

  #add(sides: Sides, face: number, label: string | undefined, wave: number, span: Span): Die {
    const die: Die = {
      sides,
      face,
      value: face,
      kept: true,
      expression: this.expression,
      term: this.termIndex,
    };
    if (label !== undefined) die.label = label;
    if (this.decides) die.decides = this.decides;
    if (wave > 0) this.lastWave = Math.max(this.lastWave, (die.wave = wave));
    if (this.dice.push(die) > this.limits.dice) refuse('limit.dice', span, { limit: this.limits.dice });
    return die;
  }

  throwStarting(sides: Sides, label: string | undefined, isKnown: boolean, span: Span): Die {
    const supplied = isKnown && this.wave === 0 ? this.supplied?.[this.#suppliedUsed++] : undefined;
    const die = this.#add(sides, supplied ?? this.#face(sides, span), label, this.wave, span);
    if (this.wave > 0) die.added = 'reroll';
    return die;
  }

  /** Throws another die like `cause`, because of how that one landed. */
  throwAfter(cause: Die, added: NonNullable<Die['added']>, span: Span): Die {
    const die = this.#add(
      cause.sides,
      this.#face(cause.sides, span),
      cause.label,
      (cause.wave ?? 0) + 1,
      span,
    );
    die.added = added;
    return die;
  }

  follow(leader: Die, followers: Die[]): void {
    this.#followers ??= new Map();
    this.#followers.set(leader, followers.concat(this.#followers.get(leader) ?? []));
  }

  discard(die: Die, why: NonNullable<Die['discarded']>): void {
    if (!die.kept) return;
    die.kept = false;
    die.discarded = why;
    // Only kept dice are judged, and a group or `rmt` can discard a die after its own term has judged it.
    if (die.critical) delete die.critical;
    if (die.success !== undefined) delete die.success;
    this.#followers?.get(die)?.forEach((follower) => this.discard(follower, why));
  }

  /** Discards an attempt that fell short of its `rmt`, and gives the wave of the next. */
  retry(attempt: readonly Die[]): number {
    for (const die of attempt) this.discard(die, 'rerolled');
    return this.lastWave + 1;
  }
}
