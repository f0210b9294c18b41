import { expect, fixture } from '@open-wc/testing';
import { html, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { createElement as h, createRoot, flushSync } from 'react';
import { clickOn } from './support/grid-harness.js';
import { buttonsIn, rollsIn, settled } from './support/text-harness.js';

/** Each gives ways to render loose text nodes, a paragraph's only text, and a keyed list. */
const frameworks = {
  Lit(root) {
    const draw = (content) => render(html`<dice-text>${content}</dice-text>`, root);
    return {
      texts: (...texts) => draw(texts),
      paragraph: (text) => draw(html`<p>${text}</p>`),
      keyed: (texts) => draw(repeat(texts, String, (text) => html`${text}`)),
      unmount: () => render(null, root),
    };
  },
  React(root) {
    const app = createRoot(root, { onUncaughtError: (error) => (root.textContent = `Crashed: ${error}`) });
    const draw = (...content) => flushSync(() => app.render(h('dice-text', null, ...content)));
    const Bare = ({ text }) => text;
    return {
      texts: draw,
      paragraph: (text) => draw(h('p', null, text)),
      keyed: (texts) => draw(texts.map((text) => h(Bare, { key: text, text }))),
      unmount: () => app.unmount(),
    };
  },
};

for (const [name, start] of Object.entries(frameworks)) {
  describe(`<dice-text> with content from ${name}`, () => {
    let root, app;
    beforeEach(async () => (app = start((root = await fixture('<div></div>')))));

    async function expectShown(text: string, ...rolls: string[]) {
      await settled();
      expect([root.textContent, ...rollsIn(root)]).to.deep.equal([text, ...rolls]);
    }

    for (const form of ['paragraph', 'texts']) {
      it(`follows ${form} to other text, to none, and back to the same`, async () => {
        const steps = [['Take 1d6.', '1d6'], ['Take 2d8.', '2d8'], [''], ['Take 2d8.', '2d8'], ['Rest.']];
        for (const [text, ...rolls] of steps) {
          app[form](text, '');
          await expectShown(text, ...rolls);
        }
      });
    }

    it('keeps a result and the focus when the same text is written again', async () => {
      app.texts('Take 1d6', ' now');
      await settled();
      const [button] = buttonsIn(root);
      await clickOn(button);
      button.focus();
      app.texts('Take 1d8', ' now');
      app.texts('Take 1d6', ' now');
      await expectShown('Take 1d6 now', '1d6');
      app.texts('Lose 1d6', ' now');
      await expectShown('Lose 1d6 now', '1d6');
      expect(document.activeElement === button).to.equal(true);
      expect(button.dataset.result).to.match(/^[1-6]$/);
    });

    it('reads one roll from several text nodes, whichever of them changes', async () => {
      app.texts(2, 'd6 + ', 3, ' fire damage');
      await expectShown('2d6 + 3 fire damage', 'fire:2d6+3');
      app.texts(12, 'd6 + ', 3, ' fire damage');
      await expectShown('12d6 + 3 fire damage', 'fire:12d6+3');
      app.texts(12, 'd6 + ', 40, ' cold damage');
      await expectShown('12d6 + 40 cold damage', 'cold:12d6+40');
      app.texts(12, ' and ', 40, ' geese');
      await expectShown('12 and 40 geese');
    });

    it('follows text nodes that are reordered, added and removed', async () => {
      for (const sides of [[4, 6, 8], [8, 4, 6], [6, 10, 8, 4], [4, 10], [], [6]]) {
        const texts = sides.map((side) => `Roll 1d${side}. `);
        app.keyed(texts);
        await expectShown(texts.join(''), ...sides.map((side) => `1d${side}`));
      }
    });

    it('has its content replaced, and is unmounted', async () => {
      app.texts('Take 1d6', ' or 1d8');
      await settled();
      app.paragraph('Heal 1d4');
      await expectShown('Heal 1d4', '1d4');
      app.unmount();
      await expectShown('');
    });
  });
}
