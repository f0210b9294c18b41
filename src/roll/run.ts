import { checkDice } from '../check/sizes.js';
import type { Rng } from '../random/rng.js';
import { refuse, type Span } from '../syntax/errors.js';
import {
  faceOn,
  isFate,
  sideCount,
  valueOn,
  type DieKind,
  type ListedKind,
  type SymbolDie,
} from '../syntax/die-kind.js';
import type { Limits } from '../syntax/options.js';
import type { DiceNode, Node } from '../syntax/tree.js';
import type { Critical, Die, TermResult } from './result.js';

/** Gives the face of a die. `isKnown` marks a starting die that is known before any throw. */
export type Thrower = (kind: DieKind, span: Span, isKnown: boolean, label?: string) => number;

export const throwing =
  (rng: Rng): Thrower =>
  (kind) => {
    if (typeof kind === 'number') return rng.roll(1, kind);
    return isFate(kind) ? rng.roll(-1, 1) + 0 : faceOn(kind, rng.roll(1, sideCount(kind)) - 1);
  };

/** A step takes about as long as adding up one term. No ordinary roll takes a tenth of these for each die. */
const STEPS_PER_DIE = 100;
const LEAST_STEPS = 1e6;

export const mostStepsFor = ({ dice }: Limits): number => Math.max(dice * STEPS_PER_DIE, LEAST_STEPS);

/** The state of one roll while it is thrown. */
export class Run {
  readonly dice: Die[] = [];
  /** The dice of this expression that were marked as criticals. Some may since have been discarded. */
  marked?: Die[];
  expression = 0;
  termIndex = 0;
  /** The summand that is being rolled. */
  term!: TermResult;
  /** The dice that are being thrown, their kind, and the index of the modifier that is at work on them. */
  node!: DiceNode;
  kind: DieKind = 0;
  modifierIndex = 0;
  /** The dice with symbols that have been thrown, by name. */
  symbolDice?: Map<string, SymbolDie>;
  /** The wave of starting dice: 0, unless `rmt` is throwing them again. */
  wave = 0;
  lastWave = 0;
  decides: Die['decides'];
  /** The work done so far. */
  steps = 0;
  /** Under `c`: what each part has rolled, so that it is thrown once and used for every outcome. */
  memory?: Map<Node, number>;
  /** Under `c`: what each of the dice counts as. */
  choices?: number[];
  /** Under `c`: the one of them whose outcome is being worked out. */
  chosen?: number;
  /** Under `c`: the outcome for each of them. */
  outcomes?: number[];
  /** The throws that stand or fall with a die: those compounded onto it, or a group member's. */
  #followers?: Map<Die, Die[]>;
  /** What the dice that are being thrown record as their sides. */
  #sides?: Die['sides'];

  constructor(
    readonly limits: Limits,
    readonly thrower: Thrower,
    readonly mostSteps = mostStepsFor(limits),
  ) {}

  /** Pays for work before it is done. The limits on dice and on length allow far too much when they multiply. */
  spend(steps: number, span: Span): void {
    this.steps += steps;
    if (this.steps > this.mostSteps) refuse('limit.work', span);
  }

  /** Starts on an expression, and forgets what concerned the last. */
  begin(expression: number, hasChoice: boolean): void {
    this.expression = expression;
    this.memory = hasChoice ? new Map() : undefined;
    this.chosen = this.marked = undefined;
  }

  /** Starts on some dice. */
  beginDice(node: DiceNode, kind: DieKind): void {
    this.node = node;
    this.kind = kind;
    this.#sides = undefined;
    if (typeof kind === 'number' || !kind.symbolDie) return;
    (this.symbolDice ??= new Map()).set(kind.name, kind.symbolDie);
  }

  /** Throws a starting die. After the first wave, it is a reroll. */
  throwFirst(label: string | undefined): Die {
    const { node, wave } = this;
    const face = this.thrower(this.kind, node.span, node.notation !== undefined && wave === 0, label);
    return this.record(face, label, node.span, wave, 'reroll');
  }

  /** Throws another die like `cause`, because of how that one landed. */
  throwAfter({ label, wave = 0 }: Die, added: Die['added'], span: Span): Die {
    return this.record(this.thrower(this.kind, span, false, label), label, span, wave + 1, added);
  }

  protected record(
    face: number,
    label: string | undefined,
    span: Span,
    wave: number,
    added: Die['added'],
  ): Die {
    const { kind, expression, termIndex: term } = this;
    const die: Die = { sides: kind as number, face, value: face, kept: true, expression, term };
    if (typeof kind !== 'number') this.#describe(die, kind, span);
    if (label !== undefined) die.label = label;
    if (this.decides) die.decides = this.decides;
    if (wave > 0) {
      this.lastWave = Math.max(this.lastWave, wave);
      die.wave = wave;
      die.added = added;
    }
    this.dice.push(die);
    checkDice(this.dice.length, this.limits, span);
    return die;
  }

  #describe(die: Die, kind: ListedKind, span: Span): void {
    // Each result gets its own lists, so that changing one cannot reach the cached plan.
    die.sides = this.#sides ??= Array.isArray(kind.sides) ? [...kind.sides] : kind.sides;
    const symbols = kind.symbolDie?.faces[die.face - 1]?.symbols;
    if (!symbols) return;
    this.spend(symbols.length, span);
    die.value = valueOn(kind, die.face - 1);
    die.name = kind.name;
    die.symbols = [...symbols];
  }

  mark(die: Die, critical: Critical): void {
    die.critical ??= critical;
    (this.marked ??= []).push(die);
  }

  /** From now on, discarding the leader discards these dice too. */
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
