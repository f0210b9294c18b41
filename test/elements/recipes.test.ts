// The manual's recipes for elements, run as they are printed.

import { expect, fixture } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import '../../components/index.js';
import { adjust, roll } from '../../src/engine.js';
import { clickOn, until } from './support/grid-harness.js';
import { PanelHarness } from './support/panel-harness.js';
import { faces, listen, remote } from './support/rolling.js';

const AsyncFunction = (async () => {}).constructor;

/** Runs the first block of a page that holds `mark`, with `names` in its scope. */
async function run(page, mark, names) {
  const text = await (await fetch(`/docs/${page}.md`)).text();
  const code = [...text.matchAll(/```js\n(.*?)```/gs)]
    .map(([, block]) => block)
    .find((block) => block.includes(mark));
  expect(code, `${page} has a recipe with ${mark}`).to.be.a('string');
  const scope = { adjust, roll, ...names };
  await new AsyncFunction(...Object.keys(scope), code.replace(/^import .*$/gm, ''))(...Object.values(scope));
}

const create = (spec) => PanelHarness.create(`<dice-panel spec="${spec}" roll-by="Mira"></dice-panel>`);

describe('the recipes of the manual', () => {
  afterEach(() => resetMouse());

  const blessings = {
    '1d20+5': '1d20+5+1d4',
    '1d20+5 adv': '2d20kh1+5+1d4',
    '1d20+5 vs 15': '1d20+5+1d4 vs 15',
    '2d6': '2d6',
  };
  for (const [spec, blessed] of Object.entries(blessings)) {
    it(`blesses ${spec} once at each press`, async () => {
      const panel = await create(spec);
      await run('events', 'blessed', { panel: panel.element, blessed: true });
      await panel.result.click();
      await panel.result.click();
      expect(panel.notations).to.eql([blessed, blessed]);
    });
  }

  it('sends a blessed roll to the server', async () => {
    const panel = await create('1d20');
    const fetch = async (_, { body }) =>
      Response.json(remote(JSON.parse(body).spec, [4], { by: 'the server' }));
    await run('events', 'panel.remote', { panel: panel.element, fetch });
    await run('events', 'blessed', { panel: panel.element, blessed: true });
    await panel.result.click();
    await panel.rolls(1);
    expect(panel.element.result).to.include({ notation: '1d20+1d4', total: 8, by: 'the server' });
  });

  it('shares rolls between two panels without an echo', async () => {
    const channels = [];
    class BroadcastChannel extends window.BroadcastChannel {
      constructor(name) {
        super(name);
        channels.push(this);
      }
    }
    const panels = [await create('1d4'), await create('1d6')];
    for (const { element } of panels)
      await run('events', 'BroadcastChannel', { panel: element, BroadcastChannel });
    await panels[0].element.roll();
    await panels[1].rolls(1);
    await panels[1].element.roll();
    await panels[0].rolls(2);
    channels.forEach((channel) => channel.close());
    expect(panels.map(({ notations }) => notations)).to.eql([
      ['1d4', '1d6'],
      ['1d4', '1d6'],
    ]);
  });

  it('runs a shared table through a server', async () => {
    const streams = new Map();
    class EventSource {
      constructor(url) {
        streams.set(url.split('=')[1], {
          write: (text) => this.onmessage({ data: text.slice('data: '.length) }),
        });
      }
    }
    const fetch = (_, { body }) =>
      new Promise((resolve, reject) => {
        const response = { end: (text) => resolve(new Response(text)) };
        run('events', 'On the server', { body, streams, response }).catch(reject);
      });
    const panels = [await create('2d6'), await create('1d4')];
    for (const { element } of panels)
      await run('events', 'EventSource', { panel: element, fetch, EventSource });
    await panels[0].result.click();
    await Promise.all(panels.map((panel) => panel.rolls(1)));
    expect(panels[0].element.result).to.include({ notation: '2d6', by: 'Mira' }).and.have.property('id');
    expect(panels[1].element.result).to.eql(panels[0].element.result);
  });

  it('holds the reveal back for an animation', async () => {
    const panel = await create('1d6');
    await run('events', 'waitUntil', { panel: panel.element, cup: await fixture('<div>Cup</div>') });
    const rolled = panel.element.roll();
    expect(panel.heard.roll).to.eql([]);
    expect(await rolled).to.equal(panel.element.result);
  });

  it('saves a result, and puts it back', async () => {
    const results = [];
    for (let visit = 0; visit < 2; visit++) {
      const root = await fixture('<div><dice-result></dice-result></div>');
      await run('elements/dice-result', 'sessionStorage', { document: root });
      results.push(root.firstChild.result?.total);
      await root.firstChild.roll('1d6', { rng: faces(5) });
    }
    sessionStorage.removeItem('last');
    expect(results).to.eql([undefined, 5]);
  });

  it('gives advantage to a roll in a text', async () => {
    const text = await fixture('<dice-text>Bite: +4 to hit.</dice-text>');
    const heard = listen(text);
    await run('elements/dice-text', 'advantage', { text });
    await until(() => text.querySelector('button'));
    await clickOn(text.querySelector('button'));
    expect(heard.roll.map(({ result }) => result.notation)).to.eql(['2d20kh1+4']);
  });

  it('catches a log up', async () => {
    const log = await fixture('<dice-log></dice-log>');
    await run('elements/dice-log', 'log.add', { log, saved: [{ title: 'new' }, { title: 'old' }] });
    expect(log.entries.map(({ title }) => title)).to.eql(['new', 'old', 'Perception']);
  });
});
