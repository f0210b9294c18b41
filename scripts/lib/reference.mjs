const oneLine = (text = '') => text.replace(/\s+/g, ' ').trim();
const code = (text) => (text ? `\`${oneLine(text)}\`` : '');
const typeOf = ({ type }) => code(type?.text.replace(/^\s*\|| \| undefined/g, ''));

function signature({ name, parameters = [], static: isStatic }) {
  const list = parameters.map((each) => each.name + (each.optional || each.default ? '?' : ''));
  return code(`${isStatic ? 'static ' : ''}${name}(${list.join(', ')})`);
}

/** A Markdown section with one table. `columns` maps each heading to what fills its cells. */
function section(title, items = [], columns) {
  if (items.length === 0) return [];
  const all = { ...columns, Description: (item) => oneLine(item.description) };
  const used = Object.entries(all).filter(([, cell]) => items.some(cell));
  const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [
    `## ${title}\n`,
    row(used.map(([heading]) => heading)),
    row(used.map(() => '---')),
    ...items.map((item) => row(used.map(([, cell]) => cell(item)))),
    '',
  ];
}

/** The reference tables of one element of the manifest, as Markdown. */
export function elementReference(element) {
  const members = (kind) => element.members.filter((member) => member.kind === kind);
  const attributeOf = ({ name }) => element.attributes?.find(({ fieldName }) => fieldName === name)?.name;
  const name = (item) => code(item.name) || '(default)';
  return [
    ...section('Properties and attributes', members('field'), {
      Property: (field) => name(field) + (field.readonly ? ' (read-only)' : ''),
      Attribute: (field) => code(attributeOf(field)),
      Type: typeOf,
      Default: (field) => code(field.default),
    }),
    ...section('Methods', members('method'), {
      Method: signature,
      Returns: (method) => typeOf(method.return ?? {}),
    }),
    ...section('Events', element.events, { Event: name }),
    ...section('Slots', element.slots, { Slot: name }),
    ...section('Parts', element.cssParts, { Part: name }),
    ...section('States', element.cssStates, { State: name }),
    ...section('CSS properties', element.cssProperties, {
      Property: name,
      Default: (each) => code(each.default),
    }),
  ].join('\n');
}

/** A list that links to each element's page, with the first sentence of its description. */
export function elementIndex(elements) {
  const items = elements.map(({ tagName, description }) => {
    const [summary] = oneLine(description).split(/(?<=\.) /);
    return `- [\`<${tagName}>\`](elements/${tagName}.md) — ${summary}`;
  });
  return items.join('\n');
}
