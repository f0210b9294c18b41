import { expect, fixture } from '@open-wc/testing';
import { listenForDrags } from '../../components/input/drag.js';
import { HoldRepeatController } from '../../components/input/hold-repeat.js';
import { LongPressController } from '../../components/input/long-press.js';
import { catchTimers } from './support/rolling.js';

const host = { addController() {}, requestUpdate() {} };

function point(target: EventTarget, type: string, init: PointerEventInit = {}) {
  const finger = { bubbles: true, isPrimary: true, pointerId: 1, pointerType: 'touch' };
  target.dispatchEvent(new PointerEvent(type, { ...finger, ...init }));
}

describe('a press', () => {
  it('that is held repeats for the main button only', async () => {
    const button = await fixture('<button></button>');
    const hold = new HoldRepeatController(host);
    let steps = 0;
    button.addEventListener('pointerdown', (event) => hold.press(event, () => (steps++, false)));
    const stepsAfter = (init) => {
      catchTimers(() => point(button, 'pointerdown', init))(400);
      hold.stop();
      return steps;
    };
    expect([stepsAfter({ button: 2 }), stepsAfter({ button: 0 })]).to.eql([0, 1]);
  });

  it('that is long goes on while a second finger moves and lifts', async () => {
    const button = await fixture('<button></button>');
    const press = new LongPressController(host, { delay: () => 60_000, done() {} });
    button.addEventListener('pointerdown', (event) => press.start(event, 'first'));
    point(button, 'pointerdown');
    point(button, 'pointermove', { pointerId: 2, clientX: 90 });
    point(button, 'pointerup', { pointerId: 2 });
    expect(press.held).to.equal('first');
    point(button, 'pointerup');
    expect(press.held).to.equal(undefined);
  });

  it('that drags ignores a second finger, and opens no menu', async () => {
    const list = await fixture('<div><p>One</p><p>Two</p></div>');
    const [first, second] = list.children;
    const at = (item) => ({ clientY: item.getBoundingClientRect().top + 5 });
    const listening = new AbortController();
    const drops = [];
    const drop = (from, to) => drops.push([from, to]);
    listenForDrags(list, { draggable: () => true, drop, signal: listening.signal });

    point(first, 'pointerdown', at(first));
    const opensMenu = first.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
    point(second, 'pointerup', { ...at(second), pointerId: 2 });
    expect([opensMenu, drops]).to.eql([false, []]);
    point(second, 'pointerup', at(second));
    listening.abort();
    expect(drops).to.eql([[0, 1]]);
  });
});
