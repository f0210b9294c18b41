import { aTimeout, expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { PanelHarness } from './support/panel-harness.js';
import { itWith } from './support/drivers.js';
import { clickOn, middle } from './support/grid-harness.js';
import { deferred, faces, listen, remote } from './support/rolling.js';
import { tap } from './support/touch.js';

const create = PanelHarness.create;
const specs = ({ heard }) => heard.request.map(({ spec }) => spec);

describe('<dice-panel>', () => {
  afterEach(async () => {
    await resetMouse();
    localStorage.removeItem('panel-test:presets');
  });

  const thrice = {
    mouse: async (die) => {
      const position = middle(die);
      for (let click = 0; click < 3; click++) await sendMouse({ type: 'click', position });
    },
    touch: async (die) => tap(middle(die), 3),
    keys: async (die) => {
      die.focus();
      await sendKeys({ type: '   ' });
    },
  };
  for (const [input, press] of Object.entries(thrice)) {
    itWith(input === 'touch' ? input : undefined)(
      `makes one 3d6 of three presses by ${input}, and puts it in the field`,
      async () => {
        const panel = await create('<dice-panel multi-click-delay="1200"></dice-panel>', 1, 2, 3);
        await press(panel.die('d6'));
        await panel.rolls(1);
        expect(panel.heard.story).to.eql(['request 3d6', 'throw 6', 'roll 6']);
        expect([panel.element.spec, panel.result.part('input').value, panel.result.total]).to.eql([
          '3d6',
          '3d6',
          '6',
        ]);
        expect(panel.element.result).to.equal(panel.heard.roll[0].result);
      },
    );
  }

  it('is the roller of its own field', async () => {
    const panel = await create(undefined, 4);
    await panel.result.type('2d4');
    expect(panel.element.spec).to.equal('2d4');
    await sendKeys({ press: 'Enter' });
    expect(panel.heard.story).to.eql(['request 2d4', 'throw 8', 'roll 8']);
    expect(panel.heard.request[0].roller).to.equal(panel.element);
  });

  it('applies the modifier to the standard buttons only, and advantage to a single d20', async () => {
    const panel = await create('<dice-panel presets="1d20" multi-click-delay="0"></dice-panel>');
    await clickOn(panel.control('Increase modifier'));
    await clickOn(panel.control('Increase modifier'));
    await clickOn(panel.control('Advantage'));
    expect(panel.element).to.include({ modifier: 2, advantage: 'advantage' });
    for (const [index, button] of [panel.die('d20'), panel.die('d6'), panel.preset(0)].entries()) {
      await clickOn(button);
      await panel.rolls(index + 1);
    }
    expect(specs(panel)).to.eql(['2d20kh1+2', '1d6+2', '1d20']);
    expect(panel.heard.roll.map(({ result }) => result.notation)).to.eql(specs(panel));
  });

  it('takes the modifier and advantage from the keyboard', async () => {
    const panel = await create();
    const field = panel.control('Modifier');
    field.focus();
    await sendKeys({ type: '-12' });
    await sendKeys({ press: 'ArrowUp' });
    expect(panel.element.modifier).to.equal(-11);
    field.select();
    await sendKeys({ type: 'lots' });
    await sendKeys({ press: 'Enter' });
    expect(field.value).to.equal('−11');
    panel.control('Normal').focus();
    await sendKeys({ press: 'ArrowLeft' });
    expect(panel.element.advantage).to.equal('disadvantage');
  });

  it('stores the spec on a long press without rolling, and has it after a reload', async () => {
    const markup = '<dice-panel storage-key="panel-test" presets="1d4"></dice-panel>';
    const panel = await create(markup);
    await panel.result.type('2d6+3');
    await sendMouse({ type: 'move', position: middle(panel.preset(0)) });
    await sendMouse({ type: 'down' });
    await waitUntil(() => panel.element.presets[0].spec === '2d6+3', '', { timeout: 8000 });
    await sendMouse({ type: 'up' });
    expect(panel.heard.story).to.eql([]);
    panel.element.remove();
    expect((await create(markup)).element.presets[0]).to.eql({ spec: '2d6+3' });
  });

  it('never crosses with another panel', async () => {
    const page = await fixture('<div><dice-panel></dice-panel><dice-panel></dice-panel></div>');
    await Promise.all([...page.children].map((element) => element.updateComplete));
    const [first, second] = [...page.children].map((element) => new PanelHarness(element));
    await clickOn(first.control('Advantage'));
    await clickOn(first.die('d20'));
    await clickOn(second.die('d20'));
    await Promise.all([first.rolls(1), second.rolls(1)]);
    expect([specs(first), specs(second)]).to.eql([['2d20kh1'], ['1d20']]);
    expect([first.heard.roll.length, second.heard.roll.length]).to.eql([1, 1]);
    expect(first.control('Advantage').checked).to.equal(true);
  });

  it('fires one dice-roll for each of overlapping rolls, in order', async () => {
    const panel = await create('<dice-panel presets="1d4; 1d6"></dice-panel>', 1, 2, 3);
    const wait = deferred();
    panel.element.addEventListener('dice-throw', ({ detail }) => detail.waitUntil(wait.promise));
    await clickOn(panel.preset(0));
    await clickOn(panel.preset(1));
    await panel.result.click();
    wait.resolve();
    await nextFrame();
    expect(panel.heard.roll.map(({ result }) => `${result.notation}=${result.total}`)).to.eql([
      '1d4=1',
      '1d6=2',
      '1d6=3',
    ]);
  });

  it('shows the answer of a server to a grid', async () => {
    const panel = await create('<dice-panel presets="2d6"></dice-panel>');
    const answer = deferred();
    panel.element.addEventListener('dice-request', ({ detail }) => detail.respondWith(answer.promise));
    await clickOn(panel.preset(0));
    expect(panel.element).to.include({ pending: true, spec: '2d6' });
    answer.resolve(remote('2d6', [6]));
    await panel.rolls(1);
    expect(panel.result.total).to.equal('12');
  });

  it('rolls for a grid in its slot', async () => {
    const panel = await create(
      '<dice-panel><dice-custom-grid presets="3d4"></dice-custom-grid></dice-panel>',
      2,
    );
    await clickOn(panel.element.firstChild.shadowRoot.querySelector('button'));
    expect(panel.heard.story).to.eql(['request 3d4', 'throw 6', 'roll 6']);
  });

  it('rolls before its first render, with what was set before the upgrade', async () => {
    const element = document.implementation.createHTMLDocument().createElement('dice-panel');
    Object.assign(element, { spec: '1d6+@str', vars: { str: 2 }, rng: faces(4), presets: [{ spec: '1d4' }] });
    (await fixture('<div></div>')).append(element);
    const heard = listen(element);
    await element.roll();
    expect([heard.story, element.presets]).to.eql([['throw 6', 'roll 6'], [{ spec: '1d4' }]]);
  });

  it('hands on its settings', async () => {
    const panel = await create('<dice-panel dice="6 F" pool></dice-panel>');
    Object.assign(panel.element, { presets: [{ spec: '9d9' }], result: remote('1d6', [5]), disabled: true });
    await panel.element.updateComplete;
    expect([panel.die('d20'), panel.find('dice-button-grid').pool, panel.result.total]).to.eql([
      null,
      true,
      '5',
    ]);
    expect(panel.preset(0).textContent).to.contain('9d9');
    const controls = [
      panel.die('dF'),
      panel.preset(0),
      panel.control('Advantage'),
      panel.result.part('roll'),
    ];
    expect(controls.filter((control) => !control.disabled)).to.eql([]);
  });

  it('drops waiting clicks when removed, and works when put back', async () => {
    const panel = await create(undefined, 3);
    const parent = panel.element.parentNode;
    panel.element.addEventListener('click', () => panel.element.remove(), { once: true });
    await clickOn(panel.die('d6'));
    await aTimeout(500);
    parent.append(panel.element);
    await clickOn(panel.die('d4'));
    await panel.rolls(1);
    expect(panel.heard.story).to.eql(['request 1d4', 'throw 3', 'roll 3']);
  });

  it('takes sets of presets before its first render, and gives them to another panel as a file', async () => {
    const sets = { firstSetName: 'Wren', presetSets: [{ name: 'Oren', presets: [{ spec: '2d6' }] }] };
    const source = Object.assign(document.createElement('dice-panel'), sets, { presets: [{ spec: '1d4' }] });
    (await fixture('<div></div>')).append(source);
    const file = source.exportPresets();
    const { element } = await create('<dice-panel sets></dice-panel>');
    await element.importPresets(file);
    expect(JSON.parse(element.exportPresets())).to.eql(JSON.parse(file));
    expect([element.firstSetName, element.presetSets[0].presets[0].spec]).to.eql(['Wren', '2d6']);
  });

  it('reads an unknown advantage as normal', async () => {
    const panel = await create('<dice-panel advantage="lucky"></dice-panel>');
    expect(panel.find(':checked').value).to.equal('normal');
  });

  it('gives its inputs back when the display that covers them is turned off', async () => {
    const panel = await create('<dice-panel odds style="width: 390px"></dice-panel>');
    const showsDice = () => getComputedStyle(panel.die('d6')).visibility === 'visible';
    await panel.tap(panel.control('Odds'));
    expect(showsDice()).to.equal(false);
    panel.element.odds = false;
    await panel.element.updateComplete;
    expect(showsDice()).to.equal(true);
  });
});
