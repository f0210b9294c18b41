import { expect } from '@open-wc/testing';
import '../../components/dice-panel/define.js';
import '../../components/dice-spec/define.js';
import { until } from './support/grid-harness.js';
import { OddsHarness } from './support/odds-harness.js';
import { ResultHarness } from './support/result-harness.js';
import { deferred, faces, remote } from './support/rolling.js';

async function following(spec: string, attributes = '') {
  const odds = await OddsHarness.create(
    `<dice-result id="out" spec="${spec}"></dice-result><dice-odds for="out" ${attributes}></dice-odds>`,
  );
  const roller = odds.root.firstChild;
  const roll = (...script: number[]) =>
    roller.roll(undefined, { rng: faces(...script) }).then(() => odds.drawn());
  return { odds, roller, roll };
}

describe('<dice-odds> following a roller', () => {
  it('charts the spec before any roll, and as it is typed', async () => {
    const { odds, roller } = await following('1d4');
    expect(odds.rows.length).to.equal(4);
    await new ResultHarness(roller).type('3d6+');
    await odds.drawn();
    expect([odds.text('spec'), odds.element.matches(':state(stale)')]).to.eql(['3d6', true]);
    expect([odds.heard.story, odds.text('error')]).to.eql([[], undefined]);
    await expect(odds.root).to.be.accessible();
  });

  it("reads with the roller's variables and dialect, as a script changes them", async () => {
    const { odds, roller } = await following('1d6', 'compare="1d4+@str"');
    Object.assign(roller, { spec: '1d20+@str', vars: { str: 3 } });
    await until(() => odds.texts('li').join() === '1d20+@str average 13.5,1d4+@str average 5.5');
    roller.spec = '3';
    expect((await odds.drawn()).figures[0]).to.equal('Average: 13.5');
    roller.dialect = 'plain';
    expect((await odds.drawn()).figures[0]).to.equal('Average: 3');
  });

  it('marks and ranks a total from its reveal', async () => {
    const { odds, roller } = await following('2d6');
    const held = deferred();
    roller.rng = faces(4, 6);
    roller.addEventListener('dice-throw', ({ detail }) => detail.waitUntil(held.promise));
    await new ResultHarness(roller).click();
    expect([odds.heard.throw.length, (await odds.drawn()).text('marker')]).to.eql([1, undefined]);
    held.resolve();
    await until(() => odds.text('marker') === '10');
    expect(odds.text('rank')).to.equal('Rolled 10: better than 83% of rolls');
    expect(odds.parts('bar').indexOf(odds.parts('rolled')[0])).to.equal(8);
    await expect(odds.root).to.be.accessible();
  });

  it('marks a total only on the chart of its own roll', async () => {
    const { odds, roller, roll } = await following('2d6');
    await roll(3);
    roller.spec = '1d12';
    expect((await odds.drawn()).text('marker')).to.equal(undefined);
    await roller.show(remote('1d20', [5]));
    expect([(await odds.drawn()).text('spec'), odds.text('marker')]).to.eql(['1d12', undefined]);
    await roller.show({ ...remote('1d12', [5]), total: 1e9 });
    expect((await odds.drawn()).text('marker')).to.equal(undefined);
    roller.result = remote('d12', [5]);
    await until(() => odds.text('marker') === '5');
    roller.result = null;
    await until(() => !odds.text('marker'));
  });

  it('ranks the ends honestly, and a roll under from the other side', async () => {
    const { roller, roll } = await following('5d6');
    expect((await roll(1)).text('rank')).to.equal('Rolled 5: the worst possible');
    expect((await roll(6)).text('rank')).to.equal('Rolled 30: better than >99.9% of rolls');
    roller.spec = '(1d100)<=45';
    expect((await roll(10)).text('rank')).to.equal('Rolled 10: better than 90% of rolls');
    roller.spec = '1d6!';
    expect((await roll(6, 6, 6, 6, 6, 6, 6, 1)).text('marker')).to.equal('43');
  });

  it('keeps a spec of its own, and marks the rolls of that', async () => {
    const { odds, roller, roll } = await following('1d8', 'spec="d20"');
    expect([(await roll(7)).text('spec'), odds.text('marker')]).to.eql(['d20', undefined]);
    roller.spec = '1d20 vs 10';
    expect((await roll(7)).text('marker')).to.equal('7');
  });

  it('waits for a roller that comes late', async () => {
    const odds = await OddsHarness.create('<dice-odds for="late"></dice-odds><dice-result></dice-result>');
    expect(odds.text('card')).to.equal('The odds of your roll appear here.');
    await expect(odds.root).to.be.accessible();
    odds.root.insertAdjacentHTML('beforeend', '<dice-result id="late" spec="3d4"></dice-result>');
    await until(() => odds.text('spec') === '3d4');
  });

  it('follows the panel around it and no other', async () => {
    const odds = await OddsHarness.create(
      '<dice-panel spec="1d4"></dice-panel><dice-panel spec="1d6"><dice-odds></dice-odds></dice-panel>',
    );
    const [other, own] = odds.root.children;
    await other.roll('1d6');
    expect([(await odds.drawn()).text('spec'), odds.text('marker')]).to.eql(['1d6', undefined]);
    await new ResultHarness(own.shadowRoot.querySelector('dice-result')).type('2d10');
    await until(() => odds.text('spec') === '2d10');
    await own.roll('3d8', { rng: faces(2) });
    expect([(await odds.drawn()).text('spec'), odds.text('marker')]).to.eql(['3d8', '6']);
  });

  it('follows whichever roller on the page was last used', async () => {
    const odds = await OddsHarness.create(`<dice-odds></dice-odds>
      <dice-result spec="1d4"></dice-result><dice-result spec="1d6"></dice-result><dice-spec></dice-spec>`);
    const [, first, second, hidden] = odds.root.children;
    expect(odds.text('spec')).to.equal('1d4');
    await second.roll();
    expect((await odds.drawn()).text('spec')).to.equal('1d6');
    await hidden.roll('2d12', { rng: faces(5) });
    expect([(await odds.drawn()).text('spec'), odds.text('marker')]).to.eql(['2d12', '10']);
    first.spec = '1d10';
    await until(() => odds.text('spec') === '1d10');
  });

  it('does not miss a roll that is made while it loads', async () => {
    const odds = await OddsHarness.create('<dice-odds></dice-odds><dice-spec></dice-spec>');
    odds.element = odds.root.appendChild(document.createElement('dice-odds'));
    void odds.root.children[1].roll('3d6', { rng: faces(4) });
    expect((await odds.drawn()).text('marker')).to.equal('12');
  });
});
