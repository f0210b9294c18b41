import { expect } from '@open-wc/testing';
import { resetMouse, setViewport } from '@web/test-runner-commands';
import { until } from './support/grid-harness.js';
import { PanelGamesHarness } from './support/panel-games-harness.js';
import { useFlatDice } from './support/tray-harness.js';

const KEY = 'panel-games:games';
const create = (attributes = 'games') => PanelGamesHarness.with(`storage-key="panel-games" ${attributes}`);
const stored = () => JSON.parse(localStorage.getItem(KEY));
const store = (data, version = 1) => localStorage.setItem(KEY, JSON.stringify({ version, data }));

describe('the stored games of <dice-panel>', () => {
  useFlatDice();
  let fixture;
  before(async () => {
    await setViewport({ width: 1000, height: 800 });
    fixture = await (await fetch('/test/fixtures/games-v1.json')).json();
  });
  afterEach(async () => {
    for (const key of [KEY, `${KEY}:backup`, `${KEY}:backup-2`]) localStorage.removeItem(key);
    await resetMouse();
  });

  it('are read from version 1, and a change loses none of it', async () => {
    store(fixture.data);
    const panel = await create();
    expect(panel.element.spec).to.equal('vampire 7 hunger 2 vs 3');
    await panel.choose('D&D');
    expect(panel.element.spec).to.equal('dnd -1 adv crit 19');
    await panel.form.click('Increase Bonus');
    const inputs = { ...fixture.data.inputs, dnd: { ...fixture.data.inputs.dnd, bonus: 0 } };
    expect(stored()).to.eql({ version: 1, data: { inputs, game: 'dnd', shown: true } });
  });

  it('are read anew when the key changes', async () => {
    store(fixture.data);
    const panel = await PanelGamesHarness.with('games storage-key="another"');
    await panel.turn();
    await panel.set({ storageKey: 'panel-games' });
    await until(() => panel.element.spec === 'vampire 7 hunger 2 vs 3');
    expect(panel.element.game).to.equal('vampire');
  });

  it('are moved aside if they cannot be read, and replace no earlier backup', async () => {
    localStorage.setItem(`${KEY}:backup`, 'earlier');
    store({ inputs: 7 });
    const text = localStorage.getItem(KEY);
    await create();
    const backups = [`${KEY}:backup`, `${KEY}:backup-2`].map((key) => localStorage.getItem(key));
    expect(backups).to.eql(['earlier', text]);
  });

  it('are written only once the player acts, and then outrank the page’s start', async () => {
    const attributes = 'game="blades" spec="blades 4"';
    const first = await create(attributes);
    expect(stored()).to.equal(null);
    await first.form.click('Increase Dice');
    first.element.remove();
    expect((await create(attributes)).element.spec).to.equal('blades 5');
  });

  it('bring back the standard dice, with the game one tap away', async () => {
    const first = await create('games game="fate"');
    await first.choose('GURPS');
    await first.turn();
    first.element.remove();
    const panel = await create('games game="fate"');
    expect([panel.showsDice, panel.element.spec]).to.eql([true, '1d8']);
    await panel.turn();
    expect(panel.element.spec).to.equal('gurps 12');
  });

  it('do not bring back a game that is not on offer', async () => {
    store(fixture.data);
    expect((await create('game="fate"')).element.spec).to.equal('fate +0');
    expect((await create('games="fate gurps"')).showsDice).to.equal(true);
    expect(stored()).to.eql(fixture);
  });

  it('are harmless with bad values', async () => {
    store({ game: 'vampire', shown: 'yes', inputs: { vampire: { pool: 1e9, hunger: [], vs: -3 }, fate: 7 } });
    const panel = await create();
    expect(panel.element.spec).to.equal('vampire 50 hunger 1 vs 0');
    await panel.choose('Fate');
    expect([panel.element.spec, panel.heard.error]).to.eql(['fate +0', []]);
  });

  it('keep unreadable data in a backup, and a newer version’s where it is', async () => {
    localStorage.setItem(KEY, '{"version":1,"data":[');
    (await create()).element.remove();
    expect(localStorage.getItem(`${KEY}:backup`)).to.equal('{"version":1,"data":[');
    store('later', 2);
    const panel = await create('game="fate"');
    await panel.form.click('Increase Bonus', 'Increase Bonus');
    expect([panel.element.spec, stored()]).to.eql(['fate +2', { version: 2, data: 'later' }]);
  });

  it('take another tab’s inputs, but not its choice', async () => {
    store(fixture.data);
    const panel = await create();
    store({ game: 'fate', shown: false, inputs: { vampire: { pool: 9, hunger: 4 }, fate: { bonus: 3 } } });
    dispatchEvent(new StorageEvent('storage', { key: KEY }));
    await panel.drawn();
    expect([panel.element.game, panel.element.spec]).to.eql(['vampire', 'vampire 9 hunger 4']);
    await panel.form.click('Increase Dice');
    expect(stored().data.inputs).to.eql({ vampire: { pool: 10, hunger: 4, vs: 1 }, fate: { bonus: 3 } });
  });
});
