import { expect, fixture } from '@open-wc/testing';
import { pageWith, replacing } from './support/frames.js';
import { until } from './support/grid-harness.js';
import { PanelHarness } from './support/panel-harness.js';
import { ResultHarness } from './support/result-harness.js';
import { listen, rejection } from './support/rolling.js';
import { patch } from './support/tray-harness.js';

/** A panel in a page of its own, in which one module cannot be loaded. */
async function panelWithout(module: string, attributes: string) {
  const { body } = (await pageWith('dice-panel', replacing(module))).document;
  const heard = listen(body);
  body.innerHTML = `<dice-panel spec="2d1" ${attributes}></dice-panel>`;
  return { panel: body.firstElementChild, heard };
}

describe('a panel whose later code does not load', () => {
  it('names the display that is missing, once, and rolls on', async () => {
    const { panel, heard } = await panelWithout('dice-odds/define', 'odds');
    await until(() => heard.error.length > 0);
    await panel.roll();
    expect(heard.error[0].error.message).to.equal('The odds could not be loaded.');
    expect(heard.story).to.eql(['error response', 'throw 2', 'roll 2']);
  });

  it('rolls on without picking, and says so once', async () => {
    const { panel, heard } = await panelWithout('dice-result/pick/picker', 'pick');
    await until(() => heard.error.length > 0);
    await panel.roll();
    await panel.updateComplete;
    expect(heard.story).to.eql(['error response', 'throw 2', 'roll 2']);
  });

  it('refuses a roll that needs the keypad, and is free for the next', async () => {
    const { panel } = await panelWithout('keypad/keypad', 'manual');
    expect((await rejection(panel.roll())).reason).to.equal('response.code');
    panel.manual = false;
    expect((await panel.roll()).total).to.equal(2);
  });
});

describe('a roller', () => {
  it("passes on an error from the page's own generator as it is, and rolls on", async () => {
    const { element, heard } = await ResultHarness.create('<dice-result spec="2d6"></dice-result>', 1);
    await element.roll();
    const bug = new TypeError('broken generator');
    const rng = {
      roll() {
        throw bug;
      },
    };
    expect(await rejection(element.roll('1d6', { rng }))).to.equal(bug);
    expect(await rejection(element.reroll([0], { rng }))).to.equal(bug);
    expect([element.pending, heard.error, (await element.roll('3d6')).total]).to.eql([false, [], 3]);
  });
});

describe('a panel whose storage is blocked', () => {
  let restore;
  beforeEach(() => {
    restore = patch(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  afterEach(() => restore());

  it('says so once, and keeps what the player sets for the visit', async () => {
    const root = await fixture('<div></div>');
    const heard = listen(root);
    root.innerHTML = '<dice-panel games sound storage-key="blocked"></dice-panel>';
    await root.firstChild.updateComplete;
    const panel = new PanelHarness(root.firstChild);
    await panel.tap(panel.find('[part=sound-toggle]'));
    expect(panel.find('[part=sound-toggle]').ariaPressed).to.equal('false');
    expect(heard.error.map(({ error }) => error.reason)).to.eql(['storage.blocked']);
  });
});
