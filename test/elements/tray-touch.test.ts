import { expect, fixture, nextFrame, oneEvent } from '@open-wc/testing';
import { resetMouse, sendKeys } from '@web/test-runner-commands';
import { itWith } from './support/drivers.js';
import { middle } from './support/grid-harness.js';
import { PanelHarness } from './support/panel-harness.js';
import { catchTimers, deferred, faces, remote } from './support/rolling.js';
import { eventually, expectResolved, TrayHarness, useFlatDice } from './support/tray-harness.js';
import { clickAt, diceIn, flickByFinger, flickByMouse, inTray } from './support/tray-touch.js';

describe('<dice-tray> with flat dice', function () {
  this.timeout(60_000);
  useFlatDice();
  afterEach(() => resetMouse());

  const waitingIn = (tray, count: number) =>
    eventually(() => inTray(tray, '.waiting .shape').length === count);
  const cornerOf = (tray) => {
    const { left, top } = tray.getBoundingClientRect();
    return [Math.round(left + 14), Math.round(top + 14)];
  };

  describe('waiting dice', () => {
    it('are the starting dice of the spec, and no result', async () => {
      const { tray, result, heard } = await TrayHarness.create('for="roller"', 'games spec="4d2!kh1 + 1d20"');
      result.element.rng = { roll: () => expect.fail('The tray used the generator of its roller.') };
      await waitingIn(tray, 5);
      expect([tray.state, tray.shown, heard.story]).to.eql(['idle', [], []]);
      expect(inTray(tray, '[part=tray]')[0].ariaLabel).to.equal('Dice tray');
      expect(inTray(tray, '.waiting')[0].textContent.trim()).to.equal('');

      for (const [spec, count] of [
        ['blades 3', 3],
        ['2d6+', 0],
        ['(1d4)d6', 1],
        ['2d{yes,no}', 2],
      ]) {
        result.element.spec = spec;
        await waitingIn(tray, count);
      }
    });

    it('make way for a roll, come back after clear(), and stay out of an overlay', async () => {
      const table = await TrayHarness.create('for="roller"', 'spec="2d6"');
      await waitingIn(table.tray, 2);
      await table.rest('2d6', 3, 4);
      expect(inTray(table.tray, '.waiting')).to.have.length(0);
      table.tray.clear();
      await waitingIn(table.tray, 2);
      table.tray.overlay = true;
      await waitingIn(table.tray, 0);
    });
  });

  describe('throwable', () => {
    it('asks once for each flick, tap and key, and not while the roller is disabled', async () => {
      const { root, tray, result, heard } = await TrayHarness.create('for="roller" throwable', 'spec="2d6"');
      result.element.rng = faces(3, 4);
      await flickByMouse((await diceIn(tray, 2))[0], [60, 20]);
      await clickAt(cornerOf(tray));
      const [button] = inTray(tray, '[part=throw]');
      button.focus();
      await sendKeys({ press: 'Enter' });
      expect(heard.story).to.eql(Array(3).fill(['request 2d6', 'throw 7', 'roll 7']).flat());
      expect(button.ariaLabel).to.equal('Throw the dice');
      await expect(root).to.be.accessible();

      result.element.disabled = true;
      await eventually(() => button.disabled);
      await flickByMouse(middle(tray), [60, 0]);
      await clickAt(middle(tray));
      expect(heard.request).to.have.length(3);
    });

    itWith('swipe')('throws for a finger on the dice, and scrolls for one on the floor', async () => {
      const root = await fixture(`<div style="width: 400px; height: 300px; overflow: auto">
        <dice-tray for="roller" throwable style="height: 280px"></dice-tray><dice-result id="roller"></dice-result>
      </div>`);
      const { tray, heard } = new TrayHarness(root);
      await flickByFinger((await diceIn(tray, 1))[0], [0, -90]);
      await eventually(() => heard.roll.length === 1);
      expect(root.scrollTop).to.equal(0);

      const [x, y] = cornerOf(tray);
      // While the scroll runs on, the next test's tap would only stop it.
      const scrolled = oneEvent(root, 'scrollend');
      await flickByFinger([x + 20, y + 200], [0, -120]);
      await expectResolved(scrolled, 'the scroll');
      expect(root.scrollTop).to.be.above(0);
      expect(heard.request).to.have.length(1);
    });

    it('acts as the large button of a panel, from the dice and from the floor', async () => {
      const panel = await PanelHarness.create(
        '<dice-panel tray pool spec="1d20" roll-title="Hit" style="width: 380px"></dice-panel>',
        2,
      );
      await customElements.whenDefined('dice-tray');
      const tray = Object.assign(panel.find('dice-tray'), { throwable: true });
      await panel.tap(panel.die('d6'));
      await panel.tap(panel.die('d6'));
      await flickByMouse((await diceIn(tray, 2))[0], [50, 0]);
      await panel.rolls(1);
      const [x, y] = cornerOf(tray);
      await flickByMouse([x, y + 90], [60, 0]);
      await panel.rolls(2);
      await nextFrame();
      expect(panel.heard.request.map(({ spec, title }) => `${title} ${spec}`)).to.eql(['Hit 2d6', 'Hit 2d6']);
      expect(inTray(tray, '[part=throw]')).to.have.length(0);
    });
  });

  it('marks a tapped die in step with the breakdown, and rerolls the marked ones', async () => {
    const table = await TrayHarness.create('for="roller" throwable', 'pick');
    const { tray, heard } = table;
    const buttons = () => [...table.result.element.shadowRoot.querySelectorAll('button.die')];
    const rings = (count: number) => eventually(() => table.parts('marked').length === count);
    await table.rest('3d6', 1, 2, 3);
    await eventually(() => inTray(tray, '.grip.marks').length === 3);
    const dice = await diceIn(tray, 3);
    await clickAt(dice[1]);
    await rings(1);
    expect(buttons().map(({ ariaPressed }) => ariaPressed)).to.eql(['false', 'true', 'false']);
    expect(heard.request).to.eql([]);

    buttons()[2].click();
    await rings(2);
    await clickAt(dice[1]);
    await rings(1);
    expect(middle(table.parts('marked')[0])).to.eql(dice[2]);
    expect(table.parts('throw')[0].ariaLabel).to.equal('Reroll 1');

    table.result.element.rng = faces(6);
    await clickAt(cornerOf(tray));
    await eventually(() => heard.roll.length === 2);
    expect([heard.request[0].change.reroll, table.faces]).to.eql([[2], [1, 2, 6]]);
    await rings(0);
  });

  it('rerolls the dice that a game has ringed when one of them is flicked, beside the button for the look', async () => {
    const markup = '<dice-panel full spec="vampire 3 hunger 1" style="width: 380px"></dice-panel>';
    const panel = await PanelHarness.create(markup, 2, 8, 3);
    await panel.element.roll();
    await eventually(
      () =>
        panel.find('dice-tray').shadowRoot && inTray(panel.find('dice-tray'), '[part=marked]').length === 1,
    );
    const [offer, corner] = [panel.result.part('afterwards'), panel.find('[part=look-toggle]')];
    expect(offer.getBoundingClientRect().right).to.be.at.most(corner.getBoundingClientRect().left + 1);
    await flickByMouse(middle(inTray(panel.find('dice-tray'), '[part=marked]')[0]), [60, 0]);
    await panel.rolls(2);
    expect(panel.element.result.changes.map(({ reroll }) => reroll)).to.eql([[0]]);
  });

  it('is emptied by a roll without dice', async () => {
    const table = await TrayHarness.create();
    await table.rest('1d6', 4);
    await table.rest('0d6+2');
    expect([table.tray.state, table.faces, table.heard.roll.length]).to.eql(['idle', [], 2]);
  });

  it('goes back to the standard texture when its attribute is removed', async () => {
    const { tray } = await TrayHarness.create('texture="debug"');
    tray.removeAttribute('texture');
    expect([tray.texture, tray.hasTexture]).to.eql(['standard', false]);
  });

  it('refuses a colour that is none, and rolls without it', async () => {
    const table = await TrayHarness.create('color="notacolor"');
    await table.rest('1d6', 4);
    expect([table.parts('error')[0].textContent, table.faces]).to.eql([
      '“notacolor” is not a colour. Use a name, a hex code or a function such as rgb().',
      [4],
    ]);
  });

  it('keeps the hand when a die is tapped just before it can be marked', async () => {
    const table = await TrayHarness.create('for="roller" throwable', 'pick');
    await table.rest('1d6', 1);
    await eventually(() => inTray(table.tray, '.grip.marks').length === 1);
    const flight = deferred();
    table.result.element.addEventListener('dice-throw', ({ detail }) => detail.waitUntil(flight.promise));
    const rolled = table.result.element.roll('2d6');
    await clickAt((await diceIn(table.tray, 2))[0]);
    flight.resolve();
    await rolled;
    expect(table.heard.request).to.eql([]);
  });

  describe('players', () => {
    const namesIn = (table) => table.parts('name').map(({ textContent }) => textContent);

    it('are named inside the tray, and leave after a while unless they are the own one', async () => {
      const table = await TrayHarness.create('', 'roll-by="Ana"');
      const by = `<b>${'W'.repeat(60)}`;
      const pass = catchTimers(() => {
        void table.roll('1d6', 1);
        void table.result.element.show(remote('1d8', [2], { by }));
      });
      await eventually(() => namesIn(table).length === 2);
      expect(namesIn(table)[0]).to.equal('Ana');
      expect(namesIn(table)[1]).to.match(/^<b>W+…$/);
      const [inner, outer] = [table.parts('name')[1], table.tray].map((element) =>
        element.getBoundingClientRect(),
      );
      expect([inner.left >= outer.left, inner.right <= outer.right]).to.eql([true, true]);

      pass(60_000);
      await table.tray.updateComplete;
      expect([table.faces, namesIn(table)]).to.eql([[1], []]);
    });

    it('are at most eight, and the one who rolled longest ago leaves', async () => {
      const table = await TrayHarness.create();
      for (let face = 1; face <= 9; face++) {
        await table.result.element.show(remote('1d10', [face], { by: `Player ${face}` }));
      }
      expect(table.faces).to.eql([2, 3, 4, 5, 6, 7, 8, 9]);
    });

    it('replace their own dice under a new name', async () => {
      const table = await TrayHarness.create('', 'roll-by="Ana"');
      await table.rest('1d6', 1);
      await table.result.element.show(remote('1d8', [2], { by: 'Bo' }));
      table.result.element.rollBy = 'Anastasia';
      await table.rest('1d6', 3);
      expect(table.faces).to.eql([2, 3]);
      table.tray.clear();
      await table.tray.updateComplete;
      expect([table.faces, namesIn(table)]).to.eql([[], []]);
    });
  });
});
