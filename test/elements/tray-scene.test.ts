import { expect } from '@open-wc/testing';
import { createScene } from '../../components/dice-tray/scene/index.js';
import { registerTexture, textureNames } from '../../components/dice-tray/textures.js';
import { damageTypes } from '../../src/words/damage-types.js';
import { expectResolved } from './support/tray-harness.js';

const numbers = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
const die = (shape, target = 0, more = {}) => ({ shape, marks: numbers(shape), target, wave: 0, ...more });
const never = new AbortController().signal;

describe('the 3D scene', function () {
  this.timeout(90_000);
  let canvas;
  let scene;
  let picture;

  const dress = (look, seed = 'a') => scene.setStyle({ lookOf: () => look, seed });
  const place = (dice, player = '') =>
    scene.throw({ dice, player, seed: player, signal: AbortSignal.abort() });
  const failureOf = (promise) => promise.then(() => expect.fail('It did not reject.'), String);

  /** The pixels of the same throw each time. */
  async function pictureOf(look, seed = 'a', dice = [die(6), die(20)]) {
    dress(look, seed);
    await place(dice);
    return picture();
  }

  function differingShare(a, b) {
    const differs = (value, index) => Math.abs(value - b[index]) > 12;
    return a.filter(differs).length / a.length;
  }

  const solidPixels = (pixels) => pixels.filter((value, index) => index % 4 === 3 && value === 255).length;

  beforeEach(() => {
    canvas = document.createElement('canvas');
    // The scene takes over this context, whose pixels can still be read after they are shown.
    const gl = canvas.getContext('webgl2', { preserveDrawingBuffer: true });
    scene = createScene(canvas, { overlay: false, onLost() {} });
    scene.resize(180, 120);
    picture = () => {
      const pixels = new Uint8Array(canvas.width * canvas.height * 4);
      gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      expect(gl.getError()).to.equal(gl.NO_ERROR);
      return pixels;
    };
  });

  afterEach(() => scene.dispose());

  describe('looks', () => {
    it('gives the same pixels for the same texture seed, and others for another', async () => {
      const first = await pictureOf({ texture: 'kintsugi' }, 'a');
      const other = await pictureOf({ texture: 'kintsugi' }, 'b');
      const again = await pictureOf({ texture: 'kintsugi' }, 'a');
      expect(again.every((value, index) => value === first[index])).to.equal(true);
      expect(differingShare(first, other)).to.be.above(0.003);
    });

    it('draws each texture and damage look unlike every other, even in one colour', async () => {
      const looks = [
        ...['standard', 'kintsugi', 'debug'].map((texture) => ({ texture })),
        ...damageTypes.map((damage) => ({ texture: 'standard', damage })),
      ];
      const seen = new Map();
      for (const look of looks) {
        const name = look.damage ?? look.texture;
        const pixels = await pictureOf({ ...look, color: 'gray' });
        for (const [other, earlier] of seen) {
          expect(differingShare(pixels, earlier), `${name} and ${other}`).to.be.above(0.003);
        }
        seen.set(name, pixels);
      }
    });

    it('writes in dark ink on a pale die, and in light ink on a dark one', async () => {
      const count = (pixels, isInk) =>
        pixels.filter((red, index) => index % 4 === 0 && pixels[index + 3] === 255 && isInk(red)).length;
      const blank = [die(6, 0, { marks: Array(6).fill('') })];
      for (const [color, isInk] of [
        ['white', (red) => red < 50],
        ['black', (red) => red > 220],
      ]) {
        const bare = count(await pictureOf({ texture: 'standard', color }, 'a', blank), isInk);
        const written = count(await pictureOf({ texture: 'standard', color }, 'a', [die(6, 4)]), isInk);
        expect(written - bare, color).to.be.above(20);
      }
    });

    it('fades a dropped die, and lights the floor round a critical', async () => {
      const look = { texture: 'standard' };
      const covered = (pixels) => pixels.filter((value, index) => index % 4 === 3 && value > 20).length;
      const plain = await pictureOf(look, 'a', [die(20)]);
      expect(solidPixels(plain)).to.be.above(500);
      expect(solidPixels(await pictureOf(look, 'a', [die(20, 0, { discarded: 'dropped' })]))).to.equal(0);
      const critical = await pictureOf(look, 'a', [die(20, 0, { critical: 'success' })]);
      expect(covered(critical)).to.be.above(covered(plain) * 1.2);
    });
  });

  describe('registered textures', () => {
    it('draws each named pattern, and one whose functions have the same names as ours', async () => {
      const glsl = `float hash(vec3 p) { return noise(p * 4.); }
        float pattern(vec3 p) { return step(.5, hash(p)); }`;
      registerTexture('bare', { color: 'navy' });
      const bare = await pictureOf({ texture: 'bare' });
      for (const pattern of ['marble', 'speckles', 'cracks', 'stripes', { glsl }]) {
        registerTexture('patterned', { color: 'navy', pattern, patternColor: 'gold', patternFinish: 'glow' });
        const pixels = await pictureOf({ texture: 'patterned' });
        expect(differingShare(pixels, bare), JSON.stringify(pattern)).to.be.above(0.002);
      }
    });

    it("rejects with the compiler's words and the author's line, and throws well afterwards", async () => {
      registerTexture('broken', { pattern: { glsl: 'float pattern(vec3 p) {\n  return wobble;\n}' } });
      dress({ texture: 'broken' });
      expect(await failureOf(place([die(6)]))).to.match(/"broken" does not compile.*:2:.*wobble/);
      expect(solidPixels(await pictureOf({ texture: 'standard' }))).to.be.above(500);
    });

    it('names the field that is wrong, and registers nothing', () => {
      expect(() => registerTexture('bad', { color: 'blurple' })).to.throw(
        /color .*"bad".*CSS colour.*blurple/,
      );
      expect(() => registerTexture('bad', { colour: 'red' })).to.throw(/unknown field "colour"/);
      expect(() => registerTexture('bad', { pattern: 'plaid' })).to.throw(/pattern .*marble.*plaid/);
      expect(() => registerTexture('bad', { finish: 1 })).to.throw(/finish .*gloss/);
      expect(() => registerTexture('bad')).to.throw(/needs a definition/);
      expect(() => registerTexture('', {})).to.throw(/needs a name/);
      expect(() => registerTexture('kintsugi', {})).to.throw(/built in/);
      expect(textureNames()).to.include('kintsugi').and.not.include('bad');
    });
  });

  describe('throws', () => {
    it('reads the target from each shape, in every wave', async () => {
      const dice = [2, 4, 6, 8, 10, 12, 20].map((sides, index) => die(sides, sides - 1, { wave: index % 4 }));
      await place(dice);
      expect([...scene.readFaces()]).to.deep.equal(dice.map((thrown) => [thrown, thrown.target]));
    });

    it('ends in its own time without animation frames', async () => {
      const { requestAnimationFrame } = window;
      window.requestAnimationFrame = () => 0;
      try {
        const thrown = scene.throw({ dice: [die(8, 5)], player: '', seed: '', signal: never });
        expect(scene.readFaces().size).to.equal(0);
        await expectResolved(thrown, 'the throw');
      } finally {
        window.requestAnimationFrame = requestAnimationFrame;
      }
      expect([...scene.readFaces().values()]).to.deep.equal([5]);
    });

    it("keeps other players' dice, also those in flight, until there is no room", async () => {
      const faces = () => [...scene.readFaces().values()];
      const live = (player, dice) => scene.throw({ dice, player, seed: player, signal: never });
      await Promise.all([live('Ana', [die(6, 1)]), live('Bo', [die(6, 2)])]);
      expect(faces()).to.deep.equal([1, 2]);
      await place([die(6, 3)], 'Ana');
      expect(faces()).to.deep.equal([2, 3]);
      await place(
        numbers(99).map(() => die(6)),
        'Cy',
      );
      expect(faces()).to.deep.equal([3, ...Array(99).fill(0)]);
    });

    it('settles a throw that is replaced, cleared or disposed of', async () => {
      for (const end of [() => place([]), () => scene.clear(), () => scene.dispose()]) {
        const thrown = scene.throw({ dice: [die(6)], player: '', seed: '', signal: never });
        const ended = end();
        await expectResolved(thrown, `the throw, after ${end}`, 0);
        await ended;
        expect(scene.readFaces().size).to.equal(0);
      }
    });

    it("lets one player's dice fade away, and leaves the others where they lie", async () => {
      await place([die(6, 1)], 'Ana');
      await place([die(8, 2)], 'Bo');
      const before = solidPixels(picture());
      const gone = new Promise((resolve) => (scene.onDraw = () => scene.readFaces().size === 1 && resolve()));
      scene.dismiss('Ana');
      expect(scene.readFaces().size, 'dice as the fade starts').to.equal(2);
      await expectResolved(gone, 'a frame without her die');
      expect([...scene.readFaces().values()]).to.deep.equal([2]);
      expect(solidPixels(picture())).to.be.within(100, before - 100);
    });

    it('fades a rerolled die, and not the one that replaces it', async () => {
      await place([die(6, 0, { discarded: 'rerolled' })]);
      expect(solidPixels(picture())).to.equal(0);
      await place([die(6, 0, { discarded: 'rerolled' }), die(6, 4, { wave: 1 })]);
      expect([...scene.readFaces().values()]).to.deep.equal([0, 4]);
      expect(solidPixels(picture())).to.be.above(100);
    });

    it('keeps every die in view when the canvas changes shape', async () => {
      await place(numbers(8).map(() => die(12)));
      for (const size of [
        [80, 240],
        [300, 60],
      ]) {
        scene.resize(...size);
        const { width, height } = canvas;
        const isOnBorder = (pixel) =>
          [0, width - 1].includes(pixel % width) || pixel < width || pixel >= width * (height - 1);
        const pixels = picture();
        expect(solidPixels(pixels)).to.be.above(100);
        expect(solidPixels(pixels.filter((_, index) => isOnBorder(index >> 2)))).to.equal(0);
      }
    });

    it('lands dice that bear more texts than it can hold', async () => {
      const marksOf = (first) => numbers(20).map((number) => `${first}0${number}`);
      await place(numbers(15).map((first) => die(20, 19, { marks: marksOf(first) })));
      expect([...scene.readFaces().values()]).to.deep.equal(Array(15).fill(19));
      expect(solidPixels(picture())).to.be.above(500);
    });

    it('rejects a die whose marks do not fit its shape', async () => {
      expect(await failureOf(place([die(6, 0, { marks: numbers(5) })]))).to.match(/5 sides.*6 faces/);
    });

    it('rejects a die with more faces than it can mark', async () => {
      const ring = numbers(62).map((_, index) => {
        const angle = (2 * Math.PI * index) / 62;
        return [Math.cos(angle), 0, Math.sin(angle)];
      });
      const shape = [[0, 1, 0], [0, -1, 0], ...ring];
      expect(await failureOf(place([die(124, 0, { shape })]))).to.match(/120 faces at most/);
    });
  });

  describe('waiting dice', () => {
    const rows = () => new Set([...scene.readSpots().values()].map(({ y }) => Math.round(y))).size;

    it('line up again when the canvas changes shape', async () => {
      scene.resize(600, 120);
      await scene.showWaiting(numbers(4).map(() => die(6)));
      expect(rows()).to.equal(1);
      scene.resize(100, 300);
      expect(rows()).to.be.above(1);
    });

    it('leave, and reject, when the next ones cannot be drawn', async () => {
      await scene.showWaiting([die(6)]);
      expect(scene.readSpots().size).to.equal(1);
      expect(await failureOf(scene.showWaiting([die(6, 0, { marks: [] })]))).to.match(/0 sides/);
      expect(scene.readSpots().size).to.equal(0);
    });
  });
});
