import { expect } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import { registerDie } from '../../components/core/register-die.js';
import { clickOn, press, until } from './support/grid-harness.js';
import { forgetDice, pastGrace, registerBoost } from './support/named-dice.js';
import { OddsHarness } from './support/odds-harness.js';
import { faces } from './support/rolling.js';

const chart = (attributes, rest = '') => OddsHarness.create(`<dice-odds ${attributes}></dice-odds>${rest}`);
const pressed = (h) => h.texts('[aria-pressed=true]').join();
const chances = (h) => h.rows.map((row) => row.join(' '));

describe('<dice-odds> with symbols', () => {
  afterEach(() => (forgetDice(), resetMouse()));

  it('counts the first symbol of dice that have no numbers', async () => {
    const h = await chart('spec="2d{hit,hit,shield,blank}"');
    expect([h.texts('button'), pressed(h)]).to.eql([['hit', 'shield'], 'hit']);
    expect(chances(h)).to.eql(['0 25%', '1 50%', '2 25%']);
    expect(h.slider.ariaLabel).to.equal('Odds of hit on 2d{hit,hit,shield,blank}');
    await expect(h.element).to.be.accessible();
  });

  it('lets the page, a click and the keys choose', async () => {
    const h = await chart('spec="d{hit,hit,shield,blank}" symbol="Shield" target="1"');
    expect(h.text('chance')).to.equal('25% chance of 1 or more');
    await clickOn(h.parts('symbol')[0]);
    await h.drawn();
    expect([h.element.symbol, h.text('chance')]).to.eql(['hit', '50% chance of 1 or more']);
    h.parts('symbol')[0].focus();
    await press('ArrowRight', ' ');
    expect(pressed(await h.drawn())).to.equal('shield');
  });

  it('starts with the total of dice that have numbers, and keeps a check for that', async () => {
    const h = await chart('spec="d{1,2+surge} vs 2"');
    expect([pressed(h), h.text('chance')]).to.eql(['Total', '50% chance of 2 or more']);
    await h.set({ symbol: 'surge' });
    expect([chances(h), h.text('chance')]).to.eql([['0 50%', '1 50%'], undefined]);
    await h.set({ spec: '1d2' });
    expect([chances(h), h.parts('symbols')]).to.eql([['1 50%', '2 50%'], []]);
  });

  it('counts the same symbol on compared rolls', async () => {
    const h = await chart('spec="d{hit,blank}" compare="d{shield,hit,hit,hit}"');
    expect(chances(h)).to.eql(['0 50% 25%', '1 50% 75%']);
  });

  it('follows a roller, and flags the count that it rolled', async () => {
    registerBoost();
    const h = await chart(
      'for="out" symbol="advantage"',
      '<dice-result id="out" spec="1d20, d{boost}"></dice-result>',
    );
    await h.root.querySelector('#out').roll(undefined, { rng: faces(5) });
    await h.drawn();
    expect([h.text('spec'), h.text('rank')]).to.eql(['1d{boost}', 'Rolled 2 advantage: 16.7% of rolls']);
    await h.root.querySelector('#out').roll(undefined, { rng: faces(1) });
    expect((await h.drawn()).text('rank')).to.equal('Rolled 0 advantage: 50% of rolls');
  });

  it('waits for a die to be registered, and follows a new meaning of its name', async () => {
    const h = await chart('spec="d{omen}"');
    registerDie('omen', { faces: ['sun', 'blank'] });
    await pastGrace();
    expect([chances(h), h.heard.error]).to.eql([['0 50%', '1 50%'], []]);
    registerDie('omen', { faces: ['sun', 'sun', 'sun', 'blank'] });
    expect(chances(await h.drawn())).to.eql(['0 25%', '1 75%']);
  });

  it('reports a die that stays unknown, and recovers', async () => {
    const h = await chart('spec="d{boost}"');
    await until(() => h.heard.error.length);
    registerBoost();
    await h.drawn();
    expect([h.text('error'), pressed(h)]).to.eql([undefined, 'success']);
  });
});
