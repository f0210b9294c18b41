import { aTimeout, expect, fixture } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import { DiceResult } from '../../components/dice-result/dice-result.js';
import { buttonGrid } from './support/button-grid-harness.js';
import { itWith } from './support/drivers.js';
import { clickOn, middle, press, until } from './support/grid-harness.js';
import { tap } from './support/touch.js';

// Long enough that a busy machine cannot split a run of real clicks.
const PATIENT = 'multi-click-delay="1200"';
const NEVER = 'multi-click-delay="60000"';

describe('<dice-button-grid>', () => {
  afterEach(() => resetMouse());

  describe('dice', () => {
    it('offers the seven standard dice, each in its own shape, and rolls nothing by itself', async () => {
      const h = await buttonGrid();
      expect(h.names).to.eql(['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100']);
      expect(new Set(h.buttons.map((b) => b.querySelector('path').getAttribute('d'))).size).to.equal(7);
      expect(h.grid.multiClickDelay).to.equal(400);
      expect(h.events).to.eql([]);
    });

    it('takes another set, and goes back when the attribute is removed', async () => {
      const h = await buttonGrid('dice="2 d6, 20 F %"');
      expect(h.names).to.eql(['d2', 'd6', 'd20', 'dF', 'd100']);
      await h.click('dF');
      await until(() => h.rolls.length);
      expect(h.rolls).to.eql(['1dF']);
      h.grid.removeAttribute('dice');
      await h.grid.updateComplete;
      expect(h.buttons).to.have.length(7);
    });

    it('names what is not a die, and keeps the rest', async () => {
      const h = await buttonGrid('dice="6 six 0 8"');
      expect(h.names).to.eql(['d6', 'd8']);
      expect(h.details('dice-error').map(({ error }) => error.params.text)).to.eql(['six', '0']);
    });
  });

  describe('rapid clicks', () => {
    const gestures = {
      mouse: (h) => h.click('d6', 'd6', 'd6'),
      touch: (h) => tap(middle(h.die('d6')), 3),
      keys: (h) => (h.die('d6').focus(), press('Enter', ' ', 'Enter')),
    };
    for (const [name, threeTimes] of Object.entries(gestures)) {
      itWith(name === 'touch' ? name : undefined)(`three on d6 by ${name} give exactly one 3d6`, async () => {
        const h = await buttonGrid(PATIENT);
        await threeTimes(h);
        await until(() => h.rolls.length);
        await aTimeout(100);
        expect(h.requests).to.eql(['3d6']);
        expect(h.rolls).to.eql(['3d6']);
        expect(h.count('d6')).to.be.undefined;
      });
    }

    it('starts a new roll after the pause', async () => {
      const h = await buttonGrid();
      for (const n of [1, 2]) {
        await h.click('d6');
        await until(() => h.rolls.length === n);
      }
      expect(h.requests).to.eql(['1d6', '1d6']);
    });

    it('measures the pause from the latest click', async () => {
      const h = await buttonGrid('multi-click-delay="300"');
      // Timers fire in the order they are due, however late.
      const click = () => h.die('d8').click();
      click();
      setTimeout(click, 200);
      setTimeout(click, 400);
      await until(() => h.requests.length);
      expect(h.requests).to.eql(['3d8']);
    });

    it('shows the count as it grows, up to 100', async () => {
      const h = await buttonGrid(NEVER);
      await h.click('d6', 'd6');
      expect(h.count('d6')).to.equal('×2');
      for (let i = 0; i < 120; i++) h.die('d6').click();
      await h.click('d4');
      expect(h.requests).to.eql(['100d6']);
    });

    it('sends the waiting request at once when another die is clicked', async () => {
      const h = await buttonGrid(NEVER);
      await h.click('d6', 'd6', 'd20', 'd4');
      expect(h.rolls).to.eql(['2d6', '1d20']);
      expect(h.count('d4')).to.equal('×1');
    });

    const drops = {
      'Escape, wherever the focus is': (h) => (h.focused?.blur(), press('Escape')),
      disabled: async ({ grid }) => {
        grid.disabled = true;
        await grid.updateComplete;
        grid.disabled = false;
      },
      removal: ({ grid, root }) => root.prepend(root.removeChild(grid)),
    };
    for (const [name, drop] of Object.entries(drops)) {
      it(`drops the waiting request on ${name}, and works afterwards`, async () => {
        const h = await buttonGrid(NEVER);
        await h.click('d6', 'd6');
        await drop(h);
        h.grid.multiClickDelay = 0;
        await h.click('d8');
        await until(() => h.requests.length);
        expect(h.requests).to.eql(['1d8']);
      });
    }

    it('leaves no timer behind when removed', async () => {
      const { grid, buttons } = await buttonGrid('multi-click-delay="20"');
      let requests = 0;
      grid.addEventListener('dice-request', () => requests++);
      buttons[0].click();
      grid.remove();
      await aTimeout(80);
      expect(requests).to.equal(0);
    });

    it('does not zoom on a double tap', async () => {
      const h = await buttonGrid();
      expect(getComputedStyle(h.die('d6')).touchAction).to.equal('manipulation');
    });
  });

  describe('requests', () => {
    it('carry the modifier, and advantage on a single d20 only', async () => {
      const h = await buttonGrid(`${NEVER} modifier="-2" advantage="advantage"`);
      await h.click('d20', 'd6', 'd20', 'd20', 'd4', 'd20');
      Object.assign(h.grid, { modifier: 3, advantage: 'disadvantage' });
      await h.click('d4');
      expect(h.requests).to.eql(['2d20kh1-2', '1d6-2', '2d20-2', '1d4-2', '2d20kl1+3']);
      expect(h.rolls).to.eql(h.requests);
    });

    it('roll nothing when cancelled', async () => {
      const h = await buttonGrid(NEVER);
      h.root.addEventListener('dice-request', (event) => event.preventDefault());
      await h.click('d6', 'd8');
      expect([h.requests, h.rolls]).to.eql([['1d6'], []]);
    });

    it('are only an event without a roller', async () => {
      const h = await buttonGrid(NEVER, '');
      await h.click('d6', 'd8');
      expect(h.details('dice-request')[0]).to.include({ spec: '1d6', roller: null });
      expect(h.events).to.have.length(1);
    });

    it('reach only the roller that is named', async () => {
      const h = await buttonGrid(NEVER, '<dice-result></dice-result><dice-result id="out"></dice-result>');
      await h.click('d6', 'd8');
      const rolled = [...h.root.querySelectorAll('dice-result')].map(({ result }) => result?.notation);
      expect(rolled).to.eql([undefined, '1d6']);
    });

    it('wait for a roller that is not upgraded yet', async () => {
      const h = await buttonGrid(NEVER, '<late-result id="out"></late-result>');
      await h.click('d6', 'd8');
      expect(h.requests).to.eql([]);
      customElements.define('late-result', class extends DiceResult {});
      await until(() => h.rolls.length);
      expect(h.rolls).to.eql(['1d6']);
    });
  });

  describe('pool', () => {
    it('gathers clicks until Roll is pressed', async () => {
      const h = await buttonGrid('pool multi-click-delay="0" modifier="1"');
      expect(h.part('roll').disabled).to.be.true;
      await h.click('d6', 'd8', 'd6');
      expect(h.find('[role=status]').textContent.trim()).to.equal('2d6+1d8+1');
      expect(h.requests).to.eql([]);
      await clickOn(h.part('roll'));
      expect(h.rolls).to.eql(['2d6+1d8+1']);
      expect(h.count('d6')).to.be.undefined;
      expect(h.focused).to.equal(h.die('d6'));
    });

    it('gives advantage to its single d20', async () => {
      const h = await buttonGrid('pool advantage="advantage"');
      await h.click('d20', 'd4');
      await press('Tab', 'Tab', 'Enter');
      expect(h.requests).to.eql(['2d20kh1+1d4']);
    });

    it('is emptied by Clear, Escape and disabled', async () => {
      const h = await buttonGrid('pool');
      const ways = [() => clickOn(h.part('clear')), () => press('Escape'), () => (h.grid.disabled = true)];
      for (const empty of ways) {
        await h.click('d6');
        expect(h.count('d6')).to.equal('×1');
        await empty();
        await h.grid.updateComplete;
        expect(h.count('d6')).to.be.undefined;
      }
      expect(h.requests).to.eql([]);
    });
  });

  describe('access', () => {
    it('is one tab stop, with arrows, Home and End inside', async () => {
      const h = await buttonGrid('style="width: 280px"');
      h.die('d4').focus();
      const moves = { ArrowRight: 'd6', ArrowDown: 'd20', End: 'd100', ArrowUp: 'd8', ArrowLeft: 'd6' };
      for (const [key, name] of Object.entries(moves)) {
        await press(key);
        expect(h.focused, key).to.equal(h.die(name));
      }
      expect(h.buttons.filter((button) => button.tabIndex === 0)).to.eql([h.die('d6')]);
      await press('Home');
      expect(h.focused).to.equal(h.die('d4'));
      await press('Tab');
      expect(h.focused).to.be.null;
    });

    it('names a button after its die, also while it counts', async () => {
      const h = await buttonGrid(NEVER);
      await h.click('d6', 'd6');
      const spoken = h.die('d6').cloneNode(true);
      for (const hidden of spoken.querySelectorAll('[aria-hidden=true]')) hidden.remove();
      expect(spoken.textContent.trim()).to.equal('d6');
    });

    it('turns the arrows round from right to left', async () => {
      const h = await buttonGrid('dir="rtl"');
      h.die('d4').focus();
      await press('ArrowLeft');
      expect(h.focused).to.equal(h.die('d6'));
    });

    for (const state of ['', 'disabled', 'pool', 'pool dir="rtl"']) {
      it(`is usable at rest and while counting: ${state || 'plain'}`, async () => {
        const h = await buttonGrid(`${NEVER} ${state}`, '');
        await h.expectUsable();
        await h.click('d100', 'd12', 'd20', 'd4', 'd10', 'd10');
        await h.expectUsable();
      });
    }
  });

  it('leaves shortcuts to the browser, and counts a held Enter once', async () => {
    const h = await buttonGrid();
    const [first] = h.buttons;
    const isTaken = (init) =>
      !first.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init }));
    first.focus();
    expect([isTaken({ key: 'ArrowRight', altKey: true }), h.focused === first]).to.eql([false, true]);
    expect([isTaken({ key: 'Enter' }), isTaken({ key: 'Enter', repeat: true })]).to.eql([false, true]);
  });

  it("rolls another grid's waiting clicks before it counts its own", async () => {
    const other = `<dice-button-grid for="out" ${NEVER}></dice-button-grid><dice-result id="out"></dice-result>`;
    const h = await buttonGrid(NEVER, other);
    await h.click('d6', 'd6');
    await clickOn(h.grid.nextElementSibling.shadowRoot.querySelector('button'));
    expect(h.requests).to.eql(['2d6']);
  });

  it('reports an unknown die only after the page has loaded, and only for its last list', async () => {
    const frame = await fixture('<iframe></iframe>');
    frame.srcdoc = `<dice-button-grid dice="first"></dice-button-grid>
      <script type="module">
        import '/components/dice-button-grid/define.ts';
        window.reported = [];
        addEventListener('dice-error', ({ detail }) => reported.push([detail.error.params.text, document.readyState]));
        const grid = document.querySelector('dice-button-grid');
        await grid.updateComplete;
        grid.dice = 'second';
      </script>`;
    await until(() => frame.contentWindow.reported?.length);
    expect(frame.contentWindow.reported).to.eql([['second', 'complete']]);
  });
});
