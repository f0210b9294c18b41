import type { Piece, Roll } from './cut.js';

function create<Tag extends 'span' | 'button'>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function createButton({ text: textContent, notation: value }: Roll): HTMLButtonElement {
  const className = 'dice-text-roll';
  const button = create('button', { type: 'button', className, dir: 'ltr', value, title: value });
  button.append(create('span', { textContent }));
  return button;
}

/** Shows the text of a node that someone else owns, with buttons in it. That node stays in place, but empty. */
export class StandIn {
  readonly element = create('span', { className: 'dice-text-run' });
  /** What the owner last wrote. */
  text = '';

  readonly #owned: Text;
  #shown = '';

  constructor(owned: Text) {
    this.#owned = owned;
  }

  show(text: string, pieces: Piece[]): void {
    const { element } = this;
    const shown = JSON.stringify(pieces);
    if (shown !== this.#shown) {
      // A roll that is still there keeps its button, and so its result.
      const spare = [...element.querySelectorAll('button')];
      const buttonFor = (roll: Roll): HTMLButtonElement => {
        const index = spare.findIndex((old) => old.textContent === roll.text && old.value === roll.notation);
        return index < 0 ? createButton(roll) : (spare.splice(index, 1)[0] as HTMLButtonElement);
      };
      element.replaceChildren(
        ...pieces.map((piece) => {
          if (typeof piece === 'string') return piece;
          const bound = create('span', { className: 'dice-text-run' });
          bound.append(piece.before, buttonFor(piece), piece.after);
          return bound;
        }),
      );
    }
    this.#shown = shown;
    this.text = text;
    if (this.#owned.data) this.#owned.data = '';
    if (this.#owned.nextSibling !== element) this.#owned.after(element);
  }

  restore(): void {
    this.element.remove();
    if (this.text) this.#owned.data = this.text;
  }
}
