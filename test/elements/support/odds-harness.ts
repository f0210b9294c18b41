import { fixture } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import '../../../components/dice-odds/define.js';
import { listen } from './rolling.js';

const textOf = (node) => node?.textContent.replace(/\s+/g, ' ').trim();

/** Reads what the first `<dice-odds>` of some markup shows. */
export class OddsHarness {
  static async create(markup: string) {
    // A pointer that was left over the chart would pick a bar.
    await sendMouse({ type: 'move', position: [0, 0] });
    const root = await fixture('<div></div>');
    const heard = listen(root);
    root.innerHTML = markup;
    return Object.assign(new OddsHarness(), {
      root,
      heard,
      element: root.querySelector('dice-odds'),
    }).drawn();
  }

  async drawn() {
    await this.element.updateComplete;
    return this;
  }

  set(properties: object) {
    Object.assign(this.element, properties);
    return this.drawn();
  }

  all(selector: string) {
    return [...this.element.shadowRoot.querySelectorAll(selector)];
  }

  texts(selector: string) {
    return this.all(selector).map(textOf);
  }

  parts(name: string) {
    return this.all(`[part~="${name}"]`);
  }

  text(name: string) {
    return textOf(this.parts(name)[0]);
  }

  get slider() {
    return this.all('[role="slider"]')[0];
  }

  get figures() {
    return this.all('dt').map((name) => `${textOf(name)}: ${textOf(name.nextElementSibling)}`);
  }

  get rows() {
    return this.all('tbody tr').map((row) => [...row.cells].map(textOf));
  }
}
