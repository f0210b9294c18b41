import type { ArgTypes } from '@storybook/web-components-vite';
import { textureNames } from '../components/dice-tray/textures.js';
import manifest from '../custom-elements.json' with { type: 'json' };
import { games } from '../src/games/index.js';
import { dialects } from '../src/syntax/dialects.js';

interface Described {
  name: string;
  description?: string;
  kind?: string;
  type?: { text: string };
  default?: string;
  fieldName?: string;
}

type Lists = 'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssStates' | 'cssProperties';
type Declaration = { tagName: string } & Partial<Record<Lists, Described[]>>;
type Row = ArgTypes[string];

export const elements = manifest.modules
  .flatMap((module) => module.declarations as Declaration[])
  .filter(({ tagName }) => tagName);

/** The values that the manifest's types do not spell out. */
const choices: Record<string, string[]> = {
  dialect: Object.keys(dialects),
  game: games.map(({ name }) => name),
  luck: ['very-unlucky', 'unlucky', 'normal', 'lucky', 'very-lucky', 'mediocre', 'uncommon'],
  surface: ['felt', 'wood', 'none'],
  texture: textureNames(),
};

const typeOf = ({ type }: Described) => type?.text.replace(' | undefined', '');

function attributeControl(attribute: Described): Row {
  if (attribute.name === 'color') return { control: 'color' };
  // The manifest gives no type to a number that a constant sets.
  const type = typeOf(attribute) ?? 'number';
  const options = choices[attribute.name] ?? type.match(/(?<=')[\w-]+(?=')/g);
  if (options) return { control: options.length > 3 ? 'select' : 'inline-radio', options };
  return { control: type === 'boolean' || type === 'number' ? type : 'text' };
}

export function cssControl({ name }: Described): Row {
  return { control: /radius|gap/.test(name) ? 'text' : 'color' };
}

function rows(
  category: string,
  list: Described[] = [],
  controlFor?: (item: Described) => Row,
): [string, Row][] {
  return list.map((item) => [
    controlFor ? item.name : `${category} ${item.name}`,
    {
      name: item.kind === 'method' ? `${item.name}()` : item.name || '(default)',
      description: item.description,
      table: { category, type: { summary: typeOf(item) }, defaultValue: { summary: item.default } },
      ...(controlFor?.(item) ?? { control: false }),
    },
  ]);
}

/**
 * An element's reference, with a control for each attribute and CSS property.
 * Storybook's own reading of a manifest drops methods and states, and lets a part hide the attribute of the same name.
 */
export function controls(tag: string): ArgTypes {
  const element = elements.find(({ tagName }) => tagName === tag)!;
  const { attributes = [], members = [] } = element;
  const others = members.filter(({ name }) => !attributes.some(({ fieldName }) => fieldName === name));
  return Object.fromEntries([
    ...rows('attributes', attributes, attributeControl),
    ...rows(
      'properties',
      others.filter(({ kind }) => kind === 'field'),
      () => ({ control: false }),
    ),
    ...rows(
      'methods',
      others.filter(({ kind }) => kind === 'method'),
    ),
    ...rows('events', element.events),
    ...rows('slots', element.slots),
    ...rows('CSS properties', element.cssProperties, cssControl),
    ...rows('parts', element.cssParts),
    ...rows('states', element.cssStates),
  ]);
}
