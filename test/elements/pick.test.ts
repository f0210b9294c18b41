import { expect, fixture, waitUntil } from '@open-wc/testing';
import { resetMouse, sendKeys } from '@web/test-runner-commands';
import '../../components/dice-panel/define.js';
import { reroll } from '../../src/engine.js';
import { itWith } from './support/drivers.js';
import { middle, clickOn } from './support/grid-harness.js';
import { ResultHarness } from './support/result-harness.js';
import { deferred, faces, remote } from './support/rolling.js';
import { tap } from './support/touch.js';

/** A `<dice-result>` that has rolled once. */
async function rolled(attributes: string, ...script: number[]) {
  const result = await ResultHarness.create(`<dice-result ${attributes}></dice-result>`, ...script);
  await result.element.roll();
  await result.element.updateComplete;
  return result;
}

const togglesOf = ({ element }) => [...element.shadowRoot.querySelectorAll('[part~=die][aria-pressed]')];
const actionOf = ({ element }) => element.shadowRoot.querySelector('.action').textContent;

/** The faces that can be marked, with a star on those that are. */
const handOf = (result) =>
  togglesOf(result)
    .map((die) => die.querySelector('text').textContent + (die.ariaPressed === 'true' ? '*' : ''))
    .join(' ');

async function mark(result, ...places: number[]) {
  for (const place of places) await clickOn(togglesOf(result)[place]);
}

/** Makes a gesture, and waits for the roll that it asks for. */
async function revealing(result, gesture) {
  const { length } = result.heard.roll;
  await gesture();
  await waitUntil(() => result.heard.roll.length > length, 'no roll', { timeout: 5000 });
  await result.element.updateComplete;
}

const press = (result) => revealing(result, () => result.click());

