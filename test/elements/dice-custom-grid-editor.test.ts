import { expect, oneEvent } from '@open-wc/testing';
import { resetMouse, sendKeys } from '@web/test-runner-commands';
import { customGrid, loadPage } from './support/custom-grid-harness.js';
import { itWith } from './support/drivers.js';
import { replacing } from './support/frames.js';
import { clickOn, middle, press, until } from './support/grid-harness.js';
import { tap } from './support/touch.js';

const FIREBALL = { spec: '8d6', title: 'Fireball' };
const grid = () => customGrid(`long-press-delay="60000" presets='${JSON.stringify([FIREBALL])}'`);

describe('the editor of <dice-custom-grid>', () => {
  afterEach(() => resetMouse());

  const ways = {
    F2: (h) => (h.buttons[0].focus(), press('F2')),
    'a right click': (h) => clickOn(h.buttons[0], 'right'),
    'a tap on Edit': (h) => tap(middle(h.part('edit'))),
  };
  for (const [name, open] of Object.entries(ways)) {
    itWith(name.includes('tap') ? 'touch' : undefined)(`opens on ${name}, and rolls nothing`, async () => {
      const h = await grid();
      await open(h);
      await h.editorOpened();
      expect([h.field('title').value, h.field('spec').value]).to.eql(['Fireball', '8d6']);
      expect(h.events).to.eql([]);
    });
  }

  it('sets a button by keyboard alone, and hands the focus back', async () => {
    const h = await grid();
    h.buttons[0].focus();
    await press('ArrowRight', 'F2');
    await h.editorOpened();
    await sendKeys({ type: '1d20+7' });
    h.field('title').focus();
    await sendKeys({ type: ' Stealth ' });
    await press('Enter');
    expect(h.grid.presets).to.eql([FIREBALL, { spec: '1d20+7', title: 'Stealth' }]);
    expect(h.part('editor')).to.be.null;
    expect(h.focused).to.equal(h.buttons[1]);
    expect(h.events.map(({ type }) => type)).to.eql(['dice-presets-change']);
  });

  it('moves to a button that is clicked while it is open, and saves what was typed', async () => {
    const h = await grid();
    await h.edit(3);
    await sendKeys({ type: '1d4' });
    await clickOn(h.buttons[0]);
    await until(() => h.field('spec').value === '8d6');
    expect(h.grid.presets[3]).to.eql({ spec: '1d4' });
    expect(h.events.map(({ type }) => type)).to.eql(['dice-presets-change']);
  });

  it('forgets the draft on Escape, Cancel, Edit and disabled', async () => {
    const h = await grid();
    const closers = [
      () => press('Escape'),
      () => clickOn(h.action('Cancel')),
      () => clickOn(h.part('edit')),
      () => (h.grid.disabled = true),
    ];
    for (const close of closers) {
      await h.edit(0);
      expect(h.field('title').value).to.equal('Fireball');
      await sendKeys({ type: 'x' });
      await close();
      await until(() => !h.part('editor'));
    }
    expect(h.events).to.eql([]);
  });

  it('clears a button, with an Undo', async () => {
    const h = await grid();
    await h.edit(0);
    await clickOn(h.action('Clear'));
    expect(h.grid.presets).to.eql([null]);
    await clickOn(h.part('undo'));
    expect(h.grid.presets).to.eql([FIREBALL]);
  });

  it('says what a spec does, or what is wrong and where, and does not save a bad one', async () => {
    const h = await grid();
    await h.edit(1);
    await sendKeys({ type: '4d6kh3' });
    expect(h.find('#reading').textContent).to.include('highest 3');
    await h.expectUsable();
    await sendKeys({ type: '+@luck' });
    expect(h.find('mark').textContent).to.equal('@luck');
    await clickOn(h.action('Save'));
    expect(h.details('dice-error').map(({ error }) => error.code)).to.eql(['unknown-variable']);
    expect(h.focused).to.equal(h.field('spec'));
    expect(h.field('spec').getAttribute('aria-invalid')).to.equal('true');
    expect(h.grid.presets).to.eql([FIREBALL]);
    await h.expectUsable();
  });

  it('stays on its button while what was typed there cannot be saved', async () => {
    const h = await grid();
    await h.edit(1);
    await sendKeys({ type: '2d6+(' });
    await clickOn(h.buttons[0]);
    await until(() => h.errors.length);
    expect([h.field('spec').value, h.grid.presets]).to.eql(['2d6+(', [FIREBALL]]);
  });

  it('closes when its button goes', async () => {
    const h = await grid();
    await h.edit(7);
    h.grid.size = 4;
    await until(() => !h.part('sheet'));
    expect(h.buttons).to.have.length(4);
  });

  it('says so when it cannot be loaded, until the player does something else', async () => {
    const { document } = await loadPage(`${replacing('dice-custom-grid/sheet/sheet')}
      <dice-custom-grid presets="3d6"></dice-custom-grid>`);
    const element = document.querySelector('dice-custom-grid');
    await element.updateComplete;
    const find = (selector) => element.shadowRoot.querySelector(selector);

    find('[part=edit]').click();
    expect((await oneEvent(element, 'dice-error')).detail.error.reason).to.equal('response.editor');
    await until(() => find('[role=status]').textContent.includes('did not load'));
    const request = oneEvent(element, 'dice-request');
    find('[part=button]').click();
    expect((await request).detail.spec).to.equal('3d6');
    await until(() => !find('[role=status]').textContent);

    find('[part=edit]').click();
    await until(() => find('[role=status]').textContent.includes('did not load'));
    element.ownerDocument.defaultView.focus();
    await press('a');
    await until(() => !find('[role=status]').textContent);
  });

  it('does not save a blank spec', async () => {
    const h = await grid();
    await h.edit(1);
    expect(h.field('spec').getAttribute('aria-invalid')).to.equal('false');
    await press('Enter');
    expect(h.details('dice-error').map(({ error }) => error.code)).to.eql(['empty']);
    expect(h.find('[role=alert]').textContent).not.to.be.empty;
  });
});
