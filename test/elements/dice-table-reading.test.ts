import { expect, fixture } from '@open-wc/testing';
import { clickOn, until } from './support/grid-harness.js';
import { listen } from './support/rolling.js';
import { list, TableHarness, WEATHER } from './support/table-harness.js';

const CSV = 'd6,Sky\n1-3,Clear\n4-5,Rain for 2d6 hours\n6,Hail';
const ROWS = ['1d6', '1-3 Clear', '4-5 Rain for 2d6 hours', '6-6 Hail'];
const address = (text, type = 'text/csv') => URL.createObjectURL(new Blob([text], { type }));
const grid = (...rows) => `<table>${rows.map((row) => `<tr>${row}</tr>`).join('')}</table>`;

describe('<dice-table> reading', () => {
  const { fetch, setTimeout } = window;
  afterEach(() => Object.assign(window, { fetch, setTimeout }));

  const cases = {
    'a table': ['', WEATHER, ROWS],
    source: [`source="${CSV}"`, '', ROWS],
    src: [`src="${address(CSV)}"`, '', ROWS],
    'a list with ranges': ['', list('1-3 Clear', '4–5: Rain for 2d6 hours', '6. Hail'), ROWS],
    'a list of amounts': [
      '',
      list('None', '1 wolf', '2 bears'),
      ['1d3', '1-1 None', '2-2 1 wolf', '3-3 2 bears'],
    ],
    'the numbers of an ordered list': [
      '',
      '<ol start="2"><li>B<li value="1">A<br>a</ol>',
      ['1d2', '1-1 A a', '2-2 B'],
    ],
    'a reversed list': ['', '<ol reversed><li>B<li>A</ol>', ['1d2', '1-1 A', '2-2 B']],
    'a list under a header': ['header', list('Sky', 'Sun', 'Rain'), ['1d2', '1-1 Sun', '2-2 Rain']],
    'no styles or scripts': ['', list('Sun<style>b {}</style>', 'Rain'), ['1d2', '1-1 Sun', '2-2 Rain']],
    'a span to the end of its section': [
      '',
      '<table><tbody><tr><td>1<td rowspan=0>Wolf<tr><td>2<tbody><tr><td>3<td>Elk</table>',
      ['1d3', '1-1 Wolf', '2-2 Wolf', '3-3 Elk'],
    ],
    'spans, sections and a footer': [
      '',
      grid(
        '<th>d3<th colspan=2>What',
        '<td>1<td rowspan=2>Wolf<td>old',
        '<td>2<td>young',
        '<th colspan=3>Rare',
        '<td>3<td colspan=2>Elk<tfoot><tr><td>A note',
      ),
      ['1d3', '1-1 Wolf, old', '2-2 Wolf, young', '3-3 Elk'],
    ],
    weights: [
      'weight-column="Odds"',
      grid('<th>Item<th>Odds', '<td>Rope<td>3', '<td>Gem<td>1'),
      ['1d4', '1-3 Rope', '4-4 Gem'],
    ],
    pounds: [
      'weight-column="none"',
      grid('<th>Item<th>Weight', '<td>Rope<td>3', '<td>Gem<td>1'),
      ['1d2', '1-1 Rope, 3', '2-2 Gem, 1'],
    ],
  };
  for (const [name, [attributes, content, rows]] of Object.entries(cases)) {
    it(`reads ${name}`, async () => {
      expect((await TableHarness.of(attributes, content)).rows).to.eql(rows);
    });
  }

  it('waits until the page is parsed, and so sees no gap in half a table', async () => {
    const frame = await fixture<HTMLIFrameElement>('<iframe></iframe>');
    await new Promise((resolve) => {
      frame.onload = resolve;
      frame.srcdoc = '<script type="module" src="/components/dice-table/define.ts"></script>';
    });
    const page = frame.contentDocument.open();
    const heard = listen(page);
    page.write('<dice-table><table><tr><th>d6<th>Sky<tr><td>1-3<td>Clear');
    const element = page.querySelector('dice-table');
    await until(() => element.shadowRoot.textContent.includes('Loading the table'));
    page.write('<tr><td>4-6<td>Rain</table></dice-table>');
    page.close();
    await element.updateComplete;
    expect([element.table.rows.length, heard.error]).to.eql([2, []]);
  });

  it('marks only its own cells where pairs stand side by side', async () => {
    const table = await TableHarness.of('', grid('<td>1<td>A<td>3<td>C', '<td>2<td>B<td>4<td>D'), 3);
    await table.click();
    expect(table.marked()).to.eql(['3', 'C']);
  });

  it('follows its content, and keeps a deck while the rows are the same', async () => {
    const table = await TableHarness.of('deck', '', 1);
    table.element.innerHTML = list('Ash', 'Elm');
    await table.element.draw();
    table.element.innerHTML = list('Ash', 'Elm');
    await until(() => table.marked().length);
    expect(table.element.remaining).to.equal(1);
    table.element.querySelector('li').firstChild.data = 'Oak';
    await table.element.updateComplete;
    expect([table.rows[1], table.element.remaining, table.heard.error]).to.eql(['1-1 Oak', 2, []]);
  });

  it('shows why a table is bad, and fires dice-error once', async () => {
    const table = await TableHarness.of('', WEATHER.replace('4-5', '5'));
    expect(table.text('error')).to.contain('No row covers 4');
    await clickOn(table.part('roll'));
    expect([table.heard.story, table.element.table]).to.eql([['error table'], null]);
    await expect(table.root).to.be.accessible();
  });

  it('shows why a src failed, and tries again', async () => {
    window.fetch = async () => new Response('', { status: 404 });
    const table = await TableHarness.of('src="gone.csv"');
    expect([table.text('error'), ...table.heard.story]).to.eql([
      'Could not load gone.csv: HTTP 404',
      'error table',
    ]);
    await expect(table.root).to.be.accessible();
    window.fetch = async () => new Response(CSV);
    await clickOn(table.find('.problem button'));
    await table.element.updateComplete;
    expect([table.rows, table.part('error')]).to.eql([ROWS, null]);
  });

  it('refuses a web page, and a download that breaks', async () => {
    const page = await TableHarness.of(`src="${address('<p>Hi', 'text/html')}"`);
    window.fetch = () => Promise.reject(new TypeError('Offline'));
    const offline = await TableHarness.of('src="a.csv"');
    expect(page.text('error')).to.contain('is a web page');
    expect(offline.text('error')).to.contain('Offline');
  });

  it('gives up on a src that hangs, before its answer or in the middle of it', async () => {
    window.setTimeout = (callback, delay) => setTimeout(callback, delay === 15_000 ? 50 : delay);
    const stalled = new Response(
      new ReadableStream({ start: (stream) => stream.enqueue(Uint8Array.of(65)) }),
    );
    for (const answer of [new Promise(() => {}), Promise.resolve(stalled)]) {
      let signal;
      window.fetch = (_, options) => {
        ({ signal } = options);
        return answer;
      };
      const table = await TableHarness.of('src="slow.csv"');
      expect(table.text('error')).to.equal('Could not load slow.csv: No answer came for 15 seconds.');
      expect([signal.aborted, table.texts('.problem button')]).to.eql([true, ['Try again']]);
    }
  });

  it('stops a download that is, or says it is, too large', async () => {
    for (const [headers, most] of [
      [{ 'content-length': '9000000' }, 1],
      [{}, 7],
    ]) {
      let megabytes = 0;
      let signal;
      const pull = (stream) => stream.enqueue(new Uint8Array(2 ** 20), megabytes++);
      window.fetch = async (_, options) => {
        ({ signal } = options);
        return new Response(new ReadableStream({ pull }), { headers });
      };
      const table = await TableHarness.of('src="endless.csv"');
      expect([table.heard.error[0].error.reason, signal.aborted]).to.eql(['table.size', true]);
      expect(megabytes).to.be.at.most(most);
    }
  });

  it('takes a click while loading, and the last src wins', async () => {
    const table = await TableHarness.of('', '', 6);
    const answers = [];
    window.fetch = () => new Promise((resolve) => answers.push(resolve));
    for (const [index, src] of ['old.csv', 'new.csv'].entries()) {
      table.element.src = src;
      await until(() => answers[index]);
    }
    await clickOn(table.part('roll'));
    await expect(table.root).to.be.accessible();
    answers[1](new Response(CSV));
    answers[0](new Response('Stale'));
    await until(() => table.draws.length);
    expect(table.text('drawn')).to.equal('6 Hail');
  });

  it('keeps cells as text', async () => {
    const cell = '<img src=x onerror=alert(1)> <b>bold</b>';
    const table = await TableHarness.of(`source="${cell}"`);
    await table.click();
    expect([table.text('text'), table.find('img, [part] [part] b')]).to.eql([cell, null]);
  });

  it('shows one page of a huge table, with the drawn row', async () => {
    const table = await TableHarness.of('', '', 77_777);
    table.element.source = Array.from({ length: 100_000 }, (_, index) => `Name ${index + 1}`).join('\n');
    await table.element.updateComplete;
    await table.click();
    expect(table.text('drawn')).to.equal('77777 Name 77777');
    expect(table.element.shadowRoot.querySelectorAll('[part~=row]')).to.have.length(20);
    await expect(table.root).to.be.accessible();
    await clickOn(table.find('[aria-label="Later rows"]'));
    expect(table.text('row')).to.equal('77781 Name 77781');
  });
});
