import { expect, fixture } from '@open-wc/testing';
import '../../../components/dice-text/define.js';
import { clickOn } from './grid-harness.js';
import { faces, listen } from './rolling.js';

/** Lets mutation observers and Lit's updates run. */
export const settled = () => new Promise((resolve) => setTimeout(resolve));

export const buttonsIn = (root: ParentNode) => [
  ...root.querySelectorAll<HTMLButtonElement>('.dice-text-roll'),
];

export const rollsIn = (root: ParentNode) => buttonsIn(root).map(({ value }) => value);

/** Drives a `<dice-text>`, and records what the page hears from it. */
export class TextHarness {
  static async create(content: string, attributes = '', ...script: number[]) {
    const harness = new TextHarness(
      await fixture('<div></div>'),
      `<dice-text ${attributes}>${content}</dice-text>`,
    );
    if (script.length) harness.element.rng = faces(...script);
    await settled();
    return harness;
  }

  constructor(root, markup) {
    this.root = root;
    this.heard = listen(root);
    root.innerHTML = markup;
    this.element = root.firstElementChild;
  }

  get buttons() {
    return [...buttonsIn(this.element.shadowRoot), ...buttonsIn(this.element)];
  }

  get results() {
    return this.buttons.map(({ dataset }) => dataset.result);
  }

  get announcement() {
    return this.element.shadowRoot.querySelector('[role=status] span');
  }

  click(index = 0) {
    return clickOn(this.buttons[index]);
  }

  async expectAccessible() {
    for (const colorScheme of ['light', 'dark']) {
      Object.assign(this.root.style, { colorScheme, background: 'Canvas', color: 'CanvasText' });
      await expect(this.root).to.be.accessible();
    }
  }
}
