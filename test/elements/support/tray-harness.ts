import { aTimeout, expect, fixture, waitUntil } from '@open-wc/testing';
import '../../../components/dice-result/define.js';
import '../../../components/dice-tray/define.js';
import { ResultHarness } from './result-harness.js';
import { faces, listen } from './rolling.js';

/** Loads the 3D code ahead, since the test server takes longer over it than a tray waits. */
export const loadScene = () => import('../../../components/dice-tray/scene/index.js');

/** Software WebGL is slow on a busy machine. */
const LONGEST_WAIT_MS = 30_000;

export const eventually = (condition: () => unknown) =>
  waitUntil(condition, `${condition}`, { timeout: LONGEST_WAIT_MS });

/** A promise that stays pending fails an assertion here, where a bare `await` would hang the test. */
export async function expectResolved(promise: Promise<unknown>, what: string, wait = LONGEST_WAIT_MS) {
  const outcome = await Promise.race([promise.then(() => 'resolved'), aTimeout(wait).then(() => 'pending')]);
  expect(outcome, what).to.equal('resolved');
}

/** A small tray that follows a `<dice-result>`. */
export class TrayHarness {
  static async create(attributes = '', resultAttributes = '') {
    const root = await fixture(`<div style="width: 280px">
      <dice-tray ${attributes}></dice-tray><dice-result id="roller" ${resultAttributes}></dice-result>
    </div>`);
    return new TrayHarness(root);
  }

  constructor(root) {
    this.root = root;
    this.tray = root.querySelector('dice-tray');
    this.result = new ResultHarness(root.querySelector('dice-result'));
    this.heard = listen(root);
  }

  get canvas() {
    return this.tray.shadowRoot.querySelector('canvas');
  }

  get faces() {
    return this.tray.shown.map(({ face }) => face);
  }

  parts(name: string) {
    return [...this.tray.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
  }

  roll(spec: string, ...script: number[]) {
    return this.result.element.roll(spec, { rng: faces(...script) });
  }

  async rest(spec: string, ...script: number[]) {
    await this.roll(spec, ...script);
    await eventually(() => this.tray.state !== 'rolling');
    await this.tray.updateComplete;
  }

  async expectFlat(shown: number[], rolls = 1) {
    await eventually(() => this.tray.state !== 'rolling');
    await this.tray.updateComplete;
    expect(this.tray.state).to.equal('flat');
    expect(this.faces).to.deep.equal(shown);
    expect(this.parts('die')).to.have.length(shown.length);
    expect(this.heard.roll).to.have.length(rolls);
  }
}

/** Replaces a property until the returned function is called. */
export function patch(owner: object, name: string, descriptor: PropertyDescriptor) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { configurable: true, ...descriptor });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

/** Makes every tray of a suite draw flat dice. Without a GPU, 3D ones are slow. */
export function useFlatDice() {
  const real = matchMedia.bind(window);
  const value = (query: string) => real(query.includes('reduced-motion: reduce') ? 'all' : query);
  let restore;
  before(() => void (restore = patch(window, 'matchMedia', { value })));
  after(() => restore());
}
