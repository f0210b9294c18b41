import { expect } from '@open-wc/testing';
import { ResultHarness } from './support/result-harness.js';
import { remote } from './support/rolling.js';

async function rolled(spec, ...script) {
  const result = await ResultHarness.create('<dice-result skip-invalid></dice-result>', ...script);
  await result.element.roll(spec);
  return result;
}

describe('the breakdown', () => {
  const cases = [
    ['3d6kh2', [5, 1, 3], ['d6: 5', 'd6: 1, dropped', 'd6: 3']],
    ['1d6r1', [1, 4], ['d6: 1, rerolled', 'd6: 4, a reroll']],
    ['1d6!', [6, 2], ['d6: 6', 'd6: 2, from an explosion']],
    ['1d6!!', [6, 2], ['d6: 6, counts as 8', 'd6: 2, added to an earlier die']],
    ['1d20min10', [3], ['d20: 3, counts as 10']],
    ['2d20', [20, 1], ['d20: 20, Critical success', 'd20: 1, Critical failure']],
    ['3d10>=8f1', [9, 1, 5], ['d10: 9, a success', 'd10: 1, a failure', 'd10: 5']],
    ['3d6sd', [2, 6, 4], ['d6: 6', 'd6: 4', 'd6: 2']],
    ['3d6sa', [2, 6, 4], ['d6: 2', 'd6: 4', 'd6: 6']],
    ['(1d4)d6', [1, 5], ['d4: 1, decides how many dice', 'd6: 5']],
    ['2dF', [-1, 1], ['dF: -1', 'dF: 1']],
    ['1d{2,4,8}', [3], ['d{2,4,8}: 8']],
  ];
  for (const [spec, script, dice] of cases) {
    it(`tells what became of each die of ${spec}`, async () => {
      expect((await rolled(spec, ...script)).dice).to.eql(dice);
    });
  }

  it('marks dice by more than colour', async () => {
    const result = await rolled('2d20kh1', 20, 3);
    expect(result.text('critical-success')).to.contain('★');
    expect(getComputedStyle(result.part('dropped'), '::after').borderTopWidth).to.equal('2px');
    expect(result.element.matches(':state(critical-success)')).to.equal(true);
  });

  it('gives flat numbers, and subtotals by label', async () => {
    const text = (await rolled('2d6+3 slashing + 1d4 fire - 1', 4, 2, 3)).text('breakdown');
    expect(text).to.contain('+ 3').and.contain('− 1');
    expect(text).to.contain('slashing 9').and.contain('fire 3').and.contain('other −1');
  });

  it('spells out a term whose dice do not simply add up', async () => {
    expect((await rolled('2d6*10', 4, 2)).text('breakdown')).to.contain('2d6*10 = 60');
  });

  it('gives each expression its total and its verdict', async () => {
    const result = await rolled('1d20+5 vs 15, 1d20 vs 15', 12, 7);
    expect(result.text('breakdown')).to.match(/Pass 17.*Fail 7/);
    expect(result.announcement.textContent).to.match(/17 Pass; 7 Fail\. Total 24$/);
  });

  it('puts the outcomes of c in the place of the total', async () => {
    expect((await rolled('3d4c+1', 4, 2, 3)).total).to.equal('5, 3, 4');
  });

  it('names what was skipped, also after a click', async () => {
    const result = await rolled('1d20blep 2d6', 3);
    await result.click();
    expect(result.text('breakdown')).to.contain('Skipped 1d20blep');
  });

  for (const spec of ['5000d6', '50#100d6']) {
    it(`draws the first hundred dice of ${spec}, and counts the rest`, async () => {
      const result = await rolled(spec, 3);
      expect([result.dice.length, result.total]).to.eql([100, '15000']);
      expect(result.text('breakdown')).to.contain('4900 more dice');
    });
  }

  it('keeps titles and labels as text', async () => {
    const result = await ResultHarness.create();
    await result.element.show(remote('1d6[<u>x</u>]+1', [3], { title: '<u>Hit</u>', by: 'Mira' }));
    expect(result.text('roll')).to.contain('Mira · <u>Hit</u>');
    expect(result.text('breakdown')).to.contain('<u>x</u>');
    expect(result.element.shadowRoot.querySelector('u')).to.equal(null);
  });

  it('cuts a long list of rolls without dice short', async () => {
    const { element } = await rolled(['1d6', ...Array(49).fill('(1)')].join(', '), 1);
    const rows = element.shadowRoot.querySelectorAll('.expression');
    expect([rows.length, rows[39].nextElementSibling.textContent.trim()]).to.eql([40, '…']);
  });
});