describe('pick', () => {
  afterEach(() => resetMouse());

  it('is off unless asked for', async () => {
    const result = await rolled('spec="2d6"', 1, 2);
    expect([togglesOf(result), result.part('new-roll'), actionOf(result)]).to.eql([[], null, 'Roll again']);
  });

  it('rerolls the marked dice through all three events, each in its place', async () => {
    const result = await rolled('spec="4d6kh3" pick="reroll"', 3, 1, 6, 5, 2);
    const before = result.element.result;
    expect(actionOf(result)).to.equal('Roll again');
    await mark(result, 2);
    expect([handOf(result), actionOf(result)]).to.eql(['3 1 6* 5', 'Reroll 1']);
    await expect(result.element).to.be.accessible();
    await press(result);
    expect(result.heard.story.slice(2)).to.eql(['request 4d6kh3', 'throw 10', 'roll 10']);
    expect(result.heard.request[0].change).to.eql({ result: before, reroll: [2] });
    expect([handOf(result), actionOf(result)]).to.eql(['3 1 2 5', 'Roll again']);
  });

  it('holds dice from throw to throw, up to max-rerolls', async () => {
    const result = await rolled('spec="3d6" pick="hold" max-rerolls="2"', 6, 1, 2, 3, 6, 4, 1, 1, 1);
    expect(actionOf(result)).to.equal('Reroll 3 · 2 left');
    await mark(result, 0);
    await press(result);
    expect(handOf(result)).to.equal('6* 3 6');
    await mark(result, 2);
    await press(result);
    expect([result.total, handOf(result), actionOf(result)]).to.eql(['16', '', 'Roll again']);
    await press(result);
    expect([handOf(result), result.element.rerollsLeft]).to.eql(['1 1 1', 2]);
  });

  it('throws nothing when all are held, and keeps a new roll one press away', async () => {
    const result = await rolled('spec="2d6" pick="hold"', 1, 2, 3, 4);
    await mark(result, 0, 1);
    await result.click();
    expect([actionOf(result), result.heard.request]).to.eql(['All held', []]);
    await revealing(result, () => clickOn(result.part('new-roll')));
    expect([handOf(result), result.element.result.changes]).to.eql(['3 4', undefined]);
  });

  it('rolls a spec that was typed, and not the held hand', async () => {
    const result = await rolled('spec="2d6" pick="hold"', 1, 2, 3);
    await result.type('1d4');
    await mark(result, 0);
    expect(actionOf(result)).to.equal('Reroll 1');
    await result.type('1d8');
    await press(result);
    expect([result.element.result.notation, actionOf(result)]).to.eql(['1d8', 'Reroll 1']);
  });

  it('is one tab stop, with arrow keys, and speaks the faces', async () => {
    const result = await rolled('spec="3d6" pick', 1, 2, 3, 6);
    result.element.focus();
    for (const press of ['Tab', 'ArrowRight', ' ', 'End', 'Enter', 'Enter']) await sendKeys({ press });
    expect(handOf(result)).to.equal('1 2* 3');
    expect(togglesOf(result).map(({ tabIndex }) => tabIndex)).to.eql([-1, -1, 0]);
    await press(result);
    expect(result.announcement.textContent).to.match(/: 10\b.*1, 3, 6$/);
  });

  itWith('touch')('marks by touch, on targets that a finger can hit', async () => {
    const result = await rolled('spec="5d6" pick="hold" style="width: 300px"', 1, 2, 3, 4, 5);
    await tap(middle(togglesOf(result)[4]));
    await waitUntil(() => handOf(result) === '1 2 3 4 5*');
    for (const { offsetWidth, offsetHeight } of togglesOf(result)) {
      expect(Math.min(offsetWidth, offsetHeight)).to.be.at.least(44);
    }
  });

  it('shows all five dice at 280 px, also after a roll that did not fit', async () => {
    const result = await rolled('spec="9d6" pick="hold" style="width: 280px"', 1, 2, 3);
    await waitUntil(() => !result.part('more').hidden);
    await result.element.roll('5d6');
    await waitUntil(() => result.part('more').hidden, 'the button stays');
    expect(new Set(togglesOf(result).map(({ offsetTop }) => offsetTop)).size).to.equal(1);
  });

  it('spends no second reroll on a press while the dice fly', async () => {
    const result = await rolled('spec="2d6" pick="hold"', 1, 2, 3);
    const flight = deferred();
    result.element.addEventListener('dice-throw', ({ detail }) => detail.waitUntil(flight.promise));
    await result.click();
    await result.click();
    await revealing(result, flight.resolve);
    expect(result.element.result.changes).to.have.length(1);
  });

  it('keeps a first throw that is still in the air, under hold', async () => {
    const result = await ResultHarness.create('<dice-result spec="2d6" pick="hold"></dice-result>');
    const flight = deferred();
    result.element.addEventListener('dice-throw', ({ detail }) => detail.waitUntil(flight.promise));
    await result.click();
    await result.click();
    await revealing(result, flight.resolve);
    expect(result.heard.throw).to.have.length(1);
  });

  it('hands the focus to the large button when the dice are drawn anew', async () => {
    const result = await rolled('spec="2d6" pick', 1, 2, 3);
    togglesOf(result)[1].focus();
    await result.element.extend('1d6');
    expect(result.element.shadowRoot.activeElement?.part.value).to.equal('roll');
  });

  it('keeps arithmetic in order on a right-to-left page', async () => {
    const result = await rolled('spec="1d20-1d4" pick dir="rtl"', 5, 3);
    const [d20, d4] = togglesOf(result).map((die) => die.getBoundingClientRect().left);
    expect(d20).to.be.below(d4);
  });

  it('lets a listener cancel a reroll or answer it, but not replace it', async () => {
    const result = await rolled('spec="2d6" pick', 1, 2, 3);
    const once = (listener) => result.element.addEventListener('dice-request', listener, { once: true });
    await mark(result, 0);
    once((event) => event.preventDefault());
    await result.click();
    expect(handOf(result)).to.equal('1* 2');
    once(({ detail }) =>
      detail.respondWith(reroll(detail.change.result, detail.change.reroll, { rng: faces(6) })),
    );
    await press(result);
    await mark(result, 1);
    once(({ detail }) => detail.replace('1d100'));
    await press(result);
    expect(handOf(result)).to.equal('6 3');
  });

  it('offers only the dice that can be rerolled', async () => {
    const result = await rolled('spec="(1d4)d6r1" pick', 2, 1, 3, 4);
    expect(handOf(result)).to.match(/^(3 4|4 3)$/);
    for (const other of [
      remote('1d6rmt2', [4]),
      remote('1d6', [4], { by: 'Bo' }),
      { ...remote('1d6', [4]), total: 9 },
    ]) {
      await result.element.show(other);
      await result.element.updateComplete;
      expect([handOf(result), result.dice.length]).to.eql(['', 1]);
    }
  });

  it('keeps the held faces in view while the others fly over a tray', async () => {
    const result = await rolled('spec="2d6" pick="hold" class="over-tray" style="height: 400px"', 1, 2, 3);
    const flight = deferred();
    result.element.addEventListener('dice-throw', ({ detail }) => detail.waitUntil(flight.promise));
    await mark(result, 0);
    await result.click();
    await waitUntil(() => result.heard.throw.length === 2, 'no throw', { timeout: 5000 });
    await result.element.updateComplete;
    const { opacity, visibility } = getComputedStyle(togglesOf(result)[0].querySelector('.shape'));
    expect([opacity, visibility]).to.eql(['1', 'visible']);
    await revealing(result, flight.resolve);
  });

  it('is on in a full panel, unless it is none', async () => {
    const panel = await fixture('<dice-panel full spec="2d6"></dice-panel>');
    const inner = { element: panel.shadowRoot.querySelector('dice-result') };
    panel.result = remote('2d6', [1, 2]);
    await panel.updateComplete;
    expect(handOf(inner)).to.equal('1 2');
    panel.pick = 'none';
    await panel.updateComplete;
    expect(handOf(inner)).to.equal('');
  });
});

