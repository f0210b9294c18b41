// What docs/embedding.md says of browsers that lack a feature which only serves looks.

import { expect, fixture } from '@open-wc/testing';
import { registerDie } from '../../components/index.js';
import { faces, listen } from './support/rolling.js';

const restores = [];
afterEach(() => restores.splice(0).forEach((restore) => restore()));

function replace(object, name: string, descriptor: PropertyDescriptor) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  // A browser that really lacks it needs no help.
  if (!original) return;
  Object.defineProperty(object, name, descriptor);
  restores.push(() => Object.defineProperty(object, name, original));
}

/** Makes `CSS.supports` deny whatever has this text in it. */
function deny(text: string) {
  const { supports } = CSS;
  replace(CSS, 'supports', { value: (...args) => !args.join().includes(text) && supports(...args) });
}

const withoutStates = {
  'no set of states': () => replace(ElementInternals.prototype, 'states', { get: () => undefined }),
  'a set that wants dashes': () =>
    replace(window.CustomStateSet?.prototype ?? {}, 'add', {
      value: () => {
        throw new DOMException('The specified value must start with "--".', 'SyntaxError');
      },
    }),
};

for (const [name, age] of Object.entries(withoutStates)) {
  describe(`in a browser with ${name}`, () => {
    beforeEach(() => {
      deny(':state(');
      age();
    });

    it('rolls, and shows the result in every display', async () => {
      const page = await fixture(`<div>
        <dice-result id="out" spec="1d20 vs 10"></dice-result>
        <dice-odds for="out"></dice-odds>
        <dice-tray for="out"></dice-tray>
      </div>`);
      const [result, odds, tray] = page.children;
      const heard = listen(page);
      result.rng = faces(20);
      expect((await result.roll()).total).to.equal(20);
      await Promise.all([result, odds, tray].map((element) => element.updateComplete));
      expect(heard.story).to.eql(['throw 20', 'roll 20']);
      expect(result.shadowRoot.querySelector('[part~=total]').textContent).to.contain('20');
      expect(odds.shadowRoot.querySelector('[part=chart]')).to.exist;
      expect(tray.shown).to.eql([{ sides: 20, face: 20 }]);
    });

    it('draws from a table', async () => {
      const table = await fixture('<dice-table><ul><li>Rain</li><li>Hail</li></ul></dice-table>');
      table.rng = faces(2);
      expect((await table.draw()).text).to.equal('Hail');
    });

    it("shows a game's form", async () => {
      const game = await fixture('<dice-game game="blades"></dice-game>');
      await game.updateComplete;
      expect(game.shadowRoot.querySelector('[part=roll]')).to.exist;
    });
  });
}

for (const spec of ['1d6[fire]', '1d{blood}']) {
  it(`colours ${spec} in a browser without relative colours`, async () => {
    deny('(from ');
    registerDie('blood', { color: 'red', faces: [1, 2] });
    const result = await fixture(`<dice-result spec="${spec}"></dice-result>`);
    await result.roll();
    const die = result.shadowRoot.querySelector('[part~=die] .shape');
    expect(die.style.cssText).not.to.contain('(from ');
    const [red, green, blue] = getComputedStyle(die.querySelector('.face'))
      .fill.match(/[\d.]+/g)
      .map(Number);
    expect(die.style.cssText).to.contain('color-mix');
    expect(red).to.be.above(2 * Math.max(green, blue));
  });
}

it('draws a sign on its die in a browser without a segmenter', async () => {
  replace(Intl, 'Segmenter', { value: undefined });
  registerDie('stars', { faces: ['★', '★'] });
  const result = await fixture('<dice-result spec="1d{stars}"></dice-result>');
  await result.roll();
  expect(result.shadowRoot.querySelector('[part~=die] .shape text').textContent).to.contain('★');
});
