import { expect } from '@open-wc/testing';
import '../../components/dice-table/define.js';
import { clickOn, press, until } from './support/grid-harness.js';
import { LogHarness } from './support/log-harness.js';
import { remote } from './support/rolling.js';

const TWO = '<dice-result id="a"></dice-result><dice-result id="b"></dice-result>';

describe('<dice-log>', () => {
  it('lists rolls newest first, with player, title, dice and time', async () => {
    const h = await LogHarness.create('', '<dice-result roll-by="Mira"></dice-result>');
    await h.roll('1d20+5', [12], { title: '<b>Stealth</b>' });
    await h.roll('4d6kh3', [6, 5, 3, 1], { by: 'Oren' });
    expect(h.lines).to.deep.equal(['Oren 4d6kh3 14', 'Mira <b>Stealth</b> 1d20+5 17']);
    expect(h.rows[0].querySelectorAll('[part~=die]')).to.have.length(4);
    expect(Date.parse(h.find('time').dateTime)).to.equal(h.log.entries[0].time);
  });

  it('follows only what `for` names, and rolls again there', async () => {
    const h = await LogHarness.create('for="b"', TWO);
    await h.roll('1d4', [1]);
    h.log.add({ result: remote('2d6', [3]), title: 'Axe' });
    await h.log.updateComplete;
    await clickOn(h.find('[part~=die]'));
    expect(h.heard.request.map(({ spec, title, roller }) => [spec, title, roller.id])).to.deep.equal([
      ['2d6', 'Axe', 'b'],
    ]);
    expect(h.titles).to.deep.equal(['Axe', 'Axe']);
  });

  it("rolls again on the entry's own roller, unless that is cancelled or disabled", async () => {
    const h = await LogHarness.create('', '<dice-result></dice-result><dice-result></dice-result>');
    const second = h.root.lastElementChild;
    await second.roll('3d6');
    await clickOn(h.rows[0]);
    expect(h.heard.request[0].roller === second).to.equal(true);
    h.root.addEventListener('dice-request', (event) => event.preventDefault(), { once: true });
    await clickOn(h.rows[0]);
    second.disabled = true;
    await clickOn(h.rows[0]);
    expect([h.heard.request.length, h.heard.roll.length]).to.deep.equal([2, 2]);
  });

  it("finds an entry's roller under a max that is no count", async () => {
    const h = await LogHarness.create('max="-1"');
    h.root.lastElementChild.removeAttribute('id');
    await h.roll('1d6', [4]);
    await clickOn(h.rows[0]);
    expect(h.heard.roll).to.have.length(2);
  });

  for (const dialect of ['classic', 'plain', 'polyhedra', 'roll20', 'foundry']) {
    it(`rolls the same thing again under ${dialect}`, async () => {
      const h = await LogHarness.create('', `<dice-result dialect="${dialect}"></dice-result>`);
      await h.roll('4d6r<3+2', [5], { dialect: 'classic' });
      await clickOn(h.rows[0]);
      const [again, first] = h.log.entries;
      expect(again.result.notation).to.equal(first.result.notation);
    });
  }

  it('is one tab stop, worked by keys', async () => {
    const h = await LogHarness.create();
    for (const spec of ['1d4', '1d6', '1d8']) await h.roll(spec, [1]);
    h.part('clear').focus();
    await press('Tab', 'End', 'ArrowUp', 'Enter');
    expect(h.heard.request[0].spec).to.equal('1d6');
    expect(h.focused.textContent).to.contain('1d6');
    await press('Tab');
    expect(document.activeElement.localName).to.equal('dice-result');
  });

  it("records a table's rolls under its player, and draws again", async () => {
    const h = await LogHarness.create(
      '',
      '<dice-table roll-by="GM"><ul><li>Sun</li><li>Rain</li></ul></dice-table>',
    );
    await h.root.lastElementChild.roll();
    await h.log.updateComplete;
    await clickOn(h.rows[0]);
    await until(() => h.rows.length === 2);
    expect(h.log.entries.map(({ by }) => by)).to.deep.equal(['GM', 'GM']);
  });

  it('holds its max', async () => {
    const h = await LogHarness.create('max="2"');
    await h.add('a', 'b', 'c');
    expect(h.titles).to.deep.equal(['c', 'b']);
    h.log.removeAttribute('max');
    await h.add(...Array.from({ length: 210 }, String));
    expect(h.rows).to.have.length(200);
  });

  it('clears, and undoes that without losing later rolls or the focus', async () => {
    const h = await LogHarness.create();
    await h.roll('1d6', [2], { title: 'old' });
    await clickOn(h.part('clear'));
    expect(h.rows).to.have.length(0);
    expect(h.focused?.getAttribute('part')).to.equal('undo');
    await h.add('new');
    await press('Enter');
    expect(h.titles).to.deep.equal(['new', 'old']);
    expect(h.focused?.textContent).to.contain('old');
  });

  it("takes a secret roll and another log's history, and refuses nonsense", async () => {
    const h = await LogHarness.create();
    h.log.add({ by: 'GM', title: 'Trap', time: 5 });
    h.log.add({ result: remote('1d6', [4], { by: 'Mira' }) });
    const other = await LogHarness.create();
    for (const entry of JSON.parse(JSON.stringify(h.log)).reverse()) other.log.add(entry);
    expect(other.log.toCSV()).to.equal(h.log.toCSV());
    expect(h.rows[1].querySelector('button')).to.equal(null);
    for (const bad of [{ result: { total: 3 } }, { title: 3 }, { time: 1e99 }]) {
      expect(() => h.log.add(bad)).to.throw('An entry takes');
    }
    expect(h.log.entries).to.have.length(2);
  });

  it('writes CSV in which formulas stay text, and downloads that and JSON', async () => {
    const h = await LogHarness.create();
    h.log.add({ time: 0, by: '@me', title: '=SUM("a",1)', result: remote('-2d6kh1', [5, 2]) });
    h.log.add({ time: 0, by: '+1', title: 'two\nlines' });
    expect(h.log.toCSV().split('\r\n')).to.deep.equal([
      'time,by,title,spec,total,dice',
      `1970-01-01T00:00:00.000Z,'+1,"two\nlines",,,`,
      `1970-01-01T00:00:00.000Z,'@me,"'=SUM(""a"",1)",'-2d6kh1,-5,5 [2]`,
      '',
    ]);
    let link;
    HTMLAnchorElement.prototype.click = function () {
      link = { name: this.download, url: this.href };
    };
    const downloaded = async (label) => {
      await clickOn(h.find(`[aria-label="${label}"]`));
      return [link.name, await (await fetch(link.url)).text()];
    };
    const [csv, [jsonName, json]] = [await downloaded('Download CSV'), await downloaded('Download JSON')];
    delete HTMLAnchorElement.prototype.click;
    expect(csv).to.eql(['dice-log.csv', h.log.toCSV()]);
    expect([jsonName, JSON.parse(json)]).to.eql(['dice-log.json', h.log.entries]);
  });

  it('records nothing while removed, and goes on when put back', async () => {
    const h = await LogHarness.create();
    h.log.remove();
    await h.roll('1d4', [1]);
    h.root.append(h.log);
    await h.roll('1d6', [1]);
    expect(h.lines).to.deep.equal(['1d6 1']);
  });

  for (const state of ['empty', 'full', 'disabled', 'cleared', 'failed']) {
    it(`is accessible and fits 280 px when ${state}`, async () => {
      const h = await LogHarness.create(`lang="not_a_tag" ${state === 'disabled' ? state : ''}`, '');
      if (state !== 'empty') {
        for (const spec of ['1d20 vs 10', '14d6c', '1d8 fire, 2d6kh1', '1d20']) {
          h.log.add({ result: remote(spec, [1]), by: 'Mira', title: 'W'.repeat(40) });
        }
        await h.add('Secret');
      }
      h.log.lang = 'en';
      if (state === 'cleared') h.log.clear();
      if (state === 'failed') expect(() => h.log.add({ by: 1 })).to.throw();
      await until(() => !h.log.isUpdatePending);
      await h.expectUsable();
    });
  }

  it('treats full-width signs in CSV as the plain ones', async () => {
    const h = await LogHarness.create();
    await h.add('＝1', '＋1', '\u3000－1', '＠a');
    const titles = h.log
      .toCSV()
      .trim()
      .split('\r\n')
      .map((line) => line.split(',')[2]);
    expect(titles).to.eql(['title', "'＠a", "'\u3000－1", "'＋1", "'＝1"]);
  });

  it('lists an id once, however late and by whatever way it comes again', async () => {
    const h = await LogHarness.create();
    const result = { ...remote('1d6', [3]), id: 'one' };
    h.log.add({ result, time: 0 });
    await h.root.lastElementChild.show({ ...result, id: 'two' });
    await h.root.lastElementChild.show(result);
    expect(h.log.entries.map((entry) => entry.result.id)).to.eql(['two', 'one']);
  });

  it('takes only text and numbers for a rollId', async () => {
    const h = await LogHarness.create();
    for (const rollId of [{ a: 1 }, { a: 2 }, { a: 3 }, '', '', '', 0, 0, 'x', 'x']) {
      await h.root.lastElementChild.show(remote('1d6', [3], { meta: { rollId } }));
    }
    expect(h.log.entries).to.have.length(8);
  });

  it('keeps the error of a view that did not load after the next roll', async () => {
    // The view adopts its styles as it is made, so this makes each attempt fail.
    const h = await LogHarness.create('', '<dice-result></dice-result>');
    const log = h.root.appendChild(document.createElement('dice-log'));
    Object.defineProperty(log.shadowRoot, 'adoptedStyleSheets', { value: undefined });
    await log.updateComplete;
    await clickOn(h.root.querySelector('dice-result').shadowRoot.querySelector('[part=roll]'));
    await until(() => log.entries.length === 1);
    await log.updateComplete;
    expect(log.shadowRoot.textContent).to.contain('The history did not load');
    expect(h.reasons).to.eql(['response.log']);
  });
});
