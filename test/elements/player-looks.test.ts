import { expect, fixture, nextFrame } from '@open-wc/testing';
import { resetMouse, sendKeys, setViewport } from '@web/test-runner-commands';
import { LitElement } from 'lit';
import { LookController } from '../../components/dice-tray/look-controller.js';
import { registerTexture } from '../../components/dice-tray/textures.js';
import { until } from './support/grid-harness.js';
import { PanelHarness } from './support/panel-harness.js';
import { listen, remote } from './support/rolling.js';

/** A tray that draws nothing, and tells how its dice would look. */
class LookProbe extends LitElement {
  texture = 'standard';
  restyles = 0;
  looks = new LookController(this, {
    restyle: () => this.restyles++,
    report: (error) => (this.error = error),
  });

  lookOf(result, die = {}) {
    return JSON.parse(JSON.stringify(this.looks.style.lookOf({ result, ...die })));
  }
}
customElements.define('look-probe', LookProbe);

async function create(attributes) {
  const panel = await PanelHarness.create(`<dice-panel ${attributes}><look-probe></look-probe></dice-panel>`);
  const probe = panel.element.firstChild;
  await probe.updateComplete;
  return Object.assign(panel, { probe });
}

async function openChooser(panel) {
  await panel.tap(panel.find('[part=look-toggle]'));
  await until(() => panel.find('[part=look]'));
}

const stored = (name) => JSON.parse(localStorage.getItem(`looks:${name}`));

