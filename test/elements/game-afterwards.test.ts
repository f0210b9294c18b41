import { aTimeout, expect } from '@open-wc/testing';
import { resetMouse, sendMouse } from '@web/test-runner-commands';
import '../../components/dice-panel/define.js';
import { registerDictionary } from '../../components/i18n/words.js';
import { reroll } from '../../src/engine.js';
import { games } from '../../src/games/index.js';
import { itWith } from './support/drivers.js';
import { watchGames } from './support/game-network.js';
import { clickOn, middle, press, until } from './support/grid-harness.js';
import { keypadOpens } from './support/keypad.js';
import { PanelHarness } from './support/panel-harness.js';
import { ResultHarness } from './support/result-harness.js';
import { deferred, faces, remote } from './support/rolling.js';
import { tap } from './support/touch.js';
import { useFlatDice } from './support/tray-harness.js';

const VAMPIRE = ['spec="vampire 6 hunger 1"', 2, 8, 3, 4, 5, 1, 9];

/** A `<dice-result games>` that has rolled once. */
async function rolled(attributes: string, ...script: number[]) {
  const result = await ResultHarness.create(`<dice-result games ${attributes}></dice-result>`, ...script);
  await result.element.roll();
  await result.element.updateComplete;
  return result;
}

const togglesOf = ({ element }) => [...element.shadowRoot.querySelectorAll('[part~=die][aria-pressed]')];
const marksOf = (result) =>
  togglesOf(result)
    .map((die) => (die.ariaPressed === 'true' ? 'x' : '-'))
    .join('');
const nameOf = (result) => result.part('afterwards')?.title ?? null;
const focusOf = ({ element }) => element.shadowRoot.activeElement?.getAttribute('part');
const changesOf = ({ element }) => element.result.changes?.map((change) => change.reroll);
const rolls = (result, count: number) => until(() => result.heard.roll.length === count);
const pastDoubleTap = () => aTimeout(450);

