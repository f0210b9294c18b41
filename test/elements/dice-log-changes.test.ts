import { expect } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import { extend, reroll } from '../../src/engine.js';
import { clickOn } from './support/grid-harness.js';
import { LogHarness } from './support/log-harness.js';
import { ATTACK } from './support/named-dice.js';
import { faces, remote } from './support/rolling.js';

async function logOf(attributes, ...results) {
  const h = await LogHarness.create(attributes);
  for (const result of results) h.log.add({ result });
  await h.log.updateComplete;
  return h;
}

const textIn = (row, selector) => row.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim();
const withoutTimes = (csv) => csv.split('\r\n').map((line) => line.replace(/^\d[^,]*/, ''));

describe('<dice-log> with symbols and changes', () => {
  afterEach(() => (localStorage.clear(), resetMouse()));

  const first = { ...remote('1d20+5', [9]), id: 'one' };
  const changed = extend(reroll(first, [0], { rng: faces(12) }), '1d6', { rng: faces(2) });

  it('has symbols for a headline', async () => {
    const h = await logOf(
      'style="width: 304px"',
      remote(ATTACK, [1, 2, 3, 4]),
      remote('d{near-miss,hit}', [1]),
    );
    expect(h.rows.map((row) => textIn(row, '[part=total]'))).to.eql(['near-miss', '3 hit 1 shield']);
    expect(h.rows.map((row) => row.scrollWidth <= row.clientWidth)).to.eql([true, true]);
    await expect(h.log).to.be.accessible();
  });

  it('lists a change by itself, with what it was, and marks real dice', async () => {
    const h = await logOf('', first, { ...changed, entered: true });
    expect(h.rows.map((row) => textIn(row, '.was'))).to.eql(['was 17 1d20+5', undefined]);
    expect(h.rows.map((row) => textIn(row, '[part=entered]'))).to.eql(['Real dice', undefined]);
  });

  it('rolls the original again', async () => {
    const h = await logOf('for="out"', extend(changed, '1'));
    await clickOn(h.rows[0]);
    expect(h.heard.request.map(({ spec }) => spec)).to.eql(['1d20+5']);
  });

  it('adds columns to the CSV only when they are needed', async () => {
    const h = await logOf('', first);
    expect(h.log.toCSV()).to.match(/^time,by,title,spec,total,dice\r/);
    h.log.add({ result: { ...changed, entered: true } });
    h.log.add({ result: remote('3d{hit+hit,shield,blank}', [1, 2, 3]) });
    expect(withoutTimes(h.log.toCSV())).to.eql([
      'time,by,title,spec,total,dice,symbols,was,entered',
      ',,,"3d{hit+hit,shield,blank}",0,hit+hit shield blank,"2 hit, 1 shield",,',
      ',,,1d20+5+1d6,19,[9] 12 2,,17,true',
      ',,,1d20+5,14,9,,,',
      '',
    ]);
  });

  it('keeps symbols, changes and the mark in an abridged entry', async () => {
    const huge = extend(extend(extend(remote('400d6+2d{hit,blank}', [1]), '1'), '2'), '3');
    const before = await logOf(
      'storage-key="big"',
      { ...huge, entered: true },
      remote('400d{hit,blank}', [1]),
    );
    before.root.remove();
    const stored = localStorage.getItem('big:log');
    expect([JSON.parse(stored).version, stored.length < 1500]).to.eql([1, true]);

    const h = await logOf('storage-key="big" for="out"');
    const [symbols, row] = h.rows;
    expect(h.log.entries.map(({ abridged }) => abridged)).to.eql([true, true]);
    expect(textIn(symbols, '.headline')).to.equal('400 hit');
    expect(textIn(row, '.headline')).to.equal('406 2 hit');
    expect([textIn(row, '.was bdi'), textIn(row, '[part=entered]')]).to.eql(['was 403', 'Real dice']);
    await clickOn(row);
    expect(h.heard.request[0].spec).to.equal('400d6+2d{hit,blank}');
  });

  it('keeps the total from before a reroll in an abridged entry', async () => {
    const before = await logOf('storage-key="big"', reroll(remote('400d6', [1]), [0, 1], { rng: faces(6) }));
    before.root.remove();
    const h = await logOf('storage-key="big"');
    const [{ abridged, result }] = h.log.entries;
    expect([abridged, result.changes[0].reroll]).to.eql([true, [0, 1]]);
    expect([textIn(h.rows[0], '.headline'), textIn(h.rows[0], '.was bdi')]).to.eql(['410', 'was 400']);
  });
});
