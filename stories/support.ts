import type { Args, ArgTypes, StoryContext } from '@storybook/web-components-vite';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import { waitFor } from 'storybook/test';
import manifest from '../custom-elements.json' with { type: 'json' };
import { dialects } from '../src/notation/dialects.js';

interface Described {
  name: string;
  type?: { text: string };
  fieldName?: string;
}

type Lists = 'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';
type Declaration = { tagName: string } & Partial<Record<Lists, Described[]>>;

export const elements = manifest.modules.flatMap((module) => module.declarations as Declaration[]);

const declarationOf = (tag: string) => elements.find(({ tagName }) => tagName === tag)!;

/** The control that suits an attribute's type. Storybook does not work these out from a manifest. */
function controlFor({ type }: Described): ArgTypes[string] {
  const text = type?.text.replace(' | undefined', '') ?? '';
  if (text === 'Dialect') return { control: 'select', options: Object.keys(dialects) };
  const options = text.match(/(?<=')[\w-]+(?=')/g);
  if (options) return { control: 'inline-radio', options };
  return { control: text === 'boolean' || text === 'number' ? text : 'text' };
}

/** One control for each attribute and CSS property of the manifest. Its other rows are only documentation. */
export function controls(tag: string): ArgTypes {
  const {
    attributes = [],
    members = [],
    events = [],
    cssParts = [],
    cssProperties = [],
  } = declarationOf(tag);
  const twins = attributes.filter(({ name, fieldName }) => fieldName && fieldName !== name);
  return Object.fromEntries([
    ...[...members, ...events, ...cssParts].map(({ name }) => [name, { control: false }]),
    ...twins.map(({ fieldName }) => [fieldName, { table: { disable: true } }]),
    ...attributes.map((attribute) => [attribute.name, controlFor(attribute)]),
    ...cssProperties.map(({ name }) => [name, { control: /radius|gap|size/.test(name) ? 'text' : 'color' }]),
  ]);
}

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
export function element(tag: string, args: Args) {
  const name = unsafeStatic(tag);
  const setUp = (target?: Element) => target && apply(target as HTMLElement, args);
  return html`${keyed(JSON.stringify(args), html`<${name} ${ref(setUp)}></${name}>`)}`;
}

/** Waits for something in an element's shadow root, for a `play` function to act on. */
export function inside(canvas: HTMLElement, tag: string, selector: string): Promise<HTMLElement> {
  return waitFor(() => {
    const found = canvas.querySelector(tag)?.shadowRoot?.querySelector<HTMLElement>(selector);
    if (!found) throw new Error(`<${tag}> has no ${selector}.`);
    return found;
  });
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