describe('the Copy button', () => {
  afterEach(() => {
    delete navigator.clipboard.writeText;
    delete document.execCommand;
    return resetMouse();
  });

  it('copies the result as one line, and says so', async () => {
    const copied = [];
    navigator.clipboard.writeText = async (text) => void copied.push(text);
    const result = await rolled('spec="2d6+1" roll-title="Axe"', 3, 4);
    await clickOn(result.part('copy'));
    await waitUntil(() => result.text('copy') === 'Copied', 'not copied', { timeout: 5000 });
    expect([copied, result.heard.roll.length]).to.eql([['Axe: 2d6+1 [3, 4] = 8'], 1]);
  });

  it('is absent before a roll, and says when the browser refuses', async () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));
    document.execCommand = () => false;
    const result = await ResultHarness.create();
    expect(result.part('copy').checkVisibility()).to.be.false;
    await result.element.roll();
    await clickOn(result.part('copy'));
    await waitUntil(() => /did not allow/.test(result.text('copy')), 'no notice', { timeout: 5000 });
  });

  it("copies by the browser's command where a page has no clipboard", async () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));
    const copied = [];
    const clipboardData = { setData: (type, text) => copied.push([type, text]) };
    // A browser copies what the listeners have set only if they cancel the event.
    document.execCommand = (command) =>
      !document.dispatchEvent(Object.assign(new Event(command, { cancelable: true }), { clipboardData }));
    const result = await rolled('spec="2d6"', 3, 4);
    await clickOn(result.part('copy'));
    await waitUntil(() => result.text('copy') === 'Copied', 'not copied', { timeout: 5000 });
    expect(copied).to.eql([['text/plain', '2d6 [3, 4] = 7']]);
  });
});
