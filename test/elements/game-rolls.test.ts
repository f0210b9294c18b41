import { aTimeout, expect, fixture, oneEvent } from '@open-wc/testing';
import { resetMouse, sendKeys } from '@web/test-runner-commands';
import '../../components/index.js';
import { registerGame } from '../../components/core/page-games.js';
import { stopGuarding } from '../../components/keypad/stray-input.js';
import { DiceRoller } from '../../components/roller/dice-roller.js';
import { defineGame, games } from '../../src/games/index.js';
import { watchGames } from './support/game-network.js';
import { clickOn, press, until } from './support/grid-harness.js';
import { keypadOpens } from './support/keypad.js';
import { PanelHarness } from './support/panel-harness.js';
import { ResultHarness } from './support/result-harness.js';
import { faces, listen, rejection, remote } from './support/rolling.js';

// On a busy machine, a tap can last as long as a long press.
const panelWith = (presets: string, attributes = '') =>
  PanelHarness.create(
    `<dice-panel games one-shot long-press-delay="60000" presets="${presets}" ${attributes}></dice-panel>`,
  );

describe('a game’s text', () => {
  const network = watchGames();
  afterEach(() => resetMouse());

  it('is awaited by the large button of a panel that opens on its game', async () => {
    const gate = network.hold('vampire');
    const root = await fixture('<div></div>');
    root.innerHTML = '<dice-panel game="vampire"></dice-panel>';
    await until(() => network.fetched.includes('vampire'));
    const panel = new PanelHarness(root.firstElementChild);
    expect(panel.result.part('roll').disabled).to.equal(true);
    gate.resolve();
    await until(() => !panel.result.part('roll').disabled);
    expect(panel.element.spec).to.equal('vampire 5 hunger 1');
  });

  describe('in the field', () => {
    it('has no error while its game is fetched, and then a hint or the usage', async () => {
      const gate = network.hold('blades');
      const result = await ResultHarness.create('<dice-result games></dice-result>', 2, 5, 1);
      await result.type('blades 3');
      expect([result.part('error'), result.text('hint'), result.element.pending]).to.eql([null, '', false]);
      gate.resolve();
      await until(() => result.text('hint').startsWith('Blades'));
      await press('Enter');
      expect(result.heard.story).to.eql(['request blades 3', 'throw 5', 'roll 5']);
      await sendKeys({ type: ' x' });
      expect(result.text('error')).to.contain(games.find(({ name }) => name === 'blades').usage);
      await expect(result.element).to.be.accessible();
    });

    it('is refused without game or games, and ordinary notation fetches nothing', async () => {
      const plain = await ResultHarness.create('<dice-result spec="pbta +1"></dice-result>');
      expect((await rejection(plain.element.roll())).code).to.equal('syntax');
      const playing = await ResultHarness.create('<dice-result game="fate" spec="fate:4dF"></dice-result>');
      expect((await playing.element.roll()).game).to.equal(undefined);
      expect(network.fetched).to.eql([]);
    });

    it('is read once a host registers its game', async () => {
      const result = await ResultHarness.create('<dice-result games spec="coin"></dice-result>', 2);
      expect(result.part('error')).not.to.equal(null);
      const verdicts = { heads: { text: 'Heads', tone: 'success' } };
      const dice = [{ sides: 2 }];
      registerGame(
        defineGame({ name: 'coin', title: 'Coin', inputs: {}, dice, verdicts, verdict: () => 'heads' }),
      );
      await result.element.updateComplete;
      expect([result.text('hint'), (await result.element.roll()).game.verdict]).to.eql(['Coin', 'heads']);
    });

    it('shows a failed fetch without an event or a second attempt', async () => {
      network.cut('ironsworn');
      const result = await ResultHarness.create('<dice-result games></dice-result>');
      await result.type('ironsworn +2');
      await until(() => result.text('error')?.includes('could not be loaded'));
      expect([network.fetched, result.heard.story]).to.eql([['ironsworn'], []]);
      expect(result.part('input').ariaInvalid).to.equal('false');
    });
  });

  describe('while its game is fetched', () => {
    it('keeps rolls, changes and gestures in the order of the seed', async () => {
      const play = async () => {
        const panel = await panelWith('gurps 12; 1d20; pbta +1', 'seed="order"');
        const { element } = panel;
        await panel.tap(panel.preset(0));
        void element.roll('3d8');
        void element.extend('1d4');
        await panel.tap(panel.preset(2));
        await panel.tap(panel.preset(1));
        void element.roll('gurps 9');
        return panel;
      };
      const rolled = ({ heard }) => heard.roll.map(({ result }) => `${result.notation} = ${result.total}`);
      const gate = network.hold('gurps');
      const waited = await play();
      expect([waited.element.pending, waited.heard.story]).to.eql([true, []]);
      gate.resolve();
      await waited.rolls(6);
      expect([waited.element.pending, waited.element.spec]).to.eql([false, 'gurps 9']);
      waited.element.remove();
      const direct = await play();
      await direct.rolls(6);
      expect(direct.notations).to.eql(['gurps 12', '3d8', '3d8+1d4', 'pbta +1', '1d20', 'gurps 9']);
      expect(rolled(waited)).to.eql(rolled(direct));
    });

    it('gives each gesture the bonus that was set for it, and keeps what is typed meanwhile', async () => {
      const gate = network.hold('dnd');
      const panel = await panelWith('dnd +7; 1d6');
      panel.element.next = { add: 2, advantage: 'advantage' };
      await panel.tap(panel.preset(0));
      await panel.tap(panel.preset(1));
      panel.element.next = { add: 1 };
      await panel.result.type('4d4');
      gate.resolve();
      await panel.rolls(2);
      expect(panel.notations).to.eql(['dnd +9 adv', '1d6']);
      expect([panel.element.next.add, panel.element.spec]).to.eql([1, '4d4']);
    });

    it('reports a failure once, loses nothing, and tries again at the next press', async () => {
      const gate = network.hold('daggerheart');
      const panel = await panelWith('daggerheart +1');
      panel.element.next = { add: 2 };
      await panel.tap(panel.preset(0));
      const ordinary = panel.element.roll('1d1');
      gate.reject(new TypeError('Failed to fetch'));
      await ordinary;
      await aTimeout(100);
      expect(panel.heard.story).to.eql(['error response', 'throw 1', 'roll 1']);
      expect([network.fetched, panel.element.next.add]).to.eql([['daggerheart'], 2]);
      network.mend('daggerheart');
      await panel.tap(panel.preset(0));
      await panel.rolls(2);
      expect(panel.notations[1]).to.equal('daggerheart +3');
    });

    it('is reported by a bound element of DiceRoller if the fetch fails', async () => {
      network.cut('gurps');
      const line = await fixture('<p>gurps 12</p>');
      const reported = oneEvent(document, 'dice-error');
      DiceRoller.games();
      const unbind = DiceRoller.bind('p');
      try {
        line.click();
        expect((await reported).detail.error.reason).to.equal('response.code');
      } finally {
        unbind();
        DiceRoller.games(false);
      }
    });

    it('rejects roll() if the fetch fails', async () => {
      network.cut('cthulhu');
      const result = await ResultHarness.create('<dice-result games></dice-result>');
      expect((await rejection(result.element.roll('cthulhu 60'))).reason).to.equal('response.code');
      await aTimeout(100);
      expect([result.heard.story, network.fetched]).to.eql([['error response'], ['cthulhu']]);
      expect(result.text('error')).to.contain('could not be loaded');
    });
  });

  describe('before its game was ever fetched', () => {
    it("is read with the caller's own games, and fetches none", async () => {
      const { element } = await ResultHarness.create('<dice-spec games></dice-spec>');
      const rolled = await element.roll('blades 2', { games });
      expect([rolled.game.name, network.fetched]).to.eql(['blades', []]);
    });

    it("fetches its game for a change to another player's result", async () => {
      const { element } = await ResultHarness.create('<dice-spec games></dice-spec>', 1);
      const result = remote('fate +1', [-1], { games });
      const changed = await element.reroll([0, 1, 2, 3], { result });
      expect([changed.total, network.fetched]).to.eql([5, ['fate']]);
    });

    it('reaches remote as canonical text', async () => {
      const roller = await fixture('<dice-spec games spec="Vampire @pool HUNGER 1"></dice-spec>');
      roller.vars = { pool: 2 };
      roller.remote = ({ spec }) => remote(spec, [7, 1], { games, title: spec });
      expect((await roller.roll()).title).to.equal('vampire 2 hunger 1');
    });

    it('is asked for on the keypad of manual', async () => {
      const result = await ResultHarness.create('<dice-result games manual spec="pbta +1"></dice-result>');
      await result.click();
      await keypadOpens(result.element);
      await press('6', '4');
      await until(() => result.element.result);
      expect(result.element.result).to.include({ total: 11, entered: true });
      // The next test's click would pass for the second of a double click.
      stopGuarding();
    });

    it('can take the place of a request', async () => {
      const result = await ResultHarness.create('<dice-result games spec="2d6"></dice-result>', 4);
      result.element.addEventListener('dice-request', ({ detail }) => detail.replace('PbtA +2'));
      await result.click();
      await until(() => result.element.result);
      expect([result.element.result.notation, result.element.spec]).to.eql(['pbta +2', '2d6']);
    });

    it('is repeated from the log, also by a roller that has only shown it', async () => {
      const root = await fixture('<div><dice-spec id="r"></dice-spec><dice-log for="r"></dice-log></div>');
      const [roller, log] = root.children;
      const heard = listen(roller);
      await roller.show(remote('gurps 12', [3], { games }));
      await until(() => log.shadowRoot.querySelector('[part~=entry]'));
      await clickOn(log.shadowRoot.querySelector('[part~=entry]'));
      await until(() => heard.roll.length === 2);
      expect(heard.roll[1].result.game.name).to.equal('gurps');
    });

    it('is stored as a preset, and checked in the editor', async () => {
      const root = await fixture(
        '<div><dice-spec id="r" games spec="savage d8"></dice-spec><dice-custom-grid for="r"></dice-custom-grid></div>',
      );
      const grid = root.lastElementChild;
      const find = (selector: string) => grid.shadowRoot.querySelector(selector);
      await clickOn(find('[part=button]'));
      await until(() => find('[part=sheet] input'));
      expect(grid.presets[0]).to.eql({ spec: 'savage d8' });
      await press('Escape');

      const gate = network.hold('shadowrun');
      await clickOn(find('[part=button].empty'), 'right');
      await until(() => grid.shadowRoot.activeElement?.name === 'spec');
      await sendKeys({ type: 'shadowrun' });
      await press('Enter');
      expect(find('#reading').textContent.trim()).to.equal('');
      gate.resolve();
      await until(() => find('#reading.error'));
      expect(grid.presets[1] ?? null).to.equal(null);
      await sendKeys({ type: ' 6' });
      await press('Enter');
      expect(grid.presets[1]).to.eql({ spec: 'shadowrun 6' });
    });

    it('waits on the button of a <dice-text>, which then shows the roll and its change', async () => {
      const gate = network.hold('fate');
      const text = await fixture('<dice-text games spec="fate +2">Overcome</dice-text>');
      const button = text.shadowRoot.querySelector('button');
      text.rng = faces(1);
      await clickOn(button);
      expect([button.dataset.state, text.pending]).to.eql(['waiting', true]);
      gate.resolve();
      await until(() => button.dataset.state !== 'waiting');
      const before = button.title;
      await text.extend(1);
      expect([before, button.title].map((title) => title.slice(0, 7))).to.eql(['fate +2', 'fate +3']);
    });

    it('leaves a <dice-text> blank when the request is cancelled, and marked when the fetch fails', async () => {
      const text = await fixture('<dice-text games spec="pbta +2"></dice-text>');
      const button = text.shadowRoot.querySelector('button');
      text.addEventListener('dice-request', (event) => event.preventDefault());
      network.cut('pbta');
      await clickOn(button);
      await until(() => button.dataset.state === 'error');
      network.mend('pbta');
      await clickOn(button);
      await until(() => button.dataset.state === undefined);
      expect(network.fetched).to.eql(['pbta', 'pbta']);
    });

    it('draws on a table', async () => {
      const table = await fixture('<dice-table games><ol><li>Rain</li><li>Sun</li></ol></dice-table>');
      table.rng = faces(2);
      expect(await table.roll('blades 1')).to.include({ notation: 'blades 1', total: 2 });
    });

    it('comes back with a form, whose value is the total', async () => {
      const form = await fixture('<form><dice-result games name="roll"></dice-result></form>');
      const result = new ResultHarness(form.firstElementChild);
      const saved = {
        result: remote('pathfinder +3', [9], { games }),
        spec: 'pathfinder +3',
        defaultSpec: null,
      };
      result.element.formStateRestoreCallback(JSON.stringify(saved));
      await until(() => result.part('afterwards'));
      expect([new FormData(form).get('roll'), result.part('error'), result.heard.story]).to.eql([
        '12',
        null,
        [],
      ]);
    });

    it('is rolled by DiceRoller after games()', async () => {
      expect((await rejection(DiceRoller.roll('gurps 12'))).code).to.equal('syntax');
      const root = await fixture('<div><p>savage d8 +1</p><p>Fate decides, so roll 2d6 now</p></div>');
      const notations = [];
      DiceRoller.games();
      DiceRoller.onRoll(({ notation }) => notations.push(notation));
      const unbind = DiceRoller.bind('p');
      try {
        for (const line of root.children) await clickOn(line);
        await DiceRoller.roll('gurps 12');
        expect(notations).to.eql(['savage d8 +1', '2d6', 'gurps 12']);
      } finally {
        unbind();
        DiceRoller.onRoll();
        DiceRoller.games(false);
      }
    });
  });
});
