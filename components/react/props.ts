import type { LitElement } from 'lit';
import type { HTMLAttributes } from 'react';
import type { GivenPresets } from '../dice-custom-grid/presets.js';

export type DiceEventType = keyof GlobalEventHandlersEventMap & `dice-${string}`;

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** Assignability ignores `readonly`. Only this comparison of generic functions sees it. */
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** The name of a property that a host may set, and `never` for a method or a read-only one. */
type Settable<Element, Name extends keyof Element> = Element[Name] extends (...args: never[]) => unknown
  ? never
  : Same<Pick<Element, Name>, Readonly<Pick<Element, Name>>> extends true
    ? never
    : Name;

type Properties<Element> = {
  [Name in Exclude<keyof Element, keyof LitElement> as Settable<Element, Name>]?: Name extends 'presets'
    ? GivenPresets
    : Element[Name] | undefined;
};

type Listeners<Type extends DiceEventType> = {
  [Name in Type as `on${PascalCase<Name>}`]?:
    ((event: GlobalEventHandlersEventMap[Name]) => void) | undefined;
};

/** A wrapper's props: the element's properties, `onDiceRoll` and the like, and what React gives any tag. */
export type Props<Element, Type extends DiceEventType> = Properties<Element> &
  Listeners<Type> &
  Omit<HTMLAttributes<Element>, keyof Properties<Element>>;
