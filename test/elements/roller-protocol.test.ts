import { expect, nextFrame } from '@open-wc/testing';
import { ResultHarness } from './support/result-harness.js';
import { catchTimers, deferred, rejection, remote } from './support/rolling.js';

const create = () => ResultHarness.create(undefined, 1, 2, 3, 4);
const hold = (element, promise = new Promise(() => {})) =>
  element.addEventListener('dice-throw', ({ detail }) => detail.waitUntil(promise));

describe('a roller', () => {
  it('reveals at once when nothing waits, with the result on show for its listeners', async () => {
    const result = await create();
    let seen;
    result.element.addEventListener('dice-roll', () => (seen = result.total));
    const rolling = result.element.roll('2d6');
    expect([result.heard.story, seen, result.element.spec]).to.eql([['throw 3', 'roll 3'], '3', '2d6']);
    expect(result.heard.roll).to.eql([{ result: await rolling, origin: 'roll' }]);
  });

  it('hides the total until every wait has settled, a rejected one too', async () => {
    const result = await create();
    const { element, heard } = result;
    const [first, second] = [deferred(), deferred()];
    hold(element, first.promise);
    hold(element, second.promise);
    const rolling = element.roll();
    first.reject(new Error('No GPU'));
    await nextFrame();
    expect([result.total, result.dice, element.result, heard.roll]).to.eql([null, [], null, []]);
    expect(element.matches(':state(rolling)')).to.equal(true);
    second.resolve();
    await rolling;
    expect([result.total, heard.throw[0].signal.aborted]).to.eql(['1', false]);
    expect(element.matches(':state(rolling)')).to.equal(false);
  });

  it('ends earlier waits for a new roll, and reveals each once and in order', async () => {
    const { element, heard } = await create();
    const wait = deferred();
    hold(element, wait.promise);
    const rolls = [element.roll(), element.roll(), element.roll()];
    expect(heard.throw.map(({ signal }) => signal.aborted)).to.eql([true, true, false]);
    wait.resolve();
    expect((await Promise.all(rolls)).map(({ total }) => total)).to.eql([1, 2, 3]);
    expect(heard.story).to.eql(['throw 1', 'roll 1', 'throw 2', 'roll 2', 'throw 3', 'roll 3']);
  });

  for (const type of ['dice-throw', 'dice-roll']) {
    it(`queues a roll that a ${type} listener begins`, async () => {
      const { element, heard } = await create();
      element.addEventListener(type, () => element.roll(), { once: true, capture: true });
      await element.roll();
      expect(heard.story).to.eql(['throw 1', 'roll 1', 'throw 2', 'roll 2']);
    });
  }

  it('waits for 8 s at most', async () => {
    const { element, heard } = await create();
    hold(element);
    const pass = catchTimers(() => element.roll());
    pass(7999);
    expect(heard.roll).to.have.length(0);
    pass(8000);
    expect([heard.roll.length, heard.throw[0].signal.aborted]).to.eql([1, true]);
  });

  it('ignores a waitUntil that comes after the dispatch', async () => {
    const { element, heard } = await create();
    hold(element, Promise.resolve());
    const rolling = element.roll();
    heard.throw[0].waitUntil(new Promise(() => {}));
    await nextFrame();
    expect(element.result).to.equal(await rolling);
  });

  it('settles at once when removed, and works when put back', async () => {
    const result = await create();
    const { element, heard } = result;
    const parent = element.parentNode;
    hold(element);
    element.roll();
    element.remove();
    expect(heard.story).to.eql(['throw 1', 'roll 1']);
    expect((await element.roll()).total).to.equal(2);
    parent.append(element);
    await result.click();
    expect(heard.story.slice(4)).to.eql(['request 1d8', 'throw 3']);
  });

  it('shows a result from elsewhere, and leaves the field alone', async () => {
    const { element, heard } = await create();
    const result = remote('2d6', [3, 4]);
    expect(await element.show(result)).to.equal(result);
    expect([heard.story, heard.roll[0].origin, element.spec]).to.eql([['throw 7', 'roll 7'], 'show', '1d8']);
  });

  it('refuses to show what is not a result, and names the field', async () => {
    const { element, heard } = await create();
    const good = remote('1d6', [3]);
    const cases = [
      [null, 'notation'],
      [{ ...good, total: '3' }, 'total'],
      [{ ...good, expressions: [null] }, 'expressions'],
      [{ ...good, dice: [{ ...good.dice[0], expression: 4 }] }, 'dice'],
    ];
    for (const [bad, field] of cases) expect((await rejection(element.show(bad))).params).to.eql({ field });
    expect(heard.story).to.eql(cases.map(() => 'error response'));
  });

  it('replays a seed, and starts again for a new one', async () => {
    const { element } = await ResultHarness.create('<dice-result seed="a" spec="10d100"></dice-result>');
    const [first, second] = [await element.roll(), await element.roll()];
    expect(second).not.to.eql(first);
    element.seed = 'b';
    expect(await element.roll()).not.to.eql(first);
    element.seed = 'a';
    expect([await element.roll(), await element.roll()]).to.eql([first, second]);
  });

  it('reads by its settings, which the options of a roll outrank', async () => {
    const { element } = await ResultHarness.create('<dice-result default-sides="6"></dice-result>');
    expect((await element.roll('3+5')).notation).to.equal('3d6+5');
    expect((await element.roll('3+5', { dialect: 'plain' })).total).to.equal(8);
    element.setAttribute('dialect', 'plain');
    expect((await element.roll('3+5')).total).to.equal(8);
  });
});

