import { expect, fixture } from '@open-wc/testing';
import { Renderer } from '../../components/dice-tray/scene/draw/renderer.js';
import { Skins } from '../../components/dice-tray/scene/play/skins.js';
import { withShape } from '../../components/dice-tray/scene/play/timeline.js';
import { UP, rotationBetween } from '../../components/dice-tray/scene/shapes/vector.js';
import { extraNames, registerTexture, textureNames } from '../../components/dice-tray/textures.js';
import { eventually, expectResolved, TrayHarness } from './support/tray-harness.js';

const SIZE = 96;
const NUMBERS = ['1', '2', '3', '4', '5', '6'];
const itIn3d = document.createElement('canvas').getContext('webgl2') ? it : it.skip;

/** A d6 that lies with one face on top. */
function d6(face: number, marks = NUMBERS) {
  const shaped = withShape({ shape: 6, marks, target: face - 1, wave: 0 });
  const rotation = rotationBetween(shaped.shape.readings[face - 1].direction, UP);
  return { ...shaped, serial: 0, rest: { position: [0, 0.5, 0], rotation } };
}

function pixelsOf(canvas: HTMLCanvasElement) {
  const { width, height } = canvas;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, width, height).data;
}

/** The luminance of each pixel, or NaN where no die is. */
function luminances(pixels: Uint8ClampedArray) {
  const linear = (at: number) => ((pixels[at] / 255 + 0.055) / 1.055) ** 2.4;
  return Array.from({ length: pixels.length / 4 }, (_, pixel) => {
    const at = pixel * 4;
    return pixels[at + 3] < 255
      ? NaN
      : 0.2126 * linear(at) + 0.7152 * linear(at + 1) + 0.0722 * linear(at + 2);
  });
}

const differingShare = (a, b) => a.filter((value, at) => Math.abs(value - b[at]) > 12).length / a.length;

/** How many separate patches these pixels of a square picture form. */
function patches(isSet: boolean[]) {
  const width = Math.sqrt(isSet.length);
  const left = new Set([...isSet.keys()].filter((pixel) => isSet[pixel]));
  const wipe = (pixel) => left.delete(pixel) && [1, -1, width, -width].forEach((step) => wipe(pixel + step));
  let count = 0;
  for (const pixel of left) {
    wipe(pixel);
    count++;
  }
  return count;
}

describe('textures', function () {
  this.timeout(90_000);
  let canvas;
  let renderer;

  async function pictureOf(look, die = d6(5), surface?) {
    if (!renderer) {
      renderer = new Renderer((canvas = document.createElement('canvas')));
      renderer.resize(SIZE, SIZE);
    }
    const skins = new Skins(renderer, () => {});
    skins.style = { lookOf: () => look, seed: '', surface };
    await Promise.all([renderer.prepare([die]), skins.load([die])]);
    const skin = skins.skinsOf([die]).get(0);
    await renderer.compile([skin]);
    const frame = { shaped: die, skin, pose: die.rest, rested: 1, faded: 0, glow: 0, opacity: 1 };
    renderer.draw([frame], { x: 0, z: 0, width: 1.3, depth: 1.3 });
    return pixelsOf(canvas);
  }

  before(() => import('../../components/dice-tray/scene/textures/extras/index.js'));
  after(() => renderer?.dispose());

  itIn3d('draws each unlike the others in one colour, and unlike itself in another', async () => {
    const seen = new Map();
    for (const texture of ['standard', ...extraNames]) {
      const red = await pictureOf({ texture, color: 'crimson' });
      for (const [other, pixels] of seen) {
        expect(differingShare(red, pixels), `${texture} and ${other}`).to.be.above(0.03);
      }
      expect(differingShare(red, await pictureOf({ texture, color: 'teal' })), texture).to.be.above(0.1);
      seen.set(texture, red);
    }
  });

  itIn3d('keeps the number at 3:1 or more against the body, under any tint', async () => {
    const blank = d6(5, Array(6).fill(''));
    const written = luminances(await pictureOf({ texture: 'standard', color: 'black' }));
    const bare = luminances(await pictureOf({ texture: 'standard', color: 'black' }, blank));
    const strokes = [...written.keys()].filter((pixel) => written[pixel] - bare[pixel] > 0.7);
    const isClear = (pixel) => [0, 1, -1].every((step) => written[pixel + step] < 0.05);
    const beside = strokes.flatMap((pixel) => [pixel - 4, pixel + 4]).filter(isClear);
    for (const texture of extraNames) {
      for (const color of [undefined, 'white', 'black', 'gray', 'gold', 'dodgerblue']) {
        const levels = luminances(await pictureOf({ texture, color }));
        const mean = (pixels) => pixels.reduce((sum, pixel) => sum + levels[pixel], 0) / pixels.length;
        const ratio = (mean(strokes) + 0.05) / (mean(beside) + 0.05);
        expect(Math.max(ratio, 1 / ratio), `${texture} in ${color}`).to.be.above(3);
      }
    }
  });

  itIn3d('gives each face of a d6 its count of pips, and leaves other marks alone', async () => {
    const look = { texture: 'standard', color: 'black', pips: true };
    for (const face of [1, 2, 3, 4, 5, 6]) {
      const levels = luminances(await pictureOf(look, d6(face)));
      const width = Math.sqrt(levels.length);
      // A glint on an edge is thinner than this.
      const isPip = (_, pixel) => [0, 3, 3 * width].every((step) => levels[pixel + step] > 0.5);
      expect(patches(levels.map(isPip)), `the ${face}`).to.equal(face);
    }
    const d3 = d6(2, ['1', '2', '3', '3', '2', '1']);
    expect(differingShare(await pictureOf(look, d3), await pictureOf({ ...look, pips: false }, d3))).to.equal(
      0,
    );
  });

  itIn3d('lights a die more warmly on wood than on felt', async () => {
    const redness = async (surface) => {
      const pixels = await pictureOf({ texture: 'metal' }, d6(5), surface);
      return pixels.reduce((sum, value, at) => sum + [value, 0, -value, 0][at % 4], 0);
    };
    expect(await redness('wood')).to.be.above((await redness('felt')) + 1000);
  });

  for (const [trouble, standIn] of Object.entries({ fails: 'missing', stalls: 'stalled-module' })) {
    it(`falls back to standard with numbers if their download ${trouble}`, async () => {
      const folder = '/components/dice-tray/scene';
      const imports = Object.fromEntries(
        ['js', 'ts'].map((end) => [
          `${folder}/textures/extras/index.${end}`,
          `/test/elements/support/${standIn}.ts`,
        ]),
      );
      const frame = await fixture('<iframe></iframe>');
      frame.srcdoc = `<script type="importmap">${JSON.stringify({ imports })}</script>
        <script type="module">import { Skins } from '${folder}/play/skins.ts'; window.Skins = Skins;</script>`;
      await eventually(() => frame.contentWindow.Skins);
      const skins = new frame.contentWindow.Skins();
      const glslOf = async (look) => {
        skins.style = { lookOf: () => look, seed: '' };
        await expectResolved(skins.load([d6(1)]), 'the wait for the download');
        return skins.skinsOf([d6(1)]).get(0).glsl;
      };
      expect(await glslOf({ texture: 'gem', pips: true })).to.equal(await glslOf({ texture: 'standard' }));
    });
  }

  itIn3d("lets a host's texture take the name of one of the six, and lists it once", async () => {
    const definition = { color: 'navy', pattern: 'stripes' } as const;
    for (const name of ['bone', 'striped']) registerTexture(name, definition);
    expect(
      differingShare(await pictureOf({ texture: 'bone' }), await pictureOf({ texture: 'striped' })),
    ).to.equal(0);
    expect(textureNames().filter((name) => name === 'bone')).to.have.length(1);
  });
});

