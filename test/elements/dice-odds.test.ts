import { expect, fixture } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { registerDictionary } from '../../components/i18n/words.js';
import { itWith } from './support/drivers.js';
import { middle, press, until } from './support/grid-harness.js';
import { OddsHarness } from './support/odds-harness.js';
import { tap } from './support/touch.js';

const chart = (attributes: string) => OddsHarness.create(`<dice-odds ${attributes}></dice-odds>`);

describe('<dice-odds>', () => {
  it('keeps its room while the chart loads', async () => {
    const root = await fixture('<div></div>');
    root.innerHTML = '<dice-odds spec="2d6" target="8" style="width: 280px"></dice-odds>';
    await Promise.resolve();
    const before = root.offsetHeight;
    expect(root.firstChild.shadowRoot.querySelector('svg')).to.equal(null);
    await root.firstChild.updateComplete;
    expect(root.firstChild.shadowRoot.querySelectorAll('[part~="bar"]').length).to.equal(11);
    expect(root.offsetHeight).to.equal(before);
  });

  it('draws each total in proportion, and lists it in a table', async () => {
    const odds = await chart('spec="2d6"');
    const heights = odds.parts('bar').map((bar) => bar.getBoundingClientRect().height);
    expect(heights.map((height) => Math.round(height / heights[0]))).to.eql([
      1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1,
    ]);
    expect(odds.figures).to.eql(['Average: 7', 'Usually: 4 to 10', 'Range: 2 to 12']);
    expect(odds.rows[5]).to.eql(['7', '16.7%']);
    await expect(odds.root).to.be.accessible();
  });

  it('adds the chances up from either end', async () => {
    const odds = await chart('spec="1d4" mode="at-least"');
    expect(odds.rows.map(([, chance]) => chance)).to.eql(['100%', '75%', '50%', '25%']);
    expect((await odds.set({ mode: 'at-most' })).rows[0]).to.eql(['At most 1', '25%']);
    expect((await odds.set({ mode: 'nonsense' })).rows[3]).to.eql(['4', '25%']);
  });

  it('shades a target and states its chance', async () => {
    const odds = await chart('spec="1d20+5 vs 20" target="15"');
    expect([odds.text('chance'), odds.parts('success').length]).to.eql(['55% chance of 15 or more', 11]);
    await expect(odds.root).to.be.accessible();
    odds.element.removeAttribute('target');
    expect((await odds.drawn()).text('chance')).to.equal('30% chance of 20 or more');
  });

  for (const [spec, sentence] of [
    ['(1d100)<=45', '45% chance of 45 or less'],
    ['(1d10)<4', '30% chance of 3 or less'],
    ['(1d10)>4', '60% chance of 5 or more'],
    ['(2d6)=7', '16.7% chance of exactly 7'],
    ['1d6 vs 7', '0% chance of 7 or more'],
    ['1d6 vs 1', '100% chance of 1 or more'],
    ['100d6 vs 101', '>99.9% chance of 101 or more'],
    ['100d6 vs 600', '<0.1% chance of 600 or more'],
    ['1d6! vs 500', '<0.1% chance of 500 or more'],
    ['1d20 vs 5, 1d8', '80% chance of 5 or more'],
    ['fire:1d20 vs 5, cold:1d8', undefined],
  ]) {
    it(`reads the check of ${spec}`, async () => {
      expect((await chart(`spec="${spec}"`)).text('chance')).to.equal(sentence);
    });
  }

  it('bins a wide range, and splits the bins at the target', async () => {
    const odds = await chart('spec="1d1000"');
    expect([odds.rows.length, odds.rows[0]]).to.eql([50, ['1 to 20', '2%']]);
    await odds.set({ target: 995 });
    expect([odds.parts('success').length, odds.rows.at(-1)]).to.eql([1, ['995 to 1,000', '0.6%']]);
  });

  it('closes up sparse totals, keeps gaps, and trims a thin tail', async () => {
    const odds = await chart('spec="1d3*1000"');
    expect(odds.rows.map(([total]) => total)).to.eql(['1,000', '2,000', '3,000']);
    const totals = (await odds.set({ spec: '1d6!' })).rows.map(([total]) => Number(total));
    expect(totals).to.include(7).and.not.include(6);
    expect(totals.at(-1)).to.be.within(20, 30);
    expect(odds.figures[2]).to.equal('Range: 1 to ∞');
    expect((await odds.set({ spec: '1d{4,4}' })).rows).to.eql([['4', '100%']]);
  });

  it('calls an estimate one', async () => {
    const odds = await chart('spec="200d100!kh77*1d100" target="300000"');
    expect([odds.text('estimate'), odds.element.matches(':state(estimate)')]).to.eql(['Estimate', true]);
    expect(odds.text('chance')).to.match(/^about 5\d/);
    await expect(odds.root).to.be.accessible();
  });

  it('drops work that a newer spec has overtaken', async () => {
    const odds = await chart('spec="1d6"');
    odds.element.spec = '100d100u';
    await Promise.resolve();
    expect([odds.text('spec'), odds.element.matches(':state(stale)')]).to.eql(['1d6', true]);
    await odds.set({ spec: '1d4' });
    expect([odds.rows.length, odds.element.matches(':state(stale)')]).to.eql([4, false]);
  });

  it('overlays other rolls, each with a dash and a shape of its own', async () => {
    const odds = await chart('spec="2d6" compare="1d12; 3d4;"');
    expect(odds.texts('li')).to.eql(['2d6 average 7', '1d12 average 6.5', '3d4 average 7.5']);
    expect(odds.rows[0]).to.eql(['1', '0%', '8.3%', '0%']);
    const looks = (selector, name) => new Set(odds.all(selector).map((node) => node.getAttribute(name))).size;
    expect([looks('polyline.line', 'stroke-dasharray'), looks('[part="line"] path', 'd')]).to.eql([2, 2]);
    await expect(odds.root).to.be.accessible();
    expect((await odds.set({ target: 12 })).texts('li')).to.eql(['2d6 2.8%', '1d12 8.3%', '3d4 1.6%']);
  });

  it('gives the chances of a bar to the keyboard', async () => {
    const odds = await chart('spec="2d6"');
    await press('Tab', 'ArrowRight');
    expect(odds.figures).to.eql(['Exactly 8: 13.9%', 'At least 8: 41.7%', 'At most 8: 72.2%']);
    expect(odds.slider.getAttribute('aria-valuetext')).to.equal(odds.figures.join('; '));
    await expect(odds.root).to.be.accessible();
    await press('End', 'ArrowRight');
    expect(odds.figures[0]).to.equal('Exactly 12: 2.8%');
    await press('Home');
    expect(odds.slider.getAttribute('aria-valuenow')).to.equal('2');
    await press('Escape');
    expect(odds.figures[0]).to.equal('Average: 7');
  });

  it('gives them to a mouse while it is there, on a right-to-left page too', async () => {
    const odds = await chart('spec="2d6" dir="rtl"');
    await sendMouse({ type: 'move', position: middle(odds.parts('bar')[1]) });
    await until(() => odds.figures[0] === 'Exactly 3: 5.6%');
    await sendMouse({ type: 'move', position: [0, 0] });
    await until(() => odds.figures[0] === 'Average: 7');
  });

  itWith('touch')('keeps the bar picked after a finger lifts', async () => {
    const odds = await chart('spec="2d6"');
    await tap(middle(odds.parts('bar')[8]));
    await until(() => odds.slider.matches(':focus'));
    expect((await odds.drawn()).figures[0]).to.equal('Exactly 10: 8.3%');
  });

  it('writes numbers and words in its language', async () => {
    registerDictionary('de', { 'odds.mean': 'Mittel' });
    const odds = await chart('spec="1d6*1001" lang="de"');
    expect([odds.figures[0], odds.rows[0]]).to.eql(['Mittel: 3.503,5', ['1.001', '16,7 %']]);
    odds.element.lang = 'en_US';
    await until(() => odds.figures[0] === 'Average: 3,503.5');
  });

  it('explains a bad spec, as text, and still draws the good ones', async () => {
    const odds = await chart('spec="<b>2d6"');
    expect(odds.text('error')).to.match(/^<b>2d6: ./);
    expect(odds.heard.error.length).to.equal(1);
    await expect(odds.root).to.be.accessible();
    const other = await chart('spec="2d6" compare="1d; 1d8+; 1d4" dialect="plain"');
    expect([other.texts('li').at(-1), other.heard.error.length]).to.eql(['1d4 average 2.5', 1]);
  });

  it('keeps the chart under half-typed text, and reports only the text that stays', async () => {
    const odds = await chart('spec="2d6"');
    for (const spec of ['', '2d6+', '2d6+(', '2d6+(1']) await odds.set({ spec });
    expect([odds.text('spec'), odds.heard.error.length]).to.eql(['2d6', 0]);
    await until(() => odds.text('error'));
    expect([odds.text('error').split(':')[0], odds.heard.error.length]).to.eql(['2d6+(1', 1]);
    await expect(odds.root).to.be.accessible();
    expect((await odds.set({ spec: '1d4' })).text('error')).to.equal(undefined);
  });

  it('stops work when it is removed, and takes it up when put back', async () => {
    const odds = await chart('spec="1d6"');
    odds.element.spec = '20d20';
    await Promise.resolve();
    odds.element.remove();
    expect((await odds.drawn()).text('spec')).to.equal('1d6');
    odds.root.append(odds.element);
    expect((await odds.drawn()).figures[0]).to.equal('Average: 210');
    expect((await odds.set({ hidden: true })).element.offsetHeight).to.equal(0);
  });

  it('charts several rolls apart, each against its own check', async () => {
    const odds = await chart('spec="attack:1d20+7 vs 15, damage:2d6+4"');
    expect(odds.texts('li')).to.eql(['attack:1d20+7 vs 15 65%', 'damage:2d6+4 average 11']);
    expect((await odds.set({ spec: '6#4d6dl1' })).figures[2]).to.equal('Range: 3 to 18');
    expect((await odds.set({ spec: 'fire:1d6, cold:1d6' })).figures[2]).to.equal('Range: 2 to 12');
    expect((await odds.set({ spec: '1d6 1d6 *:rmt7' })).figures[2]).to.match(/to 12$/);
  });

  it('marks the first of several rolls, and not their sum', async () => {
    const odds = await OddsHarness.create('<dice-odds></dice-odds><dice-result></dice-result>');
    await odds.root.lastElementChild.roll('attack:1d20+7, damage:2d6+4', { rng: { roll: () => 3 } });
    expect((await odds.drawn()).text('rank')).to.equal('Rolled 10: better than 10% of rolls');
  });

  it('rounds every half up', async () => {
    const { rows } = await chart('spec="2d20kh1"');
    expect(rows.map(([, chance]) => chance)).to.eql(rows.map((_, index) => `${(3 + index * 5) / 10}%`));
  });

  it('reports a bad target once, and goes on charting', async () => {
    const odds = await chart('spec="2d6" target="high"');
    await odds.set({ mode: 'at-least' });
    expect(odds.text('error')).to.contain('must be a number');
    expect(odds.heard.error.map(({ error }) => error.reason)).to.eql(['option.target']);
    expect(odds.parts('bar')).to.have.length(11);
    expect((await odds.set({ target: 8 })).parts('error')).to.eql([]);
  });

  it('scrolls inside a height that is too small', async () => {
    const odds = await chart('spec="1d20 vs 9, 2d6" style="width: 308px; height: 240px; min-height: 0"');
    const [card] = odds.parts('card');
    expect(card.offsetHeight).to.equal(240);
    card.scrollTop = 999;
    expect(odds.parts('chance')[0].getBoundingClientRect().bottom).to.be.below(
      card.getBoundingClientRect().bottom,
    );
  });
});
