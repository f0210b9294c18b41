import '../../../components/dice-button-grid/define.js';
import type { DiceButtonGrid } from '../../../components/dice-button-grid/dice-button-grid.js';
import { clickOn, GridHarness } from './grid-harness.js';

class ButtonGridHarness extends GridHarness<DiceButtonGrid> {
  get names() {
    return this.buttons.map((button) => button.querySelector('b')!.textContent);
  }

  die(name: string) {
    return this.buttons[this.names.indexOf(name)];
  }

  count(name: string) {
    return this.die(name).querySelector('[part=count]')?.textContent;
  }

  async click(...names: string[]) {
    for (const name of names) await clickOn(this.die(name));
  }
}

/** A grid, and after it a `<dice-result id="out">`. */
export const buttonGrid = (attributes = '', rest = '<dice-result id="out"></dice-result>') =>
  new ButtonGridHarness().mount(`<dice-button-grid for="out" ${attributes}></dice-button-grid>${rest}`);