describe('surfaces', function () {
  this.timeout(60_000);
  const floorOf = ({ tray }) => tray.shadowRoot.querySelector('.surface')?.shadowRoot.querySelector('.floor');
  const hasPlainFloor = (table) => getComputedStyle(table.parts('tray')[0]).backgroundImage !== 'none';

  async function grainOf(table, surface: string) {
    table.tray.surface = surface;
    await eventually(() => floorOf(table)?.matches(`.${surface}`) && pixelsOf(floorOf(table)).some(Boolean));
    return pixelsOf(floorOf(table));
  }

  it("paints felt in the host's colour and then wood, in an idle tray, and puts the plain floor back", async () => {
    const table = await TrayHarness.create('style="--dice-tray-background: rgb(122, 22, 38)"');
    const felt = await grainOf(table, 'felt');
    expect(getComputedStyle(floorOf(table)).backgroundColor).to.equal('rgb(122, 22, 38)');
    expect(hasPlainFloor(table)).to.equal(false);
    await expect(table.tray).to.be.accessible();
    expect(differingShare(felt, await grainOf(table, 'wood'))).to.be.above(0.1);

    table.tray.removeAttribute('surface');
    await table.tray.updateComplete;
    expect(floorOf(table)).to.equal(undefined);
    expect(hasPlainFloor(table)).to.equal(true);
    expect(table.heard.error).to.deep.equal([]);
  });

  it('has no floor, border or shadow from the first with none', async () => {
    const table = await TrayHarness.create('surface="none"');
    await table.tray.updateComplete;
    const { backgroundColor, backgroundImage, borderTopWidth, boxShadow } = getComputedStyle(
      table.parts('tray')[0],
    );
    expect([backgroundColor, backgroundImage, borderTopWidth, boxShadow]).to.deep.equal([
      'rgba(0, 0, 0, 0)',
      'none',
      '0px',
      'none',
    ]);
  });

  it('refuses an unknown surface once, and keeps the plain floor', async () => {
    const table = await TrayHarness.create();
    table.tray.surface = 'grass';
    await table.tray.updateComplete;
    table.tray.requestUpdate();
    await table.tray.updateComplete;
    expect(table.heard.error.map(({ error }) => error.message)).to.deep.equal([
      'There is no surface “grass”. Use one of: felt, wood, none.',
    ]);
    expect(hasPlainFloor(table)).to.equal(true);
  });
});
