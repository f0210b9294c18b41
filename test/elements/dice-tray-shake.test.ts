import { aTimeout, expect, fixture, nextFrame } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import '../../components/dice-result/define.js';
import '../../components/dice-tray/define.js';
import '../../components/dice-tray/shake/sensor.js';
import '../../components/dice-tray/touch/touch-layer.js';
import { listen } from './support/rolling.js';
import { patch } from './support/tray-harness.js';

describe('<dice-tray shake>', () => {
  let restores;
  let clock = 0;

  /** No driver can move a device, so these are the readings of a shake of one second. */
  async function shake(size = 25) {
    clock += 5000;
    for (let time = 0; time < 1000; time += 16) {
      const x = size * Math.sin((2 * Math.PI * time) / 250);
      const event = Object.defineProperties(new Event('devicemotion'), {
        accelerationIncludingGravity: { value: { x, y: 0, z: 9.8 } },
        timeStamp: { value: clock + time },
      });
      window.dispatchEvent(event);
    }
    await nextFrame();
  }

  /** Waits for the sensor's code, and for it to learn what is in view. */
  async function settled() {
    await import('../../components/dice-tray/shake/sensor.js');
    await aTimeout(50);
    for (let frame = 0; frame < 3; frame++) await nextFrame();
  }

  async function create(trays = '<dice-tray shake for="shaken"></dice-tray>') {
    const root = await fixture(
      `<div style="width: 200px">${trays}<dice-result id="shaken" spec="2d6"></dice-result></div>`,
    );
    await settled();
    return { root, tray: root.querySelector('dice-tray'), heard: listen(root) };
  }

  const tap = () => sendMouse({ type: 'click', position: [500, 20] });

  beforeEach(() => {
    restores = [
      patch(window, 'DeviceMotionEvent', { value: {} }),
      patch(window, 'matchMedia', { value: () => ({ matches: true }) }),
    ];
  });
  afterEach(() => restores.forEach((restore) => restore()));

  it('rolls once for each shake, though two trays show the roller', async () => {
    const { heard } = await create('<dice-tray shake for="shaken"></dice-tray>'.repeat(2));
    await shake(5);
    expect(heard.request).to.have.length(0);
    await shake();
    await shake();
    expect(heard.request.map(({ spec }) => spec)).to.deep.equal(['2d6', '2d6']);
    await settled();
    expect(heard.roll).to.have.length(2);
  });

  it('rolls only while it has shake, is in view, and its tab is visible', async () => {
    const { root, tray, heard } = await create();
    async function rollsAfter(change: () => unknown) {
      change();
      document.dispatchEvent(new Event('visibilitychange'));
      await settled();
      await shake();
      return heard.request.splice(0).length;
    }
    expect(await rollsAfter(() => (tray.shake = false))).to.equal(0);
    expect(await rollsAfter(() => (tray.shake = true))).to.equal(1);
    expect(await rollsAfter(() => (root.style.marginTop = '300vh'))).to.equal(0);
    expect(await rollsAfter(() => (root.style.marginTop = ''))).to.equal(1);
    expect(await rollsAfter(() => tray.remove())).to.equal(0);
    expect(await rollsAfter(() => root.prepend(tray))).to.equal(1);
    expect(await rollsAfter(() => restores.push(patch(document, 'hidden', { value: true })))).to.equal(0);
  });

  it('does not roll a disabled roller', async () => {
    const { root, heard } = await create();
    root.querySelector('dice-result').disabled = true;
    await shake();
    expect(heard.request).to.deep.equal([]);
  });

  it('asks for the permission within a gesture, and again only if it could not ask', async () => {
    const askedIn = [];
    DeviceMotionEvent.requestPermission = async () => {
      if (askedIn.push(window.event?.type) === 1) throw new DOMException('No gesture', 'NotAllowedError');
      return 'granted';
    };
    const { heard } = await create();
    expect(askedIn).to.deep.equal([]);
    for (let taps = 0; taps < 3; taps++) await tap();
    expect(askedIn).to.deep.equal(['click', 'click']);
    await shake();
    expect(heard.request).to.have.length(1);
  });
});
