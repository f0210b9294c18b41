import { expect, nextFrame, waitUntil } from '@open-wc/testing';
import { registerDictionary } from '../../components/classes.js';
import { pageWith, replacing } from './support/frames.js';
import { ResultHarness } from './support/result-harness.js';
import { TableHarness } from './support/table-harness.js';

const fetched: string[] = [];
new PerformanceObserver((list) => {
  for (const { name } of list.getEntries())
    fetched.push(...(name.match(/(?<=languages\/)\w+(?=\/index)/) ?? []));
}).observe({ type: 'resource', buffered: true });

const until = (condition) => waitUntil(condition, String(condition), { timeout: 12_000 });
const resultIn = (lang) => ResultHarness.create(`<dice-result lang="${lang}"></dice-result>`);

// A language loads once for the page, so each test has one of its own.
describe('the built-in languages', () => {
  it('load only when asked for, once, and for any region', async () => {
    for (const lang of ['en', 'fry', 'constructor'])
      expect((await resultIn(lang)).text('roll')).to.equal('Roll');
    const results = [await resultIn('de-AT'), await resultIn('DE')];
    await until(() => fetched.length && results.every((result) => result.text('roll') === 'Würfeln'));
    expect(fetched).to.eql(['de']);
  });

  it('yield to words that the host registered earlier or later', async () => {
    registerDictionary('fr', { 'result.roll': 'Jeter' });
    const result = await resultIn('fr');
    await until(() => result.part('input').ariaLabel === 'Dés à lancer');
    expect(result.text('roll')).to.equal('Jeter');
    registerDictionary('fr', { 'result.spec': 'Formule' });
    await nextFrame();
    expect([result.text('roll'), result.part('input').ariaLabel]).to.eql(['Jeter', 'Formule']);
  });

  it('leave English, and throw nothing, when one fails to load', async () => {
    const page = await pageWith(
      'dice-result',
      `${replacing('i18n/languages/ja/index')}
      <script>onerror = onunhandledrejection = () => (window.uncaught = true);</script>
      <dice-result lang="ja"></dice-result>`,
    );
    await until(() => page.tried);
    const result = page.document.querySelector('dice-result');
    await result.roll();
    await nextFrame();
    expect(result.shadowRoot.querySelector('[part=roll]').textContent).to.contain('Roll again');
    expect(page.uncaught).to.equal(undefined);
  });

  it('translate an error inside another', async () => {
    const { element } = await TableHarness.of(
      'lang="es"',
      '<table><tr><th>d0</th><th>Cielo</th></tr><tr><td>1</td><td>Sol</td></tr></table>',
    );
    const error = () => element.shadowRoot.querySelector('[part=error]')?.textContent;
    await until(() => error()?.includes('No se puede'));
    expect(error()).to.contain('Un dado necesita al menos 1 cara, no 0.');
  });
});

describe('English on a right-to-left page', () => {
  function readsLeftToRight(element) {
    const text = [...element.childNodes].find((node) => node instanceof Text && node.data.trim());
    const [first, last] = [0, text.length - 1].map((offset) => {
      const range = new Range();
      range.setStart(text, offset);
      range.setEnd(text, offset + 1);
      return range.getBoundingClientRect().left;
    });
    return first < last;
  }

  it('keeps a full stop at the end of its sentence', async () => {
    const { element } = await ResultHarness.create('<dice-result lang="he" dir="rtl"></dice-result>');
    const sentence = [...element.shadowRoot.querySelectorAll('p')].find((p) =>
      p.textContent.endsWith('here.'),
    );
    expect(readsLeftToRight(sentence)).to.equal(true);
  });

  it('keeps a number at the start of its phrase', async () => {
    const { element } = await TableHarness.of(
      'deck lang="he" dir="rtl"',
      '<ul><li>Rain</li><li>Hail</li></ul>',
    );
    expect(readsLeftToRight(element.shadowRoot.querySelector('[part=count]'))).to.equal(true);
  });
});
