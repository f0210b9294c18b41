import { expect } from '@open-wc/testing';
import { textureNames } from '../../components/dice-tray/textures.js';
import { DiceRoller } from '../../components/roller/index.js';

// A file of its own, since DiceRoller remembers a texture for as long as the page lives.
describe("DiceRoller's tray", () => {
  afterEach(() => document.querySelector('dice-tray')?.remove());

  it('has no texture of its own until the page chooses one, which may be any', () => {
    const tray = DiceRoller.tray('body');
    expect([tray.hasTexture, tray.texture]).to.deep.equal([false, 'standard']);
    for (const name of textureNames()) {
      DiceRoller.texture(name);
      expect([tray.hasTexture, tray.texture]).to.deep.equal([true, name]);
    }
    expect(DiceRoller.tray('body').texture).to.equal(textureNames().at(-1));
  });

  it('goes into an element, and keeps the texture on labelled dice as it is told', () => {
    const tray = DiceRoller.tray(document.body);
    DiceRoller.texture('wood', { asDamage: true, asColours: true });
    expect([tray.parentElement === document.body, tray.keepTexture]).to.eql([true, 'damage other']);
  });
});
