import { expect } from '@open-wc/testing';
import { itWith } from './support/drivers.js';
import { clickOn, middle, press, until } from './support/grid-harness.js';
import { deferred, rejection, remote } from './support/rolling.js';
import { list, TableHarness } from './support/table-harness.js';
import { tap } from './support/touch.js';

const TRAP = 'source="2d6 darts, each for 1d4 piercing damage"';

describe('<dice-table> showing its text', () => {
  it('keeps the headings of its columns', async () => {
    const table = await TableHarness.of('source="d% + Luck,Find,Worth\n1-60,Rope,1 gp\n61-100,Gem,"');
    expect(table.texts('th')).to.eql(['d% + Luck', 'Find', 'Worth']);
    expect(table.texts('td')).to.eql(['1–60', 'Rope', '1 gp', '61–100', 'Gem', '']);
    await expect(table.root).to.be.accessible();
  });

  it('keeps a short heading of the ranges on one line', async () => {
    const table = await TableHarness.of('source="d6 + Size,Place,Notes\n1-6,Town,Walled"');
    const [key, name] = [...table.element.shadowRoot.querySelectorAll('th bdi')];
    expect(key.getBoundingClientRect().height).to.be.below(name.getBoundingClientRect().height * 1.8);
  });

  it('lists a table in two steps as it was written', async () => {
    const source = 'd6,d4,Sight\n1-2,1,Barn\n,2-4,Mill\n3-6,1-4,Cave';
    const table = await TableHarness.of(`deck source="${source}"`, '', 5, 2);
    await table.click();
    expect(table.texts('th')).to.eql(['d6', 'd4', 'Sight']);
    expect(table.texts('[part~=row]')).to.eql(['1–2 1 Barn', '1–2 2–4 Mill', '3–6 1–4 Cave']);
    expect([table.text('drawn'), table.text('count')]).to.eql(['3–6 1–4 Cave', '2 of 3 left']);
  });

  it('lists an open range as it was written, and reads a wiki’s emphasis', async () => {
    const table = await TableHarness.of(`source="d6,Foe\n1-3,A '''big''' rat\n4+,A ''grey'' wolf"`);
    expect([table.texts('td.key'), table.texts('strong'), table.texts('em')]).to.eql([
      ['1–3', '4+'],
      ['big'],
      ['grey'],
    ]);
  });

  it('shows bold and italics, and makes no other markup', async () => {
    const table = await TableHarness.of('', '', 1, 3);
    table.element.source = '**1d4 *old* <u>imps</u>**, _lost_ in room_2_b at 2*3*4 <img src=x>';
    await table.click();
    expect(table.text('text')).to.equal('3 old <u>imps</u>, lost in room_2_b at 2*3*4 <img src=x>');
    expect(table.texts('[part=text] strong').join(' ')).to.equal('3 old <u>imps</u>');
    expect([table.texts('[part=text] em'), table.texts('td em')]).to.eql([
      ['old', 'lost'],
      ['old', 'lost'],
    ]);
    expect(table.find('u, img')).to.equal(null);
    expect(table.find('[role=status]').textContent).not.to.contain('**');
  });

  it('carries over the emphasis of its own rows, and of a Foundry export', async () => {
    const own = await TableHarness.of('', list('<b>Ambush.</b> Run, <i>now</i>'));
    await own.click();
    expect(own.texts('[part=text] :is(strong, em)')).to.eql(['Ambush.', 'now']);
    const description = '<p><strong>Fog.</strong> Slow<img src=x onerror=alert(1)></p>';
    own.element.source = JSON.stringify({ formula: '1d1', results: [{ description, range: [1, 1] }] });
    await own.click();
    expect([own.text('text'), own.texts('strong'), own.find('img')]).to.eql([
      'Fog. Slow',
      ['Fog.', 'Fog.'],
      null,
    ]);
  });

  it('says which rows are out of reach, until a modifier reaches them', async () => {
    const table = await TableHarness.of('source="d6 + Size,Prey\n1-3,Hare\n4-6,Deer\n7-9,Elk"');
    expect(table.text('note')).to.contain('Out of reach on 1d6: 7–9');
    await expect(table.root).to.be.accessible();
    for (const [modifier, note] of [
      [1, undefined],
      [3, 'Out of reach on 1d6+3: 1–3'],
    ]) {
      table.element.modifier = modifier;
      await table.element.updateComplete;
      expect(table.text('note')?.split('.')[0]).to.equal(note);
    }
  });

  it('takes its first row as a header, or as an entry, when told to', async () => {
    const table = await TableHarness.of('header source="Trees\nAsh\nElm"');
    expect([table.rows, table.texts('th')]).to.eql([
      ['1d2', '1-1 Ash', '2-2 Elm'],
      ['1d2', 'Trees'],
    ]);
    table.element.source = 'Ash,tall\nElm,old';
    table.element.setAttribute('header', 'false');
    await table.element.updateComplete;
    expect(table.rows).to.eql(['1d2', '1-1 Ash, tall', '2-2 Elm, old']);
    const own = await TableHarness.of('header', '<table><tr><td>Tree<tr><td>Ash<tr><td>Elm</table>');
    expect(own.rows).to.eql(['1d2', '1-1 Ash', '2-2 Elm']);
  });

  it('reads chances and ranges in the page as it does in text', async () => {
    const cells = '<table><tr><td>Item<td>Chance<tr><td>Rope<td>90.0%<tr><td>Gem<td>10.0%</table>';
    expect((await TableHarness.of('', cells)).rows).to.eql(['1d100', '1-90 Rope', '91-100 Gem']);
    const broken = await TableHarness.of('', list('1-2 Rain', 'Fog', '3-6 Sun'));
    expect(broken.text('error')).to.contain('“Fog”');
  });
});

