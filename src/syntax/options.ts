import type { Dialect } from './dialects.js';
import { refuse, type Span } from './errors.js';
import type { NamedDice, symbolDieFrom } from './named-dice.js';
import type { normalise, sourceSpan } from './normalise.js';

/** The values of `@name`. `@str.mod` reads the key `'str.mod'`, or else `mod` inside `str`. */
export interface Vars {
  readonly [name: string]: number | Vars;
}

export interface Limits {
  /** Characters in the text. */
  length: number;
  /** Levels of brackets. */
  depth: number;
  /** Sides of one die. */
  sides: number;
  /** Dice thrown in one roll, rerolls and repeats included. */
  dice: number;
}

export type Advantage = 'advantage' | 'disadvantage';

export interface Adjustment {
  /** A number or `plain` notation, for the first expression with a d20, or else the first. */
  add?: number | string;
  /** For each single d20. The opposite kind cancels, and `normal` changes nothing. */
  advantage?: Advantage | 'normal';
  /** Doubles the dice of each expression without a d20. */
  critical?: boolean;
}

/** The words of games in another language, under keys such as `game.blades.title`. */
export type GameTranslations = Readonly<Record<string, string | undefined>>;

/** A game's text that has been read. */
export interface GameText {
  readonly notation: string;
  describe(words?: GameTranslations): string;
  /** Gives the canonical text. */
  adjust(adjustment: Adjustment): string;
}

/** The key of a game's way to read a text. It is not public, so that it is free to change. */
export const READ: unique symbol = /* @__PURE__ */ Symbol.for('dice-elements.game');

/** What the engine lends a game, so that a game which is bundled apart from it needs no copy of its own. */
export interface EngineTools {
  refuse: typeof refuse;
  normalise: typeof normalise;
  sourceSpan: typeof sourceSpan;
  symbolDieFrom: typeof symbolDieFrom;
  variableValue: typeof variableValue;
  limitsOf: typeof limitsOf;
}

/** What `defineGame` makes, as far as the engine knows it. */
export interface GameReader {
  readonly name: string;
  readonly [READ]: (text: string, options: ReadOptions, tools: EngineTools) => GameText;
}

/** How a text is read. */
export interface ReadOptions {
  /** `plain` unless given. */
  dialect?: Dialect;
  vars?: Vars;
  /** The dice that `d{name}` stands for. */
  namedDice?: NamedDice;
  /** The games whose texts are read, such as `blades 3`. They come from `dice-elements/games`. */
  games?: readonly GameReader[];
  /** The sides of a classic spec that leaves them out: 8 unless given. */
  defaultSides?: number;
  /** Leave out bad expressions, and list them in the result. */
  skipInvalid?: boolean;
  limits?: Partial<Limits>;
  /** As if that word were written in each expression that has a 1d20. */
  advantage?: Advantage;
}

const usual: Limits = { length: 2000, depth: 64, sides: 1_000_000, dice: 10_000 };

export function limitsOf({ limits }: ReadOptions): Readonly<Limits> {
  if (!limits) return usual;
  const { length = usual.length, depth = usual.depth, sides = usual.sides, dice = usual.dice } = limits;
  return { length, depth, sides, dice };
}

function ownValue(holder: unknown, key: string): unknown {
  const has = typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key);
  return has ? (holder as Record<string, unknown>)[key] : undefined;
}

/** The value of a text such as `@str` or `@{str mod}`. */
export function variableValue(text: string, vars: Vars | undefined, span: Span): number {
  const name = text.replace(/^@\{?|\}/g, '');
  const given = ownValue(vars, name) ?? name.split('.').reduce(ownValue, vars);
  if (given === undefined) refuse('unknown-variable.name', span, { text, name });
  // Character sheets hand over the text of their fields, such as "+3".
  const value = typeof given === 'string' && /^[+-]?\d+$/.test(given) ? Number(given) : given;
  return Number.isSafeInteger(value) ? (value as number) + 0 : refuse('limit.variable', span, { text, name });
}
