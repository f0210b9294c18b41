import { expect } from '@open-wc/testing';
import { resetMouse, sendKeys } from '@web/test-runner-commands';
import { customGrid } from './support/custom-grid-harness.js';
import { clickOn, press, until } from './support/grid-harness.js';

const GROG = { name: 'Grog', presets: [{ spec: '1d12' }] };
const grid = (more = 'sets') =>
  customGrid(`${more} storage-key="hero" presets="1d4" long-press-delay="60000"`);
const stored = (name) => JSON.parse(localStorage.getItem(`hero:${name}`))?.data;
const shown = (h) => [h.part('sets').textContent.trim(), h.labels[0]];

async function withGrog() {
  const h = await grid();
  h.grid.presetSets = [GROG];
  return h;
}

async function name(h, action, text) {
  await h.inSets(action);
  await h.editorOpened();
  await sendKeys({ type: text });
  await press('Enter');
}

describe('the sets of <dice-custom-grid>', () => {
  afterEach(async () => {
    localStorage.clear();
    await resetMouse();
  });

  it('adds one, which has a key, a property and an event of its own', async () => {
    const h = await grid();
    await name(h, 'New set', '<b>Grog');
    await h.fill(0);
    const sets = { firstSetName: '', presetSets: [{ name: '<b>Grog', presets: [{ spec: '2d6+3' }] }] };
    expect(shown(h)).to.eql(['<b>Grog', '2d6+3']);
    expect([stored('preset-sets'), h.details('dice-preset-sets-change').at(-1)]).to.eql([sets, sets]);
    expect(h.grid.presetSets).to.eql(sets.presetSets);
    expect([h.specs, stored('presets'), h.details('dice-presets-change')]).to.eql([['1d4'], undefined, []]);
  });

  it('switches by keyboard, rolls from the set, and remembers it without switching another grid', async () => {
    const [h, twin] = [await withGrog(), await withGrog()];
    h.part('sets').focus();
    await press('Enter');
    await until(() => h.focused.ariaCurrent);
    await h.expectUsable();
    await press('Tab', 'Enter');
    expect(h.focused).to.equal(h.part('sets'));
    await clickOn(h.buttons[0]);
    expect(h.requests).to.eql(['1d12']);
    expect(shown(twin)).to.eql(['Your rolls', '1d4']);
    const later = await withGrog();
    await later.grid.updateComplete;
    expect(shown(later)).to.eql(['Grog', '1d12']);
  });

  it('renames the first and a further one, and undoes both', async () => {
    const h = await withGrog();
    await name(h, 'Rename', 'Mira');
    await h.inSets('Grog');
    await name(h, 'Rename', 'Pike');
    expect([h.grid.firstSetName, ...shown(h)]).to.eql(['Mira', 'Pike', '1d12']);
    await clickOn(h.part('undo'));
    expect(shown(h)).to.eql(['Grog', '1d12']);
    await clickOn(h.part('undo'));
    expect(shown(h)).to.eql(['Your rolls', '1d4']);
  });

  for (const [text, message] of Object.entries({ ' ': 'Give the set', grog: 'Another set' })) {
    it(`refuses the name "${text}"`, async () => {
      const h = await withGrog();
      await name(h, 'New set', text);
      expect(h.find('[role=alert]').textContent).to.include(message);
      expect(h.events).to.eql([]);
      await h.expectUsable();
    });
  }

  it('deletes one, with an Undo', async () => {
    const h = await withGrog();
    await h.inSets('Grog');
    await h.inSets('Delete');
    expect([h.grid.presetSets, h.status, shown(h)]).to.eql([[], 'Deleted Grog', ['Your rolls', '1d4']]);
    await clickOn(h.part('undo'));
    expect([h.grid.presetSets, shown(h)]).to.eql([[GROG], ['Grog', '1d12']]);
  });

  it('lets the second take the place of a deleted first, with an Undo', async () => {
    const h = await withGrog();
    await h.inSets('Delete');
    expect([stored('presets'), h.grid.presetSets, shown(h)]).to.eql([GROG.presets, [], ['Grog', '1d12']]);
    await clickOn(h.part('undo'));
    expect([h.grid.presetSets, shown(h)]).to.eql([[GROG], ['Your rolls', '1d4']]);
  });

  it('deletes a first set that has the same buttons as the second, with an Undo', async () => {
    const h = await grid();
    h.grid.presetSets = [{ name: 'Twin', presets: [{ spec: '1d4' }] }];
    await h.inSets('Delete');
    expect([h.grid.presetSets, shown(h)]).to.eql([[], ['Twin', '1d4']]);
    await clickOn(h.part('undo'));
    expect([h.grid.presetSets.length, shown(h)]).to.eql([1, ['Your rolls', '1d4']]);
  });

  it('offers no Undo that would delete what another grid has put in a new set', async () => {
    const [h, twin] = [await grid(), await grid()];
    await name(h, 'New set', 'Pike');
    expect(h.part('undo').hidden).to.be.false;
    await twin.inSets('Pike');
    await twin.fill(0);
    await until(() => h.labels[0] === '2d6+3');
    expect(h.part('undo').hidden).to.be.true;
  });

  it('says once that a newer version stored its sets, and leaves them alone', async () => {
    const newer = JSON.stringify({ version: 2, data: {} });
    for (const key of ['preset-sets', 'chosen-set']) localStorage.setItem(`hero:${key}`, newer);
    const h = await grid();
    expect([h.errors, localStorage.getItem('hero:preset-sets')]).to.eql([['storage.newer'], newer]);
  });

  it('closes the editor when its set goes', async () => {
    const h = await withGrog();
    await h.inSets('Grog');
    await h.edit(0);
    h.grid.presetSets = [];
    await h.grid.updateComplete;
    expect([h.part('sheet'), h.specs]).to.eql([null, ['1d4']]);
  });

  it('reads version 1, and shows only the first set without `sets`', async () => {
    for (const key of ['preset-sets', 'chosen-set']) {
      localStorage.setItem(`hero:${key}`, await (await fetch(`/test/fixtures/${key}-v1.json`)).text());
    }
    const [h, plain] = [await grid(), await grid('')];
    expect([h.grid.firstSetName, h.labels[1]]).to.eql(['Mira', 'Greataxe 1d12+4']);
    expect([plain.part('sets'), plain.labels[0]]).to.eql([null, '1d4']);
  });

  it('refuses sets without names of their own, and keeps what it had', async () => {
    const h = await withGrog();
    for (const bad of [[GROG, GROG], [{ presets: [] }], [{ name: 'Pike' }], 'Pike']) h.grid.presetSets = bad;
    await until(() => h.errors.length);
    expect([h.errors, h.grid.presetSets]).to.eql([Array(4).fill('option.presetSets'), [GROG]]);
  });
});
