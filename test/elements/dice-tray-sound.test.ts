import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { mix } from '../../components/dice-tray/sound/mix.js';
import { createOutput, playSegments } from '../../components/dice-tray/sound/output.js';
import '../../components/dice-tray/sound/speaker.js';
import { catchTimers } from './support/rolling.js';
import { eventually, expectResolved, loadScene, patch, TrayHarness } from './support/tray-harness.js';

const RATE = 44_100;
const STYLE = { lookOf: () => ({ texture: 'standard' }) };
const hasWebGl = !!document.createElement('canvas').getContext('webgl2');
const itIn3d = hasWebGl ? it : it.skip;

const impactAt = (delay: number, pan = 0) => ({ die: { shape: 6 }, kind: 'die', strength: 1, delay, pan });

function peakOf(buffer: AudioBuffer, from = 0, to = buffer.duration, channel = 0) {
  const samples = buffer.getChannelData(channel).subarray(from * RATE, to * RATE);
  return samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
}

describe('the sound of a throw, rendered offline', () => {
  async function render(impacts, { origin = 0, throws = 1 } = {}) {
    const context = new OfflineAudioContext(2, RATE, RATE);
    const output = createOutput(context);
    for (let count = 0; count < throws; count++) {
      void playSegments(output, [...mix(impacts, STYLE, RATE)], origin, new AbortController().signal);
    }
    await aTimeout(200);
    return context.startRendering();
  }

  it('has each impact at its moment and on its side, without those that are past', async () => {
    const sound = await render([impactAt(100), impactAt(400, -1), impactAt(700, 1)], { origin: -0.2 });
    expect(peakOf(sound, 0, 0.199)).to.be.below(1e-4);
    expect(peakOf(sound, 0.2, 0.21, 0)).to.be.above(3 * peakOf(sound, 0.2, 0.21, 1));
    expect(peakOf(sound, 0.25, 0.499)).to.be.below(1e-4);
    expect(peakOf(sound, 0.5, 0.51, 1)).to.be.above(3 * peakOf(sound, 0.5, 0.51, 0));
  });

  it('does not clip, however many throws strike at once', async () => {
    expect(peakOf(await render([impactAt(100)], { throws: 100 }))).to.be.within(0.8, 0.96);
  });
});

describe('<dice-tray sound>', function () {
  this.timeout(90_000);
  before(loadScene);

  const pageAudio = globalThis[Symbol.for('dice-elements.audio')];
  let contexts, pulses, activation, restores;

  /** Stands in for the audio device. Its clock stays at 0 until it is rendered. */
  class Recorder extends OfflineAudioContext {
    /** The type of the event within which each `resume()` was called. */
    resumedIn = [];
    isResting = false;

    constructor() {
      super(2, 6 * RATE, RATE);
      contexts.push(this);
    }
    async resume() {
      this.resumedIn.push(window.event?.type);
    }
    async suspend() {
      this.isResting = true;
    }
  }

  /** All that has been scheduled. */
  async function heard() {
    await aTimeout(200);
    expect(contexts).to.have.length(1);
    return contexts[0].startRendering();
  }

  async function create(attributes: string) {
    const table = await TrayHarness.create(attributes);
    const impacts = [];
    table.root.addEventListener('dice-impact', ({ detail }) => impacts.push(detail));
    // The sound's code is fetched after the first update.
    await import('../../components/dice-tray/sound/speaker.js');
    await aTimeout(50);
    return Object.assign(table, { impacts });
  }

  const withoutMotion = () =>
    restores.push(patch(window, 'matchMedia', { value: () => ({ matches: true }) }));

  function nextImpact({ root }, act: () => void) {
    const acted = new Promise((resolve) =>
      root.addEventListener('dice-impact', () => resolve(act()), { once: true }),
    );
    return expectResolved(acted, 'an impact');
  }

  beforeEach(() => {
    [contexts, pulses, activation] = [[], [], { hasBeenActive: true, isActive: false }];
    restores = [
      patch(window, 'AudioContext', { value: Recorder }),
      patch(navigator, 'userActivation', { value: activation }),
      patch(navigator, 'vibrate', { value: (length) => pulses.push(length) }),
    ];
  });

  afterEach(() => {
    restores.forEach((restore) => restore());
    clearTimeout(pageAudio.timer);
    pageAudio.output = undefined;
  });

  it('makes one context for all trays, only after a gesture, and resumes it within that gesture', async () => {
    withoutMotion();
    activation.hasBeenActive = false;
    const [table] = [await create('sound'), await create('sound')];
    await table.rest('2d6', 3, 4);
    expect(contexts).to.have.length(0);
    activation.hasBeenActive = true;
    await sendKeys({ press: 'a' });
    expect(contexts).to.have.length(1);
    expect(contexts[0].resumedIn).to.include('keydown');
  });

  it('lets the context rest when it has been idle', async () => {
    await create('sound');
    const fire = catchTimers(() => window.dispatchEvent(new Event('click')));
    fire(5000);
    expect(contexts[0].isResting).to.equal(false);
    fire(10_000);
    expect(contexts[0].isResting).to.equal(true);
  });

  it('gives one short rattle for flat dice', async () => {
    withoutMotion();
    const table = await create('sound');
    await table.roll('3d6', 1, 2, 3);
    const sound = await heard();
    expect(peakOf(sound, 0, 0.45)).to.be.within(0.1, 0.96);
    expect(peakOf(sound, 0.45)).to.be.below(1e-4);
    expect([table.impacts, pulses]).to.deep.equal([[], []]);
  });

  it('rolls in silence where there is no Web Audio', async () => {
    withoutMotion();
    restores.unshift(patch(window, 'AudioContext', { value: undefined }));
    const table = await create('sound');
    await table.roll('2d6', 3, 4);
    await table.expectFlat([3, 4]);
    expect(table.heard.error).to.deep.equal([]);
  });

  itIn3d('fires dice-impact without sound, and neither plays nor vibrates', async () => {
    const table = await create('');
    await sendKeys({ press: 'a' });
    await table.rest('3d6', 1, 2, 3);
    expect(table.impacts.length).to.be.above(5);
    for (const impact of table.impacts) {
      expect(impact).to.have.all.keys('kind', 'strength');
      expect(impact.kind).to.be.oneOf(['die', 'floor', 'wall']);
      expect(impact.strength).to.be.within(0.01, 1);
    }
    expect([contexts, pulses]).to.deep.equal([[], []]);
  });

  itIn3d('is heard, and vibrates on only the hardest impacts', async () => {
    const table = await create('sound');
    await table.rest('6d6', 1, 2, 3);
    expect(peakOf(await heard())).to.be.within(0.05, 1);
    expect(pulses.length).to.be.within(1, table.impacts.filter(({ strength }) => strength >= 0.6).length);
  });

  itIn3d('falls silent and fires no more when the throw is cut short', async () => {
    const table = await create('sound');
    void table.roll('3d6', 1, 2, 3);
    await nextImpact(table, () => table.tray.clear());
    expect(peakOf(await heard(), 0.04)).to.be.below(1e-4);
    await aTimeout(500);
    expect(table.impacts).to.have.length(1);
  });

  itIn3d('falls silent when sound is turned off, while dice-impact goes on', async () => {
    const table = await create('sound');
    void table.roll('3d6', 1, 2, 3);
    await nextImpact(table, () => (table.tray.sound = false));
    const felt = pulses.length;
    await eventually(() => table.tray.state === 'rested');
    expect(peakOf(await heard(), 0.04)).to.be.below(1e-4);
    expect(table.impacts.length).to.be.above(5);
    expect(pulses).to.have.length(felt);
  });
});
