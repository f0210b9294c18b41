import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { pageGames, registerGame } from '../../components/core/page-games.js';
import { namedDice } from '../../components/core/page-dice.js';
import { registerDie } from '../../components/core/register-die.js';
import { solidsFor } from '../../components/dice-tray/solids.js';
import { lookOf } from '../../components/dice-tray/look.js';
import { TrayScene } from '../../components/dice-tray/scene/play/tray-scene.js';
import { defineGame, genesys } from '../../src/games/index.js';
import { loadGames, messy, played, rerolled, textOf } from './support/games.js';
import { clickOn, until } from './support/grid-harness.js';
import { dialogOf, keypadOpens } from './support/keypad.js';
import { forgetDice, STAR } from './support/named-dice.js';
import { ResultHarness } from './support/result-harness.js';
import { remote } from './support/rolling.js';
import { eventually, loadScene, patch, TrayHarness } from './support/tray-harness.js';

const { pictures } = genesys.definition;

async function shown(result) {
  const h = await ResultHarness.create('<div style="width: 304px"><dice-result></dice-result></div>');
  await h.element.show(result);
  await h.element.updateComplete;
  return h;
}

const all = (h, selector) => [...h.element.shadowRoot.querySelectorAll(selector)];
const pathsIn = (node) => [...node.querySelectorAll('.picture path')].map((path) => path.getAttribute('d'));
const solidsOf = (result) => solidsFor(result).shownDice.flatMap(({ solids }) => solids);

