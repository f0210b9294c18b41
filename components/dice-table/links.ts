// Finds the links of a row to other tables, and puts what they give into its text.

import type { TableHost } from './host.js';
import { textOf } from './read-html.js';

export interface Link {
  table: TableHost;
  /** A bare `#id` has no words of its own. */
  isBare: boolean;
}

/** Holds a link's place in a text while its dice are rolled. No table that can be read has this character. */
const PLACEHOLDER = '\0';
/** `[label](#id)`, or a bare `#id` at the start of a word. */
const LINK = /\[([^[\]]*)\]\(#([^\s()[\]]+)\)|(?<![^\s(,])#([\p{L}\d_-]+)/gu;

function decoded(id: string): string {
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}

/** A text with the anchors of its elements written as Markdown does. */
function withAnchors(text: string, elements: Element[], isTable: (id: string) => unknown): string {
  let written = '';
  let reached = 0;
  for (const anchor of elements.flatMap((element) => [...element.querySelectorAll('a[href^="#"]')])) {
    const id = decoded(anchor.getAttribute('href')?.slice(1) ?? '');
    const label = textOf(anchor);
    const start = text.indexOf(label, reached);
    if (start < 0 || !isTable(id)) continue;
    const target = encodeURIComponent(id).replaceAll('(', '%28').replaceAll(')', '%29');
    const isBare = label === `#${id}`;
    written += `${text.slice(reached, start)}${isBare ? '' : label}[](#${target})`;
    reached = start + label.length;
  }
  return written + text.slice(reached);
}

/** The links in a row, and its text with a placeholder for each. An id that names no table is ordinary text. */
export function findLinks(host: Element, text: string, elements: Element[] = []): [string, Link[]] {
  const tableAt = (id: string): TableHost | undefined => {
    const target = (host.getRootNode() as Partial<Document>).getElementById?.(id);
    return target?.localName === host.localName ? (target as TableHost) : undefined;
  };
  const links: Link[] = [];
  const template = withAnchors(text.replaceAll(PLACEHOLDER, ''), elements, tableAt).replace(
    LINK,
    (written, label = '', id: string | undefined, bareId: string, start: number, whole: string) => {
      const table = tableAt(id ? decoded(id) : bareId);
      if (!table) return written;
      links.push({ table, isBare: !label && /^[\s(,]?$/.test(whole.charAt(start - 1)) });
      return `${label as string}${PLACEHOLDER}`;
    },
  );
  return [template, links];
}

/** Fills the placeholders with what the linked tables gave. Without that, a link reads as its words or its id. */
export function fillLinks(template: string, links: Link[], texts: string[] = []): string {
  let next = 0;
  return template.replaceAll(PLACEHOLDER, () => {
    const { isBare, table } = links[next] as Link;
    const text = texts[next++];
    if (text === undefined) return isBare ? `#${table.id}` : '';
    return isBare ? text : ` (${text})`;
  });
}
