import { expect } from '@open-wc/testing';
import { solidsFor } from '../../components/dice-tray/solids.js';
import { labelColors } from '../../components/ui/label-colors.js';
import { lookOf } from '../../components/dice-tray/look.js';
import { withShape, wavesOf } from '../../components/dice-tray/scene/play/timeline.js';
import { remote } from './support/rolling.js';
import { engine } from './support/drivers.js';
import { eventually, loadScene, patch, TrayHarness } from './support/tray-harness.js';

describe('<dice-tray> never gets in the way', function () {
  this.timeout(90_000);
  before(loadScene);
  let restore;
  afterEach(() => restore?.());

  const reduceMotion = () => (restore = patch(window, 'matchMedia', { value: () => ({ matches: true }) }));

  it('without WebGL2', async () => {
    restore = patch(HTMLCanvasElement.prototype, 'getContext', { value: () => null });
    const table = await TrayHarness.create();
    await table.roll('2d6', 5, 2);
    await table.expectFlat([5, 2]);
  });

  it('when the browser refuses a context, though it has given one before', async () => {
    const first = await TrayHarness.create();
    await eventually(() => first.canvas);
    first.root.remove();
    restore = patch(HTMLCanvasElement.prototype, 'getContext', { value: () => null });
    // Out of view, a tray makes no scene until it is rolled into.
    const table = await TrayHarness.create('style="position: fixed; top: -200vh"');
    void table.roll('2d6', 5, 2);
    expect(table.tray.state).to.equal('rolling');
    await table.expectFlat([5, 2]);
  });

  it('under reduced motion', async () => {
    reduceMotion();
    const table = await TrayHarness.create();
    void table.roll('4d6kh3 fire', 5, 2, 6, 1);
    expect(table.heard.story).to.deep.equal(['throw 13', 'roll 13']);
    await table.expectFlat([5, 2, 6, 1]);
    expect(table.canvas).to.equal(null);
    await expect(table.root).to.be.accessible();
  });

  it('with no size, before a roll or during one', async () => {
    const table = await TrayHarness.create('hidden');
    await table.roll('1d6', 4);
    await table.expectFlat([4]);
    table.tray.hidden = false;
    const revealed = table.roll('1d6', 2);
    expect(table.tray.state).to.equal('rolling');
    table.tray.hidden = true;
    await revealed;
    await table.expectFlat([2], 2);
  });

  it('when the tab is hidden in mid-throw', async () => {
    const table = await TrayHarness.create();
    const revealed = table.roll('1d6', 4);
    restore = patch(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    await revealed;
    await table.expectFlat([4]);
  });

  it('when the context is lost, after which it throws in 3D again', async () => {
    const table = await TrayHarness.create();
    await eventually(() => table.canvas);
    const revealed = table.roll('2d8', 7, 1);
    table.canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    await revealed;
    await table.expectFlat([7, 1]);
    await table.rest('1d8', 3);
    expect([table.tray.state, table.faces, table.heard.roll.length]).to.deep.equal(['rested', [3], 2]);
  });

  it('when 50 trays come and go', async () => {
    const kept = await TrayHarness.create();
    await eventually(() => kept.canvas);
    const context = kept.canvas.getContext('webgl2');
    for (let count = 0; count < 50; count++) {
      const host = kept.root.appendChild(document.createElement('div'));
      host.attachShadow({ mode: 'open' }).innerHTML = '<dice-tray></dice-tray><dice-result></dice-result>';
      const passing = new TrayHarness(host.shadowRoot);
      kept.tray.for = 'nothing';
      const revealed = passing.roll('1d6', 1);
      await eventually(() => passing.canvas);
      passing.tray.remove();
      await revealed;
      expect(passing.heard.roll).to.have.length(1);
      host.remove();
    }
    // WebKit counts a context until it is garbage, and takes the oldest away. The tray then makes a new one.
    if (engine !== 'WebKit') expect(context.isContextLost()).to.equal(false);
    await eventually(() => !kept.canvas?.getContext('webgl2').isContextLost());
    kept.tray.for = undefined;
    await kept.rest('1d6', 4);
    expect([kept.tray.state, kept.faces]).to.deep.equal(['rested', [4]]);
  });

  it('past a hundred dice, which it only counts', async () => {
    reduceMotion();
    const table = await TrayHarness.create();
    await table.roll('130d6', 3);
    await table.expectFlat(Array(100).fill(3));
    expect(table.parts('more')[0].textContent).to.contain('30');
    expect(table.parts('die').every((die) => die.offsetTop < table.tray.offsetHeight)).to.equal(true);
  });
});

describe('the dice of a tray', () => {
  const solids = (spec, ...script) =>
    solidsFor(remote(spec, script)).shownDice.flatMap((shown) => shown.solids);
  const tops = (...args) => solids(...args).map(({ shape, marks, target }) => `${shape}:${marks[target]}`);

  it('are the shapes of real dice, with the decided mark on top', () => {
    expect(tops('3d100', 60, 100, 7)).to.deep.equal(['10:60', '10:0', '10:00', '10:0', '10:00', '10:7']);
    expect(tops('1d3+2dF+1d7+1d30+1d{-2,9}', 2, 1, 0, 7, 29, 1)).to.deep.equal([
      '6:2',
      '6:+',
      '6:',
      '8:7',
      '20:29',
      '2:−2',
    ]);
  });

  it('come in at most four waves', () => {
    const waves = wavesOf(solids('1d6!', 6, 6, 6, 6, 6, 1).map(withShape));
    expect(waves.map(({ length }) => length)).to.deep.equal([1, 1, 1, 3]);
  });

  it('take their look from their label', () => {
    const colors = labelColors(remote('1d6[fire]+1d6[dark red]+1d6[mark]+1d6[bless]+1d6[karm]', [1]));
    expect(colors.get('dark red')).to.equal('darkred');
    expect(new Set(colors.values()).size).to.equal(5);
    expect(labelColors(remote('1d6[new]+1d6[bless]', [1])).get('bless')).to.equal(colors.get('bless'));
    const look = (label, keep) => lookOf({ label, color: colors.get(label) }, 'kintsugi', keep);
    expect(look(undefined, '')).to.deep.equal({ texture: 'kintsugi' });
    expect(look('fire', 'other')).to.deep.equal({ texture: 'standard', damage: 'fire' });
    expect(look('fire', 'damage')).to.deep.equal({ texture: 'kintsugi', color: colors.get('fire') });
    expect(look('dark red', 'damage')).to.deep.equal({ texture: 'standard', color: 'darkred' });
    expect(look('dark red', 'damage other')).to.deep.equal({ texture: 'kintsugi', color: 'darkred' });
  });
});
