import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { resetMouse, sendMouse } from '@web/test-runner-commands';
import { registerDictionary } from '../../components/i18n/words.js';
import { customGrid } from './support/custom-grid-harness.js';
import { itWith } from './support/drivers.js';
import { clickOn, middle, press, until } from './support/grid-harness.js';
import { tap, touchCancel, touchEnd, touchMove, touchStart } from './support/touch.js';

const TWO = 'presets="2d4-1; 3d6"';
// A busy machine must not turn a click into a long press.
const NEVER = 'long-press-delay="60000"';

describe('<dice-custom-grid>', () => {
  afterEach(() => resetMouse());

  describe('presets', () => {
    it('reads specs separated by semicolons, and fills up to eight buttons', async () => {
      const h = await customGrid('presets="[[2d4-1]];; 3d6;"');
      expect(h.grid.presets).to.eql([{ spec: '[[2d4-1]]' }, null, { spec: '3d6' }]);
      expect(h.buttons).to.have.length(8);
      expect(h.events).to.eql([]);
    });

    it('reads JSON, grows past `size`, and keeps text as text', async () => {
      const h = await customGrid(`size="1" presets='[null, {"spec": "8d6", "title": "<img src=x>"}]'`);
      expect(h.labels).to.eql(['', '<img src=x> 8d6', '']);
      expect(h.find('img')).to.be.null;
    });

    for (const bad of ['[{"spec": ', '[{"title": "No spec"}]', '[3]']) {
      it(`refuses ${bad}, and keeps what it had`, async () => {
        const h = await customGrid(TWO);
        h.grid.setAttribute('presets', bad);
        await until(() => h.errors.length);
        expect(h.errors).to.eql(['option.presets']);
        expect(h.grid.presets).to.have.length(2);
      });
    }

    it('keeps a property that was set before the upgrade', async () => {
      const { root } = await customGrid();
      const grid = document.implementation.createHTMLDocument().createElement('dice-custom-grid');
      grid.presets = [{ spec: '1d12' }];
      root.append(grid);
      await grid.updateComplete;
      expect(grid.shadowRoot.querySelector('button').textContent).to.include('1d12');
    });

    it('speaks the nearest language', async () => {
      registerDictionary('eo', { 'customGrid.edit': 'Redakti' });
      const h = await customGrid('lang="eo"');
      expect(h.part('edit').textContent.trim()).to.equal('Redakti');
    });
  });

  describe('a click', () => {
    it('rolls once by mouse, Enter and Space, with the title', async () => {
      const h = await customGrid(`${NEVER} presets='[{"spec": "4d6u3", "title": "Strength"}]'`);
      await clickOn(h.buttons[0]);
      await press('Enter', ' ');
      await until(() => h.rolls.length >= 3);
      expect(h.requests).to.eql(Array(3).fill('4d6kh3'));
      expect(h.details('dice-roll').map(({ result }) => result.title)).to.eql(Array(3).fill('Strength'));
      expect(h.presetRequests).to.eql([]);
    });

    itWith('touch')('rolls once by touch', async () => {
      const h = await customGrid(`${NEVER} ${TWO}`);
      await tap(middle(h.buttons[0]));
      await until(() => h.rolls.length);
      await aTimeout(100);
      expect([h.requests, h.presetRequests]).to.eql([['2d4-1'], []]);
    });

    it("reads the spec with the roller's dialect and variables", async () => {
      const h = await customGrid(`${NEVER} presets="1d20+@str; 3+5"`);
      Object.assign(h.root.querySelector('dice-result'), { dialect: 'plain', vars: { str: 4 } });
      await clickOn(h.buttons[0]);
      await clickOn(h.buttons[1]);
      expect(h.requests).to.eql(['1d20+4', '(3+5)']);
    });

    it('on a bad spec fires one dice-error, and no request', async () => {
      const h = await customGrid(`${NEVER} presets="1d20blep"`);
      await clickOn(h.buttons[0]);
      expect(h.events.map(({ type }) => type)).to.eql(['dice-error']);
    });

    it('on an empty button presets it', async () => {
      const h = await customGrid(NEVER);
      await clickOn(h.buttons[2]);
      expect(h.grid.presets).to.eql([null, null, { spec: '2d6+3' }]);
      expect(h.requests).to.eql([]);
    });
  });

  describe('a long press', () => {
    it('by mouse presets and does not roll; the next click rolls', async () => {
      const h = await customGrid(TWO);
      expect(h.grid.longPressDelay).to.equal(500);
      await h.longPress(1);
      expect(h.details('dice-presets-change')).to.eql([{ presets: [{ spec: '2d4-1' }, { spec: '2d6+3' }] }]);
      expect([h.presetRequests, h.requests]).to.eql([[1], []]);
      h.grid.longPressDelay = 60_000;
      await clickOn(h.buttons[1]);
      expect(h.rolls).to.eql(['2d6+3']);
    });

    itWith('touch')('by touch presets and does not roll', async () => {
      const h = await customGrid(`${TWO} long-press-delay="100"`);
      await touchStart(middle(h.buttons[0]));
      await until(() => h.presetRequests.length);
      await touchEnd();
      await aTimeout(100);
      expect(h.labels[0]).to.equal('2d6+3');
      expect(h.requests).to.eql([]);
    });

    itWith('touch')("outlasts Android's context menu, during the touch and after it", async () => {
      const h = await customGrid(`${TWO} long-press-delay="300"`);
      const [button] = h.buttons;
      const prevented = [];
      const menu = () =>
        prevented.push(!button.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true })));
      button.addEventListener('pointerdown', menu);
      button.addEventListener('pointerup', menu);
      await touchStart(middle(button));
      await until(() => h.presetRequests.length);
      await touchEnd();
      await aTimeout(300);
      expect(prevented).to.eql([true, true]);
      expect(h.labels[0]).to.equal('2d6+3');
      expect(h.part('editor')).to.be.null;
    });

    it('shows its progress, over the time that it takes', async () => {
      const h = await customGrid(`${TWO} ${NEVER}`);
      await h.mouseDown(0);
      expect(getComputedStyle(h.buttons[0], '::before').animationDuration).to.equal('60s');
      await h.expectUsable();
    });

    it('can be undone', async () => {
      const h = await customGrid('presets="8d6"');
      await h.longPress(0);
      await h.editorOpened();
      expect(h.status).to.equal('Saved 2d6+3');
      await h.expectUsable();
      await clickOn(h.part('undo'));
      expect(h.grid.presets).to.eql([{ spec: '8d6' }]);
      expect(h.details('dice-presets-change')).to.have.length(2);
      expect(h.part('undo').hidden).to.be.true;
      expect(h.focused).to.equal(h.buttons[0]);
    });

    it('changes nothing when cancelled', async () => {
      const h = await customGrid(TWO);
      h.root.addEventListener('dice-preset-request', (event) => event.preventDefault());
      await h.longPress(0);
      expect(h.events).to.have.length(1);
      expect(h.labels[0]).to.equal('2d4-1');
    });

    it('opens the editor when there is no roller', async () => {
      const h = await customGrid(TWO, '');
      await h.longPress(0);
      await h.editorOpened();
      expect(h.field('spec').value).to.equal('2d4-1');
      expect(h.requests).to.eql([]);
    });

    it("opens the editor on the roller's spec when that is bad", async () => {
      const h = await customGrid(TWO, '<dice-result id="out" spec="1d20blep"></dice-result>');
      await h.longPress(0);
      await h.editorOpened();
      expect(h.field('spec').value).to.equal('1d20blep');
      expect(h.labels[0]).to.equal('2d4-1');
    });
  });

  describe('a press that is called off neither presets nor rolls', () => {
    const mouseUp = () => sendMouse({ type: 'up' });
    const byMouse = (interrupt) => async (h) => (await h.mouseDown(0), await interrupt(h), mouseUp);
    const byTouch = (interrupt, end) => async (h) => (
      await touchStart(middle(h.buttons[0])),
      await interrupt(h),
      end
    );
    const ways = {
      'a mouse drag': byMouse((h) => sendMouse({ type: 'move', position: middle(h.buttons[0], 11) })),
      'a finger drag': byTouch((h) => touchMove(middle(h.buttons[0], 30)), touchEnd),
      pointercancel: byTouch(touchCancel, () => {}),
      scrolling: byMouse(async ({ root }) => {
        root.scrollTop = 3;
        await nextFrame();
      }),
      removal: byMouse(({ grid }) => grid.remove()),
      disabled: byMouse(({ grid }) => (grid.disabled = true)),
    };
    const needs = { 'a finger drag': 'touch', pointercancel: 'touchCancel' };
    for (const [name, begin] of Object.entries(ways)) {
      itWith(needs[name])(name, async () => {
        const h = await customGrid(`${TWO} long-press-delay="1200"`);
        h.root.style.cssText = 'height: 100px; overflow: auto';
        const release = await begin(h);
        await aTimeout(1300);
        expect(h.find('.held')).to.be.null;
        await release();
        expect(h.events).to.eql([]);
        expect(h.labels[0]).to.equal('2d4-1');
      });
    }

    it('but a tremor of under 10 px is no drag', async () => {
      const h = await customGrid(`${TWO} ${NEVER}`);
      await h.mouseDown(0);
      await sendMouse({ type: 'move', position: middle(h.buttons[0], 8) });
      await mouseUp();
      expect(h.requests).to.eql(['2d4-1']);
    });
  });

  for (const state of [TWO, `${TWO} disabled`, `dir="rtl" presets="${'1d6+'.repeat(40)}1"`]) {
    it(`is usable with ${state.slice(0, 30)}`, async () => {
      await (await customGrid(state, '')).expectUsable();
    });
  }
});
