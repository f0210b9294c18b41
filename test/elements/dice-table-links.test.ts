import { expect } from '@open-wc/testing';
import { clickOn, until } from './support/grid-harness.js';
import { rejection, remote } from './support/rolling.js';
import { list, TableHarness } from './support/table-harness.js';

const table = (id, ...items) => `<dice-table id="${id}">${list(...items)}</dice-table>`;
const gems = table('gems-d6', 'opal', '1d4 rubies');

describe('<dice-table> with links', () => {
  it('rolls on a table that an anchor names, and speaks once', async () => {
    const page = await TableHarness.create(
      table('a', 'A bag of <a href="#gems-d6">gems</a>!') + gems,
      1,
      2,
      3,
    );
    await page.click();
    expect(page.heard.story).to.eql([
      ...['request 1d1', 'throw 1', 'roll 1', 'throw 2', 'roll 2'],
      ...['draw 3 rubies', 'draw A bag of gems (3 rubies)!'],
    ]);
    expect(page.draws[1].inner.map(({ notation }) => notation)).to.eql(['1d2', '1d4']);
    expect([page.text('text'), ...page.marked()]).to.eql([
      'A bag of gems (3 rubies)!',
      'A bag of gems!',
      '1d4 rubies',
    ]);
    expect(page.root.lastChild.shadowRoot.querySelector('[role=status]').textContent.trim()).to.equal('');
    await expect(page.root).to.be.accessible();
  });

  it('follows links in text, and leaves other ids alone', async () => {
    const markup = `<dice-table source="[A gem](#gems-d6) and #gems-d6 in room #4"></dice-table>${gems}`;
    const page = await TableHarness.create(markup, 1);
    expect(page.text('row')).to.contain('A gem and #gems-d6 in room #4');
    expect((await page.element.draw()).text).to.equal('A gem (opal) and opal in room #4');
  });

  it('takes an anchor to anything else for text, and an id with a per cent sign as it is', async () => {
    const row = '<a href="#rules">Rules</a>: <a href="#100%">#100%</a>';
    const page = await TableHarness.create(`${table('a', row)}${table('100%', 'opal')}<p id="rules"></p>`);
    expect((await page.element.draw()).text).to.equal('Rules: opal');
  });

  it('refuses a loop, and names it', async () => {
    const page = await TableHarness.create(table('a', '#b') + table('b', '<a href="#a">back</a>'));
    expect((await rejection(page.element.draw())).reason).to.equal('table.loop');
    await page.element.updateComplete;
    expect(page.text('error')).to.contain('#a → #b → #a');
    expect([page.heard.error.length, page.draws.length]).to.eql([1, 0]);
    await expect(page.root).to.be.accessible();
  });

  it('refuses links that multiply', async () => {
    const page = await TableHarness.create(
      table('a', '#b '.repeat(11)) + table('b', '#c '.repeat(11)) + table('c', 'x'),
    );
    expect((await rejection(page.element.draw())).reason).to.equal('table.links');
  });

  it('names a linked table that fails', async () => {
    const page = await TableHarness.create(table('a', '#b') + table('b'));
    expect((await rejection(page.element.draw())).message).to.match(/#b.*no rows/);
  });

  it('clears the error of a spent deck when that deck is reset', async () => {
    const deck = `<dice-table id="c" deck>${list('opal')}</dice-table>`;
    const page = await TableHarness.create(table('a', '#b') + table('b', '#c') + deck);
    await page.element.draw();
    await rejection(page.element.draw());
    await until(() => page.element.matches(':state(error)'));
    await clickOn(page.root.lastChild.shadowRoot.querySelector('[part=reset]'));
    await until(() => !page.element.matches(':state(error)'));
    expect([page.part('error'), (await page.element.draw()).text]).to.eql([null, 'opal']);
  });

  it('rolls nothing for a result from elsewhere', async () => {
    const page = await TableHarness.create(table('a', '#gems-d6') + gems);
    await page.element.show(remote('1d1', [1]));
    expect(page.heard.roll.map(({ origin }) => origin)).to.eql(['show']);
  });
});
