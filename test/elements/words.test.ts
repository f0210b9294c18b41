import { expect, nextFrame } from '@open-wc/testing';
import { registerDictionary } from '../../components/classes.js';
import { ResultHarness } from './support/result-harness.js';
import { rejection } from './support/rolling.js';

describe('the dictionary', () => {
  it('is chosen by the nearest lang, with the region over the language over English', async () => {
    registerDictionary('nl', { 'result.roll': 'Gooi', 'result.spec': 'Dobbelstenen' });
    registerDictionary('nl-BE', { 'result.roll': 'Smijt' });
    const result = await ResultHarness.create(
      '<div lang="sv"><p lang="nl-be"><dice-result></dice-result></p></div>',
    );
    expect([result.text('roll'), result.part('input').ariaLabel]).to.eql(['Smijt', 'Dobbelstenen']);
    await result.element.roll();
    expect(result.text('roll')).to.contain('Roll again');
  });

  it('follows a late registration and a change of lang', async () => {
    const result = await ResultHarness.create('<div lang="fi"><dice-result></dice-result></div>');
    registerDictionary('fi', { 'result.roll': 'Heitä' });
    await nextFrame();
    expect(result.text('roll')).to.equal('Heitä');
    result.element.parentNode.lang = 'en';
    await nextFrame();
    expect(result.text('roll')).to.equal('Roll');
  });

  it('translates an error by its reason', async () => {
    const result = await ResultHarness.create('<dice-result lang="it"></dice-result>');
    registerDictionary('it', { 'response.shape': 'Manca {field}' });
    await rejection(result.element.show({}));
    await nextFrame();
    expect(result.text('error')).to.equal('Manca notation');
  });
});
