import { expect, fixture, waitUntil } from '@open-wc/testing';
import { resetMouse, sendKeys } from '@web/test-runner-commands';
import '../../components/index.js';
import { verify } from '../../src/engine.js';
import { itWith } from './support/drivers.js';
import { clickOn, middle, press } from './support/grid-harness.js';
import { ResultHarness } from './support/result-harness.js';
import { dialogOf, keypadOpens } from './support/keypad.js';
import { listen, rejection } from './support/rolling.js';
import { tap } from './support/touch.js';

async function keypadOf(roller) {
  await keypadOpens(roller);
  const dialog = dialogOf(roller);
  const buttons = () => [...dialog.querySelectorAll('button')];
  const nameOf = (button) => button.ariaLabel ?? button.textContent.trim();
  const key = (name: string) => buttons().find((button) => nameOf(button) === name);
  return {
    dialog,
    key,
    keys: () =>
      buttons()
        .filter(({ part }) => part.contains('key'))
        .map(nameOf),
    question: () => dialog.querySelector('.question').textContent.trim(),
    async press(...names: string[]) {
      for (const name of names) await clickOn(key(name));
    },
  };
}

const facesOf = ({ dice }) => dice.map(({ face }) => face);

describe('manual', () => {
  afterEach(() => resetMouse());

  it('asks for each die, explosions included, and marks the result', async () => {
    const result = await ResultHarness.create('<dice-result manual spec="1d6! + 1d4[fire]"></dice-result>');
    await result.click();
    const keypad = await keypadOf(result.element);
    expect([keypad.keys().join(''), result.element.pending]).to.eql(['123456', true]);
    await expect(keypad.dialog).to.be.accessible();
    await keypad.press('5');
    expect(keypad.question()).to.equal('What does your d4 (fire) show?');
    await keypad.press('Back', '6');
    expect(keypad.question()).to.equal('What does your d6 show?');
    await keypad.press('2', '3');
    await waitUntil(() => result.total === '11');
    const rolled = result.element.result;
    expect([facesOf(rolled), rolled.entered, verify(rolled)]).to.eql([[6, 2, 3], true, true]);
    expect(result.heard.story.map((line) => line.split(' ')[0])).to.eql(['request', 'throw', 'roll']);
    expect(dialogOf(result.element)).to.be.undefined;
  });

  it('takes typed numbers, and the zeros of real dice', async () => {
    const { element } = await ResultHarness.create('<dice-result manual></dice-result>');
    element.focus();
    const rolled = element.roll('3d20+1d6+2d10+3d100');
    await keypadOf(element);
    for (const press of [
      '1',
      '7',
      '5',
      '2',
      '5',
      'Enter',
      '9',
      '4',
      '0',
      '1',
      'Backspace',
      '3',
      '0',
      '0',
      '0',
      '7',
      '4',
      '2',
    ]) {
      await sendKeys({ press });
    }
    expect(facesOf(await rolled)).to.eql([17, 5, 2, 4, 10, 3, 100, 7, 42]);
    expect(element.shadowRoot.activeElement.part.value).to.equal('roll');
  });

  it('presses the button that the keyboard has moved to with Enter, though a number is half typed', async () => {
    const { element } = await ResultHarness.create('<dice-result manual></dice-result>');
    const rolled = element.roll('2d100');
    await keypadOf(element);
    await press('ArrowRight', 'Enter', 'ArrowRight', 'Enter', '7', 'Enter');
    expect(facesOf(await rolled)).to.eql([12, 7]);

    const refusal = rejection(element.roll('1d100'));
    const keypad = await keypadOf(element);
    await press('4');
    keypad.key('Back').focus();
    await press('Tab', 'Enter');
    expect((await refusal).reason).to.equal('faces.cancelled');
  });

  it('names the roll, and takes no face from a held key, a shortcut or a digit that the die lacks', async () => {
    const { element } = await ResultHarness.create('<dice-result manual roll-title="Axe"></dice-result>');
    const rolled = element.roll('1d6+1dF');
    const keypad = await keypadOf(element);
    const keyDown = (init) => keypad.dialog.dispatchEvent(new KeyboardEvent('keydown', init));
    expect(keypad.dialog.querySelector('.heading').textContent).to.equal('Axe · 1d6+1dF');
    keyDown({ key: '2', repeat: true });
    keyDown({ key: '3', ctrlKey: true });
    keyDown({ key: '4' });
    keyDown({ key: '1' });
    await keypad.press('−1');
    expect(facesOf(await rolled)).to.eql([4, -1]);
  });

  itWith('touch')('has keys for Fate dice and symbols, and digits for a large die', async () => {
    const roller = await fixture('<dice-spec manual spec="1dF+1d{hit,hit,hit+hit,blank}+1d100"></dice-spec>');
    const rolled = roller.roll();
    const keypad = await keypadOf(roller);
    const offered = [];
    for (const name of ['−1', 'hit, hit', '9', 'OK']) {
      offered.push(keypad.keys().join('|'));
      await tap(middle(keypad.key(name)));
    }
    expect(offered.slice(0, 3)).to.eql(['−1|0|1', 'hit|hit, hit|blank', '1|2|3|4|5|6|7|8|9|0|OK']);
    expect([(await rolled).total, (await rolled).symbols]).to.eql([8, { hit: 2 }]);
  });

  it('asks only for the new dice of a change, and for none of a number', async () => {
    const { element } = await ResultHarness.create('<dice-result spec="2d6"></dice-result>', 1, 2);
    await element.roll();
    element.manual = true;
    expect((await element.extend('2')).entered).to.be.undefined;
    const changed = element.reroll([0]);
    await (await keypadOf(element)).press('6');
    expect(await changed).to.include({ total: 10, entered: true });
  });

  it('loses nothing when it is cancelled or removed, and rolls on', async () => {
    const text = await fixture('<dice-text manual>Roll 2d6.</dice-text>');
    const heard = listen(text);
    for (const cancel of [
      (keypad) => keypad.press('Cancel'),
      () => sendKeys({ press: 'Escape' }),
      () => text.remove(),
    ]) {
      const refusal = rejection(text.roll());
      await cancel(await keypadOf(text));
      expect((await refusal).reason).to.equal('faces.cancelled');
      expect([text.pending, text.querySelector('button')?.dataset.result]).to.eql([false, undefined]);
    }
    expect(heard.story).to.eql([]);
  });

  it('is cancelled when the page hides its roller, which would block that page', async () => {
    const { element } = await ResultHarness.create('<dice-result manual></dice-result>');
    const refusal = rejection(element.roll());
    await keypadOf(element);
    element.hidden = true;
    expect((await refusal).reason).to.equal('faces.cancelled');
  });

  it('takes neither the second click of a double one for a face, nor an Enter after the last for a roll', async () => {
    const result = await ResultHarness.create('<dice-result manual spec="1d6"></dice-result>');
    result.element.focus();
    const rolled = result.element.roll();
    const keypad = await keypadOf(result.element);
    keypad.key('2').dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 }));
    keypad.dialog.dispatchEvent(new KeyboardEvent('keydown', { key: '4' }));
    const enter = new KeyboardEvent('keydown', {
      key: 'Enter',
      bubbles: true,
      composed: true,
      cancelable: true,
    });
    expect([result.part('roll').dispatchEvent(enter), (await rolled).total]).to.eql([false, 4]);
  });

  it('shows a refusal, before the keypad or from the faces', async () => {
    const result = await ResultHarness.create('<dice-result manual></dice-result>');
    expect((await rejection(result.element.roll('2d6+'))).code).to.equal('syntax');
    const refusal = rejection(result.element.roll('6/(1d2-1)'));
    await (await keypadOf(result.element)).press('1');
    expect([(await refusal).reason, dialogOf(result.element)]).to.eql(['impossible.zero', undefined]);
  });

  it('draws the row of a table for real dice, in the language of the page', async () => {
    const table = await fixture(
      '<dice-table lang="de" manual source="d6,Foe&#10;1-3,Rat&#10;4-6,Wolf"></dice-table>',
    );
    const drawn = table.draw();
    const keypad = await keypadOf(table);
    await waitUntil(() => keypad.question() === 'Was zeigt dein W6?');
    await keypad.press('5');
    expect((await drawn).text).to.equal('Wolf');
  });
});