describe("a player's look", () => {
  const look = { texture: 'kintsugi', color: 'teal', pips: true };

  it('travels with results, to a server and back, and through a reroll', async () => {
    const { element } = await create('');
    expect(await element.roll('2d6')).not.to.have.property('look');
    element.rollLook = look;
    expect((await element.roll('2d6')).look).to.eql(look);
    element.color = 'navy';
    expect((await element.reroll([0])).look).to.eql({ ...look, color: 'navy' });
    await element.show(remote('2d6', [1], { by: 'Oren' }));
    expect(await element.extend('1d4')).not.to.have.property('look');
    let asked;
    element.remote = (request) => ((asked = request), Object.freeze(remote('1d6', [2])));
    expect([(await element.roll()).look.color, asked.look.color]).to.eql(['navy', 'navy']);
  });

  it('gives way to grey on the plain dice of a game that has coloured ones', async () => {
    const { element, probe } = await create('games color="red"');
    const colorIn = async (spec) => probe.lookOf(await element.roll(spec)).color;
    expect([await colorIn('blades 2'), await colorIn('vampire 3 hunger 1')]).to.eql(['red', '#5c6470']);
  });

  it("shows on their dice alone, and yields to a tray's texture", async () => {
    const { element, probe } = await create('texture="debug"');
    const [own, theirs] = [await element.roll(), remote('1d6', [1], { by: 'Oren', look })];
    expect([own, undefined, theirs].map((result) => probe.lookOf(result))).to.eql([
      { texture: 'debug' },
      { texture: 'debug' },
      look,
    ]);
    expect(probe.lookOf(remote('1d6', [1]))).to.eql({ texture: 'standard' });
    Object.assign(probe, { texture: 'standard', hasTexture: true });
    expect(probe.lookOf(theirs)).to.eql({ texture: 'standard' });
  });

  it('leaves labels and damage types their colours, and falls back without an error', async () => {
    const { element, probe } = await create('');
    const theirs = remote('1d6', [1], { by: 'Oren', look });
    expect(probe.lookOf(theirs, { label: '', color: 'red' })).to.eql({ ...look, color: 'red' });
    expect(probe.lookOf(theirs, { label: 'fire' })).to.eql({
      texture: 'standard',
      damage: 'fire',
      pips: true,
    });
    const plain = probe.lookOf(remote('1d6', [1], { by: 'Oren' }));
    expect(plain.color).to.match(/^#/);
    for (const color of ['blurple', 'var(--x)', 'inherit']) {
      const odd = await element.show(remote('1d6', [1], { by: 'Oren', look: { texture: 'lava', color } }));
      expect([probe.lookOf(odd), probe.error]).to.eql([plain, undefined]);
    }
    element.texture = 'lava';
    await until(() => probe.error?.reason === 'option.texture');
  });
});

describe('the look and sound of <dice-panel>', function () {
  // A full panel fetches much of the kit.
  this.timeout(60_000);
  const { matchMedia } = window;
  before(() => {
    // With reduced motion the tray draws no 3D dice, which these tests have no use for.
    window.matchMedia = (query) => matchMedia(query.includes('reduced-motion') ? 'all' : query);
    return setViewport({ width: 600, height: 800 });
  });
  after(() => (window.matchMedia = matchMedia));
  afterEach(async () => {
    localStorage.clear();
    await resetMouse();
  });

  it('are chosen by touch and keyboard at 280 px, with nothing moving, and are stored', async () => {
    const panel = await create('full storage-key="looks" style="width: 280px"');
    const { element, probe } = panel;
    const tray = panel.find('dice-tray');
    expect(['sound', 'throwable', 'shake'].map((name) => tray.hasAttribute(name))).to.eql([
      true,
      true,
      false,
    ]);
    const boxes = () =>
      [element, panel.result.part('roll')].map((part) => part.getBoundingClientRect().toJSON());
    const before = boxes();
    await openChooser(panel);
    expect(boxes()).to.eql(before);
    const card = panel.find('[part=look]');
    expect(card.scrollWidth).to.be.at.most(card.clientWidth);
    for (const control of card.querySelectorAll('input, button'))
      expect(Math.min(control.offsetWidth, control.offsetHeight)).to.be.at.least(44);
    expect(panel.control('debug')).to.equal(null);
    await expect(card).to.be.accessible();

    const { restyles } = probe;
    await panel.tap(panel.control('Kintsugi'));
    await panel.tap(card.querySelector('[role=switch]'));
    panel.control('Automatic').focus();
    await sendKeys({ press: 'ArrowRight' });
    await until(() => probe.restyles > restyles);
    const chosen = { texture: 'kintsugi', color: '#c81e2b' };
    expect([probe.lookOf(), tray.hasAttribute('sound')]).to.eql([chosen, false]);
    expect([stored('look').data, stored('sound').data]).to.eql([chosen, { muted: true }]);

    await sendKeys({ press: 'Escape' });
    await nextFrame();
    expect(panel.find('[part=look]')).to.equal(null);
    expect(element.shadowRoot.activeElement.part.value).to.equal('look-toggle');
  });

  it('are read from version 1, and outrank the attributes', async () => {
    for (const name of ['look', 'sound'])
      localStorage.setItem(`looks:${name}`, await (await fetch(`/test/fixtures/${name}-v1.json`)).text());
    const panel = await create('tray sound storage-key="looks" color="red" surface="wood" hidden');
    const tray = panel.find('dice-tray');
    expect([tray.getAttribute('surface'), tray.hasAttribute('sound')]).to.eql(['felt', false]);
    expect((await panel.element.roll()).look).to.eql({ texture: 'kintsugi', color: '#12753c', pips: true });
  });

  it("take any colour from the browser's picker, and a texture of the page's own", async () => {
    registerTexture('lava', { color: '#c30' });
    const panel = await create('tray storage-key="looks"');
    await openChooser(panel);
    const picker = panel.control('Another colour');
    picker.value = '#123456';
    picker.dispatchEvent(new Event('input'));
    panel.control('lava').click();
    await panel.element.updateComplete;
    expect(stored('look').data).to.eql({ color: '#123456', texture: 'lava' });
    expect(panel.find('.color p bdi').textContent).to.equal('#123456');
    expect([picker.nextElementSibling.matches('.chosen'), panel.control('lava').checked]).to.eql([
      true,
      true,
    ]);
  });

  it('keep what cannot be read', async () => {
    const text = '{"version":1,"data":{"texture":7}}';
    localStorage.setItem('looks:look', text);
    const root = await fixture('<div hidden></div>');
    const heard = listen(root);
    root.innerHTML = '<dice-panel tray storage-key="looks"></dice-panel>';
    await root.firstChild.updateComplete;
    expect([heard.story, localStorage.getItem('looks:look:backup')]).to.eql([['error storage'], text]);
  });

  it('rattles without a tray, until it is muted', async () => {
    const { SoundController } = await import('../../components/dice-tray/sound/sound-controller.js');
    const { rattle } = SoundController.prototype;
    const counts = [];
    SoundController.prototype.rattle = (count) => counts.push(count);
    try {
      const panel = await create('sound');
      await until(() => (panel.element.roll('3d6'), counts.length > 0));
      await panel.tap(panel.find('[part=sound-toggle]'));
      await panel.element.roll('2d6');
      expect([counts, panel.find('[part=sound-toggle]').ariaPressed]).to.eql([[3], 'false']);
    } finally {
      SoundController.prototype.rattle = rattle;
    }
  });
});
