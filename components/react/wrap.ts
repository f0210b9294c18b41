import { createComponent } from '@lit/react';
import * as React from 'react';
import type { DiceEventType, Props } from './props.js';

type Values = Record<string, unknown>;

export type Wrapper<Element, Type extends DiceEventType> = React.ForwardRefExoticComponent<
  Props<Element, Type> & React.RefAttributes<Element>
>;

const onServer = typeof document === 'undefined';

// React 18 warns of a layout effect on a server, where neither kind runs.
const useCommit = onServer ? React.useEffect : React.useLayoutEffect;

const listenerName = (type: string): string =>
  `on-${type}`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/**
 * Sets each value only when it changes, as React 19 does on a tag. @lit/react would set them at every render,
 * which would undo the spec, modifier and presets that the player has chosen since.
 */
function useProperties(element: React.RefObject<object | null>, values: Values): void {
  const last = React.useRef<Values>({});
  useCommit(() => {
    for (const name of Object.keys({ ...last.current, ...values })) {
      if (!Object.is(values[name], last.current[name])) (element.current as Values)[name] = values[name];
    }
    last.current = values;
  });
}

/**
 * Makes the React component of a tag that fires the given events.
 * `untilHydrated` is a boolean attribute that the tag has in a server's HTML, and loses once React has taken it over.
 */
export function wrap<Element extends HTMLElement, Type extends DiceEventType>(
  tagName: string,
  elementClass: new () => Element,
  types: Type[],
  untilHydrated?: string,
): Wrapper<Element, Type> {
  const events = Object.fromEntries(types.map((type) => [listenerName(type), type]));
  const Tag = createComponent<HTMLElement>({ react: React, tagName, elementClass, events });
  const isOwn = (name: string): boolean =>
    !onServer && name in elementClass.prototype && !(name in HTMLElement.prototype);

  const Component = React.forwardRef<Element, Values>((props, ref) => {
    const element = React.useRef<Element>(null);
    const own: Values = {};
    const rest: Values = {};
    for (const [name, value] of Object.entries(props)) (isOwn(name) ? own : rest)[name] = value;
    // In capitals, which HTML ignores, or @lit/react would take it for the property and leave it out.
    if (onServer && untilHydrated) rest[untilHydrated.toUpperCase()] = '';
    useCommit(() => {
      if (untilHydrated) element.current?.removeAttribute(untilHydrated);
    }, []);
    useProperties(element, own);
    React.useImperativeHandle(ref, () => element.current as Element, []);
    return React.createElement(Tag, { ...rest, ref: element });
  });
  Component.displayName = tagName;
  return Component as Wrapper<Element, Type>;
}