describe('what a game allows afterwards', () => {
  useFlatDice();
  const network = watchGames();
  afterEach(() => resetMouse());

  it('is a button that makes the change through all three events, and then goes', async () => {
    const result = await rolled('spec="yearzero base 3"', 6, 1, 3, 6);
    const before = result.element.result;
    expect([nameOf(result), togglesOf(result)]).to.eql(['Push', []]);
    await expect(result.element).to.be.accessible();
    await clickOn(result.part('afterwards'));
    await rolls(result, 2);
    expect(result.heard.story.slice(2)).to.eql(['request yearzero base 3', 'throw 2', 'roll 2']);
    expect(result.heard.request[0].change).to.eql({ result: before, reroll: [2] });
    expect(nameOf(result)).to.equal(null);
  });

  it('is offered where it only adds a die', async () => {
    const result = await rolled('spec="yearzero stress 1"', 6);
    await clickOn(result.part('afterwards'));
    await rolls(result, 2);
    expect(result.element.result.notation).to.equal('yearzero stress 2');
  });

  it('is absent where the rule, max-rerolls or the roller allows none', async () => {
    expect(nameOf(await rolled('spec="cthulhu 60"', 8))).to.equal('Push');
    expect(nameOf(await rolled('spec="cthulhu 60"', 2))).to.equal(null);
    expect(nameOf(await rolled('spec="blades 2" pick', 2))).to.equal(null);
    expect(nameOf(await rolled('spec="cthulhu 60" max-rerolls="0"', 8))).to.equal(null);
    const plain = await ResultHarness.create('<dice-result pick></dice-result>');
    await plain.element.show(remote('vampire 3', [2], { games }));
    await plain.element.updateComplete;
    expect([nameOf(plain), togglesOf(plain)]).to.eql([null, []]);
  });

  it('fetches the game of a result that is shown, and is not for another player’s', async () => {
    const result = await ResultHarness.create('<dice-result games roll-by="Ana"></dice-result>');
    await result.element.show(remote('savage d8', [2], { games, by: 'Ana' }));
    await until(() => nameOf(result));
    await result.element.show(remote('savage d8', [2], { games, by: 'Ben' }));
    expect(nameOf(result)).to.equal(null);
  });

  it('reports once that the game of such a result did not come, and tries again for the next', async () => {
    network.cut('savage');
    const result = await ResultHarness.create('<dice-result games></dice-result>');
    await result.element.show(remote('savage d8', [2], { games }));
    await until(() => result.heard.error.length);
    const { length: attempts } = network.fetched;
    await aTimeout(100);
    expect([result.heard.error.length, network.fetched.length]).to.eql([1, attempts]);
    network.mend('savage');
    await result.element.show(remote('savage d6', [2], { games }));
    await until(() => nameOf(result));
  });

  it('can be cancelled, and is off while the roller is disabled', async () => {
    const result = await rolled('spec="fate +1"', 1);
    result.element.addEventListener('dice-request', (event) => event.preventDefault());
    await clickOn(result.part('afterwards'));
    expect([result.heard.story.slice(2), result.element.pending]).to.eql([['request fate +1'], false]);
    result.element.disabled = true;
    await result.element.updateComplete;
    expect(result.part('afterwards').disabled).to.equal(true);
  });

  it('goes to remote, once however often it is pressed meanwhile', async () => {
    const result = await rolled('spec="fate +1"', 1);
    const answer = deferred();
    const asked = [];
    result.element.remote = ({ change }) => asked.push(change) && answer.promise;
    await clickOn(result.part('afterwards'));
    await pastDoubleTap();
    await clickOn(result.part('afterwards'));
    answer.resolve(reroll(asked[0].result, asked[0].reroll, { games, rng: faces(0) }));
    await rolls(result, 2);
    expect([asked.length, changesOf(result)]).to.eql([1, [[0, 1, 2, 3]]]);
  });

  it('asks for the new faces under manual', async () => {
    const result = await rolled('spec="shadowrun 2"', 5, 2);
    result.element.manual = true;
    await clickOn(result.part('afterwards'));
    await keypadOpens(result.element);
    await press('6');
    await rolls(result, 2);
    expect(result.element.result).to.include({ total: 2, entered: true });
  });

  for (const [spec, kind] of [
    ['fate +1', 'spends no second reroll'],
    ['shadowrun 3', 'starts no new roll'],
  ]) {
    for (const [ability, twice] of [
      [
        undefined,
        async (position) => {
          await sendMouse({ type: 'click', position });
          await sendMouse({ type: 'click', position });
        },
      ],
      ['touch', (position) => tap(position, 2)],
    ]) {
      itWith(ability)(`${kind} on a double ${ability ? 'tap' : 'click'}`, async () => {
        const result = await rolled(`spec="${spec}"`, 1);
        await twice(middle(result.part('afterwards')));
        await until(() => changesOf(result));
        await pastDoubleTap();
        expect([result.heard.request.length, changesOf(result).length]).to.eql([1, 1]);
      });
    }
  }

  it('keeps the focus while more is allowed, and then hands it to the large button', async () => {
    const result = await rolled('spec="fate +1" max-rerolls="2"', 1);
    result.part('afterwards').focus();
    await press('Enter');
    await rolls(result, 2);
    expect(focusOf(result)).to.equal('afterwards');
    await pastDoubleTap();
    await press(' ');
    await rolls(result, 3);
    expect([nameOf(result), focusOf(result)]).to.eql([null, 'roll']);
  });

  describe('where the player has a choice', () => {
    it('starts from the worst dice, names them, and keeps to the limit', async () => {
      const result = await rolled(...VAMPIRE);
      expect([marksOf(result), nameOf(result)]).to.eql(['x-xx-', 'Willpower reroll: 2, 3, 4']);
      expect(result.text('hint')).to.equal('Choose up to 3 dice to reroll');
      await expect(result.element).to.be.accessible();
      await clickOn(togglesOf(result)[4]);
      expect([marksOf(result), nameOf(result)]).to.eql(['--xxx', 'Willpower reroll: 3, 4, 5']);
      await press('ArrowLeft', ' ');
      await clickOn(result.part('afterwards'));
      await rolls(result, 2);
      expect([changesOf(result), togglesOf(result), nameOf(result)]).to.eql([[[2, 4]], [], null]);
    });

    it('swaps one of two d20s, and does nothing with neither', async () => {
      const result = await rolled('spec="dnd +2 adv"', 4, 11);
      await clickOn(togglesOf(result)[1]);
      expect(marksOf(result)).to.equal('-x');
      await clickOn(togglesOf(result)[1]);
      await clickOn(result.part('afterwards'));
      expect([nameOf(result), result.heard.request]).to.eql(['Reroll a d20: choose dice first', []]);
    });

    it('leaves the large button to a new roll without pick', async () => {
      const result = await rolled(...VAMPIRE);
      await clickOn(togglesOf(result)[0]);
      await result.click();
      await rolls(result, 2);
      expect(changesOf(result)).to.equal(undefined);
    });

    for (const pick of ['reroll', 'hold']) {
      it(`under pick="${pick}", has the large button reroll only once the player has marked`, async () => {
        const result = await rolled(`pick="${pick}" ${VAMPIRE[0]}`, ...VAMPIRE.slice(1));
        expect([marksOf(result), result.part('new-roll')]).to.eql(['x-xx-', null]);
        await clickOn(togglesOf(result)[0]);
        expect(result.text('roll')).to.contain('Reroll 2');
        await result.click();
        await rolls(result, 2);
        expect([changesOf(result), togglesOf(result), result.part('new-roll')]).to.eql([[[2, 3]], [], null]);
      });
    }
  });

  for (const attributes of ['games', 'full games']) {
    it(`moves nothing and covers no control in a German <dice-panel ${attributes}> of 320 × 520`, async () => {
      registerDictionary('de', { 'game.vampire.afterwards': 'Einen Punkt Willenskraft einsetzen' });
      const markup = `<dice-panel ${attributes} lang="de" spec="vampire 9 hunger 2"></dice-panel>`;
      const panel = await PanelHarness.create(markup, 2);
      const { result } = panel;
      Object.assign(panel.element.style, { width: '320px', height: '520px' });
      await until(() => result.text('roll').includes('Würfeln'));
      const boxOf = (element) => element.getBoundingClientRect().toJSON();
      const boxes = () => [result.part('roll'), result.part('input'), panel.preset(0)].map(boxOf);
      const before = boxes();
      await panel.element.roll();
      await until(() => nameOf(result));
      expect(nameOf(result)).to.equal('Einen Punkt Willenskraft einsetzen: 2, 2, 2');
      expect(boxes()).to.eql(before);
      const [button, copy, roll] = ['afterwards', 'copy', 'roll'].map((name) => boxOf(result.part(name)));
      expect(button.left).to.be.at.least(copy.right - 1);
      expect(button.right).to.be.at.most(roll.right + 1);
      expect(button.height).to.be.at.least(44);
      await until(() => !result.part('more').hidden);
      await panel.tap(result.part('more'));
      await panel.tap(result.part('afterwards'));
      await panel.rolls(2);
      expect([changesOf(panel), boxes()]).to.eql([[[0, 1, 2]], before]);
    });
  }
});
