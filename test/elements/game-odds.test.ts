import { aTimeout, expect } from '@open-wc/testing';
import { registerGame } from '../../components/classes.js';
import '../../components/dice-panel/define.js';
import '../../components/dice-spec/define.js';
import { registerDictionary } from '../../components/i18n/words.js';
import { games } from '../../src/games/index.js';
import { ownGame } from './support/game-harness.js';
import { watchGames } from './support/game-network.js';
import { until } from './support/grid-harness.js';
import { OddsHarness } from './support/odds-harness.js';
import { faces, remote } from './support/rolling.js';

const BLADES = ['Critical success 7%', 'Full success 35%', 'Partial success 45%', 'Failure 13%'];

const verdictsOf = (odds) => odds.texts('[part~=verdict-chance]');

async function following(roller: string) {
  const odds = await OddsHarness.create(`${roller}<dice-odds></dice-odds>`);
  return [odds, odds.root.firstElementChild];
}

describe('<dice-odds> of a game’s text', () => {
  const network = watchGames();

  it('lists the verdicts of its own spec, with no roller', async () => {
    const odds = await OddsHarness.create('<dice-odds spec="blades 3"></dice-odds>');
    expect([verdictsOf(odds), odds.text('spec'), odds.heard.story]).to.eql([BLADES, 'blades 3', []]);
    await expect(odds.element).to.be.accessible();
    await odds.set({ spec: '2d6' });
    expect([verdictsOf(odds), odds.rows.length, network.fetched]).to.eql([[], 11, ['blades']]);
  });

  it('reads notation as notation, and a roller’s field as that roller does', async () => {
    const own = await OddsHarness.create('<dice-odds spec="fate:4dF"></dice-odds>');
    const [followed] = await following('<dice-result spec="blades 3"></dice-result>');
    expect([own.rows.length, verdictsOf(followed), network.fetched]).to.eql([9, [], []]);
  });

  it('follows a roller, and marks the verdict of that very roll', async () => {
    const [odds, roller] = await following('<dice-result games spec="Blades 3"></dice-result>');
    expect(verdictsOf(odds)).to.eql(BLADES);
    const { height } = odds.element.getBoundingClientRect();
    roller.rng = faces(4);
    await roller.roll();
    await odds.drawn();
    expect([odds.text('rolled'), odds.text('rank')]).to.eql([
      BLADES[2],
      'Rolled: Partial success (45% of rolls)',
    ]);
    expect(odds.element.getBoundingClientRect().height).to.equal(height);
    roller.spec = 'blades 1';
    await roller.updateComplete;
    await odds.drawn();
    expect([odds.text('rolled'), verdictsOf(odds)[0]]).to.eql([undefined, 'Critical success 0%']);
  });

  it('follows a result that was only shown, and marks no verdict that its game lacks', async () => {
    const [odds, roller] = await following('<dice-spec></dice-spec>');
    const result = remote('blades 3', [1], { games });
    await roller.show(result);
    await odds.drawn();
    expect(odds.text('rolled')).to.equal(BLADES[3]);
    await roller.show({ ...result, game: { ...result.game, verdict: 'constructor' } });
    await odds.drawn();
    expect([odds.text('rank'), verdictsOf(odds)]).to.eql([undefined, BLADES]);
  });

  it('includes the one-shot bonus', async () => {
    const odds = await OddsHarness.create(
      '<dice-panel games spec="pbta +1"><dice-odds></dice-odds></dice-panel>',
    );
    const panel = odds.root.firstElementChild;
    panel.next = { add: 4 };
    await panel.updateComplete;
    await odds.drawn();
    expect([odds.text('spec'), verdictsOf(odds)[2]]).to.eql(['pbta +5', 'Miss 0%']);
  });

  it('charts the totals where there are no verdicts to speak of, and marks the one rolled', async () => {
    const [odds, roller] = await following('<dice-result games spec="dnd +7"></dice-result>');
    roller.rng = faces(5);
    await roller.roll();
    await odds.drawn();
    expect([verdictsOf(odds), odds.rows.length, odds.text('marker')]).to.eql([[], 20, '12']);
  });

  it('charts the totals for a target or a mode', async () => {
    const odds = await OddsHarness.create('<dice-odds spec="pbta +1" target="8"></dice-odds>');
    expect(odds.text('chance')).to.equal('58.3% chance of 8 or more');
    await odds.set({ target: undefined, mode: 'at-most' });
    expect(odds.rows[0]).to.eql(['At most 3', '2.8%']);
  });

  it('compares verdicts list by list, and totals where one roll has no verdicts', async () => {
    const odds = await OddsHarness.create('<dice-odds spec="blades 3" compare="pbta +0"></dice-odds>');
    expect(odds.texts('[part=spec]')).to.eql(['blades 3', 'pbta +0']);
    expect(verdictsOf(odds).slice(3)).to.eql([BLADES[3], 'Strong hit 17%', 'Weak hit 42%', 'Miss 42%']);
    await expect(odds.element).to.be.accessible();
    await odds.set({ compare: '1d6' });
    expect([verdictsOf(odds), odds.rows[5]]).to.eql([[], ['6', '42.1%', '16.7%']]);
  });

  it('shows the usage for a bad text', async () => {
    const odds = await OddsHarness.create('<dice-odds spec="gurps"></dice-odds>');
    expect(odds.text('error')).to.contain(games.find(({ name }) => name === 'gurps').usage);
    expect(odds.heard.story).to.eql(['error syntax']);
  });

  const faultyRules = {
    'its dice': { dice: [{ sides: 4, count: ({ crew }) => crew / 2 }] },
    'its verdict': { verdict: () => 'cleen' },
  };
  for (const [where, rules] of Object.entries(faultyRules)) {
    it(`reports a host’s game that throws in ${where}, and recovers`, async () => {
      registerGame(ownGame('slip', rules));
      const odds = await OddsHarness.create('<dice-odds spec="slip 1"></dice-odds>');
      expect(odds.text('error')).to.contain('The rules of this game do not work');
      expect(odds.heard.story).to.eql(['error impossible']);
      expect((await odds.set({ spec: '2d6' })).rows).to.have.length(11);
    });
  }

  it('reports a failed fetch once, and tries again for the next text', async () => {
    network.cut('blades');
    const odds = await OddsHarness.create('<dice-odds spec="blades 2"></dice-odds>');
    await aTimeout(100);
    expect([odds.heard.story, network.fetched]).to.eql([['error response'], ['blades']]);
    network.mend('blades');
    expect(verdictsOf(await odds.set({ spec: 'blades 3' }))).to.eql(BLADES);
  });

  it('speaks the player’s language', async () => {
    registerDictionary('de', { 'game.blades.verdict.partial': 'Halber Erfolg' });
    const odds = await OddsHarness.create('<dice-odds lang="de" spec="blades 3"></dice-odds>');
    await until(() => odds.parts('card')[0].ariaLabel === 'Chance jedes Ausgangs');
    expect(verdictsOf(odds)[2]).to.equal('Halber Erfolg 45 %');
  });
});
