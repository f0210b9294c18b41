import { aTimeout, expect, fixture, nextFrame } from '@open-wc/testing';
import '../../components/dice-panel/define.js';
import { registerDie, registerTexture } from '../../components/dice-tray/define.js';
import { Renderer } from '../../components/dice-tray/scene/draw/renderer.js';
import { deferred, remote } from './support/rolling.js';
import { eventually, expectResolved, loadScene, patch, TrayHarness } from './support/tray-harness.js';

describe('<dice-tray>', function () {
  this.timeout(90_000);
  before(loadScene);

  it('keeps the total hidden until the dice rest on the decided faces', async () => {
    const table = await TrayHarness.create();
    const revealed = table.roll('1d20+1d6', 17, 4);
    await table.result.element.updateComplete;
    expect([table.tray.state, table.result.total, table.heard.roll.length]).to.deep.equal([
      'rolling',
      null,
      0,
    ]);
    expect(table.tray.shown).to.deep.equal([]);
    await revealed;
    await eventually(() => table.tray.matches(':state(rested)'));
    expect(table.tray.shown).to.deep.equal([
      { sides: 20, face: 17 },
      { sides: 6, face: 4 },
    ]);
    expect(table.heard.story).to.deep.equal(['throw 21', 'roll 21']);
    await expect(table.root).to.be.accessible();
  });

  it('lands every kind of die, and each wave of a roll', async () => {
    const table = await TrayHarness.create();
    await table.rest(
      '1d2+1d3+1d4+1d5+1d8+1d10+1d12+3d100+1dF+1d{2,7}+1d999+1d6!',
      2,
      3,
      4,
      5,
      8,
      10,
      12,
      60,
      100,
      7,
      -1,
      2,
      471,
      6,
      1,
    );
    expect(table.tray.state).to.equal('rested');
    expect(table.faces).to.deep.equal([2, 3, 4, 5, 8, 10, 12, 60, 100, 7, -1, 7, 471, 6, 1]);
  });

  it('draws no frame at rest', async () => {
    const table = await TrayHarness.create();
    await table.rest('2d20kh1', 20, 3);
    let clears = 0;
    const { clear } = WebGL2RenderingContext.prototype;
    const restore = patch(WebGL2RenderingContext.prototype, 'clear', {
      value(mask) {
        clears++;
        clear.call(this, mask);
      },
    });
    async function clearsInSixtyFrames() {
      clears = 0;
      for (let frame = 0; frame < 60; frame++) await nextFrame();
      return clears;
    }
    try {
      expect(await clearsInSixtyFrames(), 'WebGL clears at rest').to.equal(0);
      // A new size has to be drawn, which shows that the count sees the tray's frames.
      table.root.style.width = '320px';
      expect(await clearsInSixtyFrames(), 'WebGL clears after a resize').to.be.above(0);
      expect(await clearsInSixtyFrames(), 'WebGL clears at rest again').to.equal(0);
    } finally {
      restore();
    }
  });

  it('draws its resting dice again in a new texture', async () => {
    const table = await TrayHarness.create();
    await table.rest('1d6', 3);
    const { draw } = Renderer.prototype;
    const drawn = deferred();
    function value(dieFrames, ...rest) {
      if (dieFrames.some(({ skin }) => skin.name === 'debug')) drawn.resolve();
      draw.call(this, dieFrames, ...rest);
    }
    const restore = patch(Renderer.prototype, 'draw', { value });
    table.tray.texture = 'debug';
    await expectResolved(drawn.promise, 'a frame in the new texture').finally(restore);
  });

  it('keeps its dice through being hidden, resized and shown', async () => {
    const table = await TrayHarness.create();
    await table.rest('2d6', 5, 2);
    table.root.hidden = true;
    await aTimeout(100);
    table.root.style.width = '400px';
    table.root.hidden = false;
    await eventually(() => Math.abs(table.canvas.width - 400 * devicePixelRatio) <= 4);
    expect([table.tray.state, table.faces, table.heard.roll.length]).to.deep.equal(['rested', [5, 2], 1]);
  });

  it('cuts a roll short for the next, and lets players share the tray', async () => {
    const table = await TrayHarness.create();
    void table.roll('3d6', 1, 2, 3);
    await table.rest('1d8', 7);
    expect(table.faces).to.deep.equal([7]);
    await table.result.element.show(remote('1d12', [11], { by: 'Mira' }));
    await table.rest('1d4', 2);
    expect(table.faces).to.deep.equal([11, 2]);
    expect(table.heard.roll.map(({ result }) => result.total)).to.deep.equal([6, 7, 11, 2]);
  });

  it('reveals at once when cleared', async () => {
    const table = await TrayHarness.create();
    const revealed = table.roll('2d6', 1, 2);
    table.tray.clear();
    await expectResolved(revealed, 'the reveal', 0);
    expect([table.tray.state, table.faces, table.heard.roll.length]).to.deep.equal(['idle', [], 1]);
  });

  it('follows only the element that it names', async () => {
    const table = await TrayHarness.create('for="elsewhere"');
    await table.roll('1d6', 3);
    expect(table.tray.state).to.equal('idle');
    table.root.id = 'elsewhere';
    await table.rest('1d6', 4);
    expect(table.faces).to.deep.equal([4]);
  });

  it('covers the page as an overlay without taking clicks, and clears itself', async () => {
    const table = await TrayHarness.create('overlay');
    await table.result.click();
    await eventually(() => table.heard.roll.length === 1);
    expect(table.tray.getBoundingClientRect().height).to.equal(document.documentElement.clientHeight);
    await eventually(() => table.tray.state === 'idle');
  });

  it('names an unknown texture, rolls on, and takes it once it is registered', async () => {
    const table = await TrayHarness.create();
    table.tray.texture = 'jade';
    await table.rest('1d6', 3);
    expect(table.heard.story.filter((line) => line.startsWith('error'))).to.deep.equal(['error option']);
    expect(table.parts('error')[0].textContent).to.match(/“jade”.*standard, kintsugi, debug/);
    registerTexture('jade', { color: 'seagreen', pattern: 'marble' });
    await table.rest('1d6', 5);
    expect([table.tray.state, table.faces, table.parts('error')]).to.deep.equal(['rested', [5], []]);
  });

  it('lands a registered solid, and says what is wrong with an unfit one', async () => {
    const ring = Array.from({ length: 8 }, (_, i) => [
      Math.cos((i * Math.PI) / 4),
      0,
      Math.sin((i * Math.PI) / 4),
    ]);
    registerDie(16, { corners: [[0, 1, 0], [0, -1, 0], ...ring] });
    registerDie(15, { corners: ring });
    const table = await TrayHarness.create();
    await table.rest('1d16', 13);
    expect([table.tray.state, table.faces]).to.deep.equal(['rested', [13]]);
    await table.rest('1d15', 9);
    await table.expectFlat([9], 2);
    expect(table.heard.error[0].error.message).to.match(/flat/);
    expect(() => registerDie(6, { marks: ['a'] })).to.throw(RangeError, /marks must have 6/);
  });

  it('is added to a panel by its attribute', async () => {
    const panel = await fixture('<dice-panel tray seed="1" style="width: 280px"></dice-panel>');
    const { total } = await panel.roll('1d20');
    const tray = panel.shadowRoot.querySelector('dice-tray');
    await eventually(() => tray.state === 'rested');
    expect(tray.shown).to.deep.equal([{ sides: 20, face: total }]);
  });
});
