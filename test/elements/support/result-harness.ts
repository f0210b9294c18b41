import { fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../components/dice-result/define.js';
import { clickOn } from './grid-harness.js';
import { faces, listen } from './rolling.js';

/** Drives a `<dice-result>` as a player does, and reads what it shows. */
export class ResultHarness {
  static async create(markup = '<dice-result></dice-result>', ...script: number[]) {
    const root = await fixture(markup);
    const element = root.querySelector('dice-result') ?? root;
    if (script.length) element.rng = faces(...script);
    await element.updateComplete;
    return new ResultHarness(element);
  }

  constructor(element) {
    this.element = element;
    this.heard = listen(element);
  }

  part(name: string) {
    return this.element.shadowRoot.querySelector(`[part~="${name}"]`);
  }

  text(name: string) {
    return this.part(name)?.textContent.replace(/\s+/g, ' ').trim();
  }

  /** The total, if it can be seen. */
  get total() {
    return this.part('total').checkVisibility() ? this.text('total') : null;
  }

  /** What a screen reader calls each die. */
  get dice() {
    return [...this.element.shadowRoot.querySelectorAll('[part~="die"]')].map((die) => die.ariaLabel);
  }

  get announcement() {
    return this.element.shadowRoot.querySelector('[role="status"] span');
  }

  click() {
    return clickOn(this.part('roll'));
  }

  async type(text: string) {
    await clickOn(this.part('input'));
    this.part('input').select();
    await sendKeys({ type: text });
  }
}
