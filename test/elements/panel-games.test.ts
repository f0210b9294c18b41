import { expect } from '@open-wc/testing';
import { resetMouse, setViewport } from '@web/test-runner-commands';
import { registerGame } from '../../components/classes.js';
import { builtInGames } from '../../components/core/built-in-games.js';
import { pageGames } from '../../components/core/page-games.js';
import { ownGame } from './support/game-harness.js';
import { press } from './support/grid-harness.js';
import { PanelGamesHarness } from './support/panel-games-harness.js';
import { rejection } from './support/rolling.js';
import { useFlatDice } from './support/tray-harness.js';

describe('the games of <dice-panel>', () => {
  useFlatDice();
  before(() => setViewport({ width: 1000, height: 800 }));
  afterEach(() => resetMouse());

  // First, since a page keeps the games that it has fetched.
  it('are all on offer under `full`, and none is fetched until it is picked', async () => {
    const panel = await PanelGamesHarness.with('full');
    const changes = [];
    panel.element.addEventListener('dice-game-change', ({ detail }) => changes.push(detail.spec));
    expect(panel.showsDice).to.equal(true);
    await panel.turn();
    const { titles } = panel;
    expect(pageGames.size).to.equal(0);
    expect(panel.element.shadowRoot.activeElement).to.equal(panel.options[0]);
    await panel.choose('Blades in the Dark');
    expect([[...pageGames.keys()], panel.element.game, changes]).to.eql([['blades'], 'blades', ['blades 2']]);
    const games = await Promise.all(Object.values(builtInGames).map((load) => load()));
    expect(titles).to.eql(games.map(({ title }) => title));
  });

  it('keep the form in step with the variables in the field', async () => {
    const panel = await PanelGamesHarness.with('game="vampire"');
    await panel.set({ vars: { dex: 3 }, spec: 'vampire @dex hunger 2' });
    await panel.set({ vars: { dex: 6 } });
    expect([panel.form.element.spec, panel.element.spec]).to.eql([
      'vampire 6 hunger 2',
      'vampire @dex hunger 2',
    ]);
  });

  it('are absent without an attribute, and with `games="none"`', async () => {
    for (const attributes of ['', 'full games="none"']) {
      const panel = await PanelGamesHarness.with(attributes);
      expect(panel.find('[part=game-toggle]')).to.equal(null);
      expect((await rejection(panel.element.roll('blades 2'))).code).to.equal('syntax');
    }
  });

  it('start on the form of `game`, with the standard dice one tap away', async () => {
    const panel = await PanelGamesHarness.with('game="blades" multi-click-delay="0"', 6);
    expect([panel.showsDice, panel.find('[part=game-chooser]')]).to.eql([false, null]);
    await panel.press(panel.form.part('roll'));
    await panel.turn();
    await panel.tap(panel.die('d6'));
    await panel.rolls(2);
    await panel.turn();
    await panel.press(panel.result.part('roll'));
    expect(panel.notations).to.eql(['blades 2', '1d6', 'blades 2']);
  });

  it('are those that `games` names, and each keeps its inputs', async () => {
    const panel = await PanelGamesHarness.with('games="vampire, Blades"');
    await panel.turn();
    expect(panel.titles).to.eql(['Vampire', 'Blades in the Dark']);
    await panel.choose('Vampire');
    await panel.form.click('Increase Dice');
    await panel.choose('Blades in the Dark');
    expect(panel.element.spec).to.equal('blades 2');
    await panel.choose('Vampire');
    expect(panel.element.spec).to.equal('vampire 6 hunger 1');
    await panel.set({ games: 'none' });
    expect([panel.showsDice, panel.element.game]).to.eql([true, undefined]);
  });

  it('include one that is registered later', async () => {
    const panel = await PanelGamesHarness.with('games');
    await panel.turn();
    registerGame(ownGame('heist'));
    await panel.drawn();
    await panel.choose('Heist');
    expect(panel.element.spec).to.equal('heist 1');
  });

  it('are chosen by keyboard, and Escape leaves the list', async () => {
    const panel = await PanelGamesHarness.with('game="fate" games="fate gurps"');
    const focused = () => panel.element.shadowRoot.activeElement?.getAttribute('part');
    panel.find('[part=game-chooser]').focus();
    await press('Enter', 'ArrowRight', ' ');
    await panel.drawn();
    expect([panel.element.game, focused()]).to.eql(['gurps', 'game-chooser']);
    await press('Enter', 'ArrowLeft', 'Escape');
    await panel.drawn();
    expect([panel.element.game, focused()]).to.eql(['gurps', 'game-chooser']);
  });

  it('follow the page’s `game`, with any `spec` that is set beside it', async () => {
    const panel = await PanelGamesHarness.with('game="vampire" spec="vampire 8 hunger 3"');
    expect(panel.form.element.values).to.eql({ pool: 8, hunger: 3, vs: 1 });
    await panel.set({ game: 'pbta', spec: 'pbta 2' });
    expect(panel.form.element.spec).to.equal('pbta +2');
    await panel.set({ game: 'fate' });
    expect(panel.element.spec).to.equal('fate +0');
    await panel.set({ game: undefined });
    expect([panel.showsDice, panel.form]).to.eql([true, null]);
  });

  it('keep the field, the large button and the presets in step with the form', async () => {
    const panel = await PanelGamesHarness.with('game="vampire" presets="Vampire 3+1; 2d6"');
    await panel.press(panel.form.button('Increase Hunger'));
    await panel.press(panel.result.part('roll'));
    await panel.press(panel.preset(0));
    expect([panel.element.spec, panel.form.element.spec]).to.eql(['Vampire 3+1', 'vampire 4']);
    await panel.press(panel.preset(1));
    await panel.press(panel.form.part('roll'));
    expect(panel.notations).to.eql(['vampire 5 hunger 2', 'vampire 4', '2d6', 'vampire 4']);
    await panel.result.type('vampire 12 vs 3');
    await panel.drawn();
    expect([panel.element.spec, panel.form.number('Dice').value]).to.eql(['vampire 12 vs 3', '12']);
  });

  it('are not changed by a one-shot or a pool that has gone out of sight', async () => {
    const panel = await PanelGamesHarness.with('games="dnd" one-shot pool');
    await panel.tap(panel.control('Advantage'));
    await panel.tap(panel.die('d6'));
    await panel.turn();
    await panel.press(panel.result.part('roll'));
    expect(panel.notations).to.eql(['dnd +0']);
  });

  it('come out from under the history', async () => {
    const panel = await PanelGamesHarness.with('games="fate" log');
    await panel.tap(panel.control('History'));
    await panel.turn();
    expect(getComputedStyle(panel.form.element).visibility).to.equal('visible');
  });

  it('leave the others within reach when one is unknown', async () => {
    const panel = await PanelGamesHarness.with('game="nothing" games="fate"');
    await panel.choose('Fate');
    expect(panel.element.spec).to.equal('fate +0');
  });

  it('are off while the panel is disabled', async () => {
    const panel = await PanelGamesHarness.with('game="fate" games disabled');
    expect([panel.form.all(':is(button, input):enabled'), panel.find('[part=game-chooser]').disabled]).to.eql(
      [[], true],
    );
  });

  it('pass axe as a form and as a list', async () => {
    const panel = await PanelGamesHarness.with('game="genesys" games');
    await expect(panel.element).to.be.accessible();
    await panel.press(panel.find('[part=game-chooser]'));
    await expect(panel.element).to.be.accessible();
  });

  it('rolls the clicks that still wait before it turns to its games', async () => {
    const panel = await PanelGamesHarness.with('games multi-click-delay="60000"');
    await panel.press(panel.die('d6'));
    await panel.turn();
    expect(panel.notations).to.eql(['1d6']);
  });
});
