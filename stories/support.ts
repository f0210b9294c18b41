import type { Args, StoryContext } from '@storybook/web-components-vite';
import { nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import { waitFor } from 'storybook/test';

function apply(target: HTMLElement, args: Args): void {
  for (const [name, value] of Object.entries(args)) {
    if (value === undefined || value === '') continue;
    if (name.startsWith('--')) target.style.setProperty(name, value);
    else if (typeof value === 'object') Object.assign(target, { [name]: value });
    else if (typeof value === 'boolean') target.toggleAttribute(name, value);
    else target.setAttribute(name, value);
  }
}

/** An element with its args as attributes, properties and CSS properties. It starts afresh when they change. */
export function element(tag: string, args: Args, content: unknown = nothing) {
  const name = unsafeStatic(tag);
  const setUp = (target?: Element) => target && apply(target as HTMLElement, args);
  return html`${keyed(JSON.stringify(args), html`<${name} ${ref(setUp)}>${content}</${name}>`)}`;
}

/** Waits for something in an element's shadow root, for a `play` function to act on. */
export function inside(canvas: HTMLElement, tag: string, selector: string): Promise<HTMLElement> {
  return waitFor(
    () => {
      const found = canvas.querySelector(tag)?.shadowRoot?.querySelector<HTMLElement>(selector);
      if (!found) throw new Error(`<${tag}> has no ${selector}.`);
      return found;
    },
    { timeout: 30_000 },
  );
}

/** Renders a grid above a `<dice-result>` that rolls for it. The id is the story's, since a docs page holds many. */
export function withResult(tag: string) {
  return (args: Args, { canvasElement: { id } }: StoryContext) => html`
    <div class="stack">
      ${element(tag, { ...args, for: args.for ?? `${id}-result` })}
      <dice-result id="${id}-result" spec="2d6+3"></dice-result>
    </div>
  `;
}
