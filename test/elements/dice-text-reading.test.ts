import { expect, fixture } from '@open-wc/testing';
import { rollsIn, settled, TextHarness } from './support/text-harness.js';

const cases: [string, string[]][] = [
  ['Hit: 12 (2d6 + 5) Cold damage, or 1d4.', ['cold:2d6+5', '1d4']],
  ['<em>Melee Attack Roll:</em> +9, reach 5 ft.', ['1d20+9']],
  ['<b>2d6</b> fire damage', ['fire:2d6']],
  ['<b>2d6</b> + <i>3, or 1d8</i>', ['2d6+3', '1d8']],
  ['1<!---->2<!---->d6 + <!---->3', ['12d6+3']],
  ['2d6 +\n        5 and +4\n   to&nbsp;hit', ['2d6+5', '1d20+4']],
  ['<p style="white-space: pre-line">1d6\n- 2 apples</p>', ['1d6']],
  ['<p>1d6</p><p>+ 2</p>1d8<br>+ 3', ['1d6', '1d8']],
  ['<table><tr><td>1d6</td><td>10</td></tr></table>', ['1d6']],
  ['<p style="display: flex"><span>1d6</span><span>10</span></p>', ['1d6']],
  ['2d6<sup>1</sup> or <del>1d4</del><ins>1d8</ins>', ['2d6', '1d4', '1d8']],
  ['2d6<sup>1</sup> + 1', []],
  ['<a href="#a">1d6</a> <code>1d6</code> <button>1d6</button> <label>1d6 <input></label>', []],
  [
    '<textarea>1d6</textarea><select><option>1d6</select><p contenteditable>1d6</p><svg><text>1d6</text></svg>',
    [],
  ],
  ['2d6 + <a href="#a">1d4</a>, <code>3</code>d6', []],
  ['R<b>2D2</b>, 3D printing, #1d4ed8', []],
  ['&lt;img src=x&gt; 1d6', ['1d6']],
];

describe('<dice-text> reading its content', () => {
  for (const [content, rolls] of cases) {
    it(`finds ${rolls.join(' and ') || 'nothing'} in ${JSON.stringify(content)}`, async () => {
      const { element } = await TextHarness.create(content);
      const original = Object.assign(document.createElement('div'), { innerHTML: content });
      expect(rollsIn(element)).to.deep.equal(rolls);
      expect(element.textContent).to.equal(original.textContent);
      element.remove();
      expect(element.innerHTML).to.equal(original.innerHTML);
    });
  }

  it('makes no button inside a link or editable text around it', async () => {
    const text = '<dice-text>1d6</dice-text>';
    const root = await fixture(`<div><a href="#a">${text}</a><p contenteditable>${text}</p></div>`);
    await settled();
    expect(rollsIn(root)).to.deep.equal([]);
  });

  it('gives text back when it becomes editable', async () => {
    const { element } = await TextHarness.create('<p>Take 1d6.</p>');
    element.firstChild.contentEditable = 'true';
    await settled();
    expect(element.firstChild.innerHTML).to.equal('Take 1d6.');
  });

  it('touches nothing under defer', async () => {
    const { element } = await TextHarness.create('Take 1d6.', 'defer');
    expect(element.innerHTML).to.equal('Take 1d6.');
    element.removeAttribute('defer');
    await settled();
    expect(rollsIn(element)).to.deep.equal(['1d6']);
  });

  it('restores a write that came just before its removal, and works when put back', async () => {
    const { element, root } = await TextHarness.create('Take 1d6.');
    element.firstChild.data = 'Take 1d8.';
    element.remove();
    expect(element.innerHTML).to.equal('Take 1d8.');
    expect(document.adoptedStyleSheets).to.have.length(0);
    root.append(element);
    await settled();
    expect(rollsIn(element)).to.deep.equal(['1d8']);
  });

  it('lets content move to another <dice-text>', async () => {
    const root = await fixture('<div><dice-text></dice-text><dice-text><p>Take 1d6.</p></dice-text></div>');
    await settled();
    root.firstChild.append(root.querySelector('p'));
    await settled();
    expect([root.textContent, ...rollsIn(root.firstChild)]).to.deep.equal(['Take 1d6.', '1d6']);
  });

  it('adopts one sheet on a shadow root for any number of elements', async () => {
    const root = (await fixture('<div></div>')).attachShadow({ mode: 'open' });
    root.innerHTML = '<dice-text>1d6</dice-text><dice-text>1d8</dice-text>';
    await settled();
    root.firstElementChild.remove();
    expect(root.adoptedStyleSheets).to.have.length(1);
    expect(getComputedStyle(root.querySelector('button')).cursor).to.equal('pointer');
  });
});
