// A story is a string of HTML. Storybook runs that string and shows it as the code, so the two cannot differ.

import type { Args, StoryObj } from '@storybook/web-components-vite';

const LINE_WIDTH = 90;

const indent = (text: string, spaces = '  '): string => text.replace(/\n(?=.)/g, `\n${spaces}`);

/** Takes away the indentation that the markup has in a story's file. Under this name, Prettier formats it. */
export function html(strings: TemplateStringsArray, ...values: string[]): string {
  const margin = /^\n( *)/.exec(strings[0]!)?.[1] ?? '';
  let markup = '';
  for (const [index, text] of strings.entries()) {
    markup += text.replaceAll(`\n${margin}`, '\n');
    const spaces = /\n( *)[^\n]*$/.exec(markup)?.[1] ?? '';
    markup += indent(values[index] ?? '', spaces);
  }
  return markup.trim();
}

/** Puts an empty line between pieces of markup. */
export const blocks = (...pieces: string[]): string => pieces.filter(Boolean).join('\n\n');

/** A cleared control leaves one of these. */
const isUnset = (value: unknown): boolean => value == null || value === '' || Number.isNaN(value);

function attribute(name: string, value: unknown): string {
  if (value === true) return name;
  const escaped = String(value).replace(/&(?=[\w#])/g, '&amp;');
  const text = escaped.includes('\n') ? `${indent(`\n${escaped}`, '    ')}\n  ` : escaped;
  // JSON is easier to read in single quotes.
  return text.includes('"') ? `${name}='${text.replaceAll("'", '&#39;')}'` : `${name}="${text}"`;
}

function attributes({ style, ...args }: Args): string[] {
  const list: string[] = [];
  const css: string[] = isUnset(style) ? [] : [style];
  for (const [name, value] of Object.entries(args)) {
    // A switch is turned off by leaving it out. Only a table's `header` takes "false".
    if (isUnset(value) || (value === false && name !== 'header')) continue;
    if (name.startsWith('--')) css.push(`${name}: ${value}`);
    else list.push(attribute(name, value));
  }
  return css.length > 0 ? [...list, attribute('style', css.join('; '))] : list;
}

/** An element with its args as attributes and CSS properties. */
export function element(tag: string, args: Args, content = ''): string {
  const list = attributes(args);
  const oneLine = `<${[tag, ...list].join(' ')}>`;
  const fits = oneLine.length <= LINE_WIDTH && !oneLine.includes('\n');
  const start = fits ? oneLine : `<${[tag, ...list].join('\n  ')}\n>`;
  return content.includes('\n') ? `${start}\n  ${indent(content)}\n</${tag}>` : `${start}${content}</${tag}>`;
}

/** Renders an element above the `<dice-result>` that it is for, and then any further markup. */
export function withResult(tag: string, result: Args, further = ''): NonNullable<StoryObj['render']> {
  return (args) =>
    blocks(
      `${element(tag, { for: 'out', ...args })}\n${element('dice-result', { id: 'out', ...result })}`,
      further,
    );
}

/** A script that makes a first roll. That rejects if the spec is bad, or if the player closes the keypad. */
export const firstRoll = (tag: string): string => html`
  <script type="module">
    document.querySelector('${tag}').roll().catch(console.warn);
  </script>
`;
