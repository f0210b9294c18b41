import type { ReactiveElement } from 'lit';
import type { Dialect, DiceError, Options, RollLook, RollResult, Vars } from '../../src/engine.js';
import { ancestors } from './dom.js';
import { namedDice } from './page-dice.js';
import { gamesOf } from './page-games.js';
import { stateOf } from './roller-state.js';

export const defaultSpec = '1d8';

/** The engine's options, which override the roller's own for one roll. */
export interface RollOptions extends Options {
  /** A result on its way from elsewhere, to show in place of rolling. The roller is pending until then. */
  response?: PromiseLike<RollResult> | RollResult;
}

/** What a gesture asks for. */
export interface Gesture {
  spec: string;
  title?: string;
  advantage?: Options['advantage'];
  /** How to read `spec`, if not as the roller does. */
  dialect?: Dialect;
}

/**
 * Under this option, a roller is told what its field should hold, since the roll itself may have been changed.
 * With `failure`, it reports that the gesture's game could not be fetched, and does not try again.
 */
export const GESTURE = Symbol.for('dice-elements.gesture');

export type GestureOptions = RollOptions & { [GESTURE]?: Gesture & { failure?: DiceError } };

/** For `reroll()` and `extend()`. */
export interface ChangeOptions extends RollOptions {
  /** The result to change, if not the roller's latest. */
  result?: RollResult;
}

/** A change to a finished roll: the indexes of its dice to throw again, or what to add to it. */
export type ChangeRequest = { result: RollResult } & ({ reroll: number[] } | { extend: string });

/** Has a roll made elsewhere, such as on a server. `spec` is canonical. With `change`, it is to make that instead. */
export type Remote = (roll: {
  spec: string;
  title?: string;
  by?: string;
  look?: RollLook;
  change?: ChangeRequest;
}) => PromiseLike<RollResult> | RollResult;

/** An element that rolls. Its methods settle when the result is revealed. */
export interface Roller extends HTMLElement {
  spec?: string;
  dialect?: Dialect;
  vars?: Vars;
  defaultSides?: number;
  skipInvalid?: boolean;
  rollTitle?: string;
  rollBy?: string;
  rollLook?: RollLook;
  remote?: Remote;
  roll(spec?: string, options?: RollOptions): Promise<RollResult>;
  show(result: RollResult): Promise<RollResult>;
  /** The kit's own rollers have these. */
  reroll?(indexes: readonly number[], options?: ChangeOptions): Promise<RollResult>;
  extend?(text: string | number, options?: ChangeOptions): Promise<RollResult>;
}

/** The element named by `for`, or without one the panel around. It may not be upgraded yet. */
export function findTarget(source: Element, id?: string | null): Element | null {
  if (id) return (source.getRootNode() as Partial<Document>).getElementById?.(id) ?? null;
  const elements = ancestors(source).filter((node) => node instanceof Element);
  // A panel that is not upgraded yet has only its tag to go by.
  return elements.find((element) => stateOf(element)?.isPanel ?? element.matches('dice-panel')) ?? null;
}

function asRoller(element: Element | null): Roller | null {
  return element && 'roll' in element ? (element as Roller) : null;
}

/** The roller of `source`, if it is ready now. */
export function findRoller(source: Element, id?: string | null): Roller | null {
  return asRoller(findTarget(source, id));
}

/** Calls back with the roller of `source`, or null: at once, unless the roller has yet to be upgraded. */
export function withRoller(
  source: Element,
  id: string | null | undefined,
  use: (roller: Roller | null) => void,
): void {
  const target = findTarget(source, id);
  if (target?.localName.includes('-') && !customElements.get(target.localName)) {
    void customElements
      .whenDefined(target.localName)
      // Properties that were set before the upgrade come back with the first update.
      .then(() => (target as Partial<ReactiveElement>).updateComplete)
      .then(() => use(asRoller(target)));
  } else {
    use(asRoller(target));
  }
}

/** How a roller reads text. Without a roller, the elements' defaults. */
export function readingOptions(roller: Partial<Roller> | null): Options {
  return {
    dialect: roller?.dialect || 'classic',
    // A removed attribute leaves null behind.
    vars: roller?.vars ?? undefined,
    // Vue and Svelte hand `defaultSides="6"` over as text.
    defaultSides: roller?.defaultSides == null ? undefined : Number(roller.defaultSides),
    skipInvalid: roller?.skipInvalid,
    namedDice,
    games: gamesOf(roller),
  };
}
