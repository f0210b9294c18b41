import type { Piece, Roll } from './pieces.js';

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
  /** Where it last stood. Its owner may have taken the node out since. */
  parent: Node | null = null;

  readonly #owned: Text;
  #shown = '';

  constructor(owned: Text) {
    this.#owned = owned;
  }

  get buttons(): HTMLButtonElement[] {
    return [...this.element.querySelectorAll('button')];
  }

  /** A roll that is still there takes its button out of `spare`, and so keeps its result. */
  show(text: string, pieces: Piece[], spare = this.buttons): void {
    const { element } = this;
    const shown = JSON.stringify(pieces);
    if (shown !== this.#shown) {
      const buttonFor = (roll: Roll): HTMLButtonElement => {
        const index = spare.findIndex((old) => old.textContent === roll.text && old.value === roll.notation);
        return index < 0 ? createButton(roll) : (spare.splice(index, 1)[0] as HTMLButtonElement);
      };
      element.replaceChildren(
        ...pieces.map((piece) => {
          if (typeof piece === 'string') return piece;
          const unbroken = create('span', { className: 'dice-text-run' });
          unbroken.append(piece.before, buttonFor(piece), piece.after);
          return unbroken;
        }),
      );
    }
    this.#shown = shown;
    this.text = text;
    this.parent = this.#owned.parentNode;
    if (this.#owned.data) this.#owned.data = '';
    if (this.#owned.nextSibling !== element) this.#owned.after(element);
  }

  restore(): void {
    this.element.remove();
    if (this.text) this.#owned.data = this.text;
  }
}