/** The fill of a shape as `#rrggbb`. */
function fillOf(shape) {
  const context = document.createElement('canvas').getContext('2d');
  context.fillStyle = getComputedStyle(shape).fill;
  context.fillRect(0, 0, 1, 1);
  const channels = [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

async function rest(table, result) {
  await table.result.element.show(result);
  await eventually(() => table.tray.state !== 'rolling');
  await table.tray.updateComplete;
}

describe("a game's dice", function () {
  this.timeout(90_000);
  before(loadScene);

  // This comes first, since a page fetches a game only once.
  it('wait for their game before they are thrown in 3D', async () => {
    const { prototype } = TrayScene;
    const original = prototype.throw;
    let dice;
    const restore = patch(prototype, 'throw', {
      value(thrown) {
        dice = thrown.dice;
        return original.call(this, thrown);
      },
    });
    const table = await TrayHarness.create();
    expect(pageGames.size).to.equal(0);
    await rest(table, played('cthulhu 60', 10, 4)).finally(restore);
    expect(dice.map(({ marks, target, color }) => `${marks[target]} ${color}`)).to.eql([
      '00 #1d5c4a',
      '4 #5b4a7a',
    ]);
    expect(table.parts('tray')[0].ariaLabel).to.equal('Dice tray, showing tens 00, units 4');
  });

  describe('on a page that has the game', () => {
    before(loadGames);
    afterEach(forgetDice);

    it('have its colours, and their labels in writing', async () => {
      const h = await shown(messy());
      expect(all(h, '.die .face').map(fillOf)).to.eql(['#26242b', '#26242b', '#c1121f', '#c1121f']);
      expect(all(h, '.die').map((die) => die.querySelector('.tag')?.textContent)).to.eql([
        undefined,
        undefined,
        'hunger',
        'hunger',
      ]);
      expect(h.dice.slice(1)).to.eql([
        'd10: 7, a success',
        'hunger d10: 10, a success',
        'hunger d10: 1, a failure',
      ]);
    });

    it('keep the last of a pool of nine in view on a narrow phone', async () => {
      const h = await shown(played('vampire 9 hunger 3', 7));
      expect(new Set(all(h, '.die').map(({ offsetTop }) => offsetTop)).size).to.equal(1);
    });

    it('have dark ink where they are light', async () => {
      const h = await shown(played('genesys proficiency 1 boost 1 setback 1', 3));
      expect(all(h, '.die .picture').map(fillOf)).to.eql(['#000000', '#000000', '#ffffff']);
    });

    it('bear its marks', async () => {
      const h = await shown(played('cthulhu 60', 10, 10));
      expect(all(h, '.die text').map(textOf)).to.eql(['00', '0']);
      expect(h.dice).to.eql(['tens d10: 00', 'units d10: 0']);
    });

    it('show each symbol of a face, as the figures show theirs', async () => {
      const h = await shown(played('genesys ability 2 challenge 2', 7, 1, 10, 12));
      const { success, advantage, threat, despair } = pictures;
      expect(all(h, '.die').map(pathsIn)).to.eql([[success, advantage], [], [threat, threat], [despair]]);
      expect(all(h, '[part=figure]').map((one) => [textOf(one), ...pathsIn(one)])).to.eql([
        ['Threat 1', threat],
        ['Despair 1', despair],
      ]);
      await expect(h.element).to.be.accessible();
    });

    it("and a page's own die of the same name leave each other alone", async () => {
      const result = played('genesys boost 1', 3);
      const faces = result.namedDice.boost.faces.map((face) => ({ ...face, picture: STAR }));
      const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [bits & 1, bits & 2, bits & 4]);
      registerDie('boost', { faces, corners, color: 'pink' });
      const own = remote('d{boost}', [3], { namedDice });
      const looks = [result, own]
        .flatMap(solidsOf)
        .map((solid) => [solid.marks[2].path, lookOf(solid, 'standard', '').color, solid.shape]);
      expect(looks).to.eql([
        [pictures.success, '#8fd0f0', 6],
        [STAR, 'pink', corners],
      ]);
      expect(pathsIn((await shown(result)).part('die'))).to.eql([pictures.success]);
    });

    it("are drawn for a host's game too, where a label is no damage type", async () => {
      const game = defineGame({
        name: 'embers',
        title: 'Embers',
        inputs: {},
        dice: [
          { label: 'fire', sides: 4, color: '#008080', marks: ['a', 'b', 'c', STAR] },
          { label: 'omen', faces: ['sun+moon', 'sun+void'] },
          { sides: 4, color: '#000080' },
          { sides: 6, color: '#800000' },
        ],
        verdicts: {},
        verdict: () => undefined,
        pictures: { sun: '☀', moon: '☾' },
      });
      registerGame(game);
      const result = remote('embers', [4, 1, 1, 1], { games: [game] });
      const [fire, omen, ...plain] = solidsOf(result);
      expect(lookOf(fire, 'kintsugi', '')).to.eql({ texture: 'standard', color: '#008080' });
      expect([fire.marks[0], omen.marks]).to.eql(['a', ['☀☾', 'sun\nvoid']]);
      expect(plain.map(({ ownColor }) => ownColor)).to.eql(['#000080', '#800000']);
      expect(pathsIn((await shown(result)).part('die'))).to.eql([STAR]);
    });

    it('stay in the tray through a push, which adds a stress die', async () => {
      const first = played('yearzero base 2 stress 1', 6, 2, 3);
      const pushed = rerolled(first, [1, 2], 4, 5, 1);
      const earlier = solidsFor(first);
      expect(solidsFor(pushed, earlier).shownDice[0].solids[0].id).to.equal(
        earlier.shownDice[0].solids[0].id,
      );
      const table = await TrayHarness.create();
      await rest(table, first);
      await rest(table, pushed);
      expect(table.parts('tray')[0].ariaLabel).to.match(/base 6, base 4, stress 5, stress 1$/);
    });

    it('stay when a Benny does not beat them, and its dice leave with the next', () => {
      const first = played('savage d8', 5, 3);
      const second = rerolled(first, [0, 1], 2, 1);
      const one = solidsFor(first);
      const two = solidsFor(second, one);
      const three = solidsFor(rerolled(second, [0, 1], 7, 4), two);
      const told = ({ shownDice }) =>
        shownDice.map(({ die, solids }) => `${die.face} ${solids[0].discarded ?? 'kept'}`);
      expect(told(two)).to.eql(['5 kept', '3 dropped', '2 rerolled', '1 rerolled']);
      expect(two.shownDice[0].solids[0].id).to.equal(one.shownDice[0].solids[0].id);
      expect(told(three)).to.eql(['7 kept', '4 dropped']);
    });

    describe('on the keypad', () => {
      async function ask(spec) {
        const { element } = await ResultHarness.create('<dice-result games manual></dice-result>');
        const entered = element.roll(spec);
        await keypadOpens(element);
        const root = dialogOf(element);
        const key = (name) => root.querySelector(`[part=key][aria-label="${name}"]`);
        return { entered, root, key, question: () => textOf(root.querySelector('.question')) };
      }

      it('have their marks', async () => {
        const { entered, root, key, question } = await ask('cthulhu 60');
        expect(question()).to.equal('What does your d10 (tens) show?');
        expect(fillOf(root.querySelector('.asked .face'))).to.equal('#1d5c4a');
        await clickOn(key('40'));
        await until(() => key('0'));
        await clickOn(key('0'));
        expect((await entered).total).to.equal(40);
      });

      it('are typed as they are marked', async () => {
        const { entered } = await ask('cthulhu 60');
        await sendKeys({ type: '107' });
        expect((await entered).total).to.equal(17);
      });

      it('have their symbols', async () => {
        const { entered, key, question } = await ask('genesys boost 1');
        expect(question()).to.equal('What does your boost die show?');
        expect(pathsIn(key('success, advantage'))).to.eql([pictures.success, pictures.advantage]);
        await clickOn(key('success, advantage'));
        expect((await entered).game.verdict).to.equal('success');
      });
    });
  });
});
