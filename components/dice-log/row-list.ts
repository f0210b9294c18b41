import { render } from 'lit';

/**
 * Keeps one `<li>` for each entry, and moves none that stays, so that it holds the focus.
 * Lit's `repeat` leaves a comment node behind for every row it removes, which adds up over a long game.
 */
export class RowList {
  #rows = new Map<string, HTMLLIElement>();

  update<Entry extends { id: string }>(
    list: Element | null,
    entries: Entry[],
    content: (entry: Entry) => unknown,
  ): void {
    const before = this.#rows;
    this.#rows = new Map(entries.map(({ id }) => [id, before.get(id) ?? newRow()]));
    for (const [id, row] of before) if (!this.#rows.has(id)) row.remove();
    let next = list?.firstElementChild ?? null;
    for (const entry of entries) {
      const row = this.#rows.get(entry.id) as HTMLLIElement;
      render(content(entry), row);
      if (row === next) next = row.nextElementSibling;
      else list?.insertBefore(row, next);
    }
  }
}

function newRow(): HTMLLIElement {
  const row = document.createElement('li');
  row.setAttribute('part', 'entry');
  return row;
}
