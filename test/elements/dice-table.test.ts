import { expect } from '@open-wc/testing';
import { registerDictionary } from '../../components/i18n/words.js';
import { clickOn, press, until } from './support/grid-harness.js';
import { deferred, rejection, remote } from './support/rolling.js';
import { list, TableHarness, WEATHER } from './support/table-harness.js';

describe('<dice-table>', () => {
  it('rolls on a click, marks the row and rolls its dice', async () => {
    const table = await TableHarness.of('', WEATHER, 4, 3, 5);
    expect(table.heard.story).to.eql([]);
    await expect(table.root).to.be.accessible();
    await table.click();
    expect(table.heard.story).to.eql(['request 1d6', 'throw 4', 'roll 4', 'draw Rain for 8 hours']);
    expect(table.heard.roll[0]).to.deep.include({ origin: 'roll', result: table.draws[0].result });
    expect(table.draws[0]).to.have.keys('row', 'text', 'result', 'inner');
    expect([table.draws[0].result.title, table.draws[0].inner[0].total]).to.eql(['Weather', 8]);
    expect([table.text('text'), ...table.marked()]).to.eql(['Rain for 8 hours', '4-5Rain for 2d6 hours']);
    expect(table.find('[role=status]').textContent.trim()).to.equal('Rolled 4: Rain for 8 hours');
    await expect(table.root).to.be.accessible();
  });

  it('honours modifier, luck, plain-text and a spec of the caller', async () => {
    const draw = async (attributes, ...script) =>
      (await TableHarness.of(attributes, WEATHER, ...script)).element.draw();
    expect((await draw('modifier="9"', 1)).result).to.include({ notation: '1d6+9', total: 10 });
    expect((await draw('luck="lucky"', 1, 6)).text).to.equal('Hail');
    expect(await draw('plain-text', 4)).to.deep.include({ text: 'Rain for 2d6 hours', inner: [] });
    const table = await TableHarness.of('', WEATHER, 3);
    expect((await table.element.roll('2d4')).total).to.equal(6);
    expect(table.heard.story).to.eql(['throw 6', 'roll 6', 'draw Hail']);
  });

  it('refuses a bad spec, setting or result, and recovers', async () => {
    const table = await TableHarness.of('luck="blessed"', WEATHER, 1);
    expect(table.text('error')).to.contain('luck');
    await rejection(table.element.roll());
    table.element.removeAttribute('luck');
    await rejection(table.element.roll('2d'.repeat(3) + '('));
    await rejection(table.element.show({ total: 3 }));
    expect(table.heard.error).to.have.length(3);
    await table.click();
    expect(table.part('error')).to.equal(null);
  });

  it('holds the mark and the count back while a display waits', async () => {
    const table = await TableHarness.of('deck', WEATHER, 6);
    const tray = deferred();
    table.root.addEventListener('dice-throw', ({ detail }) => detail.waitUntil(tray.promise));
    const drawn = table.element.draw();
    await until(() => table.element.matches(':state(rolling)'));
    expect([table.marked(), table.text('count'), table.part('text')]).to.eql([[], '3 of 3 left', null]);
    await expect(table.root).to.be.accessible();
    tray.resolve();
    await drawn;
    expect([table.marked(), table.text('count')]).to.eql([['6Hail'], '2 of 3 left']);
  });

  it('clears its result and refills its deck on reset()', async () => {
    const table = await TableHarness.of('deck', WEATHER, 6);
    await table.element.draw();
    expect(table.element.remaining).to.equal(2);
    table.element.reset();
    await table.element.updateComplete;
    expect([table.element.remaining, table.part('text'), table.marked('spent')]).to.eql([3, null, []]);
  });

  it('lets the host cancel, answer and show', async () => {
    const table = await TableHarness.of('', WEATHER);
    table.root.addEventListener('dice-request', (event) => event.preventDefault(), { once: true });
    await clickOn(table.part('roll'));
    const server = deferred();
    table.root.addEventListener('dice-request', ({ detail }) => detail.respondWith(server.promise));
    await clickOn(table.part('roll'));
    await until(() => table.element.pending);
    server.resolve(remote('1d6', [6]));
    await until(() => table.draws.length);
    await table.element.show(remote('1d6', [2]));
    expect(table.draws.map(({ text }) => text)).to.eql(['Hail', 'Clear']);
    expect(table.heard.roll.map(({ origin }) => origin)).to.eql(['show', 'show']);
  });

  it('deals a deck by keyboard without repeats, and resets it', async () => {
    const table = await TableHarness.of('deck seed="1"', list('Ash', 'Elm', 'Oak'));
    table.part('roll').focus();
    await press('Enter', ' ', 'Enter', 'Enter');
    await until(() => table.element.matches(':state(exhausted)'));
    expect(table.draws.map(({ text }) => text)).to.have.members(['Ash', 'Elm', 'Oak']);
    expect([table.text('count'), table.marked('spent').length]).to.eql(['0 of 3 left', 3]);
    expect((await rejection(table.element.draw())).reason).to.equal('table.exhausted');
    await expect(table.root).to.be.accessible();
    await press('Tab', 'Enter');
    expect([table.element.remaining, table.marked('spent'), table.marked()]).to.eql([3, [], []]);
  });

  it('counts a line with two ranges as one card, and deals calls at once in order', async () => {
    const { element, draws } = await TableHarness.of('deck source="d3;What\n1,3;Odd\n2;Even"', '', 1, 3, 2);
    await Promise.all([element.draw(), element.draw()]);
    expect([element.remaining, ...draws.map(({ text }) => text)]).to.eql([0, 'Odd', 'Even']);
  });

  it('rolls before it has loaded, and off the page', async () => {
    const element = Object.assign(document.createElement('dice-table'), { source: 'Only' });
    expect((await element.draw()).text).to.equal('Only');
  });

  it('leaves the page as it was when removed, and works when put back', async () => {
    const table = await TableHarness.of('deck', WEATHER, 6, 1);
    const before = table.element.innerHTML;
    await table.click();
    table.element.remove();
    expect([table.element.innerHTML, document.adoptedStyleSheets.length]).to.eql([before, 0]);
    table.root.append(table.element);
    await table.element.updateComplete;
    expect(table.marked()).to.eql(['6Hail']);
    await table.click();
    expect(table.element.remaining).to.equal(1);
  });

  it('speaks the nearest language, in errors too', async () => {
    registerDictionary('nl', { 'table.roll': 'Gooi', 'table.empty': 'Leeg.' });
    const table = await TableHarness.of('lang="nl"', list());
    expect([table.text('roll'), table.text('error')]).to.eql(['Gooi', 'Leeg.']);
  });

  it('lets the keyboard scroll a table only while it is too wide', async () => {
    const table = await TableHarness.of('', `<table><tr><td>1${'<td>Marshland'.repeat(5)}</table>`);
    expect(table.find('.scroller').hasAttribute('tabindex')).to.equal(false);
    table.root.style.width = '280px';
    await until(() => table.find('.scroller').getAttribute('tabindex') === '0');
    await expect(table.root).to.be.accessible();
  });

  it('fits 280 px in the dark', async () => {
    const table = await TableHarness.of('deck', WEATHER, 4);
    Object.assign(table.root.style, { width: '280px', colorScheme: 'dark' });
    await table.click();
    for (const box of [table.part('card'), table.find('.scroller')])
      expect(box.scrollWidth).to.be.at.most(280);
    await expect(table.root).to.be.accessible();
  });
});
