import { expect } from '@open-wc/testing';
import { registerDie } from '../../components/core/register-die.js';
import { forgetDice, registerBoost, STAR } from './support/named-dice.js';
import { ResultHarness } from './support/result-harness.js';
import { rejection } from './support/rolling.js';

const dieText = (h) =>
  [...h.element.shadowRoot.querySelectorAll('.die')].map((die) => die.textContent.trim());

describe('registerDie', () => {
  afterEach(forgetDice);

  it('makes a named die, in any letter case', async () => {
    const h = await ResultHarness.create(undefined, 1, 2);
    expect((await rejection(h.element.roll('d{omen}'))).reason).to.equal('syntax.die');
    registerDie('Omen', { faces: ['sun', { value: 2, symbols: ['moon'] }] });
    expect(await h.element.roll('2d{OMEN}')).to.deep.include({ total: 2, symbols: { sun: 1, moon: 1 } });
  });

  it('keeps two dice of one shape apart, and the plain d6 as it is', async () => {
    registerBoost();
    registerDie('setback', { faces: ['blank', 'blank', 'failure', 'failure', 'threat', 'threat'] });
    const h = await ResultHarness.create(undefined, 6);
    await h.element.roll('d{boost}+d{setback}+d6');
    expect(h.dice).to.eql(['boost: advantage', 'setback: threat', 'd6: 6']);
    expect(dieText(h)).to.eql(['advantage', 'threat', '6']);
  });

  it('puts marks on flat dice, also on those that are on show', async () => {
    const h = await ResultHarness.create(undefined, 1, 4);
    await h.element.roll('2d4');
    registerDie(4, { marks: ['N', 'E', 'S', 'West'] });
    await h.element.updateComplete;
    expect(dieText(h)).to.eql(['N', 'West']);
    expect([h.total, h.dice]).to.eql(['5', ['d4: 1', 'd4: 4']]);
  });

  for (const name of ['', '6', 'd6', 'blank', 'a,b', 'a+b', '<b>', '__proto__']) {
    it(`refuses the name “${name}”`, () => {
      expect(() => registerDie(name, { faces: ['a', 'b'] })).to.throw(RangeError);
    });
  }

  it('refuses a die without sound faces', () => {
    for (const faces of [undefined, [], [{ value: 1.5 }], [{ symbols: [3] }]]) {
      expect(() => registerDie('odd', { faces })).to.throw(/odd/);
    }
  });

  it('refuses marks that cannot be drawn', () => {
    for (const mark of ['skull.png', '<svg></svg>', 'data:image/png;base64,AA', STAR, {}, 'x'.repeat(41)]) {
      expect(() => registerDie(2, { marks: ['a', mark] })).to.throw(RangeError, 'Mark 2');
    }
    expect(() => registerDie(6, { marks: ['a'] })).to.throw(RangeError, '6 entries');
  });

  it('refuses pictures that cannot be drawn, and then registers nothing', async () => {
    for (const picture of ['skull.svg', '<path d="M0 0h1"/>', new Image()]) {
      expect(() => registerDie('odd', { faces: [{ symbols: ['a'], picture }] })).to.throw(
        RangeError,
        'face 1',
      );
    }
    const h = await ResultHarness.create();
    expect((await rejection(h.element.roll('d{odd}'))).reason).to.equal('syntax.die');
  });

  it('refuses sides and corners that make no die', () => {
    for (const sides of [0, 2.5, NaN]) expect(() => registerDie(sides, {})).to.throw(RangeError, 'sides');
    for (const corners of [[[0, 0, 1]], Array(4).fill([0, 1]), Array(4).fill([0, 1, NaN])]) {
      expect(() => registerDie(4, { corners })).to.throw(RangeError, 'corners');
    }
  });

  it('puts marks on Fate dice', async () => {
    registerDie('F', { marks: ['L', 'M', 'H'] });
    const h = await ResultHarness.create(undefined, -1, 1);
    await h.element.roll('2dF');
    expect(dieText(h)).to.eql(['L', 'H']);
  });

  it('fits a picture that is larger than an icon to the face', async () => {
    const faces = [STAR, 'M100 100h200v100H100z'].map((picture, side) => ({
      symbols: [`s${side}`],
      picture,
    }));
    registerDie('sign', { faces });
    const h = await ResultHarness.create(undefined, 1, 2);
    await h.element.roll('2d{sign}');
    const pictures = [...h.element.shadowRoot.querySelectorAll('.die .picture')];
    expect(pictures.map((svg) => svg.getAttribute('viewBox'))).to.eql(['0 0 24 24', '100 50 200 200']);
  });
});
