import { fixture } from '@open-wc/testing';
import '../../../components/dice-log/define.js';
import type { DiceLog } from '../../../components/dice-log/dice-log.js';
import { GridHarness } from './grid-harness.js';
import { faces, listen } from './rolling.js';

/** Drives the first `<dice-log>` of some markup, and the first `<dice-result>`. */
export class LogHarness extends GridHarness<DiceLog> {
  static async create(attributes = '', rest = '<dice-result id="out"></dice-result>') {
    const harness = new LogHarness();
    harness.root = await fixture('<div></div>');
    harness.heard = listen(harness.root);
    harness.root.innerHTML = `<dice-log ${attributes}></dice-log>${rest}`;
    harness.log = harness.grid = harness.root.querySelector('dice-log');
    await harness.log.updateComplete;
    return harness;
  }

  get rows() {
    return [...this.log.shadowRoot.querySelectorAll('[part=entry]')];
  }

  get lines() {
    return this.rows.map((row) => row.querySelector('.line').textContent.replace(/\s+/g, ' ').trim());
  }

  get titles() {
    return this.log.entries.map(({ title }) => title);
  }

  get reasons() {
    return this.heard.error.map(({ error }) => error.reason);
  }

  async roll(spec: string, script: number[], options = {}) {
    await this.root.querySelector('dice-result').roll(spec, { rng: faces(...script), ...options });
    await this.log.updateComplete;
  }

  async add(...titles: string[]) {
    for (const title of titles) this.log.add({ title });
    await this.log.updateComplete;
  }
}
