import { expect, nextFrame } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import { registerGame } from '../../components/classes.js';
import { builtInGames } from '../../components/core/built-in-games.js';
import '../../components/dice-game/define.js';
import '../../components/dice-panel/define.js';
import { roll } from '../../src/engine.js';
import { GameHarness, ownGame } from './support/game-harness.js';
import { until } from './support/grid-harness.js';
import { faces, remote } from './support/rolling.js';

const formOf = (game) => GameHarness.create(`<dice-game game="${game}"></dice-game>`);

describe('the roll of <dice-game>', () => {
  afterEach(() => resetMouse());

  for (const [where, markup] of Object.entries({
    'its `for`': '<dice-game game="blades" for="out"></dice-game><dice-result id="out"></dice-result>',
    'the panel around it': '<dice-panel id="out"><dice-game game="blades"></dice-game></dice-panel>',
  })) {
    it(`goes to ${where}, which needs no set-up`, async () => {
      const form = await GameHarness.create(markup);
      const roller = form.root.querySelector('#out');
      roller.rng = faces(5, 2);
      await form.click('Roll');
      expect(form.heard.story).to.eql(['request blades 2', 'throw 5', 'roll 5']);
      expect([roller.spec, roller.result.game.verdict]).to.eql(['blades 2', 'partial']);
    });
  }

  it('is only a request without a roller', async () => {
    const form = await formOf('Vampire');
    await form.click('Roll');
    expect(form.heard.story).to.eql(['request vampire 5 hunger 1']);
    expect(form.heard.request[0].roller).to.equal(null);
  });

  it('hands a page’s own roller the game, and a listener’s answer', async () => {
    const form = await GameHarness.create('<dice-game game="pbta" for="own"></dice-game><p id="own"></p>');
    const results = [];
    form.root.querySelector('p').roll = async (spec, options) =>
      results.push(await (options.response ?? roll(spec, { ...options, rng: faces(6) })));
    await form.click('Roll');
    const once = (listener) => form.root.addEventListener('dice-request', listener, { once: true });
    once((event) => event.preventDefault());
    await form.click('Roll');
    once(({ detail }) => detail.respondWith(remote('1d4', [3])));
    await form.click('Roll');
    expect(results.map(({ total, game }) => [total, game?.verdict])).to.eql([
      [12, 'strong-hit'],
      [3, undefined],
    ]);
  });
});

describe('what <dice-game> cannot do', () => {
  afterEach(() => resetMouse());

  it('names an unknown game once, and takes it up when it is registered', async () => {
    const form = await formOf('heist');
    await until(() => form.part('error'));
    expect(form.text('error')).to.equal('There is no game called “heist”.');
    expect([form.part('roll').disabled, form.element.spec]).to.eql([true, '']);
    registerGame(ownGame('heist'));
    await form.element.updateComplete;
    expect(form.chances).to.eql({ Clean: '25%', Caught: '75%' });
    expect(form.heard.story).to.eql(['error option']);
  });

  it('offers to fetch a game again', async () => {
    const { gurps } = builtInGames;
    builtInGames.gurps = () => Promise.reject(new Error('offline'));
    const form = await formOf('gurps');
    expect(form.text('error')).to.contain('could not be loaded');
    expect([form.heard.story, form.element.matches(':state(error)')]).to.eql([['error response'], true]);
    await form.click('Try again');
    expect(form.text('error')).to.contain('reload the page');
    builtInGames.gurps = gurps;
    await form.click('Try again');
    expect([form.element.spec, form.element.matches(':state(error)')]).to.eql(['gurps 12', false]);
  });

  it('says that there are no dice or too many, and rolls neither', async () => {
    registerGame(ownGame('caper'));
    const form = await formOf('caper');
    const { offsetHeight } = form.element;
    await form.click('Decrease Crew');
    expect(form.text('error')).to.equal('Add a die to roll.');
    await form.type('Crew', '101\n');
    expect(form.text('error')).to.equal('Too many dice: 100 is the most.');
    expect([form.part('roll').disabled, form.heard.story]).to.eql([true, []]);
    expect(form.element.offsetHeight).to.equal(offsetHeight);
  });

  it('drops long work on chances when an input changes, and can be rolled meanwhile', async () => {
    const verdict = ({ total, crew }) => {
      // This uses up the first slice, so that the work has to go on in a later one.
      const end = performance.now() + (crew > 1 ? 10 : 0);
      while (total === crew && performance.now() < end);
      return total >= 4 ? 'clean' : 'caught';
    };
    const dice = [{ sides: ({ crew }) => (crew > 1 ? 5000 : 4) }];
    registerGame(ownGame('slow', { verdict, dice }));
    const form = await formOf('slow');
    form.element.values = { crew: 2 };
    form.element.performUpdate();
    expect([form.element.matches(':state(stale)'), form.part('roll').disabled]).to.eql([true, false]);
    await form.set({ values: { crew: 1 } });
    for (let frame = 0; frame < 5; frame++) await nextFrame();
    expect([form.chances.Clean, form.element.matches(':state(stale)')]).to.eql(['25%', false]);
  });

  it('says when the chances are too much work, and still rolls', async () => {
    registerGame(ownGame('vast', { dice: [{ sides: 1_000_000 }] }));
    const form = await formOf('vast');
    expect(form.text('error')).to.match(/odds|chances/i);
    await form.click('Roll');
    expect(form.heard.story).to.eql(['request vast 1']);
  });

  it('takes up unfinished work when it is put back', async () => {
    const form = await formOf('blades');
    form.element.values = { [Object.keys(form.element.values)[0]]: 3 };
    form.element.performUpdate();
    form.element.remove();
    form.root.append(form.element);
    await form.element.updateComplete;
    expect(form.chances.Failure).to.equal('13%');
  });

  it('offers no roll that a host’s rule has no verdict for', async () => {
    registerGame(ownGame('slip', { verdict: () => 'cleen' }));
    const form = await formOf('slip');
    expect([form.part('roll').disabled, form.heard.story]).to.eql([true, ['error impossible']]);
  });

  it('stays usable when a host’s rule throws', async () => {
    registerGame(ownGame('halves', { dice: [{ sides: 4, count: ({ crew }) => crew / 2 }] }));
    const form = await formOf('halves');
    expect(form.text('error')).to.contain('do not work with these values');
    expect(form.heard.error[0].error.cause).to.be.instanceOf(RangeError);
    await form.click('Increase Crew', 'Roll');
    expect(form.heard.story).to.eql(['error impossible', 'request halves 2']);
  });
});
