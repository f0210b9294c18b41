import { expect, fixture } from '@open-wc/testing';
import { DiceSpec } from '../../components/dice-spec/define.js';
import { DiceError } from '../../src/engine.js';
import { faces, listen } from './support/rolling.js';

const fieldsOf = ({ count, sides, modifier, keep, subset }) => ({ count, sides, modifier, keep, subset });
const stat = { count: 4, sides: 6, modifier: 2, keep: 'upper', subset: 3 };

describe('<dice-spec>', () => {
  it('takes no space', async () => {
    expect((await fixture('<dice-spec>text</dice-spec>')).getClientRects()).to.have.length(0);
  });

  it('parses and unparses, also without an element', async () => {
    for (const owner of [DiceSpec, await fixture('<dice-spec></dice-spec>')]) {
      expect(owner.parse('4d6kh3+2')).to.eql(stat);
      expect([owner.unparse(stat), owner.unparse({})]).to.eql(['4d6+2u3', '1d8']);
      expect(() => owner.parse('1d6+1d4')).to.throw(DiceError);
      expect(() => owner.unparse({ sides: 101 })).to.throw(DiceError);
    }
  });

  it('keeps its attribute and its fields in step', async () => {
    const element = await fixture('<dice-spec spec="4d6+2u"></dice-spec>');
    expect(fieldsOf(element)).to.eql(stat);
    element.sides = '10';
    expect(element.getAttribute('spec')).to.equal('4d10+2u3');
    element.keep = null;
    expect([element.spec, element.subset]).to.eql(['4d10+2', null]);
    element.setAttribute('spec', 'd20');
    expect(fieldsOf(element)).to.eql({ count: 1, sides: 20, modifier: 0, keep: null, subset: null });
  });

  it('takes its fields in any order', async () => {
    const element = await fixture('<dice-spec></dice-spec>');
    const heard = listen(element);
    Object.assign(element, { subset: 2, keep: 'lower', sides: 6, count: 5 });
    await element.updateComplete;
    expect([element.spec, heard.story]).to.eql(['5d6l2', []]);
  });

  it('reports a field out of range, and keeps its spec', async () => {
    const element = await fixture('<dice-spec spec="2d6"></dice-spec>');
    const heard = listen(element);
    element.count = 101;
    await element.updateComplete;
    expect([element.spec, element.count, heard.error.length]).to.eql(['2d6', 2, 1]);
  });

  it('has null fields for other notation, which a binding may write back', async () => {
    const element = await fixture('<dice-spec spec="1d6+1d4"></dice-spec>');
    expect(Object.values(fieldsOf(element))).to.eql([null, null, null, null, null]);
    Object.assign(element, fieldsOf(element));
    expect(element.spec).to.equal('1d6+1d4');
  });

  it('rolls any notation', async () => {
    const element = await fixture('<dice-spec spec="1d6+1d4"></dice-spec>');
    const heard = listen(element);
    element.rng = faces(3);
    await element.roll();
    await element.roll('1d20');
    expect([heard.story, element.spec]).to.eql([['throw 6', 'roll 6', 'throw 3', 'roll 3'], '1d6+1d4']);
  });

  it('takes defaultSides as text, which is how Vue and Svelte set it', async () => {
    const element = Object.assign(document.createElement('dice-spec'), { defaultSides: '6' });
    expect((await element.roll('2d')).notation).to.equal('2d6');
  });

  it('goes back to a d8 when its spec is taken away', async () => {
    const element = await fixture('<dice-spec spec="3d6"></dice-spec>');
    element.spec = null;
    expect([element.spec, element.sides, element.hasAttribute('spec')]).to.eql(['1d8', 8, false]);
  });
});
