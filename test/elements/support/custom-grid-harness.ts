import { sendMouse } from '@web/test-runner-commands';
import '../../../components/dice-custom-grid/define.js';
import type { DiceCustomGrid } from '../../../components/dice-custom-grid/dice-custom-grid.js';
import { pageWith } from './frames.js';
import { clickOn, GridHarness, middle, until } from './grid-harness.js';

class CustomGridHarness extends GridHarness<DiceCustomGrid> {
  get labels() {
    return this.buttons.map((button) => button.textContent!.trim().replace(/\s+/g, ' '));
  }

  get specs() {
    return this.grid.presets.map((preset) => preset?.spec ?? null);
  }

  get status() {
    return this.find('[role=status]').textContent;
  }

  get presetRequests() {
    return this.details('dice-preset-request').map(({ index }) => index);
  }

  field(name: 'title' | 'spec' | 'set') {
    return this.find<HTMLInputElement>(`[name=${name}]`);
  }

  action(label: string) {
    return [...this.part('sheet').querySelectorAll('button')].find(
      (b) => (b.ariaLabel ?? b.textContent!.trim()) === label,
    )!;
  }

  /** Clicks a button of the sheet, once it is there. */
  async choose(label: string) {
    await until(() => this.part('sheet') && this.action(label));
    await clickOn(this.action(label));
  }

  /** Clicks an empty button, and waits for the offer of a name. */
  async fill(index: number) {
    await clickOn(this.buttons[index]);
    await this.editorOpened();
  }

  async inSets(label: string) {
    await clickOn(this.part('sets'));
    await this.choose(label);
  }

  async mouseDown(index: number) {
    await sendMouse({ type: 'move', position: middle(this.buttons[index]) });
    await sendMouse({ type: 'down' });
  }

  async longPress(index: number) {
    const before = this.presetRequests.length;
    await this.mouseDown(index);
    await until(() => this.presetRequests.length > before);
    await sendMouse({ type: 'up' });
  }

  editorOpened() {
    return until(() => this.focused instanceof HTMLInputElement);
  }

  async edit(index: number) {
    await clickOn(this.buttons[index], 'right');
    await this.editorOpened();
  }
}

/** Another page of this origin, which loads the element afresh. */
export const loadPage = (markup: string) => pageWith('dice-custom-grid', markup);

/** A grid, and after it a `<dice-result id="out" spec="2d6+3">`. */
export const customGrid = (attributes = '', rest = '<dice-result id="out" spec="2d6+3"></dice-result>') =>
  new CustomGridHarness().mount(`<dice-custom-grid for="out" ${attributes}></dice-custom-grid>${rest}`);