describe('<dice-table> with dice left in a row', () => {
  const totalOf = (table) => table.part('dice').dataset.total;

  itWith('touch')('rolls them by mouse, keyboard and touch, and keeps the row', async () => {
    const table = await TableHarness.of(TRAP, '', 1, 3, 3, 2, 4, 1);
    await table.click();
    expect(table.texts('[part=dice]')).to.eql(['1d4']);
    await clickOn(table.part('dice'));
    await until(() => totalOf(table) === '2');
    await press('Enter');
    await until(() => totalOf(table) === '4');
    await tap(middle(table.part('dice')));
    await until(() => totalOf(table) === '1');
    expect(table.heard.story.slice(4, 7)).to.eql(['request piercing:1d4', 'throw 2', 'roll 2']);
    expect([table.draws.length, table.text('text')]).to.eql([1, '6 darts, each for 1d4 piercing damage']);
    expect(table.find('[role=status]').textContent).to.contain('= 1');
    await expect(table.root).to.be.accessible();
  });

  it('keeps the focus while the host answers, and starts afresh with the next draw', async () => {
    const table = await TableHarness.of(TRAP, '', 1);
    await table.click();
    const server = deferred();
    table.root.addEventListener('dice-request', ({ detail }) => detail.respondWith(server.promise), {
      once: true,
    });
    await clickOn(table.part('dice'));
    await until(() => totalOf(table) === '…');
    server.resolve(remote('1d4', [4]));
    await until(() => totalOf(table) === '4');
    expect(table.element.shadowRoot.activeElement).to.equal(table.part('dice'));
    await table.click();
    expect([totalOf(table), table.draws.length]).to.eql([undefined, 2]);
  });

  it('says why an answer failed, and keeps the row', async () => {
    const table = await TableHarness.of(TRAP, '', 1);
    await table.click();
    table.root.addEventListener('dice-request', ({ detail }) =>
      detail.respondWith(Promise.reject(new Error('offline'))),
    );
    await clickOn(table.part('dice'));
    await until(() => table.part('error'));
    expect([totalOf(table), table.heard.story.at(-1)]).to.eql([undefined, 'error response']);
    expect(table.text('text')).to.equal('2 darts, each for 1d4 piercing damage');
  });

  it('looks up no row for such a roll when it comes from another player', async () => {
    const [here, there] = [await TableHarness.of(TRAP, '', 1), await TableHarness.of(TRAP, '', 1)];
    here.root.addEventListener('dice-roll', ({ detail }) => there.element.show(detail.result));
    await here.click();
    await clickOn(here.part('dice'));
    await until(() => there.part('dice')?.dataset.total === '1');
    expect(there.draws).to.have.length(1);
  });

  it('shows a row with too many dice as it is, and says so', async () => {
    const table = await TableHarness.of(`source="${'10000d6 rats '.repeat(1000)}"`);
    expect((await rejection(table.element.draw())).code).to.equal('limit');
    await table.element.updateComplete;
    expect(table.text('error')).to.contain('too many dice');
    expect(table.text('text')).to.match(/^10000d6 rats/);
  });
});
