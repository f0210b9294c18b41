import { expect } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import { customGrid } from './support/custom-grid-harness.js';
import { clickOn, until } from './support/grid-harness.js';
import { rejection } from './support/rolling.js';

const FILE = await (await fetch('/test/fixtures/presets-file-v1.json')).text();
const [MIRA, GROG] = JSON.parse(FILE).sets;
const file = (sets, version = 1) => JSON.stringify({ type: 'dice-presets', version, sets });
const allSets = (h) => JSON.parse(h.grid.exportPresets()).sets;

function pick(h, text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'dice-presets.json'));
  Object.assign(h.find('[type=file]'), { files: transfer.files }).dispatchEvent(new Event('change'));
}

describe('the files of <dice-custom-grid>', () => {
  afterEach(async () => {
    localStorage.clear();
    await resetMouse();
  });

  for (const attributes of ['sets', '']) {
    it(`carries every set to a new device, and only once, with "${attributes}"`, async () => {
      const h = await customGrid(`${attributes} storage-key="hero"`);
      await h.grid.importPresets(new Blob([`\uFEFF${FILE}`]));
      await h.grid.importPresets(FILE);
      expect(JSON.parse(h.grid.exportPresets())).to.eql(JSON.parse(FILE));
      expect(h.events.map(({ type }) => type)).to.eql(['dice-presets-change', 'dice-preset-sets-change']);
    });
  }

  it('exports what is stored before it has rendered', async () => {
    await (await customGrid('storage-key="hero"')).grid.importPresets(FILE);
    const grid = Object.assign(document.createElement('dice-custom-grid'), { storageKey: 'hero' });
    expect(JSON.parse(grid.exportPresets()).sets).to.eql([MIRA, GROG]);
  });

  it('adds to what is there, as one step for Undo', async () => {
    const h = await customGrid('sets presets="1d4"');
    h.grid.presetSets = [{ name: 'grog', presets: [{ spec: '1d6' }, { spec: '1d8' }] }];
    const before = allSets(h);
    await h.grid.importPresets(FILE);
    expect(allSets(h)).to.eql([
      before[0],
      { name: 'grog', presets: [...before[1].presets, GROG.presets[1]] },
      MIRA,
    ]);
    expect(h.status).to.equal('Rolls added: 3');
    await clickOn(h.part('undo'));
    expect(allSets(h).map(({ presets }) => presets.filter(Boolean))).to.eql(
      before.map(({ presets }) => presets),
    );
  });

  it('joins the first sets where the player cannot switch, and says that there are more', async () => {
    const h = await customGrid('presets="1d4"');
    await h.grid.importPresets(FILE);
    expect(h.specs).to.eql(['1d4', '8d6', '1d20+7']);
    expect(h.status).to.include('only the first set');
  });

  const bad = {
    'an empty file': ['', 'presetFileSyntax'],
    'a cut file': [FILE.slice(0, 90), 'presetFileSyntax'],
    'other JSON': ['null', 'presetFile'],
    'Latin-1': [new Blob([Uint8Array.from(FILE, (letter) => letter.charCodeAt(0))]), 'presetFileEncoding'],
    'a newer version': [file([], 2), 'presetFileNewer'],
    'no list of sets': [file('Mira'), 'presetFile'],
    'too many sets': [file(Array(101).fill(GROG)), 'presetFileLarge'],
    'a damaged set': [file([MIRA, { name: 'Grog', presets: [{ spec: 6 }] }]), 'presetFileSet'],
    'too many buttons': [file([{ presets: Array(1001).fill(null) }]), 'presetFileLarge'],
    'too many bytes': [FILE + ' '.repeat(1e6), 'presetFileLarge'],
  };
  for (const [name, [source, reason]] of Object.entries(bad)) {
    it(`refuses ${name}, and changes nothing`, async () => {
      const h = await customGrid('sets presets="1d4"');
      expect((await rejection(h.grid.importPresets(source))).reason).to.equal(`option.${reason}`);
      expect([h.errors, allSets(h)]).to.eql([
        [`option.${reason}`],
        [{ name: '', presets: [{ spec: '1d4' }] }],
      ]);
    });
  }

  it('says what is wrong with a chosen file, and then takes a good one', async () => {
    const h = await customGrid('sets');
    await clickOn(h.part('sets'));
    await until(() => h.part('sheet'));
    pick(h, 'name,dice');
    await until(() => h.find('.problem[role=alert]')?.textContent.includes('not valid JSON'));
    await h.expectUsable();
    pick(h, FILE);
    await until(() => !h.part('sheet'));
    expect(h.labels[0]).to.equal('Fireball 8d6');
  });

  it('downloads a file on Export', async () => {
    const h = await customGrid('presets="1d4"');
    const { click } = HTMLElement.prototype;
    let link;
    await h.edit(0);
    HTMLElement.prototype.click = function () {
      link = { href: this.href, name: this.download };
    };
    await h.choose('Export').finally(() => (HTMLElement.prototype.click = click));
    expect([link.name, await (await fetch(link.href)).text()]).to.eql([
      'dice-presets.json',
      h.grid.exportPresets(),
    ]);
  });
});
