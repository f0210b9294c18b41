import { expect } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import { Renderer } from '../../components/dice-tray/scene/draw/renderer.js';
import { TrayScene } from '../../components/dice-tray/scene/play/tray-scene.js';
import { middle } from './support/grid-harness.js';
import { faces } from './support/rolling.js';
import { eventually, loadScene, patch, TrayHarness } from './support/tray-harness.js';
import { clickAt, diceIn, flickByMouse, inTray } from './support/tray-touch.js';

const hasWebGl = !!document.createElement('canvas').getContext('webgl2');

(hasWebGl ? describe : describe.skip)('<dice-tray throwable> in 3D', function () {
  this.timeout(90_000);
  before(loadScene);
  let table;
  let restores;
  /** Where the dice of the last picture are. */
  let drawn;
  let flicks;

  beforeEach(async () => {
    const { draw } = Renderer.prototype;
    const { throw: throwDice } = TrayScene.prototype;
    drawn = [];
    flicks = [];
    function watchDraw(dieFrames, ...rest) {
      drawn = dieFrames.filter(({ opacity }) => opacity > 0).map(({ pose }) => pose.position);
      draw.call(this, dieFrames, ...rest);
    }
    function watchThrow(thrown) {
      flicks.push(thrown.flick);
      return throwDice.call(this, thrown);
    }
    restores = [
      patch(Renderer.prototype, 'draw', { value: watchDraw }),
      patch(TrayScene.prototype, 'throw', { value: watchThrow }),
    ];
    table = await TrayHarness.create('for="roller" throwable', 'pick spec="2d6"');
    await eventually(() => drawn.length === 2 && inTray(table.tray, '.waiting').length === 0);
  });
  afterEach(async () => {
    restores.forEach((restore) => restore());
    await resetMouse();
  });

  it('puts the waiting dice back when their flick is cancelled', async () => {
    const before = drawn;
    let carried;
    table.root.addEventListener('dice-request', (event) => {
      carried = drawn;
      event.preventDefault();
    });
    await flickByMouse((await diceIn(table.tray, 2))[0], [50, 0]);
    expect(carried[0][0]).to.be.above(before[0][0]);
    expect([drawn, table.tray.state, table.tray.shown]).to.eql([before, 'idle', []]);
  });

  it('picks up all of a roll that has no marks, and throws its explosions after it', async () => {
    const { tray, heard, result } = table;
    await table.rest('2d6', 1, 2);
    const [from] = await diceIn(tray, 2);
    const before = drawn;
    let carried;
    table.root.addEventListener('dice-request', () => (carried = drawn));
    Object.assign(result.element, { spec: '2d6!', rng: faces(6, 3, 4) });
    await flickByMouse(from, [0, 40]);
    await eventually(() => heard.roll.length === 2 && tray.state === 'rested');
    expect(carried.map(([, height], index) => height > before[index][1])).to.eql([true, true]);
    expect(table.faces.toSorted()).to.eql([3, 4, 6]);
  });

  it('throws the way of a flick, and then only the marked die', async () => {
    const { tray, heard } = table;
    table.result.element.rng = faces(2, 5, 6);
    await flickByMouse((await diceIn(tray, 2))[0], [0, 50]);
    await eventually(() => heard.roll.length === 1 && inTray(tray, '.grip.marks').length === 2);
    expect(table.faces).to.eql([2, 5]);
    expect(flicks[0].angle).to.be.closeTo(Math.PI / 2, 0.1);

    const held = drawn[1];
    const [first] = await diceIn(tray, 2);
    await clickAt(first);
    await eventually(() => table.parts('marked').length === 1);
    expect(middle(table.parts('marked')[0])).to.eql(first);
    await flickByMouse(first, [40, 0]);
    await eventually(() => heard.roll.length === 2 && tray.state === 'rested');
    expect(table.faces).to.eql([6, 5]);
    expect(flicks[1].angle).to.be.closeTo(0, 0.1);
    expect(drawn).to.have.length(2).and.to.deep.include(held);
  });
});
