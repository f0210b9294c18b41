import { expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { ResultHarness } from './support/result-harness.js';
import { itWith } from './support/drivers.js';
import { middle, until } from './support/grid-harness.js';
import { faces, rejection, remote } from './support/rolling.js';
import { tap } from './support/touch.js';

const create = ResultHarness.create;

describe('<dice-result>', () => {
  it('does not roll when it is rendered, moved or changed', async () => {
    const { element, heard } = await create();
    expect(element.spec).to.equal('1d8');
    element.setAttribute('spec', '2d6');
    element.parentNode.append(element);
    await element.updateComplete;
    expect([element.result, heard.story]).to.eql([null, []]);
  });

  it('rolls once for a click, Space on the button and Enter in the field', async () => {
    const result = await create(undefined, 1, 2, 3);
    await result.click();
    result.element.focus();
    await sendKeys({ press: ' ' });
    await sendKeys({ press: 'Tab' });
    await sendKeys({ press: 'Enter' });
    expect(result.heard.story).to.eql([1, 2, 3].flatMap((n) => ['request 1d8', `throw ${n}`, `roll ${n}`]));
    expect(result.total).to.equal('3');
  });

  itWith('touch')('rolls once for a tap', async () => {
    const result = await create(undefined, 5);
    await tap(middle(result.part('roll')));
    await until(() => result.total === '5');
    expect(result.heard.story).to.eql(['request 1d8', 'throw 5', 'roll 5']);
  });

  it('asks with the canonical spec, and keeps the spelling in the field', async () => {
    const result = await create('<dice-result roll-title="Stealth"></dice-result>', 10);
    result.element.vars = { dex: 3 };
    await result.type('d20 + @dex');
    await sendKeys({ press: 'Enter' });
    expect(result.heard.request[0]).to.include({ spec: '1d20+3', title: 'Stealth', roller: result.element });
    expect(result.element.result).to.include({ total: 13, title: 'Stealth' });
    expect(result.part('input').value).to.equal('d20 + @dex');
  });

  it('says what a spec will do, or what is wrong and where, while it is typed', async () => {
    const result = await create();
    await result.type('4d6u3');
    expect(result.text('hint')).to.match(/4d6.*highest 3/);
    await result.type('1d20+STR');
    expect(result.part('error').querySelector('mark').textContent).to.contain('S');
    expect(result.part('input').getAttribute('aria-invalid')).to.equal('true');
    expect(result.heard.story).to.eql([]);
  });

  it('quotes only the surroundings of a mistake in a long spec', async () => {
    const sum = '1d6+'.repeat(8);
    const result = await create(`<dice-result spec="${sum}1d6kh3+${sum}1"></dice-result>`);
    expect(result.part('error').querySelector('code').textContent).to.match(/^….*kh3.*…$/);
  });

  it('reports a bad spec once, and leaves the last result', async () => {
    const result = await create(undefined, 5);
    await result.click();
    await result.type('2d20kh3');
    await sendKeys({ press: 'Enter' });
    expect(result.heard.story.slice(3)).to.eql(['error impossible']);
    expect(result.text('error')).to.contain(result.heard.error[0].error.message);
    expect(result.announcement.textContent).to.equal(result.heard.error[0].error.message);
    expect(result.total).to.equal('5');
    await result.type('2d20');
    expect(result.part('error')).to.equal(null);
  });

  it('shows an error that only the roll brings to light', async () => {
    const result = await create(undefined, 1);
    expect((await rejection(result.element.roll('1d6/(1d2-1)'))).code).to.equal('impossible');
    await result.element.updateComplete;
    expect(result.element.matches(':state(error)')).to.equal(true);
  });

  it('shows and announces an equal total as a new roll', async () => {
    const result = await create(undefined, 6);
    await result.click();
    const [first, face] = [result.announcement, result.text('roll')];
    await result.click();
    expect(result.announcement.textContent).to.equal('Rolled 1d8: 6');
    expect(first.isConnected).to.equal(false);
    expect(result.text('roll')).not.to.equal(face);
  });

  it('puts back a saved result silently, and refuses what is none', async () => {
    const result = await create();
    result.element.result = remote('2d6', [3, 4]);
    await result.element.updateComplete;
    expect([result.total, result.announcement.textContent, result.heard.story]).to.eql(['7', '', []]);
    result.element.result = { total: 9 };
    await result.element.updateComplete;
    expect([result.total, result.heard.story]).to.eql(['7', ['error response']]);
  });

  it('rolls but cannot be edited when fixed, and does neither when disabled', async () => {
    const result = await create('<dice-result fixed spec="1d4"></dice-result>', 2);
    await result.type('9');
    await sendKeys({ press: 'Enter' });
    result.element.disabled = true;
    await result.click();
    expect(result.heard.story).to.eql(['request 1d4', 'throw 2', 'roll 2']);
  });

  it('keeps properties that were set before the upgrade', async () => {
    const element = document.implementation.createHTMLDocument().createElement('dice-result');
    Object.assign(element, { spec: '1d6+@str', vars: { str: 2 }, rng: faces(4), disabled: true });
    (await fixture('<div></div>')).append(element);
    expect((await element.roll()).total).to.equal(6);
    expect(element.matches(':disabled')).to.equal(true);
  });

  it('hides, and falls back to 1d8 when its attribute goes', async () => {
    const { element } = await create('<dice-result hidden spec="2d6"></dice-result>');
    element.removeAttribute('spec');
    expect([element.spec, element.offsetHeight]).to.eql(['1d8', 0]);
  });
});