describe('a request', () => {
  async function answered(...answers) {
    const result = await create();
    result.element.addEventListener('dice-request', ({ detail }) => detail.respondWith(answers.shift()));
    return result;
  }

  it('rolls nothing when cancelled, even if it is answered later', async () => {
    const result = await create();
    result.element.addEventListener('dice-request', (event) => event.preventDefault());
    await result.click();
    result.heard.request[0].respondWith(remote('1d8', [8]));
    await nextFrame();
    expect(result.heard.story).to.eql(['request 1d8']);
  });

  it('is pending until its answers come, and shows them in the order asked', async () => {
    const [first, second] = [deferred(), deferred()];
    const result = await answered(first.promise, second.promise);
    await result.click();
    await result.click();
    second.resolve(remote('1d8', [8]));
    await nextFrame();
    expect([result.element.matches(':state(pending)'), result.heard.throw]).to.eql([true, []]);
    first.resolve(remote('1d8', [7]));
    await nextFrame();
    expect(result.heard.story.slice(2)).to.eql(['throw 7', 'roll 7', 'throw 8', 'roll 8']);
    expect([result.element.pending, result.total, result.heard.roll[0].origin]).to.eql([false, '8', 'show']);
  });

  it('reports a rejected answer with its cause, and keeps the last result', async () => {
    const answer = deferred();
    const result = await answered(answer.promise);
    await result.element.roll();
    await result.click();
    answer.reject('offline');
    await nextFrame();
    expect(result.heard.error[0].error).to.include({ code: 'response', cause: 'offline' });
    expect([result.total, result.text('error')]).to.eql(['1', result.heard.error[0].error.message]);
  });

  it('lets later rolls past an answer that takes over 8 s, and still shows that', async () => {
    const result = await create();
    const { element, heard } = result;
    const answer = deferred();
    const pass = catchTimers(() => element.roll('1d8', { response: answer.promise }));
    element.roll();
    expect(heard.story).to.eql([]);
    pass(8000);
    await nextFrame();
    expect(result.total).to.equal('1');
    answer.resolve(remote('1d8', [8]));
    await nextFrame();
    expect(heard.story).to.eql(['throw 1', 'roll 1', 'throw 8', 'roll 8']);
  });
});
